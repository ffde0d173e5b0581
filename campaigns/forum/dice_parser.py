"""Finding the rolls in a pasted post, or in faces typed by hand. What does not add up is refused, never guessed at."""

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
QUOTED = 80

# Lines reach these patterns with single spaces, so none of them can backtrack over a long run.
MINUS = r"\-−–—‐‑"
TERM = r"[0-9]{1,4}(?![0-9])"
MORE = rf"(?: ?[+{MINUS}] ?{TERM}){{0,100}}"
TERMS = rf"{TERM}(?:(?: ?[+,;{MINUS}] ?| ){TERM}){{0,100}}"
FORMULA = rf"(?P<count>[0-9]{{0,3}}) ?[dдкk] ?(?P<sides>{TERM})(?P<modifier>{MORE}) ?:"
NUMBERED = r"(?<![0-9])(?P<number>[0-9]{1,3}) ?(?P<star>\*?) ?\) ?"
# A formula with no number is a roll at the start of a line, and amid prose only if faces follow it.
HEAD = re.compile(
    rf"(?:{NUMBERED}|(?P<old>результат броска ?)|^[>*• ]{{0,8}}|(?<= )(?=[^:]{{2,20}}: ?\(? ?[0-9] ?\+)){FORMULA}",
    re.IGNORECASE,
)
BODY = re.compile(
    rf" ?(?:\( ?(?P<faces>{TERMS}) ?\)(?P<extra>{MORE})|(?P<terms>[{MINUS}]?{TERMS}))"
    rf"(?: ?= ?(?P<total>[{MINUS}]? ?{TERM}))?"
    rf"(?: ?#(?P<comment>.*)| ?[{MINUS}] ?[\"«“„](?P<quoted>.*)[\"»”“]|[.;,]?(?: [^0-9+=]*)?) ?"
)
TYPED = re.compile(rf"\(? ?(?P<faces>{TERM}(?:(?: ?[+,;] ?| ){TERM}){{0,100}}) ?\)?(?: ?= ?(?P<total>{TERM}))?[.,;]?")
SIGNED = re.compile(rf"([{MINUS}]?) ?([0-9]+)")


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
    """Bare faces, which claim no modifier and cannot be told from an earlier roll."""

    @property
    def thrown(self) -> int:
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
        number = "" if self.number is None else f"{self.number}{'*' * self.starred}) "
        comment = f" # {self.comment}" if self.comment else ""
        extra = modifier_text(self.modifier)
        shown = f"({faces}){extra} = {self.total}" if faces else self.total
        return f"{number}{self.count}D6{extra}: {shown}{comment}"


def read_rolls(text: str) -> list[Roll]:
    """A forum's lines if there are any, and otherwise each line that holds nothing but faces."""
    lines = clean_lines(text)
    rolls = [roll for line in lines for roll in _posted(line)] or [roll for line in lines for roll in _typed(line)]
    if len(rolls) > MAX_ROLLS:
        raise Denied("too_many_rolls", "malformed", _("Paste at most %(most)d rolls at a time.") % {"most": MAX_ROLLS})
    return rolls


def clean_lines(text: str) -> list[str]:
    """Without empty lines, invisible marks such as a BOM, or any space but a single plain one."""
    if len(text) > MAX_TEXT:
        sentence = _("The text is longer than %(most)d characters. Paste only the post with the dice.")
        raise Denied("text_too_long", "malformed", sentence % {"most": MAX_TEXT})
    visible = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in ("Cf", "Cc", "Cs"))
    return [" ".join(words) for line in visible.splitlines() if (words := line.split())]


def missing_numbers(rolls: list[Roll]) -> list[int]:
    """A forum folds a long list of rolls away, so a copy can lose some. A number that falls begins another post."""
    missing, last = list[int](), 0
    for number in (roll.number for roll in rolls if roll.number is not None):
        missing += range(last + 1 if number > last else 1, number)
        last = number
    return sorted(set(missing))


def _posted(line: str) -> Iterator[Roll]:
    heads = list(HEAD.finditer(line))
    for head, end in zip(heads, [*(head.start() for head in heads[1:]), len(line)], strict=False):
        said = line[head.start() : end].strip()
        if body := BODY.fullmatch(line, head.end(), end):
            yield _roll(head, body, said)
        elif head["number"] or head["old"] or re.match(r" ?[(0-9]", line[head.end() : end]):
            raise _refusal("unreadable_roll", _("“%(line)s” is cut short or is not a roll that can be read."), said)


def _roll(head: re.Match[str], body: re.Match[str], line: str) -> Roll:
    count, modifier = int(head["count"] or 1), sum(_numbers(head["modifier"]))
    if int(head["sides"]) != 6:
        sentence = _("“%(line)s” rolls d%(sides)s, and only d6 can be used.")
        raise _refusal("not_d6", sentence, line, sides=head["sides"])
    terms, total = _numbers(body["terms"] or ""), _numbers(body["total"] or "")
    if len(terms) == 1 and not total:
        total, faces, extra = terms, [terms[0] - modifier] if count == 1 else [], []
    elif terms:
        faces, extra = terms[:count], terms[count:]
    else:
        faces, extra = _numbers(body["faces"]), _numbers(body["extra"])
    if not count or len(faces) not in (0, count):
        sentence = _("“%(line)s” shows another number of dice than its formula rolls.")
        raise _refusal("wrong_dice", sentence, line)
    if extra and sum(extra) != modifier:
        raise _refusal("wrong_total", _("“%(line)s” adds something other than its formula's modifier."), line)
    roll = Roll(
        dice=tuple(faces),
        count=count,
        total=total[0] if total else sum(faces) + modifier,
        modifier=modifier,
        comment=(body["comment"] or body["quoted"] or "").strip(),
        number=int(head["number"]) if head["number"] else None,
        starred=bool(head["star"]),
    )
    return _checked(roll, line)


def _typed(line: str) -> Iterator[Roll]:
    if typed := TYPED.fullmatch(line):
        faces = tuple(_numbers(typed["faces"]))
        yield _checked(Roll(faces, len(faces), int(typed["total"] or sum(faces)), by_hand=True), line)


def _checked(roll: Roll, line: str) -> Roll:
    for face in roll.dice:
        if not 1 <= face <= 6:
            sentence = _("“%(line)s”: a d6 has no face %(face)d. Give each die by itself, from 1 to 6.")
            raise _refusal("bad_face", sentence, line, face=face)
    if roll.dice and sum(roll.dice) != roll.thrown:
        sentence = _("“%(line)s” does not add up: it comes to %(sum)d, not %(total)d.")
        raise _refusal("wrong_total", sentence, line, sum=sum(roll.dice) + roll.modifier, total=roll.total)
    if not roll.count <= roll.thrown <= roll.count * 6:
        raise _refusal("wrong_total", _("“%(line)s”: these dice cannot give that total."), line)
    return roll


def _numbers(terms: str) -> list[int]:
    return [-int(digits) if minus else int(digits) for minus, digits in SIGNED.findall(terms)]


def _refusal(code: str, sentence: str, line: str, **values: object) -> Denied:
    return Denied(code, "malformed", sentence % {"line": line[:QUOTED] + "…" * (len(line) > QUOTED), **values})
