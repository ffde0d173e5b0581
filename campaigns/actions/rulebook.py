"""Changing the rulebook of a campaign that is under way."""

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import Denied, not_found
from campaigns.event_kinds.editions import AboutEdition
from campaigns.events.rulebook_changes import tell_changes
from campaigns.models import Event
from campaigns.state.snapshot import CampaignSnapshot
from library import store
from library.editions import Edition, edition_with
from rules.authoring.impact import new_counter_values
from rules.engine import Perform, edits
from rules.state import Sheet


def known_counters(snapshot: CampaignSnapshot) -> set[str]:
    """Every counter of every version that the campaign has played under."""
    standing = Event.objects.filter(campaign=snapshot.id, undone_by=None)
    versions = set(standing.order_by().values_list("version", flat=True).distinct())
    counters = set(snapshot.book.counters)
    for version in versions:
        counters.update(store.summary_of(version).counters)
    return counters


def rules_changed() -> Denied:
    return Denied("rules_changed", "rules", _("The campaign's rules have just been changed. Look again."))


@gm_action
def change_rulebook(work: UnitOfWork, version: str, expect: str, owner: str = "") -> None:
    """`expect` is the version that the GM was looking at. The character `owner` gets the new personal perks."""
    if version == work.snapshot.version:
        return
    if expect != work.snapshot.version:
        raise rules_changed()
    if owner and not work.viewer.sheet(owner).is_character:
        raise not_found()
    play_by(work, version, edition_with(version), owner)


def play_by(work: UnitOfWork, version: str, edition: Edition | None, owner: str = "") -> None:
    """`edition` is the shipped text that the campaign takes by this change, if it takes one.

    Sheets are not rewritten: a value whose field is gone stays where it is, unseen, until the field returns.
    """
    snapshot = work.snapshot
    ledger = work.ledger
    book = store.book_of(version)
    ledger.book = book
    ledger.put(ledger.table, Sheet.rulebook.path, version)
    tell_changes(ledger, snapshot.book, book)
    known = known_counters(snapshot)
    for sheet in ledger.world.values():
        for path, start in new_counter_values(book, sheet, known).items():
            ledger.put(sheet, path, start)
    gifts = edits.grant_new_personal_perks(snapshot.book, book) if owner else []
    payload = AboutEdition(rulebook=edition.rulebook, edition=edition.digest) if edition else None
    work.run(Perform(actor=owner, steps=gifts, chain=work.chain), event_kinds.RULEBOOK, payload, actor=owner)
