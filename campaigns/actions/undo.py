"""Undoing an event. An undo is a new event: nothing leaves the log."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.unit_of_work import UnitOfWork, player_action
from campaigns.errors import Denied, forbidden
from campaigns.event_kinds.payloads import Undone
from campaigns.events.conflicts import describe_conflict, refuse_conflicts
from campaigns.events.description import Description, describe
from campaigns.events.queries import concerning, event_for, events_of
from campaigns.events.questions import preview
from campaigns.events.revert import changes_in, revert, undone_with
from campaigns.models import Decision, Event
from campaigns.visibility import Viewer
from rules.engine import Ledger
from rules.engine.entries import Changed, Entry
from rules.words import Refusal

LATER_LISTED = 8
LATER_LOOKED_THROUGH = 2000


def why_not_undo(viewer: Viewer, event: Event) -> Refusal | None:
    undone_by = event.declaration.undone_by
    is_authors = undone_by == "author" and event.seat == viewer.key and viewer.edits(event.actor)
    if not viewer.gm and not is_authors:
        return forbidden()
    if event.undone_by:
        return Denied("already_undone", "rules", _("This has already been undone."))
    if undone_by == "nobody":
        return Denied("cannot_undo", "rules", _("Membership is changed on the members' page, and is not undone."))
    if viewer.gm:
        return None
    later = events_of(viewer).filter(seq__gt=event.seq, seat=viewer.key, kind=event.kind, undone_by=None)
    if event.request != event.seq or later.exists():
        return Denied("not_last_edit", "forbidden", _("You can undo only your last edit. Ask the GM for older ones."))
    return None


@dataclass(frozen=True)
class UndoPreview:
    seqs: tuple[int, ...]
    """Every event that would be undone."""
    effect: Description | None
    conflicts: tuple[str, ...]
    later: tuple[Description, ...]
    """The first few later events that concern the same sheets."""


def preview_undo(viewer: Viewer, seq: int) -> UndoPreview:
    """What `undo` would do. It refuses as `undo` does, except that it lists conflicts."""
    events = _events_to_undo(viewer, seq)
    seqs = tuple(event.seq for event in events)
    actor = next(event.actor for event in events if event.seq == seq)
    entries = changes_in(events)
    ledger = Ledger(viewer.book, viewer.snapshot.world)
    conflicts = revert(ledger, entries)
    later = _later_on_same_sheets(viewer, seq, entries).exclude(seq__in=seqs)[:LATER_LISTED]
    return UndoPreview(
        seqs=seqs,
        effect=preview(viewer, ledger.cards[-1].entries, actor),
        conflicts=tuple(describe_conflict(viewer, conflict)["text"] for conflict in conflicts),
        later=tuple(describe(seen) for seen in viewer.see_all(later)),
    )


def _events_to_undo(viewer: Viewer, seq: int) -> list[Event]:
    event = event_for(viewer, seq).event
    if refusal := why_not_undo(viewer, event):
        raise refusal
    return undone_with(viewer, event)


def _later_on_same_sheets(viewer: Viewer, seq: int, entries: list[Entry]) -> QuerySet[Event]:
    on_same_sheets = Q(pk=None)
    for key in {entry.sheet for entry in entries if isinstance(entry, Changed)}:
        on_same_sheets |= concerning(key)
    return events_of(viewer).filter(on_same_sheets, seq__gt=seq, seq__lt=seq + LATER_LOOKED_THROUGH, undone_by=None)


@player_action
def undo(work: UnitOfWork, seq: int, despite_conflicts: bool = False) -> None:
    viewer = work.viewer
    undone = _events_to_undo(viewer, seq)
    conflicts = revert(work.ledger, changes_in(undone))
    if not (despite_conflicts and viewer.gm):
        refuse_conflicts(viewer, conflicts)

    seqs = tuple(event.seq for event in undone)
    closed = Decision.objects.filter(campaign=work.snapshot.id, closed_by__in=seqs)
    to_reopen = list(closed.exclude(opened_by__in=seqs))
    payload = Undone(
        about=seqs,
        reopened={decision.key: decision.closed_by for decision in to_reopen},
        refreshes=tuple(older for event in undone for older in event.payload.restyled_events()),
    )
    first = undone[0]
    secret = all(event.secret for event in undone)
    event = work.log(event_kinds.UNDO, payload, actor=first.actor, secret=secret, to=first.to if secret else ())
    Event.objects.filter(campaign=work.snapshot.id, seq__in=seqs).update(undone_by=event.seq)

    for decision in list(work.decisions.values()):
        if decision.opened_by in seqs:
            work.close(decision, event)
    for decision in to_reopen:
        work.amend(decision, closed_by=None)
    for each in reversed(undone):
        each.payload.undo(_UndoTools(work), each.seq)


@dataclass(frozen=True)
class _UndoTools:
    """Carries out what a payload's `undo` asks for."""

    work: UnitOfWork

    def hand_decision_to(self, key: str, seat: str) -> None:
        # A campaign imported from a player's archive lacks the others' decisions.
        if decision := Decision.objects.filter(campaign=self.work.snapshot.id, key=key).first():
            self.work.amend(decision, seat=seat)

    def close_again(self, decisions: Mapping[str, int]) -> None:
        for key, closed_by in decisions.items():
            if key not in self.work.decisions:
                sentence = _("A choice that this undo opened again has been answered since.")
                raise Denied("conflicts", "rules", sentence, conflicts=[])
            self.work.close(self.work.decisions[key], Event(seq=closed_by))

    def clear_undone_marks(self, seqs: tuple[int, ...]) -> None:
        self._events(seqs).update(undone_by=None)

    def clear_corrected_marks(self, seqs: tuple[int, ...], correction: int) -> None:
        self._events(seqs).filter(corrected_by=correction).update(corrected_by=None)

    def _events(self, seqs: tuple[int, ...]) -> QuerySet[Event]:
        return Event.objects.filter(campaign=self.work.snapshot.id, seq__in=seqs)
