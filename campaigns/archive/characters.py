"""One character as a file. Values that tie it to its campaign are left out, and its bonds name people, not keys."""

from typing import Any, get_args

from campaigns.archive.pictures import portrait_records
from campaigns.archive.records import CHARACTER_FORMAT, VERSIONS
from campaigns.errors import not_found
from campaigns.visibility import Viewer
from campaigns.visibility.pictures import stored_pictures
from rules.engine import Ledger
from rules.engine.effects.lasting import expire
from rules.schema.modifiers import Span
from rules.sheet.fields import LINE_LENGTH, field_at
from rules.state import Sheet


def _without_loans(viewer: Viewer, sheet: Sheet) -> Sheet:
    """What was lent to a character stays in its campaign."""
    ledger = Ledger(viewer.book, {sheet.key: sheet})
    expire(ledger, ledger.world[sheet.key], *get_args(Span))
    return ledger.world[sheet.key]


def character_file(viewer: Viewer, key: str, secrets: bool = False) -> dict[str, Any]:
    """The file is meant to be passed on, so a GM's notes and bonds with hidden sheets need `secrets`."""
    sheet = viewer.sheet(key) if secrets else viewer.without_gm_secrets(key)
    if not sheet.is_character:
        raise not_found()
    values = {}
    for path, value in _without_loans(viewer, sheet).values.items():
        field = field_at(viewer.book, sheet.kind, path)
        if field and field.exported:
            values[path] = value
    return {
        "format": CHARACTER_FORMAT,
        "version": VERSIONS[CHARACTER_FORMAT],
        "game": viewer.words(viewer.book.name)[:LINE_LENGTH],
        "values": values,
        "bonds": [{"name": viewer.name_of(other), "value": value} for other, value in sheet.bonds.items()],
        "portraits": list(portrait_records(stored_pictures(viewer, [sheet.portrait]))),
    }
