"""Offering a campaign the new edition of the shipped rulebook that it plays by, and taking or declining it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.rulebook import play_by, rules_changed
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.audience import GMS
from campaigns.errors import Denied
from campaigns.event_kinds.editions import AboutEdition
from campaigns.models import Campaign, Event
from campaigns.state.snapshot import CampaignSnapshot
from library import editions, store
from library.editions import Edition
from library.editor.keys import input_name
from rules.authoring.drafts import draft_of
from rules.authoring.merging import edits_of
from rules.authoring.updating import Updated, update
from rules.authoring.writing import write_draft
from rules.loading import shipped
from rules.schema.introspection import key_of

RULES_EVENTS = (event_kinds.CREATED.name, event_kinds.RULEBOOK.name, event_kinds.EDITION_DECLINED.name)


@dataclass(frozen=True)
class Offer:
    version: str
    """What the campaign plays by: `old` with its house rules."""
    old: Edition
    new: Edition
    declined: bool

    @property
    def token(self) -> str:
        """Names the three texts, so that a GM takes only the update that they were shown."""
        return store.digest_of(self.version + self.old.digest + self.new.digest)

    @property
    def new_source(self) -> str:
        return shipped()[self.new.rulebook]

    def house_rule_keys(self) -> set[str]:
        edits = edits_of(store.draft_of(self.old.digest), store.draft_of(self.version), draft_of(self.new_source))
        return {input_name(edit.key) for edit in edits}

    def updated(self, give_up: Collection[str]) -> Updated:
        """`give_up` has the dotted keys of the house rules that the GM does not want to keep."""
        if not self.house_rule_keys().issuperset(give_up):
            raise Denied("unknown_house_rule", "malformed", _("The campaign has no such house rule."))
        keys = [key_of(dotted) for dotted in give_up]
        return update(store.draft_of(self.old.digest), store.draft_of(self.version), draft_of(self.new_source), keys)


def offer_for(snapshot: CampaignSnapshot) -> Offer | None:
    standing = Event.objects.filter(campaign=snapshot.id, kind__in=RULES_EVENTS, seq__lte=snapshot.seq, undone_by=None)
    events = list(standing.only("kind", "version", "data").order_by("-seq"))
    taken = _editions_taken(snapshot, events)
    old = next((edition for edition in taken if editions.is_version_of(snapshot.version, edition)), None)
    if old is None or old.rulebook not in shipped():
        return None
    new = editions.present_edition(old.rulebook)
    if new == old or not editions.has_news(snapshot.version, old, shipped()[new.rulebook]):
        return None
    declined = [_edition_in(event) for event in events if event.declaration is event_kinds.EDITION_DECLINED]
    return Offer(snapshot.version, old, new, declined=new in declined)


def _editions_taken(snapshot: CampaignSnapshot, events: list[Event]) -> Iterator[Edition]:
    """The editions that the campaign has played by, with or without house rules, from the latest back."""
    if edition := editions.edition_with(snapshot.version):
        yield edition
    for event in events:
        if event.declaration is event_kinds.EDITION_DECLINED:
            continue
        if edition := _edition_in(event) or editions.edition_with(event.version):
            yield edition
        elif event.declaration is event_kinds.CREATED:
            began_with = Campaign.objects.values_list("rulebook", flat=True).get(id=snapshot.id)
            if began_with in shipped():
                yield Edition(began_with, event.version)


def _edition_in(event: Event) -> Edition | None:
    payload = event.payload
    if isinstance(payload, AboutEdition) and payload.edition:
        return Edition(payload.rulebook, payload.edition)
    return None


@gm_action
def take_update(work: UnitOfWork, token: str | None = None, give_up: Collection[str] = ()) -> None:
    """`token` is that of the offer which the GM saw. With nothing on offer, as after a second tap, it does nothing."""
    offer = offer_for(work.snapshot)
    if offer is None:
        return
    if token is not None and token != offer.token:
        raise rules_changed()
    # The next update compares the house rules with this text, so it is kept even if nobody plays by it as it is.
    store.save_version(offer.new_source)
    version = store.save_version(write_draft(offer.new_source, offer.updated(give_up).draft))
    play_by(work, version, offer.new)


@gm_action
def decline_update(work: UnitOfWork) -> None:
    """The dashboard stops offering this edition. It can still be taken, and a later one is offered again."""
    offer = offer_for(work.snapshot)
    if offer and not offer.declined:
        payload = AboutEdition(rulebook=offer.new.rulebook, edition=offer.new.digest)
        work.log(event_kinds.EDITION_DECLINED, payload, audience=GMS)
