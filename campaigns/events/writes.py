"""What one event wrote on the sheets, and what it meant by each write."""

from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from campaigns.event_kinds.payloads import Corrected, Undone
from campaigns.models import Event
from library import store
from rules.engine.entries import Assigned, Began, Checked
from rules.schema import effects
from rules.schema.book import Book
from rules.schema.moves import Band, Move
from rules.sheet.fields import Field
from rules.state import Sheet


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
    assignments = event.payload.assigned or _implied_assignments(event)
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


# Version 0.1.0 stored no assignments. For a check, its band in the rulebook still tells what it set.


def moves_that_assign(book: Book) -> list[str]:
    """The moves whose checks may imply an assignment."""
    return [move_id for move_id, move in book.all_moves.items() if any(map(_marks_of, move.bands.values()))]


def _marks_of(band: Band) -> list[effects.Mark | effects.Suppress]:
    """The effects that a band begins with, which wait for no answer."""
    marks: list[effects.Mark | effects.Suppress] = []
    for effect in band.effects:
        if not isinstance(effect, effects.Mark | effects.Suppress):
            break
        marks.append(effect)
    return marks


def _implied_assignments(event: Event) -> tuple[Assigned, ...]:
    if not event.has_roll:
        return ()
    book = store.book_of(event.version)
    move = book.all_moves.get(event.move)
    if not move or not any(map(_marks_of, move.bands.values())):
        return ()
    implied = []
    for place, entry in enumerate(event.logged):
        if isinstance(entry, Checked) and not entry.held:
            implied += _implied_by_check(event, move, entry, place)
    return tuple(implied)


def _implied_by_check(event: Event, move: Move, check: Checked, place: int) -> list[Assigned]:
    if not check.resume or check.resume.frames[-1].move != event.move:
        return []
    frame = check.resume.frames[-1]
    sheets = {"actor": frame.actor, "target": frame.target}
    implied = []
    for effect in _marks_of(move.bands.get(check.band, Band())):
        sheet = sheets.get(effect.who)
        meaning = _meaning_of(effect)
        if sheet and meaning:
            # Unless a change says otherwise, the value was already so.
            found = {"place": place + 1, "before": meaning["value"]}
            found |= _change_after(event, place, sheet, meaning["path"])
            implied.append(Assigned(branch=check.branch, sheet=sheet, **(meaning | found)))
    return implied


def _meaning_of(effect: effects.Mark | effects.Suppress) -> dict[str, Any]:
    """Empty for one more step of suppression, which its change tells in full."""
    if isinstance(effect, effects.Mark):
        unless = tuple(map(Sheet.conditions.at, effect.unless))
        return {"path": Sheet.conditions.at(effect.condition), "value": effect.on or None, "unless": unless}
    if effect.clear:
        return {"path": Sheet.suppression.path, "value": None}
    if effect.at_least:
        return {"path": Sheet.suppression.path, "value": effect.at_least, "how": "at_least"}
    return {}


def _change_after(event: Event, roll_place: int, sheet: str, path: str) -> dict[str, Any]:
    for place, entry in enumerate(event.entries):
        if place > roll_place and entry["type"] == "changed" and Cell(entry["sheet"], entry["path"]) == (sheet, path):
            return {"place": place, "before": entry["before"], "logged": True, "unless": ()}
    return {}
