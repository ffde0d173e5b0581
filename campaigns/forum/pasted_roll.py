"""One roll as a roller printed it or a person typed it, and the checks that it must pass to be used."""

import hashlib
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.forum.formulas import modifier_text

QUOTED_LENGTH = 80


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
        return f"{number}{self.count}d6{modifier}: {result}{comment}"


@dataclass(frozen=True)
class RollLine:
    """What a line says about a roll, not yet checked. None is for what the line does not show."""

    text: str
    faces: tuple[int, ...] = ()
    count: int | None = None
    sides: int | None = None
    modifier: int | None = None
    """In its formula."""
    added: int | None = None
    """What it adds to the faces in its result."""
    total: int | None = None
    comment: str = ""
    number: int | None = None
    starred: bool = False
    by_hand: bool = False
    readable: bool = True
    """False for a line that begins as a roll and goes on as none that we know."""


def checked_roll(line: RollLine) -> Roll:
    """Raises Denied, which quotes the line, unless it is a possible roll of d6."""
    if line.sides not in (None, 6):
        raise _refusal("not_d6", _("“%(line)s” rolls d%(sides)s, and only d6 can be used."), line, sides=line.sides)
    if not line.readable:
        raise _refusal("unreadable_roll", _("“%(line)s” is cut short or is not a roll that can be read."), line)
    count = len(line.faces) if line.count is None else line.count
    if not count or len(line.faces) not in (0, count):
        raise _refusal("wrong_dice", _("“%(line)s” shows another number of dice than its formula rolls."), line)
    modifier = _modifier_of(line)
    if line.added not in (None, modifier):
        raise _refusal("wrong_total", _("“%(line)s” adds something other than its formula's modifier."), line)
    total = sum(line.faces) + modifier if line.total is None else line.total
    # A total alone gives the face when one die was rolled.
    faces = (total - modifier,) if count == 1 and not line.faces else line.faces
    roll = Roll(faces, count, total, modifier, line.comment, line.number, line.starred, line.by_hand)
    _check_arithmetic(roll, line)
    return roll


def _modifier_of(line: RollLine) -> int:
    """A line that prints no modifier at all implies one by its total."""
    if line.modifier is not None:
        return line.modifier
    if line.added is not None:
        return line.added
    return 0 if line.total is None else line.total - sum(line.faces)


def _check_arithmetic(roll: Roll, line: RollLine) -> None:
    for face in roll.dice:
        if not 1 <= face <= 6:
            sentence = _("“%(line)s”: a d6 has no face %(face)d. Give each die by itself, from 1 to 6.")
            raise _refusal("bad_face", sentence, line, face=face)
    if roll.dice and sum(roll.dice) != roll.thrown:
        sentence = _("“%(line)s” does not add up: it comes to %(sum)d, not %(total)d.")
        raise _refusal("wrong_total", sentence, line, sum=sum(roll.dice) + roll.modifier, total=roll.total)
    if not roll.count <= roll.thrown <= roll.count * 6:
        raise _refusal("wrong_total", _("“%(line)s”: these dice cannot give that total."), line)


def _refusal(code: str, sentence: str, line: RollLine, **values: object) -> Denied:
    quoted = line.text
    if len(quoted) > QUOTED_LENGTH:
        quoted = quoted[:QUOTED_LENGTH] + "…"
    return Denied(code, "malformed", sentence % {"line": quoted, **values})
