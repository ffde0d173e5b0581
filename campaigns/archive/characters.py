"""One character as a file. What ties it to its campaign stays behind, but for its bonds, which go by name."""

from typing import Any

from campaigns.archive.export import portraits_of
from campaigns.archive.records import CHARACTER, VERSION
from campaigns.errors import not_found
from campaigns.visibility import Viewer
from rules.sheet.fields import Field, field_at

# Who may see it and who plays it are for the new table to say; positions and bonuses belong to a scene.
LEFT_BEHIND = frozenset(
    {"hidden", "removed", "enemy", "shown", "npc", "absent", "last_shot", "lifted", "first_bonds", "used", "rested"}
    | {"forward", "cover", "factors", "suppression"}
)


def travels(path: str, field: Field) -> bool:
    return not field.other and field.shape not in ("sheet", "seat") and path.partition(".")[0] not in LEFT_BEHIND


def character_file(viewer: Viewer, key: str) -> dict[str, Any]:
    sheet, book = viewer.sheet(key), viewer.book
    if sheet.kind != "character":
        raise not_found()
    fields = {path: field_at(book, sheet.kind, path) for path in sheet.values}
    return {
        "format": CHARACTER,
        "version": VERSION,
        "game": viewer.words(book.name)[:200],
        "values": {path: sheet.values[path] for path, field in fields.items() if field and travels(path, field)},
        "bonds": [{"name": viewer.name_of(other), "value": value} for other, value in sheet.under("bonds").items()],
        "portraits": list(portraits_of([sheet.text("portrait")])),
    }
