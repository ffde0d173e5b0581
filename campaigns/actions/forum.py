"""Dice from a forum, and each seat's place in what it has copied there."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from campaigns.actions.desk import Desk, player_action
from campaigns.actions.moves import open_decision, settle
from campaigns.forum.formulas import waiting_roll
from campaigns.forum.matching import Match, Offer, match_paste
from campaigns.refusals import Denied


@player_action
def enter_dice(desk: Desk, text: str, link: str, chosen: Mapping[str, str]) -> None:
    """Settle each decision in `chosen` with the offer of that id, all or none."""
    if not chosen:
        raise Denied("nothing_chosen", "malformed", _("Choose which dice to use first."))
    waiting = [roll for key in chosen if (roll := waiting_roll(desk.viewer, open_decision(desk, key)))]
    paste = match_paste(desk.viewer, waiting, text, link)
    offers = {match.waiting.key: offer for match in paste.matches if (offer := _taken(match, chosen))}
    if len(offers) < len(chosen):
        raise Denied("preview_stale", "rules", _("The text or the roll has changed. Check the preview and try again."))
    if len({offer.place for offer in offers.values()}) < len(offers):
        raise Denied("line_twice", "malformed", _("One line cannot settle two rolls."))
    for key, offer in offers.items():
        for doubt in offer.doubts:
            desk.ledger.say(doubt, "warn")
        line = "" if offer.roll.by_hand else offer.roll.fingerprint
        source = {"link": paste.link, "starred": offer.roll.starred, "line": line}
        settle(desk, key, {"dice": offer.answer}, source={name: value for name, value in source.items() if value})


def _taken(match: Match, chosen: Mapping[str, str]) -> Offer | None:
    return next((offer for offer in match.offers if offer.id == chosen[match.waiting.key]), None)


@player_action
def let_server_roll(desk: Desk, key: str) -> None:
    if open_decision(desk, key).kind != "dice":
        raise Denied("not_a_roll", "malformed", _("This choice does not wait for dice."))
    settle(desk, key, {"dice": {"roll": True}})
