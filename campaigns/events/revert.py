"""Taking back old changes on sheets that may have moved on since."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q

from campaigns.events.queries import MAX_REQUEST, events_of
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.engine import Ledger
from rules.engine.entries import Changed, Entry
from rules.sheet.fields import Field, field_at
from rules.state import Sheet


@dataclass(frozen=True)
class Conflict:
    """A change that cannot be taken back, because the value is now `now`."""

    change: Changed
    now: object


def undone_with(viewer: Viewer, event: Event) -> list[Event]:
    """What an undo of this event reverses: its whole request, and whatever came later in that request's chains."""
    live = events_of(viewer).filter(undone_by=None)
    nearby = live.filter(seq__gte=event.request, seq__lt=event.request + MAX_REQUEST, request=event.request)
    request = list(nearby.values_list("chain", flat=True))
    return list(live.filter(Q(chain__in=set(request)), seq__gte=event.request))


def changes_in(events: Iterable[Event]) -> list[Entry]:
    originals = (event for event in events if not event.declaration.repeats_entries)
    return [entry for event in originals for entry in event.logged]


def revert(ledger: Ledger, entries: list[Entry], branch: str = "") -> list[Conflict]:
    """Reverse these entries' changes, last first, and return those that no longer fit."""
    conflicts, start = [], len(ledger.cards[-1].entries)
    for change in reversed(entries):
        if (
            isinstance(change, Changed)
            and (sheet := ledger.world.get(change.sheet))
            and not _reverse(ledger, sheet, change)
        ):
            conflicts.append(Conflict(change, sheet.values.get(change.path)))
    logged = ledger.cards[-1].entries
    logged[start:] = [entry.model_copy(update={"branch": branch}) for entry in logged[start:]]
    return conflicts


def _reverse(ledger: Ledger, sheet: Sheet, change: Changed) -> bool:
    now, field = sheet.values.get(change.path), field_at(ledger.book, sheet.kind, change.path)
    if now == change.after:
        ledger.put(sheet, change.path, change.before)
        return True
    if field and field.shape in ("number", "signed") and change.path != "cover":
        return _take_difference(ledger, sheet, field, change)
    # A reminder or a note of the engine's own has done its work, and is not worth a conflict.
    return now == change.before or not field or field.quiet or change.path == "reaction"


def _take_difference(ledger: Ledger, sheet: Sheet, field: Field, change: Changed) -> bool:
    by = (change.before or 0) - (change.after or 0)
    wanted, (group, _, name) = sheet.number(change.path) + by, change.path.partition(".")
    rollover = ledger.book.counters[name].rollover if group == "counters" else None
    if rollover and by > 0:
        ledger.gain(sheet, name, by)
        return True
    if rollover and -rollover.at <= wanted < 0 and sheet.has(f"counters.{rollover.into}"):
        ledger.gain(sheet, rollover.into, -1)
        wanted += rollover.at
    if fits := field.least <= wanted <= field.most:
        ledger.put(sheet, change.path, wanted)
    return fits
