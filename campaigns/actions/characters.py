"""Importing one character into a campaign."""

from collections.abc import Iterator
from typing import IO, Any

from django.utils.translation import gettext as _

from campaigns.actions.desk import Desk, Done, player_action
from campaigns.actions.portraits import keep_portrait
from campaigns.actions.receipts import Request
from campaigns.actions.sheets import place
from campaigns.archive import shapes
from campaigns.archive.characters import travels
from campaigns.archive.contents import Contents, check_portraits
from campaigns.archive.faults import bad_file
from campaigns.archive.shapes import CharacterFile
from campaigns.refusals import Denied
from campaigns.visibility import Viewer
from rules.fields import field_at
from rules.folding import fold
from rules.state import Sheet


def import_character(request: Request, campaign_id: str, file: IO[bytes]) -> Done:
    """The result is the new sheet's key. Its importer plays it."""
    character, _streamed = shapes.read(file, CharacterFile, shapes.CHARACTER)
    check_portraits(character.portraits)
    return _enlist(request, campaign_id, character)


@player_action
def _enlist(desk: Desk, character: CharacterFile) -> str:
    viewer, room = desk.viewer, desk.room
    values = dict(_own_values(viewer, character))
    try:
        contents = Contents({room.version: room.book}, {}, ())
        contents.check_sheet(Sheet("", "character", values), room.version, ("values",))
    except Denied as refusal:
        raise _with_its_game(refusal, viewer, character) from None
    for portrait in character.portraits:
        keep_portrait(room.id, portrait.image)
    return place(desk, "character", values | {"owner": viewer.key}, dict(_bonds(viewer, character)))


def _own_values(viewer: Viewer, character: CharacterFile) -> Iterator[tuple[str, Any]]:
    """A player gets nothing by a file that only the GM may write, but for the character's own fate."""
    for path, value in character.values.items():
        field = field_at(viewer.room.book, "character", path)
        barred = field and (not travels(path, field) or (field.writer == "gm" and not viewer.gm and path != "status"))
        if not barred:
            yield path, value


def _bonds(viewer: Viewer, character: CharacterFile) -> Iterator[tuple[str, int]]:
    namesakes = {fold(sheet.text("name")): sheet.key for sheet in reversed(viewer.sheets("character"))}
    for bond in character.bonds if viewer.room.book.bonds else ():
        if key := namesakes.get(fold(bond.name)):
            yield f"bonds.{key}", bond.value


def _with_its_game(refusal: Denied, viewer: Viewer, character: CharacterFile) -> Denied:
    name = viewer.room.book.name
    if character.game in (name.ru, name.en):
        return refusal
    hint = _("The character was made for “%(game)s”, and this campaign plays by other rules.") % {
        "game": character.game
    }
    return bad_file(f"{hint} {refusal.words}", **refusal.details)
