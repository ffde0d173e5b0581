"""What the log records. Events store these, so a field is only ever added, with a default."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from rules.engine.attack_math import AttackSum, Line, Solution
from rules.engine.steps import Thread
from rules.schema.base import Part
from rules.schema.moves import BandId
from rules.words import Words

Tone = Literal["plain", "result", "warn", "quote", "aside", "letter", "post"]


class Logged(Part):
    branch: str = ""
    """The thread that wrote it, so that a correction takes back only what followed from its roll."""


class Began(Logged):
    """The heading of a move's card."""

    type: Literal["began"] = "began"
    move: str
    title: Words
    actor: str = ""
    target: str = ""


class Changed(Logged):
    """One value of one sheet, before and after. None stands for 0, false or empty."""

    type: Literal["changed"] = "changed"
    sheet: str
    path: str
    before: Any = None
    after: Any = None


class Said(Logged):
    """A line of text."""

    type: Literal["said"] = "said"
    words: Words
    tone: Tone = "plain"
    about: tuple[tuple[str, str], ...] = ()
    """The (sheet, path) pairs whose values it reveals."""


class Answered(Logged):
    """Kept so that a correction need not ask again. No reader is shown it."""

    type: Literal["answered"] = "answered"
    form: str
    answer: dict[str, Any]


class Thrown(Logged):
    """What every kind of roll has."""

    actor: str = ""
    dice: tuple[int, ...]
    """Empty where a forum gave only the sum."""
    typed: bool = False
    """Rolled elsewhere."""
    again: bool = False
    """The dice are those of an earlier entry, read again after help or a correction."""


class Rolled(Thrown):
    """Dice that are only added up."""

    type: Literal["rolled"] = "rolled"
    label: Words = ""


class Checked(Thrown):
    """A check: 2d6 and modifiers."""

    type: Literal["checked"] = "checked"
    lines: tuple[Line, ...]
    total: int
    band: BandId
    has_crit: bool = False
    inverted: bool = False
    held: bool = False
    resume: Thread | None = None
    """The move as it stood at these dice, for a correction."""


class Fired(Thrown):
    """Damage dice, read on the fire table."""

    type: Literal["fired"] = "fired"
    target: str = ""
    weapon: Words
    reckoning: AttackSum
    solution: Solution
    resume: Thread | None = None


Entry = Annotated[Began | Changed | Said | Answered | Rolled | Checked | Fired, Field(discriminator="type")]
ENTRIES: TypeAdapter[list[Entry]] = TypeAdapter(list[Entry])
