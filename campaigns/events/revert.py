"""Bringing the sheets to what they would hold if some old writes had not counted, or counted again.

Each value is worked out twice from its history: as the log stands, and as it will stand. The sheet moves by the
difference, so a value that a later event has set stays, even if that event found it already so.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from campaigns.events.history import History, value_after
from campaigns.events.writes import Cell, Write, writes_of
from campaigns.models import Event
from rules.engine import Ledger
from rules.engine.entries import Changed
from rules.engine.preparation import follow_scenes
from rules.engine.rederive import rederive
from rules.schema.book import Book
from rules.sheet.fields import Field, declared_at, field_at
from rules.state import Sheet, World


@dataclass(frozen=True)
class Unreverted:
    """A value that stays `now` instead of returning to `before`."""

    cell: Cell
    before: Any
    now: Any
    because_of: int | None
    """The seq of the last later event that wrote it."""
    is_conflict: bool
    """It may still hold a part of what was taken back, so a GM has to look at it."""


class AmendingLedger(Ledger):
    """The ledger of an undo or a correction. What it puts only takes old writes back; what it assigns is its own."""

    def __init__(self, book: Book, world: World, branch: str = "") -> None:
        super().__init__(book, world)
        self._branch = branch

    @property
    def branch(self) -> str:
        return self._branch

    def assign(self, sheet: Sheet, path: str, value: Any) -> None:
        value = value or None
        if sheet.values.get(path) != value:
            self._note(sheet, path, value=value, logged=True)
            self.put(sheet, path, value)


@dataclass(frozen=True)
class Revision:
    """How one value's history changes."""

    cell: Cell
    field: Field
    expected: Any
    """What the value is as the log stands."""
    wanted: Any
    """What it is as the log will stand."""
    from_value: Any
    to_value: Any
    """The same two, had nothing else written it since."""
    later: list[Write]
    """The other writes since, which count either way."""
    was_once_so: bool
    """It simply returns to a value that it has had, which then need not be within today's range."""


def cells_written_by(events: Iterable[Event]) -> list[Cell]:
    """In the order in which they are taken back: the value that was changed first comes last."""
    changed = []
    assigned = []
    for event in events:
        if not event.declaration.repeats_entries:
            changed += [Cell(entry.sheet, entry.path) for entry in event.logged if isinstance(entry, Changed)]
            assigned += [write.cell for write in writes_of(event)]
    return list(reversed(dict.fromkeys(changed + assigned)))


def revisions_of(
    world: World, history: History, cells: Iterable[Cell], counted: set[Write], will_count: set[Write]
) -> list[Revision]:
    revisions = []
    for cell in cells:
        field = declared_at(world[cell.sheet].kind, cell.path) if cell.sheet in world else None
        writes = history.carried_out(cell)
        altered = [write for write in writes if (write in counted) != (write in will_count)]
        if not field or not altered:
            continue
        first = writes.index(altered[0])
        start = value_after((write for write in writes[:first] if write in counted), writes[0].before, field)
        rest = writes[first:]
        wanted = value_after((write for write in rest if write in will_count), start, field)
        later = [write for write in rest if write in counted and write in will_count]
        revision = Revision(
            cell=cell,
            field=field,
            expected=value_after((write for write in rest if write in counted), start, field),
            wanted=wanted,
            from_value=value_after((write for write in altered if write in counted), start, field),
            to_value=value_after((write for write in altered if write in will_count), start, field),
            later=later,
            was_once_so=not later and wanted in (altered[0].before, altered[-1].value),
        )
        revisions.append(revision)
    return revisions


