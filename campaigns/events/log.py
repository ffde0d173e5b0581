"""The log as a page or a socket reads it. Rows stay in here, and only what has passed the filter comes out."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import get_language

from campaigns import event_kinds
from campaigns.event_kinds.payloads import Undone
from campaigns.events.description import Description, describe
from campaigns.events.queries import MAX_SEQ, event_for, events_of, page_before
from campaigns.models import Decision, Event
from campaigns.visibility import EventAccess, Viewer, VisibleEvent, filter_event
from rules.engine.entries import Changed
from rules.sheet.model import Sheet, decides_who_sees

BATCH = 100


@dataclass(frozen=True)
class LogPage:
    descriptions: list[Description]
    """The newest first."""
    older: int
    """The `before` that gives the next page, or 0 at the log's start."""


def read_event(viewer: Viewer, seq: int) -> Description:
    return describe(event_for(viewer, seq))


def find_event(viewer: Viewer, seq: int) -> Description | None:
    """Like `read_event`, but gives None where that refuses."""
    seen = next(viewer.see_all(events_of(viewer).filter(seq=seq)), None)
    return describe(seen) if seen else None


def read_log(viewer: Viewer, before: int | None = None, sheet_key: str = "") -> LogPage:
    events, older = page_before(viewer, before or MAX_SEQ, sheet_key)
    return LogPage([describe(seen) for seen in viewer.see_all(events)], older)


class NewEvents:
    """The events after one cursor, oldest first. All the sockets at that cursor share them."""

    def __init__(self, rows: list[Event]) -> None:
        self._rows = rows
        self._descriptions: dict[tuple[int, EventAccess, str], Description | None] = {}
        self._older_rows: dict[tuple[int, frozenset[int]], list[Event]] = {}
        self.last_seq = rows[-1].seq if rows else 0
        """0 if there are none."""

    def visible_to(self, viewer: Viewer) -> list[VisibleEvent]:
        return list(viewer.see_all(self._rows))

    def described_to(self, viewer: Viewer) -> list[Description]:
        descriptions = (self._describe(row, viewer) for row in self._rows if row.declaration.has_card)
        return [description for description in descriptions if description]

    def _describe(self, row: Event, viewer: Viewer) -> Description | None:
        """Readers who give the filter the same inputs share one description."""
        access = viewer.access_to(row)
        if not access:
            return None
        inputs = (row.seq, access, get_language())
        if inputs not in self._descriptions:
            seen = filter_event(row, access)
            self._descriptions[inputs] = describe(seen) if seen else None
        return self._descriptions[inputs]

    def restyled_for(self, viewer: Viewer, earlier: Viewer | None) -> list[Description]:
        """The older events whose marks or turns these have changed. A whispered answer shows only to its readers.

        `earlier` is the same reader just before these, if that is known. It spares a query.
        """
        seqs = {seq for row in self._rows for seq in row.payload.restyled_events()}
        seqs.update(seq for seq in self._decided_or_reopened(viewer, earlier) if seq < self._rows[0].seq)
        for row in self._rows:
            if row.payload.changes_turns and viewer.see(row):
                seqs.update(row.payload.changes_turns)
        if not seqs:
            return []
        asked = (viewer.seq, frozenset(seqs))
        if asked not in self._older_rows:
            self._older_rows[asked] = list(events_of(viewer).filter(seq__in=seqs))
        return [describe(seen) for seen in viewer.see_all(self._older_rows[asked])]

    def _decided_or_reopened(self, viewer: Viewer, earlier: Viewer | None) -> set[int]:
        """The seqs of the events that opened those decisions."""
        undecided = viewer.decisions()
        if earlier:
            return _openers(undecided) ^ _openers(earlier.decisions())
        reopened = {key for row in self._rows if isinstance(row.payload, Undone) for key in row.payload.reopened}
        closed = Decision.objects.filter(
            campaign=viewer.campaign_id, closed_by__range=(self._rows[0].seq, self.last_seq)
        )
        return _openers(filter(viewer.knows_of, closed)) | _openers(each for each in undecided if each.key in reopened)

    def concealed_from(self, viewer: Viewer) -> list[int]:
        """The seqs of the corrections that an undo among these has made secret again."""
        undos = [row for row in self._rows if isinstance(row.payload, Undone) and not row.secret]
        seqs = {seq for row in undos for seq in row.payload.refreshes}
        if viewer.gm or not seqs:
            return []
        corrections = events_of(viewer).filter(seq__in=seqs, kind=event_kinds.CORRECTION.name)
        return [correction.seq for correction in corrections if not viewer.see(correction)]

    def hide_or_reveal_a_sheet(self) -> bool:
        return any(decides_who_sees(change.path) for change in self._changes)

    def change_a_portrait_for(self, viewer: Viewer) -> bool:
        """A removed sheet's portrait is no longer served."""
        known = [change for change in self._changes if viewer.knows(change.sheet)]
        removed = [viewer.snapshot.world[change.sheet] for change in known if change.path == Sheet.removed.path]
        if any(sheet.face for sheet in removed):
            return True
        return any(change.path in (Sheet.portrait.path, Sheet.image.path) for change in known)

    @cached_property
    def _changes(self) -> list[Changed]:
        return [entry for row in self._rows for entry in row.logged if isinstance(entry, Changed)]


def _openers(decisions: Iterable[Decision]) -> set[int]:
    return {decision.opened_by for decision in decisions}


def events_after(viewer: Viewer, cursor: int) -> NewEvents:
    """At most a batch. What this process has just written needs no query."""
    if cursor >= viewer.seq:
        return NewEvents([])
    latest = viewer.snapshot.latest
    if latest and latest[0].seq <= cursor + 1:
        return NewEvents([event for event in latest if event.seq > cursor])
    return NewEvents(list(events_of(viewer).filter(seq__gt=cursor).order_by("seq")[:BATCH]))
