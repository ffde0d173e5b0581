"""What a sheet is shown as: labelled values, and boxes to mark."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy

from rules.sheet.values import BOX_MARKS

MARKS = (gettext_lazy("empty"), gettext_lazy("slashed"), gettext_lazy("crossed"))


@dataclass(frozen=True)
class Item:
    """One value. `path` is where it is kept, and `text` how it reads."""

    path: str
    label: str
    text: str = ""
    number: int = 0
    short: str = ""
    hint: str = ""
    tone: str = ""
    pips: str = ""

    @property
    def id(self) -> str:
        return self.path.rpartition(".")[2]


@dataclass(frozen=True)
class Box:
    label: str
    mark: int
    tap: str
    """The edit that a tap makes, as `path=value`. It names the next mark, so two taps on one mark do not cancel."""
    round: bool = False

    @property
    def state(self) -> str:
        return str(MARKS[self.mark])


def marks(boxes: tuple[Box, ...]) -> str:
    return " ".join(BOX_MARKS[box.mark] for box in boxes)


@dataclass(frozen=True)
class Boxes:
    label: str
    short: str
    boxes: tuple[Box, ...]
