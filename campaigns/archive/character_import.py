"""Importing one character into a campaign."""

from collections.abc import Iterator
from typing import IO, Any

from django.utils.translation import gettext as _

from campaigns.actions.idempotency import WriteRequest
from campaigns.actions.portraits import keep_portrait
from campaigns.actions.sheets import place
from campaigns.actions.unit_of_work import UnitOfWork, WriteResult, player_action
from campaigns.archive import records
from campaigns.archive.characters import travels
from campaigns.archive.contents import Contents, check_portraits
from campaigns.archive.faults import bad_file
from campaigns.archive.records import CharacterFile
from campaigns.errors import Denied
from campaigns.visibility import Viewer
from rules.sheet.fields import field_at
from rules.state import Sheet
from rules.words import fold


def import_character(request: WriteRequest, campaign_id: str, file: IO[bytes]) -> WriteResult:
    """The result is the new sheet's key. Its importer plays it."""
    character, _streamed = records.read(file, CharacterFile, records.CHARACTER)
    check_portraits(character.portraits)
    return _enlist(request, campaign_id, character)


@player_action
def _enlist(work: UnitOfWork, character: CharacterFile) -> str:
    viewer, snapshot = work.viewer, work.snapshot
    values = dict(_own_values(viewer, character))
    try:
        contents = Contents({snapshot.version: snapshot.book}, {}, ())
        contents.check_sheet(Sheet("", "character", values), snapshot.version, ("values",))
    except Denied as refusal:
        raise _with_its_game(refusal, viewer, character) from None
    for portrait in character.portraits:
        keep_portrait(snapshot.id, portrait.image)
    return place(work, "character", values | {"owner": viewer.key}, dict(_bonds(viewer, character)))


def _own_values(viewer: Viewer, character: CharacterFile) -> Iterator[tuple[str, Any]]:
    """A player gets nothing by a file that only the GM may write, but for the character's own fate."""
    for path, value in character.values.items():
        field = field_at(viewer.book, "character", path)
        barred = field and (not travels(path, field) or (field.writer == "gm" and not viewer.gm and path != "status"))
        if not barred:
            yield path, value


def _bonds(viewer: Viewer, character: CharacterFile) -> Iterator[tuple[str, int]]:
    namesakes = {fold(sheet.text("name")): sheet.key for sheet in reversed(viewer.sheets("character"))}
    for bond in character.bonds if viewer.book.bonds else ():
        if key := namesakes.get(fold(bond.name)):
            yield f"bonds.{key}", bond.value


def _with_its_game(refusal: Denied, viewer: Viewer, character: CharacterFile) -> Denied:
    name = viewer.book.name
    if character.game in (name.ru, name.en):
        return refusal
    hint = _("The character was made for “%(game)s”, and this campaign plays by other rules.") % {
        "game": character.game
    }
    return bad_file(f"{hint} {refusal.words}", **refusal.details)
