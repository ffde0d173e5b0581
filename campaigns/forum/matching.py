"""Pairing pasted rolls with the rolls that wait for dice, with a warning for each doubtful pair."""

import re
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.events.queries import events_of
from campaigns.forum.dice_parser import Roll, clean_lines, missing_numbers, read_rolls
from campaigns.forum.formulas import WaitingRoll
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.engine.forms import Body
from rules.sheet.values import read_text
from rules.words import Phrase, Refusal, say, series, signed

LINK_LENGTH = 500
GAPS_NAMED = 10
EARLIER_USES_NAMED = 3


@dataclass(frozen=True)
class Offer:
    """One way to settle a waiting roll."""

    index: int
    """Which of the pasted rolls it uses."""
    roll: Roll
    text: str
    warnings: tuple[Phrase, ...] = ()
    """These go into the log with the roll, so that every player sees them."""
    may_preselect: bool = True
    """The preview may tick it without being asked."""

    @property
    def id(self) -> str:
        """Changes with the dice, so that nothing is applied but what was previewed."""
        return f"{self.index}-{self.roll.fingerprint}"

    @property
    def answer(self) -> Body:
        return {"dice": self.roll.dice} if self.roll.dice else {"sum": self.roll.thrown}


@dataclass(frozen=True)
class Match:
    """A waiting roll, with the ways in which the paste could settle it."""

    waiting: WaitingRoll
    offers: tuple[Offer, ...]
    preselected: Offer | None
    why_no_offer: str


@dataclass(frozen=True)
class Paste:
    link: str
    matches: tuple[Match, ...]
    warnings: tuple[str, ...]


def match_paste(viewer: Viewer, waiting: list[WaitingRoll], text: str, link: str = "") -> Paste:
    if not viewer.caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    link = read_link(link)
    typed_sum = _typed_sum(text, waiting)
    rolls = read_rolls(text) if typed_sum is None else []
    earlier = _earlier_uses(viewer, rolls, link)

    offers: dict[WaitingRoll, list[Offer]] = {}
    for wanted in waiting:
        warnings = _link_warnings(wanted, link, earlier)
        if typed_sum is None:
            offers[wanted] = _offers_for_rolls(wanted, rolls, earlier, warnings)
        else:
            offers[wanted] = _offers_for_sum(wanted, typed_sum, warnings)

    preselected = _preselect(offers)
    matches = []
    for wanted in waiting:
        why_no_offer = "" if offers[wanted] else _why_no_offer(wanted, rolls)
        matches.append(Match(wanted, tuple(offers[wanted]), preselected.get(wanted), why_no_offer))
    return Paste(link, tuple(matches), tuple(_gap_warnings(rolls)))


def read_link(link: str) -> str:
    link = read_text(link, _("Link"), LINK_LENGTH)
    if not link:
        return ""
    try:
        URLValidator(schemes=["http", "https"])(link)
    except ValidationError:
        sentence = _("The link must be a web address that begins with http:// or https://.")
        raise Denied("bad_link", "malformed", sentence) from None
    return link


def reading_warnings(rolls: list[Roll]) -> list[str]:
    """The warnings about a text by itself, with no waiting roll to compare it with."""
    if not rolls:
        return [_no_rolls()]
    warnings = _gap_warnings(rolls)
    if any(not roll.dice for roll in rolls):
        warnings.append(_only_a_total())
    return warnings


def _gap_warnings(rolls: list[Roll]) -> list[str]:
    missing = missing_numbers(rolls)
    if not missing:
        return []
    numbers = ", ".join(map(str, missing[:GAPS_NAMED]))
    if len(missing) > GAPS_NAMED:
        numbers += "…"
    sentence = _("The numbering skips %(numbers)s. The forum folds long lists: unfold it and copy again.")
    return [sentence % {"numbers": numbers}]


def _typed_sum(text: str, waiting: list[WaitingRoll]) -> int | None:
    """The text as a sum, if it is one number and every waiting roll is a check."""
    typed = " ".join(clean_lines(text))
    if re.fullmatch(r"[0-9]{1,2}", typed) and all(wanted.takes_sum for wanted in waiting):
        return int(typed)
    return None


