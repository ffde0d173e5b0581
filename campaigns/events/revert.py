"""Reversing old changes on sheets that may have changed again since."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaigns.events.queries import MAX_REQUEST, events_of
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.engine import Ledger
from rules.engine.entries import Changed, Entry
from rules.sheet.fields import Field, field_at
from rules.state import Sheet


@dataclass(frozen=True)
class Conflict:
    """A change that cannot be reversed, because the value is now `now`."""

    change: Changed
    now: object


def undone_with(viewer: Viewer, event: Event) -> list[Event]:
    """What an undo of this event reverses: its whole request, and whatever came later in that request's chains."""
    standing = events_of(viewer).filter(undone_by=None, seq__gte=event.request)
    same_request = standing.filter(seq__lt=event.request + MAX_REQUEST, request=event.request)
    chains = set(same_request.values_list("chain", flat=True))
    return list(standing.filter(chain__in=chains))


def changes_in(events: Iterable[Event]) -> list[Entry]:
    originals = (event for event in events if not event.declaration.repeats_entries)
    return [entry for event in originals for entry in event.logged]


def revert(ledger: Ledger, entries: list[Entry], branch: str = "") -> list[Conflict]:
    """Reverse these entries' changes, last first, and return those that cannot be. `branch` marks the new entries."""
    logged = ledger.cards[-1].entries
    start = len(logged)
    conflicts = []
    for change in reversed(entries):
        if not isinstance(change, Changed) or change.sheet not in ledger.world:
            continue
        sheet = ledger.world[change.sheet]
        if not _reverse(ledger, sheet, change):
            conflicts.append(Conflict(change, sheet.values.get(change.path)))
    logged[start:] = [entry.model_copy(update={"branch": branch}) for entry in logged[start:]]
    return conflicts


def _reverse(ledger: Ledger, sheet: Sheet, change: Changed) -> bool:
    """False for a conflict."""
    now = sheet.values.get(change.path)
    if now == change.after:
        ledger.put(sheet, change.path, change.before)
        return True
    field = field_at(ledger.book, sheet.kind, change.path)
    if not field or field.on_undo == "keep":
        return True
    if field.on_undo == "subtract":
        return _subtract(ledger, sheet, field, change)
    return now == change.before


def _subtract(ledger: Ledger, sheet: Sheet, field: Field, change: Changed) -> bool:
    """Undoing +1 XP subtracts 1 from the present XP. False if the result would be out of range."""
    by = (change.before or 0) - (change.after or 0)
    wanted = sheet.number(change.path) + by
    group, _dot, counter = change.path.partition(".")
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
    ledger.put(sheet, change.path, wanted)
    return True
