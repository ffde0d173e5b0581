"""Finding the rolls in a pasted post, or in faces typed by hand. A roll whose numbers do not add up is refused."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.forum.formulas import modifier_text

MAX_TEXT = 100_000
MAX_ROLLS = 100
QUOTED_LENGTH = 80

# Lines reach these patterns with single spaces, so none of them can backtrack over a long run.
MINUS = r"\-−–—‐‑"
TERM = r"[0-9]{1,4}(?![0-9])"
ADDED_TERMS = rf"(?: ?[+{MINUS}] ?{TERM}){{0,100}}"
TERMS = rf"{TERM}(?:(?: ?[+,;{MINUS}] ?| ){TERM}){{0,100}}"
FORMULA = rf"(?P<count>[0-9]{{0,3}}) ?[dдкk] ?(?P<sides>{TERM})(?P<modifier>{ADDED_TERMS}) ?:"
NUMBERED = r"(?<![0-9])(?P<number>[0-9]{1,3}) ?(?P<star>\*?) ?\) ?"
# A formula with no number is a roll at the start of a line, and amid prose only if faces follow it.
ROLL_START = re.compile(
    rf"(?:{NUMBERED}|(?P<old>результат броска ?)|^[>*• ]{{0,8}}|(?<= )(?=[^:]{{2,20}}: ?\(? ?[0-9] ?\+)){FORMULA}",
    re.IGNORECASE,
)
ROLL_RESULT = re.compile(
    rf" ?(?:\( ?(?P<faces>{TERMS}) ?\)(?P<extra>{ADDED_TERMS})|(?P<terms>[{MINUS}]?{TERMS}))"
    rf"(?: ?= ?(?P<total>[{MINUS}]? ?{TERM}))?"
    rf"(?: ?#(?P<comment>.*)| ?[{MINUS}] ?[\"«“„](?P<quoted>.*)[\"»”“]|[.;,]?(?: [^0-9+=]*)?) ?"
)
TYPED_FACES = re.compile(
    rf"\(? ?(?P<faces>{TERM}(?:(?: ?[+,;] ?| ){TERM}){{0,100}}) ?\)?(?: ?= ?(?P<total>{TERM}))?[.,;]?"
)
SIGNED_NUMBER = re.compile(rf"([{MINUS}]?) ?([0-9]+)")
START_OF_FACES = re.compile(r" ?[(0-9]")
# Unicode's categories for format marks, control characters and surrogates.
INVISIBLE = ("Cf", "Cc", "Cs")


@dataclass(frozen=True)
class Roll:
    dice: tuple[int, ...]
    """Empty where the post shows only a total."""
    count: int
    total: int
    modifier: int = 0
    comment: str = ""
    number: int | None = None
    starred: bool = False
    by_hand: bool = False
    """Typed as bare faces, so it has no modifier and cannot be recognised if it is entered again."""

    @property
    def thrown(self) -> int:
        """The sum of the dice alone."""
        return self.total - self.modifier

    @property
    def fingerprint(self) -> str:
        """The same for the same line, however it was spaced or capitalised."""
        facts = (self.number, self.count, self.dice, self.modifier, self.total, self.comment.casefold())
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]

    def __str__(self) -> str:
        faces = " + ".join(map(str, self.dice))
        if self.by_hand:
            return faces
        star = "*" if self.starred else ""
        number = "" if self.number is None else f"{self.number}{star}) "
        comment = f" # {self.comment}" if self.comment else ""
        modifier = modifier_text(self.modifier)
        result = f"({faces}){modifier} = {self.total}" if faces else self.total
        return f"{number}{self.count}D6{modifier}: {result}{comment}"


def read_rolls(text: str) -> list[Roll]:
    """The rolls in a forum's notation if there are any, and otherwise each line that holds nothing but faces."""
    lines = clean_lines(text)
    rolls = [roll for line in lines for roll in _forum_rolls(line)]
    if not rolls:
        rolls = [roll for roll in map(_typed_roll, lines) if roll]
    if len(rolls) > MAX_ROLLS:
        raise Denied("too_many_rolls", "malformed", _("Paste at most %(most)d rolls at a time.") % {"most": MAX_ROLLS})
    return rolls


def clean_lines(text: str) -> list[str]:
    """The lines that are not empty, with single plain spaces and no invisible marks such as a BOM."""
    if len(text) > MAX_TEXT:
        sentence = _("The text is longer than %(most)d characters. Paste only the post with the dice.")
        raise Denied("text_too_long", "malformed", sentence % {"most": MAX_TEXT})
    visible = "".join(filter(_is_space_or_visible, text))
    lines = [" ".join(line.split()) for line in visible.splitlines()]
    return [line for line in lines if line]


