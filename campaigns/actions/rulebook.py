"""Changing the rulebook of a campaign that is under way."""

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import Denied, not_found
from campaigns.models import Event
from campaigns.state.snapshot import CampaignSnapshot
from library import store
from rules.authoring.impact import changed_places, openings
from rules.engine import Perform
from rules.engine.steps import Bestow
from rules.words import series

MAX_PLACES_TOLD = 12


def known_counters(snapshot: CampaignSnapshot) -> set[str]:
    """Every counter of every version that the campaign has played under."""
    versions = Event.objects.filter(campaign=snapshot.id, undone_by=None).order_by().values_list("version").distinct()
    return {
        name
        for version in {snapshot.version, *(row[0] for row in versions)}
        for name in store.book_of(version).counters
    }


@gm_action
def change_rulebook(work: UnitOfWork, version: str, expect: str, owner: str = "") -> None:
    """`expect` is the version that the GM was looking at. The character `owner` gets the personal perks that are new.

    Sheets are not rewritten: a value whose field is gone stays where it is, unseen, until the field returns.
    """
    snapshot, ledger, book = work.snapshot, work.ledger, store.book_of(version)
    if version == snapshot.version:
        return
    if expect != snapshot.version:
        raise Denied("rules_changed", "rules", _("The campaign's rules have just been changed. Look again."))
    if owner and work.viewer.sheet(owner).kind != "character":
        raise not_found()
    ledger.book, known = book, known_counters(snapshot)
    ledger.put(ledger.table, "rulebook", version)
    places = changed_places(snapshot.book, book)
    if places:
        ledger.say(series(places, "; ") if len(places) <= MAX_PLACES_TOLD else book.name)
    for sheet in ledger.world.values():
        for path, start in openings(book, sheet, known).items():
            ledger.put(sheet, path, start)
    gifts = [
        Bestow(perk=name) for name, perk in book.perks.items() if perk.personal and name not in snapshot.book.perks
    ]
    work.run(Perform(actor=owner, steps=gifts if owner else [], chain=work.chain), event_kinds.RULEBOOK, actor=owner)
