"""The writes to some values since some event, and which of them count: those neither undone nor corrected away."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from campaigns import event_kinds
from campaigns.events.implied import moves_that_assign
from campaigns.events.queries import concerning, events_of
from campaigns.events.writes import Aftermath, Cell, Write, taken_back_by, writes_of
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.sheet.fields import Field
from rules.state import Sheet

MAX_PATTERNS = 50
"""With more values than this, it is quicker to read every event that wrote anything."""
READ_COLUMNS = ("seq", "kind", "move", "chain", "version", "entries", "data", "undone_by", "has_roll")
FOLLOW_ONE_ANOTHER = (
    (Sheet.wounds.path, Sheet.conditions.path),
    (Sheet.stress.path, Sheet.reaction.path),
    (Sheet.owner.path, Sheet.deputy.path),
)


@dataclass(frozen=True)
class History:
    writes: Mapping[Cell, list[Write]]
    """Oldest first, whether they count or not."""
    undone: frozenset[int]
    amendments: list[Event]
    """The undos and corrections in this stretch of the log."""

    def counting(self, undone: Collection[int], also_without: Aftermath | None = None) -> set[Write]:
        """The writes that count if these are the undone events."""
        standing = (event for event in self.amendments if event.seq not in undone)
        corrected: dict[str, list[Aftermath]] = defaultdict(list)
        for aftermath in filter(None, [*map(taken_back_by, standing), also_without]):
            corrected[aftermath.chain].append(aftermath)
        counting = set()
        for writes in self.writes.values():
            for write in writes:
                is_corrected = any(aftermath.holds_write(write) for aftermath in corrected.get(write.chain, ()))
                if write.seq not in undone and not is_corrected:
                    counting.add(write)
        return counting

    def carried_out(self, cell: Cell) -> list[Write]:
        return [write for write in self.writes.get(cell, ()) if not write.unless]


def value_after(writes: Iterable[Write], start: Any, field: Field) -> Any:
    value = start
    for write in writes:
        value = write.applied_to(value, field)
    return value


def read_history(viewer: Viewer, cells: Collection[Cell], since: int) -> History:
    """It also holds the values that follow from these, or that these follow from."""
    if not cells:
        return History({}, frozenset(), [])
    start, amendments = _amended_stretch(viewer, since)
    events = events_of(viewer).filter(_may_write(viewer, cells), seq__gte=start).only(*READ_COLUMNS)
    writes = defaultdict(list)
    undone = {event.seq for event in amendments if event.undone_by}
    for event in events.iterator():
        if event.undone_by:
            undone.add(event.seq)
        for write in writes_of(event):
            writes[write.cell].append(write)
    return History(writes, frozenset(undone), amendments)


def _amended_stretch(viewer: Viewer, since: int) -> tuple[int, list[Event]]:
    """Go back from `since` until no later undo or correction is about anything earlier, and list those passed.

    What a value was at that point holds nothing that has since been taken back.
    """
    amending = events_of(viewer).filter(kind__in=(event_kinds.UNDO.name, event_kinds.CORRECTION.name))
    found = list(amending.filter(seq__gte=since).only(*READ_COLUMNS))
    amendments = []
    start = since
    while found:
        amendments += found
        earliest = min((seq for event in found for seq in event.about), default=start)
        if earliest >= start:
            break
        found = list(amending.filter(seq__gte=earliest, seq__lt=start).only(*READ_COLUMNS))
        start = earliest
    return start, amendments


def _may_write(viewer: Viewer, cells: Collection[Cell]) -> Q:
    patterns = {pattern for cell in cells for pattern in _patterns_of(cell)}
    by_old_check = Q(has_roll=True, move__in=moves_that_assign(viewer.book))
    if len(patterns) > MAX_PATTERNS:
        return ~Q(touches="") | by_old_check
    found = Q()
    for pattern in sorted(patterns):
        found |= Q(touches__contains=pattern)
    for sheet in {cell.sheet for cell in cells if _is_set_by_bands(cell)}:
        found |= by_old_check & concerning(sheet)
    return found


def _is_set_by_bands(cell: Cell) -> bool:
    return cell.path.partition(".")[0] in (Sheet.conditions.path, Sheet.suppression.path)


def _patterns_of(cell: Cell) -> list[str]:
    """What to look for in `Event.touches`."""
    group, _dot, item = cell.path.partition(".")
    for groups in FOLLOW_ONE_ANOTHER:
        if group in groups:
            return [f" {cell.sheet}:{each}" for each in groups]
    paths = [cell.path]
    if group in (Sheet.counters.path, Sheet.bases.path):
        paths = [Sheet.counters.at(item), Sheet.bases.at(item)]
    return [f" {cell.sheet}:{path} " for path in paths]
