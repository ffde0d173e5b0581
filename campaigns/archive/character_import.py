"""Importing one character into a campaign."""

from typing import IO, Any

from django.utils.translation import gettext as _

from campaigns.actions.follow_ups import follow_up
from campaigns.actions.idempotency import WriteRequest
from campaigns.actions.pictures import store_portrait
from campaigns.actions.sheets import place
from campaigns.actions.unit_of_work import UnitOfWork, WriteResult, player_action
from campaigns.archive.attachments import check_portraits, portrait_jpeg
from campaigns.archive.faults import bad_file
from campaigns.archive.reading import read_file
from campaigns.archive.records import CHARACTER_FORMAT, CharacterFile
from campaigns.archive.sheet_values import ValueChecker, check_weapons
from campaigns.archive.texts import with_tidy_texts
from campaigns.errors import Denied
from campaigns.visibility import Viewer
from rules.sheet.derived import bond_kinds
from rules.sheet.fields import field_at
from rules.state import Sheet
from rules.words import fold


def import_character(request: WriteRequest, campaign_id: str, file: IO[bytes]) -> WriteResult:
    """The result is the new sheet's key. Its importer plays it."""
    character, _streamed = read_file(file, CharacterFile, CHARACTER_FORMAT)
    check_portraits(character.portraits)
    return _add_character(request, campaign_id, character)


@player_action
def _add_character(work: UnitOfWork, character: CharacterFile) -> str:
    viewer = work.viewer
    values = with_tidy_texts(viewer.book, "character", _allowed_values(viewer, character))
    sheet = Sheet("", "character", values)
    checker = ValueChecker(books={viewer.version: viewer.book}, kinds={}, seats=())
    try:
        checker.check_sheet(sheet, viewer.version, ("values",))
        check_weapons(viewer.book, sheet, ("values",))
    except Denied as refusal:
        raise _with_hint_about_game(refusal, viewer, character) from None
    # Only a portrait that the file brings: its id alone might name a picture that the importer may not see.
    values.pop(Sheet.portrait.path, None)
    for portrait in character.portraits:
        values[Sheet.portrait.path] = store_portrait(work, portrait_jpeg(portrait))
    values[Sheet.owner.path] = viewer.key
    key = place(work, "character", values, _bonds(viewer, character))
    follow_up(work)
    return key


def _allowed_values(viewer: Viewer, character: CharacterFile) -> dict[str, Any]:
    return {path: value for path, value in character.values.items() if not _is_dropped(viewer, path)}


def _is_dropped(viewer: Viewer, path: str) -> bool:
    """A player cannot set a GM's field through a file, except that the character is dead or retired."""
    field = field_at(viewer.book, "character", path)
    if not field:
        # Kept, so that the check refuses the file and names this path.
        return False
    if not field.exported:
        return True
    return field.writer == "gm" and not viewer.gm and path != Sheet.status.path


def _bonds(viewer: Viewer, character: CharacterFile) -> dict[str, int]:
    """Each bond goes to the first sheet here that has that name."""
    if not viewer.book.bonds:
        return {}
    keys_by_name: dict[str, str] = {}
    for sheet in viewer.sheets(*bond_kinds(viewer.book)):
        keys_by_name.setdefault(fold(sheet.name), sheet.key)
    bonds = {}
    for bond in character.bonds:
        key = keys_by_name.get(fold(bond.name))
        if key:
            bonds[Sheet.bonds.at(key)] = bond.value
    return bonds


def _with_hint_about_game(refusal: Denied, viewer: Viewer, character: CharacterFile) -> Denied:
    name = viewer.book.name
    if character.game in (name.ru, name.en):
        return refusal
    sentence = _("The character was made for “%(game)s”, and this campaign plays by other rules.")
    hint = sentence % {"game": character.game}
    return bad_file(f"{hint} {refusal.words}", **refusal.details)
