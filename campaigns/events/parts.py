"""The parts of a described event: its dice, changes and lines of text, in the reader's language."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy

from campaigns.events.prose import ProsePicture, prose_html
from rules.words import signed
from sheets.items import MARKS

BANDS = {
    "miss": gettext_lazy("6− miss"),
    "partial": gettext_lazy("7–9 partial success"),
    "hit": gettext_lazy("10+ success"),
    "crit": gettext_lazy("12+ triumph"),
}
RANGES = {"miss": "6−", "partial": "7–9", "hit": "10+", "crit": "12+"}
INVERTED = {"miss": "hit", "partial": "partial", "hit": "miss", "crit": "miss"}


@dataclass(frozen=True)
class Modifier:
    label: str
    value: int

    def __str__(self) -> str:
        return f"{signed(self.value) if self.value else '+0'} {self.label}"


@dataclass(frozen=True)
class DicePart:
    type: ClassVar[str] = "dice"
    place: int
    """Its index among the event's entries."""
    dice: tuple[int, ...]
    label: str
    typed: bool
    again: bool

    @property
    def sum_of_dice(self) -> int:
        return sum(self.dice)


@dataclass(frozen=True)
class CheckPart(DicePart):
    type: ClassVar[str] = "check"
    modifiers: tuple[Modifier, ...]
    total: int
    band: str
    tone: str
    """The band whose colour it wears, which differs where high is bad."""
    held: bool

    @property
    def thrown(self) -> int:
        return self.total - sum(modifier.value for modifier in self.modifiers)

    @property
    def net_modifier(self) -> str:
        net = self.total - self.thrown
        return signed(net) if net else "+0"


@dataclass(frozen=True)
class FirePart(DicePart):
    """`label` is the row's name."""

    type: ClassVar[str] = "fire"
    shooter: str
    target: str
    weapon: str
    row: str
    pool: int
    results: tuple[tuple[str, str], ...]
    """For each die: its worst result's id and name."""
    all_results: tuple[tuple[tuple[str, str], ...], ...]
    """For each die: the id and name of each of its results."""
    row_sum: str
    dice_sum: str

    @property
    def die_results(self) -> list[tuple[str, str]]:
        """For each die: its worst result's id, and the names of all its results."""
        return [(results[0][0], " + ".join(name for _result, name in results)) for results in self.all_results]

    @property
    def who_shot_whom(self) -> str:
        shooter = f"{self.shooter} ({self.weapon})" if self.weapon else self.shooter
        return f"{shooter} → {self.target}" if self.target else shooter


@dataclass(frozen=True)
class ChangePart:
    type: ClassVar[str] = "change"
    sheet: str
    path: str
    before: Any = field(hash=False)
    after: Any = field(hash=False)
    name: str
    """The sheet's name, or empty where it is the event's actor or the table."""
    text: str
    box: str = ""
    """The box's name, where it is one, for a page that draws it."""

    @property
    def marks(self) -> str:
        return f"{MARKS[self.before or 0]} → {MARKS[self.after or 0]}"


@dataclass(frozen=True)
class TextPart:
    type: ClassVar[str] = "text"
    text: str
    tone: str
    markdown: bool = False
    pictures: tuple[ProsePicture, ...] = ()

    @property
    def html(self) -> str:
        """For a part that is Markdown."""
        return prose_html(self.text, pictures=self.pictures)


@dataclass(frozen=True)
class PostPart(TextPart):
    """The words that a person wrote, as they stand now."""

    edited_by: int | None = None
    """The seq of its latest edit."""
    withdrawn: bool = False
    """Then `text` is a placeholder, except that the GMs and its author see an undone post struck through."""


DescriptionPart = DicePart | ChangePart | TextPart
