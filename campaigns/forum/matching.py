"""Pairing pasted rolls with the rolls that wait for dice, with a warning for each doubtful pair."""

import re
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.events.queries import events_of
from campaigns.forum.dice_parser import Reading, clean_lines, read_paste
from campaigns.forum.formulas import WaitingRoll
from campaigns.forum.pairing import Pair, likeliest_pairs
from campaigns.forum.pasted_roll import Roll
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
    caution: str = ""
    """A doubt that only the preview shows."""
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


@dataclass(frozen=True)
class EarlierUses:
    """The events, not undone, whose dice came from one of a paste's lines or from its link."""

    events: list[Event]
    link: str
    """The paste's own link."""

    def link_warnings(self, wanted: WaitingRoll) -> tuple[Phrase, ...]:
        """One post may hold all the dice of one move, but seldom those of another."""
        uses = [event for event in self.events if self._is_same_post(event) and event.chain != wanted.chain]
        if not uses:
            return ()
        return (say("forum_link_used", seq=uses[-1].seq),)

    def equal_lines(self, roll: Roll) -> list[Event]:
        """Those that may have used this very line. An equal line in another post is another roll."""
        if roll.by_hand:
            return []
        equal = [event for event in self.events if event.dice_line == roll.fingerprint]
        return [event for event in equal if not self._is_another_post(event)]

    def reuses(self, roll: Roll, wanted: WaitingRoll) -> list[Event]:
        """Lines carry no id, so only the same post or the same character is ground for a warning in the log."""
        equal = self.equal_lines(roll)
        return [event for event in equal if self._is_same_post(event) or event.actor == wanted.subject]

    def _is_same_post(self, event: Event) -> bool:
        return bool(self.link) and event.dice_link == self.link

    def _is_another_post(self, event: Event) -> bool:
        return bool(self.link and event.dice_link) and event.dice_link != self.link


def match_paste(viewer: Viewer, waiting: list[WaitingRoll], text: str, link: str = "") -> Paste:
    if not viewer.caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    link = read_link(link)
    typed_sum = _typed_sum(text, waiting)
    reading = read_paste(text if typed_sum is None else "")
    rolls = reading.rolls
    earlier = _earlier_uses(viewer, rolls, link)

    offers: dict[WaitingRoll, list[Offer]] = {}
    for wanted in waiting:
        if typed_sum is None:
            offers[wanted] = _offers_for_rolls(wanted, rolls, earlier)
        else:
            offers[wanted] = _offers_for_sum(wanted, typed_sum, earlier.link_warnings(wanted))

    preselected = _preselect(offers)
    matches = []
    for wanted in waiting:
        why_no_offer = "" if offers[wanted] else _why_no_offer(wanted, rolls)
        matches.append(Match(wanted, tuple(offers[wanted]), preselected.get(wanted), why_no_offer))
    return Paste(link, tuple(matches), tuple(_text_warnings(reading)))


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


def reading_warnings(reading: Reading) -> list[str]:
    """The warnings about a text by itself, with no waiting roll to compare it with."""
    if not reading.rolls:
        return [_no_rolls()]
    warnings = _text_warnings(reading)
    if any(not roll.dice for roll in reading.rolls):
        warnings.append(_only_a_total())
    return warnings


def _text_warnings(reading: Reading) -> list[str]:
    set_aside = [_("Set aside: %(why)s") % {"why": why} for why in reading.set_aside]
    return set_aside + _gap_warnings(reading.missing)


def _gap_warnings(missing: list[int]) -> list[str]:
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


def _earlier_uses(viewer: Viewer, rolls: list[Roll], link: str) -> EarlierUses:
    lines = [roll.fingerprint for roll in rolls if not roll.by_hand]
    if not lines and not link:
        return EarlierUses([], link)
    same_source = Q(dice_line__in=lines)
    if link:
        same_source |= Q(dice_link=link)
    events = events_of(viewer).filter(same_source, undone_by=None)
    return EarlierUses([seen.event for seen in viewer.see_all(events)], link)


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


def _offers_for_rolls(wanted: WaitingRoll, rolls: list[Roll], earlier: EarlierUses) -> list[Offer]:
    return [_offer(wanted, index, roll, earlier) for index, roll in enumerate(rolls) if _fits(roll, wanted)]


def _offer(wanted: WaitingRoll, index: int, roll: Roll, earlier: EarlierUses) -> Offer:
    warnings = []
    if not roll.by_hand and roll.modifier != wanted.modifier:
        warnings.append(say("forum_modifier", theirs=signed(roll.modifier), ours=signed(wanted.modifier)))
    caution = ""
    equal_lines = earlier.equal_lines(roll)
    if reuses := earlier.reuses(roll, wanted):
        seqs = [event.seq for event in reuses[-EARLIER_USES_NAMED:]]
        warnings.append(say("forum_line_used", seq=series(seqs)))
    elif equal_lines:
        sentence = _("Another character had an equal line in №%(seq)d. Choose this one if it is a new roll.")
        caution = sentence % {"seq": equal_lines[-1].seq}
    warnings.extend(earlier.link_warnings(wanted))
    return Offer(index, roll, str(roll), tuple(warnings), caution, may_preselect=not equal_lines)


def _fits(roll: Roll, wanted: WaitingRoll) -> bool:
    if roll.count != wanted.count:
        return False
    return bool(roll.dice) or wanted.takes_sum


def _why_no_offer(wanted: WaitingRoll, rolls: list[Roll]) -> str:
    if not rolls:
        return _no_rolls()
    if any(roll.count == wanted.count for roll in rolls):
        return _only_a_total()
    found = ", ".join(dict.fromkeys(f"{roll.count}d6" for roll in rolls))
    return _("This roll needs %(count)dd6, and the text has %(found)s.") % {"count": wanted.count, "found": found}


def _only_a_total() -> str:
    return _("The line shows only a total. That settles a check, but damage needs each die's face.")


def _no_rolls() -> str:
    return _("No roll was found. Paste the post with its dice, or type the faces, such as 3 4.")


def _preselect(offers: dict[WaitingRoll, list[Offer]]) -> dict[WaitingRoll, Offer]:
    candidates = {}
    for wanted, its_offers in offers.items():
        for offer in its_offers:
            if offer.may_preselect:
                candidates[Pair(wanted, offer.index, offer.roll)] = offer
    return {pair.waiting: candidates[pair] for pair in likeliest_pairs(list(candidates))}
