"""The first pass over an imported file: its format, its limits, and all that is small enough to hold in memory."""

from typing import IO, Any, TypeVar

from django.conf import settings
from django.utils.translation import gettext as _

from campaigns.actions.quotas import check_sheets_length
from campaigns.archive.faults import bad_file, not_an_archive, too_many, validated
from campaigns.archive.jsonfile import pieces
from campaigns.archive.records import CAMPAIGN_FORMAT, CHARACTER_FORMAT, MODULE_FORMAT, VERSIONS, File
from campaigns.archive.storable import check_storable
from campaigns.state.snapshot import SHORTEST_ROW
from rules.caching import bytes_in

MAX_ITEMS = {
    "events": max(1_000_000, settings.QUOTAS.events),
    "decisions": 1_000_000,
    "portraits": max(2000, settings.QUOTAS.pictures),
    "pictures": max(2000, settings.QUOTAS.pictures),
    "rulebooks": 1000,
    "sheets": max(20_000, settings.QUOTAS.sheet_text // SHORTEST_ROW),
}
MAX_OTHER_ITEMS = 1000
MAX_VALUES = 1_000_000
MAX_BYTES_HELD = 150_000_000
"""These two are for all that is held in memory."""
STREAMED_LISTS = ("events", "decisions", "pictures")
"""Their items are only counted here. The import reads them in a second pass."""

FileType = TypeVar("FileType", bound=File)


def read_file(file: IO[bytes], model: type[FileType], expected_format: str) -> tuple[FileType, int]:
    """The file with its streamed lists left empty, and the number of items in those."""
    members: dict[str, Any] = {}
    streamed_items = 0
    values_held = 0
    bytes_held = 0
    sheets_length = 0
    for place, value in pieces(file):
        name = str(place[0])
        is_list_item = len(place) > 1
        if is_list_item:
            _check_index(name, int(place[1]))
        if is_list_item and name in STREAMED_LISTS:
            streamed_items += 1
            continue
        values_held += check_storable(value, place)
        if values_held > MAX_VALUES:
            raise too_many((name,), MAX_VALUES)
        if is_list_item and name == "sheets" and isinstance(value, dict):
            sheets_length += len(repr(value.get("values")))
            check_sheets_length(sheets_length)
        bytes_held += bytes_in(value)
        if bytes_held > MAX_BYTES_HELD:
            raise bad_file(_("The sheets, rulebooks and portraits in this file are too large to import."))
        if is_list_item:
            members[name].append(value)
            continue
        if name == "format":
            _check_format(value, expected_format)
        elif name == "version":
            _check_version(value, VERSIONS[expected_format])
        members[name] = value
    if "format" not in members:
        raise not_an_archive()
    return validated(model.model_validate, members), streamed_items


def _check_index(list_name: str, index: int) -> None:
    most = MAX_ITEMS.get(list_name, MAX_OTHER_ITEMS)
    if index >= most:
        raise too_many((list_name,), most)


def _check_format(found: Any, expected: str) -> None:
    if found == expected:
        return
    if found == CHARACTER_FORMAT:
        raise bad_file(_("This file holds one character. Import it inside a campaign, on the chronicle's Files page."))
    if found == MODULE_FORMAT:
        raise bad_file(_("This file holds a module. Add it inside a campaign, on the Preparation page."))
    if found == CAMPAIGN_FORMAT:
        raise bad_file(_("This file holds a whole campaign. Import it from the list of campaigns."))
    raise not_an_archive()


def _check_version(found: Any, known: int) -> None:
    if isinstance(found, int) and found > known:
        sentence = _("The file is of format version %(found)d, and this server reads up to %(known)d. Update Muster.")
        raise bad_file(sentence % {"found": found, "known": known}, "newer_archive", field="version")
