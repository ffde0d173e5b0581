"""Undoing an event. An undo is a new event: nothing leaves the log."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.post_edits import follow_revisions
from campaigns.actions.removal import close_decisions_of_removed, waits_on_removed_sheet
from campaigns.actions.reveals import follow_reveals
from campaigns.actions.unit_of_work import UnitOfWork, player_action
from campaigns.audience import Audience
from campaigns.errors import Denied, forbidden
from campaigns.event_kinds.payloads import Undone
from campaigns.events.conflicts import conflict_sentences, refusal_over, refuse_conflicts, staying_sentences
from campaigns.events.description import Description, describe
from campaigns.events.preview_tokens import TOKEN_LANGUAGE, gist_of, preview_changed, token_of
from campaigns.events.queries import concerning, event_for, events_of
from campaigns.events.questions import preview
from campaigns.events.undoing import UndoPlan, plan_undo
from campaigns.models import Decision, Event
from campaigns.visibility import Viewer
from library import store
from rules.engine.entries import Changed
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
    staying: tuple[str, ...]
    """A sentence for each value that later events have settled."""
    later: tuple[Description, ...]
    """The first few later events that concern the same sheets."""
    token: str


def preview_undo(viewer: Viewer, seq: int) -> UndoPreview:
    """What `undo` would do. It refuses as `undo` does, except that it lists conflicts."""
    plan = _checked_plan(viewer, seq)
    seqs = tuple(event.seq for event in plan.events)
    later = _later_on_same_sheets(viewer, seq, plan.events).exclude(seq__in=seqs)[:LATER_LISTED]
    return UndoPreview(
        seqs=seqs,
        effect=_effect(viewer, plan, seq),
        conflicts=conflict_sentences(viewer, plan.unreverted),
        staying=staying_sentences(viewer, plan.unreverted),
        later=tuple(describe(seen) for seen in viewer.see_all(later)),
        token=_token(viewer, plan, seq),
    )


def _effect(viewer: Viewer, plan: UndoPlan, seq: int) -> Description | None:
    actor = next(event.actor for event in plan.events if event.seq == seq)
    return preview(viewer, plan.ledger.cards[-1].entries, actor)


def _token(viewer: Viewer, plan: UndoPlan, seq: int) -> str:
    with translation.override(TOKEN_LANGUAGE):
        effect = _effect(viewer, plan, seq)
        return token_of(
            [event.seq for event in plan.events],
            gist_of(effect.parts if effect else ()),
            conflict_sentences(viewer, plan.unreverted),
            staying_sentences(viewer, plan.unreverted),
        )


def _checked_plan(viewer: Viewer, seq: int) -> UndoPlan:
    event = event_for(viewer, seq).event
    if refusal := why_not_undo(viewer, event):
        raise refusal
    plan = plan_undo(viewer, event)
    if plan.unreverted and not _takes_anything_back(viewer, plan):
        reason = _("Nothing is left to undo: later events have changed all of it again.")
        raise refusal_over(viewer, reason, plan.unreverted)
    for undone in plan.events:
        reopened = undone.payload.reopened if isinstance(undone.payload, Undone) else {}
        if any(key not in viewer.snapshot.decisions for key in reopened):
            sentence = _("A choice that this undo opened again has been answered since.")
            raise Denied("conflicts", "rules", sentence, conflicts=[])
    return plan


def _takes_anything_back(viewer: Viewer, plan: UndoPlan) -> bool:
    """A value, a roll, an open question or an earlier undo."""
    if plan.ledger.world != viewer.snapshot.world or plan.restored or any(event.has_roll for event in plan.events):
        return True
    seqs = {event.seq for event in plan.events}
    cancels = any(decision.opened_by in seqs for decision in viewer.snapshot.decisions.values())
    return cancels or bool(_decisions_to_reopen(viewer, plan))


def _later_on_same_sheets(viewer: Viewer, seq: int, events: list[Event]) -> QuerySet[Event]:
    on_same_sheets = Q(pk=None)
    for key in {entry.sheet for event in events for entry in event.logged if isinstance(entry, Changed)}:
        on_same_sheets |= concerning(key)
    return events_of(viewer).filter(on_same_sheets, seq__gt=seq, seq__lt=seq + LATER_LOOKED_THROUGH, undone_by=None)


def _decisions_to_reopen(viewer: Viewer, plan: UndoPlan) -> list[Decision]:
    seqs = [event.seq for event in plan.struck]
    closed = Decision.objects.filter(campaign=viewer.campaign_id, closed_by__in=seqs).exclude(opened_by__in=seqs)
    return [decision for decision in closed if not waits_on_removed_sheet(decision, plan.ledger.world)]


@player_action
def undo(work: UnitOfWork, seq: int, despite_conflicts: bool = False, preview_token: str = "") -> None:
    viewer = work.viewer
    plan = _checked_plan(viewer, seq)
    if preview_token and preview_token != _token(viewer, plan, seq):
        raise preview_changed()
    if not (despite_conflicts and viewer.gm):
        refuse_conflicts(viewer, plan.unreverted)
    if plan.new_rulebook:
        store.save_version(plan.new_rulebook)

    undone = plan.events
    to_reopen = _decisions_to_reopen(viewer, plan)
    payload = Undone(
        about=tuple(event.seq for event in undone),
        reopened={decision.key: decision.closed_by for decision in to_reopen},
        refreshes=tuple(older for event in plan.struck + plan.restored for older in event.payload.restyled_events()),
    )
    first = undone[0]
    # Undoing a reveal must not say whom the secret concerns.
    actor = "" if first.declaration.repeats_entries else first.actor
    audience = Audience.of_all(event.audience for event in undone)
    work.ledger = plan.ledger
    event = work.log(event_kinds.UNDO, payload, actor=actor, audience=audience)
    _mark_events(work, plan, event)
    _rewind_decisions(work, plan, event, to_reopen)
    follow_reveals(work, event)
    follow_revisions(work, event)


def _mark_events(work: UnitOfWork, plan: UndoPlan, undo_event: Event) -> None:
    tools = _UndoTools(work)
    tools.events([event.seq for event in plan.events]).update(undone_by=undo_event.seq)
    tools.events([event.seq for event in plan.restored]).update(undone_by=None)
    for event, undone_by in plan.struck_again:
        tools.events([event.seq]).update(undone_by=undone_by)
    for event in reversed(plan.struck):
        event.payload.undo(tools, event.seq)
    for event in plan.restored:
        event.payload.redo(tools, event.seq)


def _rewind_decisions(work: UnitOfWork, plan: UndoPlan, undo_event: Event, to_reopen: list[Decision]) -> None:
    for event in plan.events:
        if isinstance(event.payload, Undone):
            _close_again(work, event.payload.reopened)
    struck = {event.seq for event in plan.struck}
    for decision in list(work.decisions.values()):
        if decision.opened_by in struck:
            work.close(decision, undo_event)
    close_decisions_of_removed(work, undo_event)
    for decision in to_reopen:
        work.amend(decision, closed_by=None)


def _close_again(work: UnitOfWork, reopened: Mapping[str, int]) -> None:
    for key, closed_by in reopened.items():
        work.close(work.decisions[key], Event(seq=closed_by))


@dataclass(frozen=True)
class _UndoTools:
    """Carries out what a payload's `undo` and `redo` ask for."""

    work: UnitOfWork

    def hand_decision_to(self, key: str, seat: str) -> None:
        # A campaign imported from a player's archive lacks the others' decisions.
        if decision := Decision.objects.filter(campaign=self.work.snapshot.id, key=key).first():
            self.work.amend(decision, seat=seat)

    def mark_corrected(self, seqs: tuple[int, ...], correction: int) -> None:
        self.events(seqs).update(corrected_by=correction)

    def clear_corrected_marks(self, seqs: tuple[int, ...], correction: int) -> None:
        self.events(seqs).filter(corrected_by=correction).update(corrected_by=None)

    def events(self, seqs: Collection[int]) -> QuerySet[Event]:
        return Event.objects.filter(campaign=self.work.snapshot.id, seq__in=seqs)
