"""What passes between the engine and whoever calls it: the caller, open questions, and a rehearsal's findings."""

from dataclasses import dataclass, field

from rules.engine.entries import Entry
from rules.engine.forms import Answer, Form
from rules.engine.steps import Thread
from rules.schema.book import Book
from rules.words import Refusal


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
class Filled:
    """A form on a card, under the name that its answer goes by, with what it holds."""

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
