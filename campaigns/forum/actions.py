"""The forum's writes: entering its dice, and remembering what a member has copied and in which markup."""

from collections.abc import Mapping

from django.db.models import F
from django.utils.translation import gettext as _

from campaigns.actions.idempotency import WriteRequest, once
from campaigns.actions.moves import open_decision, settle
from campaigns.actions.unit_of_work import UnitOfWork, player_action
from campaigns.errors import Denied
from campaigns.event_kinds.payloads import DiceSource
from campaigns.forum.formulas import waiting_roll
from campaigns.forum.markup import PROFILES
from campaigns.forum.matching import Offer, Paste, match_paste
from campaigns.models import Seat
from campaigns.visibility import viewer_for
from rules.sheet.values import read_number


@player_action
def enter_dice(work: UnitOfWork, text: str, link: str, chosen: Mapping[str, str]) -> None:
    """Settle each decision in `chosen` with the offer of that id, all or none."""
    if not chosen:
        raise Denied("nothing_chosen", "malformed", _("Choose which dice to use first."))
    rolls = [waiting_roll(work.viewer, open_decision(work, key)) for key in chosen]
    paste = match_paste(work.viewer, [roll for roll in rolls if roll], text, link)
    offers = _chosen_offers(paste, chosen)
    if len(offers) < len(chosen):
        raise Denied("preview_stale", "rules", _("The text or the roll has changed. Check the preview and try again."))
    if len({offer.index for offer in offers.values()}) < len(offers):
        raise Denied("line_twice", "malformed", _("One line cannot settle two rolls."))
    for key, offer in offers.items():
        for warning in offer.warnings:
            work.ledger.say(warning, "warn")
        line = "" if offer.roll.by_hand else offer.roll.fingerprint
        source = DiceSource(link=paste.link, starred=offer.roll.starred, line=line)
        settle(work, key, {"dice": offer.answer}, source=source)


def _chosen_offers(paste: Paste, chosen: Mapping[str, str]) -> dict[str, Offer]:
    """By the key of their decision. An offer that the text no longer gives is left out."""
    offers = {}
    for match in paste.matches:
        for offer in match.offers:
            if offer.id == chosen[match.waiting.key]:
                offers[match.waiting.key] = offer
    return offers


@player_action
def let_server_roll(work: UnitOfWork, key: str) -> None:
    if open_decision(work, key).kind != "dice":
        raise Denied("not_a_roll", "malformed", _("This choice does not wait for dice."))
    settle(work, key, {"dice": {"roll": True}})


def mark_posted(request: WriteRequest, campaign_id: str, seq: str) -> None:
    """Move the marker forward, and never back: the request may come from an old tab. It logs no event."""
    viewer = viewer_for(request.user.pk, campaign_id)
    last = read_number(seq, "seq", 0, viewer.seq)
    seat_if_behind = Seat.objects.filter(campaign=campaign_id, key=viewer.key, posted__lt=last)
    once(request, lambda: seat_if_behind.update(posted_before=F("posted"), posted=last))


def choose_markup(request: WriteRequest, campaign_id: str, markup: str) -> None:
    viewer = viewer_for(request.user.pk, campaign_id)
    if markup not in PROFILES:
        raise Denied("unknown_markup", "malformed", _("Choose one of the listed forums."))
    once(request, lambda: Seat.objects.filter(campaign=campaign_id, key=viewer.key).update(markup=markup))
