"""What one event wrote on the sheets, and what it meant by each write."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from campaigns.event_kinds.payloads import Corrected, Undone
from campaigns.events.implied import implied_assignments
from campaigns.models import Event
from rules.engine.entries import Assigned, Began
from rules.sheet.fields import Field


class Cell(NamedTuple):
    """One value of one sheet."""

    sheet: str
    path: str


class Position(NamedTuple):
    seq: int
    place: int


@dataclass(frozen=True, eq=False)
class Write:
    position: Position
    chain: str
    branch: str
    cell: Cell
    before: Any
    value: Any
    how: str = "changed"
    """As in `Assigned`, or `changed` where the log tells only the value before and after."""
    by: int = 0
    unless: tuple[str, ...] = ()

    @property
    def seq(self) -> int:
        return self.position.seq

    def is_amount(self, field: Field) -> bool:
        """Whether it only added to a number or took from it."""
        if self.how != "changed" or not field.adds_up:
            return False
        clears_marks = field.on_undo == "recount" and not self.value
        return not clears_marks

    def applied_to(self, value: Any, field: Field) -> Any:
        """What this write would have left, had it found this value."""
        if self.how == "at_least":
            return max(value or 0, self.value)
        if self.how == "add_up_to":
            return min((value or 0) + self.by, self.value) or None
        if not self.is_amount(field):
            return self.value
        total = (value or 0) + (self.value or 0) - (self.before or 0)
        if field.on_undo == "recount":
            total = max(total, 0)
        return total or None


@dataclass(frozen=True)
class Aftermath:
    """All that followed from a roll, up to the event `until`. It is what a correction takes back."""

    chain: str
    branch: str
    roll: Position
    until: int

    def holds(self, chain: str, branch: str, position: Position) -> bool:
        in_thread = chain == self.chain and branch.startswith(self.branch)
        return in_thread and self.roll < position and position.seq < self.until

    def holds_write(self, write: Write) -> bool:
        return self.holds(write.chain, write.branch, write.position)


def taken_back_by(event: Event) -> Aftermath | None:
    """None unless the event is a correction."""
    if not isinstance(event.payload, Corrected):
        return None
    branch = next((entry.branch for entry in event.logged if not isinstance(entry, Began)), "")
    return Aftermath(event.chain, branch, Position(*event.payload.place), until=event.seq)


def writes_of(event: Event) -> list[Write]:
    """In order. The changes by which an undo or a correction took older ones back are not writes of its own."""
    if event.declaration.repeats_entries:
        return []
    assignments = event.payload.assigned or implied_assignments(event)
    writes = [_assignment(event, assigned) for assigned in assignments]
    explained = {assigned.place for assigned in assignments if assigned.logged}
    # The stored JSON is read as it is, because a long log is too slow to validate.
    for place in range(_first_own_entry(event), len(event.entries)):
        entry = event.entries[place]
        if entry["type"] == "changed" and place not in explained:
            cell = Cell(entry["sheet"], entry["path"])
            position = Position(event.seq, place)
            writes.append(Write(position, event.chain, entry["branch"], cell, entry["before"], entry["after"]))
    return sorted(writes, key=lambda write: write.position)


def _assignment(event: Event, assigned: Assigned) -> Write:
    return Write(
        position=Position(event.seq, assigned.place),
        chain=event.chain,
        branch=assigned.branch,
        cell=Cell(assigned.sheet, assigned.path),
        before=assigned.before,
        value=assigned.value,
        how=assigned.how,
        by=assigned.by,
        unless=assigned.unless,
    )


def _first_own_entry(event: Event) -> int:
    if isinstance(event.payload, Undone):
        return len(event.entries)
    if isinstance(event.payload, Corrected):
        before_the_dice = takewhile(lambda entry: entry["type"] in ("began", "changed"), event.entries)
        return len(list(before_the_dice))
    return 0
