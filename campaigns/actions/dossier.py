"""Writing an entry of the dossier together with its picture. An entry is a sheet of the kind `note`."""

from collections.abc import Mapping
from typing import Any

from campaigns.actions.pictures import store_upload
from campaigns.actions.sheets import edit_values, place, starting_values
from campaigns.actions.unit_of_work import UnitOfWork, player_action
from campaigns.errors import not_found
from rules.state import Sheet
from sheets.pictures import Jpeg


@player_action
def add_entry(work: UnitOfWork, values: Mapping[str, Any], picture: Jpeg | None) -> str:
    """The result is its key."""
    return place(work, "note", starting_values(work.viewer, "note"), _with_picture(work, values, picture))


@player_action
def edit_entry(
    work: UnitOfWork, key: str, values: Mapping[str, Any], expect: Mapping[str, Any], picture: Jpeg | None
) -> None:
    if work.viewer.own_sheet(key).kind != "note":
        raise not_found()
    if values or picture:
        edit_values(work, key, _with_picture(work, values, picture), expect)


def _with_picture(work: UnitOfWork, values: Mapping[str, Any], picture: Jpeg | None) -> Mapping[str, Any]:
    return {**values, Sheet.image.path: store_upload(work, picture)} if picture else values