def revert(ledger: Ledger, revisions: list[Revision]) -> list[Unreverted]:
    """Carry out the revisions, and return the values that a person should be told will stay."""
    blocked = [revision for revision in revisions if not _move_value(ledger, revision)]
    # A counter may fit now that the one it rolls over into has moved, or the other way round.
    conflicts = {revision.cell for revision in blocked if not _move_value(ledger, revision)}
    unreverted = []
    for revision in revisions:
        sheet = ledger.world[revision.cell.sheet]
        is_conflict = revision.cell in conflicts
        stays = is_conflict or revision.wanted == revision.expected
        if stays and _is_worth_telling(ledger.book, sheet, revision):
            now = sheet.values.get(revision.cell.path)
            because_of = revision.later[-1].seq if revision.later else None
            unreverted.append(Unreverted(revision.cell, revision.to_value, now, because_of, is_conflict))
    return unreverted


def _is_worth_telling(book: Book, sheet: Sheet, revision: Revision) -> bool:
    if revision.from_value == revision.to_value or revision.field.quiet:
        return False
    return field_at(book, sheet.kind, revision.cell.path) is not None


def _move_value(ledger: Ledger, revision: Revision) -> bool:
    """False for a conflict."""
    sheet = ledger.world[revision.cell.sheet]
    path = revision.cell.path
    now = sheet.values.get(path)
    field = revision.field
    if revision.wanted == revision.expected:
        # Later writes decide it. A box that one of them filled further still holds the old mark.
        return field.on_undo != "conflict" or now in (revision.from_value, revision.to_value)
    if now == revision.expected and (revision.was_once_so or not field.adds_up):
        ledger.put(sheet, path, revision.wanted)
        return True
    if field.adds_up:
        return _add(ledger, sheet, path, (revision.wanted or 0) - (revision.expected or 0))
    return field.on_undo == "keep" or now == revision.wanted


def _add(ledger: Ledger, sheet: Sheet, path: str, by: int) -> bool:
    """Undoing +1 XP subtracts 1 from the present XP. False if the result would be out of range."""
    field = field_at(ledger.book, sheet.kind, path)
    if not field:
        return True
    wanted = sheet.number(path) + by
    group, _dot, counter = path.partition(".")
    rollover = ledger.book.counters[counter].rollover if group == Sheet.counters.path else None
    if rollover and by > 0:
        ledger.gain(sheet, counter, by)
        return True
    if rollover and -rollover.at <= wanted < 0 and sheet.counters[rollover.into]:
        # It has rolled over since, so borrow back from the counter that it rolled into.
        ledger.gain(sheet, rollover.into, -1)
        wanted += rollover.at
    if not field.least <= wanted <= field.most:
        return False
    ledger.put(sheet, path, wanted)
    return True


def derive_again(ledger: Ledger, was: World, sheets: Collection[str], history: History, counting: set[Write]) -> None:
    """Mend what follows from the values that have moved on these sheets. `was` is the world before the amendment."""
    held_back = [write for write in counting if write.unless and write.cell.sheet in sheets]
    for write in sorted(held_back, key=lambda write: write.position):
        sheet = ledger.world[write.cell.sheet]
        if _is_now_due(write, sheet, was[sheet.key], history, counting):
            ledger.assign(sheet, write.cell.path, write.value)
    for key, sheet in ledger.world.items():
        if key in sheets:
            rederive(ledger, sheet, was[key])
    follow_scenes(ledger)


def _is_now_due(write: Write, sheet: Sheet, was: Sheet, history: History, counting: set[Write]) -> bool:
    """Whether a condition that gave way to a worse one applies now: the worse one is gone, and nothing came since."""
    paths = (write.cell.path, *write.unless)
    if any(map(sheet.has, paths)) or not any(map(was.has, paths)):
        return False
    others = [other for path in paths for other in history.carried_out(Cell(sheet.key, path))]
    return not any(other.seq > write.seq and other in counting for other in others)


def still_unreverted(unreverted: Iterable[Unreverted], world: World) -> list[Unreverted]:
    """Without the values that have been derived anew after all."""
    return [each for each in unreverted if world[each.cell.sheet].values.get(each.cell.path) == each.now]
