"""What the log records. Events store these, so a field is only ever added, with a default."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, TypeAdapter, model_validator

from rules.engine.attack_math import AttackSum, Line, Solution
from rules.engine.threads import Thread
from rules.schema.base import Part
from rules.schema.moves import BandId
from rules.sheet.field_types import PictureId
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


class Assigned(Logged):
    """What a rule or a person meant by a write, where `Changed` does not tell. An undo of an earlier event reads it.

    It is kept beside an event's entries, not among them, and no reader is shown it.
    """

    place: int
    """How many of the event's entries came before it."""
    sheet: str
    path: str
    before: Any = None
    value: Any = None
    how: Literal["set", "at_least", "add_up_to"] = "set"
    by: int = 0
    """For `add_up_to`: the amount that was to be added, of which only a part fitted under `value`."""
    unless: tuple[str, ...] = ()
    """It was not carried out, because the sheet had one of these paths."""
    logged: bool = False
    """It changed the value, and the entry at `place` is that change."""

    @model_validator(mode="after")
    def _counts_with_numbers(self) -> Self:
        if self.how != "set" and (type(self.value) is not int or not isinstance(self.before, int | None)):
            raise ValueError("only a number can be raised or added to")
        return self


class PostedPicture(Part):
    id: PictureId
    width: Annotated[int, Field(ge=1)]
    height: Annotated[int, Field(ge=1)]


class Said(Logged):
    """A line of text."""

    type: Literal["said"] = "said"
    words: Words
    tone: Tone = "plain"
    about: tuple[tuple[str, str], ...] = ()
    """The (sheet, path) pairs whose values it reveals."""
    markdown: bool = False
    """A `post` or a `letter` is always Markdown. The first release's quotes and asides are plain text."""
    pictures: tuple[PostedPicture, ...] = ()
    """Those that it shows. Its words may name others, which their writer could not see."""

    @property
    def is_markdown(self) -> bool:
        return self.markdown or self.tone in ("post", "letter")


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