def missing_numbers(rolls: list[Roll]) -> list[int]:
    """Gaps in the rolls' numbering. A forum collapses a long list of rolls, so a copy can lose some."""
    missing: set[int] = set()
    previous = 0
    for roll in rolls:
        if roll.number is None:
            continue
        begins_another_post = roll.number <= previous
        expected = 1 if begins_another_post else previous + 1
        missing.update(range(expected, roll.number))
        previous = roll.number
    return sorted(missing)


def _is_space_or_visible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) not in INVISIBLE


def _forum_rolls(line: str) -> Iterator[Roll]:
    """A line may hold several rolls. Each one runs up to the start of the next."""
    starts = list(ROLL_START.finditer(line))
    ends = [start.start() for start in starts[1:]] + [len(line)]
    for start, end in zip(starts, ends, strict=False):
        text = line[start.start() : end].strip()
        result = ROLL_RESULT.fullmatch(line, start.end(), end)
        if result:
            yield _forum_roll(start, result, text)
        elif start["number"] or start["old"] or START_OF_FACES.match(line, start.end(), end):
            raise _refusal("unreadable_roll", _("“%(line)s” is cut short or is not a roll that can be read."), text)


def _forum_roll(start: re.Match[str], result: re.Match[str], line: str) -> Roll:
    if int(start["sides"]) != 6:
        sentence = _("“%(line)s” rolls d%(sides)s, and only d6 can be used.")
        raise _refusal("not_d6", sentence, line, sides=start["sides"])
    count = int(start["count"] or 1)
    modifier = sum(_numbers(start["modifier"]))
    faces, added, total = _split_result(result, count, modifier)
    if not count or len(faces) not in (0, count):
        sentence = _("“%(line)s” shows another number of dice than its formula rolls.")
        raise _refusal("wrong_dice", sentence, line)
    if added and sum(added) != modifier:
        raise _refusal("wrong_total", _("“%(line)s” adds something other than its formula's modifier."), line)
    roll = Roll(
        dice=tuple(faces),
        count=count,
        total=sum(faces) + modifier if total is None else total,
        modifier=modifier,
        comment=(result["comment"] or result["quoted"] or "").strip(),
        number=int(start["number"]) if start["number"] else None,
        starred=bool(start["star"]),
    )
    _check_arithmetic(roll, line)
    return roll


def _split_result(result: re.Match[str], count: int, modifier: int) -> tuple[list[int], list[int], int | None]:
    """The faces, the terms that are added to them, and the total if one is shown."""
    total = _numbers(result["total"])[0] if result["total"] else None
    if result["faces"]:
        return _numbers(result["faces"]), _numbers(result["extra"]), total
    terms = _numbers(result["terms"])
    if len(terms) == 1 and total is None:
        # One number alone is the total, which gives the face only when one die was rolled.
        total = terms[0]
        faces = [total - modifier] if count == 1 else []
        return faces, [], total
    return terms[:count], terms[count:], total


def _typed_roll(line: str) -> Roll | None:
    typed = TYPED_FACES.fullmatch(line)
    if not typed:
        return None
    faces = tuple(_numbers(typed["faces"]))
    roll = Roll(dice=faces, count=len(faces), total=int(typed["total"] or sum(faces)), by_hand=True)
    _check_arithmetic(roll, line)
    return roll


def _check_arithmetic(roll: Roll, line: str) -> None:
    for face in roll.dice:
        if not 1 <= face <= 6:
            sentence = _("“%(line)s”: a d6 has no face %(face)d. Give each die by itself, from 1 to 6.")
            raise _refusal("bad_face", sentence, line, face=face)
    if roll.dice and sum(roll.dice) != roll.thrown:
        sentence = _("“%(line)s” does not add up: it comes to %(sum)d, not %(total)d.")
        raise _refusal("wrong_total", sentence, line, sum=sum(roll.dice) + roll.modifier, total=roll.total)
    if not roll.count <= roll.thrown <= roll.count * 6:
        raise _refusal("wrong_total", _("“%(line)s”: these dice cannot give that total."), line)


def _numbers(terms: str) -> list[int]:
    return [-int(digits) if minus else int(digits) for minus, digits in SIGNED_NUMBER.findall(terms)]


def _refusal(code: str, sentence: str, line: str, **values: object) -> Denied:
    if len(line) > QUOTED_LENGTH:
        line = line[:QUOTED_LENGTH] + "…"
    return Denied(code, "malformed", sentence % {"line": line, **values})