def _earlier_uses(viewer: Viewer, rolls: list[Roll], link: str) -> list[Event]:
    """The events, not undone, whose dice came from one of these lines or from this link."""
    lines = [roll.fingerprint for roll in rolls if not roll.by_hand]
    if not lines and not link:
        return []
    same_source = Q(dice_line__in=lines)
    if link:
        same_source |= Q(dice_link=link)
    events = events_of(viewer).filter(same_source, undone_by=None)
    return [seen.event for seen in viewer.see_all(events)]


def _link_warnings(wanted: WaitingRoll, link: str, earlier: list[Event]) -> tuple[Phrase, ...]:
    """One post may hold all the dice of one move, but seldom those of another."""
    if not link:
        return ()
    uses = [event for event in earlier if event.dice_link == link and event.chain != wanted.chain]
    if not uses:
        return ()
    return (say("forum_link_used", seq=uses[-1].seq),)


def _offers_for_sum(wanted: WaitingRoll, number: int, warnings: tuple[Phrase, ...]) -> list[Offer]:
    """Only the person who typed a sum knows whether it includes the modifier, so both readings are offered."""
    # With no modifier the two keys are equal, and one reading remains.
    readings = {
        number - wanted.modifier: _("%(number)d is the total, with the modifier"),
        number: _("%(number)d is the dice alone, without the modifier"),
    }
    offers = []
    for dice_sum, sentence in readings.items():
        if wanted.count <= dice_sum <= wanted.count * 6:
            roll = Roll(dice=(), count=wanted.count, total=dice_sum, by_hand=True)
            offers.append(Offer(0, roll, sentence % {"number": number}, warnings, may_preselect=False))
    return offers


def _offers_for_rolls(
    wanted: WaitingRoll, rolls: list[Roll], earlier: list[Event], link_warnings: tuple[Phrase, ...]
) -> list[Offer]:
    offers = []
    for index, roll in enumerate(rolls):
        if not _fits(roll, wanted):
            continue
        warnings = []
        if not roll.by_hand and roll.modifier != wanted.modifier:
            warnings.append(say("forum_modifier", theirs=signed(roll.modifier), ours=signed(wanted.modifier)))
        used_in = _seqs_that_used(roll, earlier)
        if used_in:
            warnings.append(say("forum_line_used", seq=series(used_in[-EARLIER_USES_NAMED:])))
        warnings.extend(link_warnings)
        offers.append(Offer(index, roll, str(roll), tuple(warnings), may_preselect=not used_in))
    return offers


def _fits(roll: Roll, wanted: WaitingRoll) -> bool:
    if roll.count != wanted.count:
        return False
    return bool(roll.dice) or wanted.takes_sum


def _seqs_that_used(roll: Roll, earlier: list[Event]) -> list[int]:
    if roll.by_hand:
        return []
    return [event.seq for event in earlier if event.dice_line == roll.fingerprint]


def _why_no_offer(wanted: WaitingRoll, rolls: list[Roll]) -> str:
    if not rolls:
        return _no_rolls()
    if any(roll.count == wanted.count for roll in rolls):
        return _only_a_total()
    found = ", ".join(dict.fromkeys(f"{roll.count}D6" for roll in rolls))
    return _("This roll needs %(count)dD6, and the text has %(found)s.") % {"count": wanted.count, "found": found}


def _only_a_total() -> str:
    return _("The line shows only a total. That settles a check, but damage needs each die's face.")


def _no_rolls() -> str:
    return _("No roll was found. Paste the post with its dice, or type the faces, such as 3 4.")


def _preselect(offers: dict[WaitingRoll, list[Offer]]) -> dict[WaitingRoll, Offer]:
    """Make the likeliest pairs first: those with the same comment, then with the same modifier, then in order."""
    pairs = []
    for wanted, its_offers in offers.items():
        pairs += [(wanted, offer) for offer in its_offers if offer.may_preselect]
    preselected = {}
    used_rolls = set()
    for wanted, offer in sorted(pairs, key=_differences):
        if wanted not in preselected and offer.index not in used_rolls:
            preselected[wanted] = offer
            used_rolls.add(offer.index)
    return preselected


def _differences(pair: tuple[WaitingRoll, Offer]) -> tuple[bool, bool]:
    wanted, offer = pair
    other_comment = offer.roll.comment.casefold() != wanted.label.casefold()
    other_modifier = offer.roll.modifier != wanted.modifier
    return other_comment, other_modifier
