"""A module: a campaign's scenes and dossier as one file, as they would be prepared again. See docs/record.md."""

from base64 import b64encode
from collections.abc import Iterator

from campaigns.archive.downloads import Download
from campaigns.archive.export import as_json, list_member
from campaigns.archive.pictures import portrait_records
from campaigns.archive.records import MODULE_FORMAT, VERSIONS
from campaigns.errors import forbidden
from campaigns.models import Picture
from campaigns.visibility import Viewer
from campaigns.visibility.pictures import image_of, visible_pictures
from rules.engine.preparation import fresh_copies
from rules.sheet.fields import field_at, pictures_named_in_texts, pictures_on
from rules.sheet.kinds import creatable_kinds
from rules.state import TABLE, Sheet


def module_download(viewer: Viewer) -> Download:
    if not viewer.seat or not viewer.gm:
        raise forbidden()
    title = viewer.sheet(TABLE).operation or viewer.campaign_name
    return Download(_text(viewer), title, "module", "json", viewer.seat.user_id)


def _text(viewer: Viewer) -> Iterator[str]:
    sheets = _sheets(viewer)
    named = {picture_id for sheet in sheets for picture_id in (*pictures_on(sheet), *pictures_named_in_texts(sheet))}
    pictures = visible_pictures(viewer, named)
    head = {"format": MODULE_FORMAT, "version": VERSIONS[MODULE_FORMAT], "game": viewer.book.name.model_dump()}
    yield "{" + ",\n".join(f'"{name}":{as_json(value)}' for name, value in head.items())
    yield from list_member("sheets", ({"key": each.key, "kind": each.kind, "values": each.values} for each in sheets))
    yield from list_member("portraits", portrait_records(pictures))
    yield from list_member("pictures", (_picture_record(picture) for picture in pictures if not picture.is_portrait))
    yield "}\n"


def _picture_record(picture: Picture) -> dict[str, str]:
    return {"id": picture.key, "image": b64encode(image_of(picture)).decode()}


def _sheets(viewer: Viewer) -> list[Sheet]:
    """The scenes in order, and then what is in them and in the dossier. Nothing that is a player's."""
    scenes = viewer.scenes()
    scene_keys = {scene.key for scene in scenes}
    others = (viewer.sheet(key) for key in viewer.keys_with_prepared(*creatable_kinds()))
    contents = [sheet for sheet in others if sheet.scene in scene_keys or sheet.kind == "note"]
    sheets = fresh_copies([*scenes, *(sheet for sheet in contents if not viewer.snapshot.is_a_players(sheet))])
    for sheet in sheets:
        # The order of the list says it.
        sheet.values.pop(Sheet.order.path, None)
        sheet.values = {path: value for path, value in sheet.values.items() if field_at(viewer.book, sheet.kind, path)}
    return sheets
