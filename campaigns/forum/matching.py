"""Which pasted roll could settle which waiting one, and what deserves a warning first."""

import re
from dataclasses import dataclass, field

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


@dataclass(frozen=True)
class Offer:
    """One way to settle a waiting roll."""

    place: int
    """Which of the pasted rolls it uses up."""
    roll: Roll
    text: str
    doubts: tuple[Phrase, ...] = ()
    """These go into the log with the roll, so that the table sees them too."""
    obvious: bool = True
    """It may be chosen for the reader."""

    @property
    def id(self) -> str:
        """Changes with the dice, so that nothing is applied but what was previewed."""
        return f"{self.place}-{self.roll.fingerprint}"

    @property
    def answer(self) -> Body:
        return {"dice": self.roll.dice} if self.roll.dice else {"sum": self.roll.thrown}


@dataclass
class Match:
    waiting: WaitingRoll
    offers: list[Offer] = field(default_factory=list)
    chosen: Offer | None = None
    why_none: str = ""


@dataclass(frozen=True)
class Paste:
    link: str
    matches: list[Match]
    warnings: list[str]


def match_paste(viewer: Viewer, waiting: list[WaitingRoll], text: str, link: str = "") -> Paste:
    if not viewer.caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    link, lone = read_link(link), _lone_number(text, waiting)
    rolls = [] if lone is not None else read_rolls(text)
    earlier = _earlier_uses(viewer, rolls, link)
    matches = []
    for wanted in waiting:
        same_post = [e for e in earlier if link and e.data.get("link") == link and e.chain != wanted.chain]
        doubts = tuple(say("forum_link_used", seq=event.seq) for event in same_post[-1:])
        offers = [
            _offer(wanted, place, roll, earlier, doubts) for place, roll in enumerate(rolls) if _fits(roll, wanted)
        ]
        offers = offers if lone is None else _readings_of(lone, wanted, doubts)
        matches.append(Match(wanted, offers, why_none="" if offers else _why_none(wanted, rolls)))
    _choose(matches)
    return Paste(link, matches, _gaps(rolls))


def read_link(link: str) -> str:
    if link := read_text(link, _("Link"), LINK_LENGTH):
        try:
            URLValidator(schemes=["http", "https"])(link)
        except ValidationError:
            sentence = _("The link must be a web address that begins with http:// or https://.")
            raise Denied("bad_link", "malformed", sentence) from None
    return link


def reading_warnings(rolls: list[Roll]) -> list[str]:
    """For a text by itself, with no waiting roll to set it against."""
    totals = [_only_a_total()] if any(not roll.dice for roll in rolls) else []
    return _gaps(rolls) + totals if rolls else [_no_rolls()]


def _gaps(rolls: list[Roll]) -> list[str]:
    missing = missing_numbers(rolls)
    numbers = ", ".join(map(str, missing[:GAPS_NAMED])) + "…" * (len(missing) > GAPS_NAMED)
    sentence = _("The numbering skips %(numbers)s. The forum folds long lists: unfold it and copy again.")
    return [sentence % {"numbers": numbers}] if missing else []


def _lone_number(text: str, waiting: list[WaitingRoll]) -> int | None:
    """One number for a check is a sum, and only its roller knows what went into it."""
    typed = " ".join(clean_lines(text))
    if not re.fullmatch(r"[0-9]{1,2}", typed) or not all(wanted.takes_sum for wanted in waiting):
        return None
    return int(typed)


def _readings_of(number: int, wanted: WaitingRoll, doubts: tuple[Phrase, ...]) -> list[Offer]:
    readings = {
        number - wanted.modifier: _("%(number)d is the total, with the modifier"),
        number: _("%(number)d is the dice alone, without the modifier"),
    }
    return [
        Offer(0, Roll((), wanted.count, thrown, by_hand=True), text % {"number": number}, doubts, obvious=False)
        for thrown, text in readings.items()
        if wanted.count <= thrown <= wanted.count * 6
    ]


def _earlier_uses(viewer: Viewer, rolls: list[Roll], link: str) -> list[Event]:
    lines = [roll.fingerprint for roll in rolls if not roll.by_hand]
    if not lines and not link:
        return []
    same = Q(data__line__in=lines) | Q(data__link=link) if link else Q(data__line__in=lines)
    return [seen.event for seen in viewer.see_all(events_of(viewer).filter(same, undone_by=None))]


def _fits(roll: Roll, wanted: WaitingRoll) -> bool:
    return roll.count == wanted.count and bool(roll.dice or wanted.takes_sum)


def _offer(wanted: WaitingRoll, place: int, roll: Roll, earlier: list[Event], doubts: tuple[Phrase, ...]) -> Offer:
    used = [] if roll.by_hand else [event for event in earlier if event.data.get("line") == roll.fingerprint]
    if used:
        doubts = (say("forum_line_used", seq=series(event.seq for event in used[-3:])), *doubts)
    if not roll.by_hand and roll.modifier != wanted.modifier:
        doubts = (say("forum_modifier", theirs=signed(roll.modifier), ours=signed(wanted.modifier)), *doubts)
    return Offer(place, roll, str(roll), doubts, obvious=not used)


def _why_none(wanted: WaitingRoll, rolls: list[Roll]) -> str:
    if any(roll.count == wanted.count for roll in rolls):
        return _only_a_total()
    if rolls:
        found = ", ".join(dict.fromkeys(f"{roll.count}D6" for roll in rolls))
        return _("This roll needs %(count)dD6, and the text has %(found)s.") % {"count": wanted.count, "found": found}
    return _no_rolls()


def _only_a_total() -> str:
    return _("The line shows only a total. That settles a check, but damage needs each die's face.")


def _no_rolls() -> str:
    return _("No roll was found. Paste the post with its dice, or type the faces, such as 3 4.")


def _choose(matches: list[Match]) -> None:
    """Pair the likeliest first: the same comment, then the same modifier, then in order."""

    def unlike(pair: tuple[Match, Offer]) -> tuple[bool, bool]:
        wanted, roll = pair[0].waiting, pair[1].roll
        return roll.comment.casefold() != wanted.label.casefold(), roll.modifier != wanted.modifier

    taken = set()
    for match, offer in sorted(((m, offer) for m in matches for offer in m.offers if offer.obvious), key=unlike):
        if not match.chosen and offer.place not in taken:
            match.chosen = offer
            taken.add(offer.place)
