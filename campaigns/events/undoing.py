"""Working out an undo: which events it strikes or brings back, and what that does to the sheets."""

from dataclasses import dataclass

from campaigns.event_kinds.payloads import Undone
from campaigns.events.history import History, read_history
from campaigns.events.queries import MAX_REQUEST, events_of
from campaigns.events.revert import (
    AmendingLedger,
    Unreverted,
    cells_written_by,
    derive_again,
    revert,
    revisions_of,
    still_unreverted,
)
from campaigns.events.rulebook_changes import source_without_change, tell_changes
from campaigns.events.writes import Cell, Write
from campaigns.models import Event
from campaigns.visibility import Viewer
from library import store
from rules.engine import Ledger
from rules.engine.entries import Changed
from rules.loading import load
from rules.state import TABLE, Sheet

RULEBOOK = Cell(TABLE, Sheet.rulebook.path)


@dataclass(frozen=True)
class UndoPlan:
    events: list[Event]
    """Those that the undo is about."""
    restored: list[Event]
    """If one of them is an undo: the events that stand again."""
    struck_again: list[tuple[Event, int]]
    """If one of those is an undo too: the events that it undoes once more, each with that undo's seq."""
    ledger: Ledger
    unreverted: list[Unreverted]
    new_rulebook: str
    """The text of a version that has to be stored, if the undo makes one."""

    @property
    def struck(self) -> list[Event]:
        return self.events + [event for event, _undo in self.struck_again]


def plan_undo(viewer: Viewer, event: Event) -> UndoPlan:
    """Nothing is stored. Refuses if a change of the rulebook cannot be reversed."""
    world = viewer.snapshot.world
    events = _undone_with(viewer, event)
    restored, struck_again = _knock_on(viewer, events)
    struck = events + [each for each, _undo in struck_again]
    cells = cells_written_by(struck + restored)
    history = read_history(viewer, cells, since=events[0].seq)
    will_be_undone = (history.undone | {each.seq for each in struck}) - {each.seq for each in restored}
    counted = history.counting(history.undone)
    will_count = history.counting(will_be_undone)

    ledger = AmendingLedger(viewer.book, world)
    sheet_cells = [cell for cell in cells if cell != RULEBOOK]
    unreverted = revert(ledger, revisions_of(world, history, sheet_cells, counted, will_count))
    new_rulebook = _revert_rulebook(ledger, events, history, counted & will_count)
    sheets = _written_since(events, {cell.sheet for cell in cells}, history, counted & will_count)
    derive_again(ledger, world, sheets, history, will_count)
    return UndoPlan(events, restored, struck_again, ledger, still_unreverted(unreverted, ledger.world), new_rulebook)


def _undone_with(viewer: Viewer, event: Event) -> list[Event]:
    """What an undo of this event reverses: its request, what came later in that request's chains, and their reveals."""
    standing = events_of(viewer).filter(undone_by=None, seq__gte=event.request)
    same_request = standing.filter(seq__lt=event.request + MAX_REQUEST, request=event.request)
    chains = set(same_request.values_list("chain", flat=True))
    in_chains = list(standing.filter(chain__in=chains))
    reveals = [each.revealed_by for each in in_chains if each.revealed_by]
    return in_chains + list(standing.filter(seq__in=reveals))


def _knock_on(viewer: Viewer, events: list[Event]) -> tuple[list[Event], list[tuple[Event, int]]]:
    """Striking an undo restores what it had undone, and restoring an undo strikes that again."""
    restored: list[Event] = []
    struck_again: list[tuple[Event, int]] = []
    undos = [(event, True) for event in events if isinstance(event.payload, Undone)]
    while undos:
        undo, is_struck = undos.pop()
        earlier = events_of(viewer).filter(seq__in=undo.about, seq__lt=undo.seq)
        if is_struck:
            affected = list(earlier.filter(undone_by=undo.seq))
            restored += affected
        else:
            affected = list(earlier.filter(undone_by=None))
            struck_again += [(event, undo.seq) for event in affected]
        undos += [(event, not is_struck) for event in affected if isinstance(event.payload, Undone)]
    return restored, struck_again


def _written_since(events: list[Event], sheets: set[str], history: History, others: set[Write]) -> set[str]:
    """Those of the sheets that have not simply returned to how they once stood."""
    first = events[0].seq
    for amendment in history.amendments:
        is_later = amendment.seq > first and not amendment.undone_by and amendment not in events
        if is_later and any(seq < first for seq in amendment.about):
            return sheets
    return sheets & {write.cell.sheet for write in others if write.seq > first}


def _revert_rulebook(ledger: Ledger, events: list[Event], history: History, others: set[Write]) -> str:
    """Returns the text of the version that results, if it is a new one."""
    entries = (entry for event in events if not event.declaration.repeats_entries for entry in event.logged)
    changes = [entry for entry in entries if isinstance(entry, Changed) and (entry.sheet, entry.path) == RULEBOOK]
    if not changes:
        return ""
    before = changes[0].before
    after = changes[-1].after
    present = ledger.table.rulebook
    later = [write for write in history.carried_out(RULEBOOK) if write in others and write.seq > events[0].seq]
    if present == after and not later:
        ledger.put(ledger.table, RULEBOOK.path, before)
        ledger.book = store.book_of(before)
        return ""

    source = source_without_change(before, after, present, later)
    book = load(source)
    ledger.put(ledger.table, RULEBOOK.path, store.digest_of(source))
    tell_changes(ledger, ledger.book, book)
    ledger.book = book
    return source
