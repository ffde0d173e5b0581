"""Changing the rulebook of a campaign that is under way."""

from django.utils.translation import gettext as _

from campaigns.actions.desk import Desk, gm_action
from campaigns.models import Event
from campaigns.refusals import Denied, not_found
from campaigns.room import Room
from library import shelf
from rules.authoring.impact import changed_places, openings
from rules.engine import Perform
from rules.steps import Bestow
from rules.words import series

MAX_PLACES_TOLD = 12


def known_counters(room: Room) -> set[str]:
    """Every counter of every version that the campaign has played under."""
    versions = Event.objects.filter(campaign=room.id, undone_by=None).order_by().values_list("version").distinct()
    return {
        name for version in {room.version, *(row[0] for row in versions)} for name in shelf.book_of(version).counters
    }


@gm_action
def change_rulebook(desk: Desk, version: str, expect: str, owner: str = "") -> None:
    """`expect` is the version that the GM was looking at. The character `owner` gets the personal perks that are new.

    Sheets are not rewritten: a value whose field is gone stays where it is, unseen, until the field returns.
    """
    room, ledger, book = desk.room, desk.ledger, shelf.book_of(version)
    if version == room.version:
        return
    if expect != room.version:
        raise Denied("rules_changed", "rules", _("The campaign's rules have just been changed. Look again."))
    if owner and desk.viewer.sheet(owner).kind != "character":
        raise not_found()
    ledger.book, known = book, known_counters(room)
    ledger.put(ledger.table, "rulebook", version)
    places = changed_places(room.book, book)
    if places:
        ledger.say(series(places, "; ") if len(places) <= MAX_PLACES_TOLD else book.name)
    for sheet in ledger.world.values():
        for path, start in openings(book, sheet, known).items():
            ledger.put(sheet, path, start)
    gifts = [Bestow(perk=name) for name, perk in book.perks.items() if perk.personal and name not in room.book.perks]
    desk.run(Perform(actor=owner, steps=gifts if owner else [], chain=desk.chain), "rulebook", actor=owner)
