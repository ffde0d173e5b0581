"""What passes between the engine and whoever calls it: the caller, open questions, dice, and what a preview found."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rules.engine.entries import Checked, Entry, Fired, Rolled
from rules.engine.forms import Answer, Form
from rules.engine.threads import Thread
from rules.schema.book import Book
from rules.words import Refusal, Words

Dice = Callable[[], int]
"""Rolls one d6."""


@dataclass(frozen=True)
class Caller:
    gm: bool = False
    sheets: frozenset[str] = frozenset()
    """The sheets that they play."""
    types_dice: bool = False

    def answers_for(self, owner: str | None) -> bool:
        return self.gm or owner in self.sheets


@dataclass(frozen=True)
class Waiting:
    """A question that has stopped a thread."""

    form: Form
    thread: Thread
    book: Book


@dataclass(frozen=True)
class Pending:
    """A stored decision, to be taken up again."""

    id: str
    form: str
    thread: Thread
    book: Book


@dataclass(frozen=True)
class RollRequest:
    """The dice that a step needs."""

    blank: Checked | Fired | Rolled
    """The roll's log entry, with no dice yet."""
    count: int
    label: Words
    modifier: int


@dataclass(frozen=True)
class RollResult:
    faces: tuple[int, ...]
    """Empty where a forum gave only the sum."""
    total: int
    typed: bool = False
    again: bool = False


@dataclass(frozen=True)
class Filled:
    """A form as a preview shows it: the key that its answer is sent under, and what its fields hold so far."""

    name: str
    form: Form
    answer: Answer


@dataclass
class Rehearsal:
    """What a request would ask and do, as far as its first dice."""

    follows_up: bool = True
    """Go on through the same person's next questions, with their suggestions."""
    forms: list[Filled] = field(default_factory=list)
    rolls: list[Entry] = field(default_factory=list)
    """The rolls that it stops at, with no dice."""
    entries: list[Entry] = field(default_factory=list)
    waiting: list[Waiting] = field(default_factory=list)
    refusal: Refusal | None = None
