"""Undo and correction. Each is a new event: nothing leaves the log."""

from django.utils.translation import gettext as _

from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.errors import Denied, forbidden
from campaigns.events.queries import event_for, events_of
from campaigns.events.revert import Conflict, changes_in, revert, undone_with
from campaigns.models import Decision, Event
from campaigns.visibility import Viewer, field_in
from library import store
from rules.engine import Correct
from rules.engine.entries import Began, Checked, Entry, Fired
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.values import read_number, read_text, shown
from rules.words import Refusal, say

# Who sits at the table is changed on the members' page, with the checks that belong there.
FINAL = ("created", "joined", "left", "removed", "role", "renamed", "handed_over")


def why_not_undo(viewer: Viewer, event: Event) -> Refusal | None:
    if not viewer.gm and not (event.kind == "edit" and event.seat == viewer.key and viewer.edits(event.actor)):
        return forbidden()
    if event.undone_by:
        return Denied("already_undone", "rules", _("This has already been undone."))
    if event.kind in FINAL:
        return Denied("cannot_undo", "rules", _("Membership is changed on the members' page, and is not undone."))
    later = events_of(viewer).filter(seq__gt=event.seq, seat=viewer.key, kind="edit", undone_by=None)
    if not viewer.gm and (later.exists() or event.request != event.seq):
        return Denied("not_last_edit", "forbidden", _("You can undo only your last edit. Ask the GM for older ones."))
    return None


def describe_conflict(viewer: Viewer, conflict: Conflict) -> dict[str, object]:
    snapshot, change = viewer.snapshot, conflict.change
    field = field_in(snapshot.version, snapshot.world[change.sheet].kind, change.path)
    assert field
    was, now = (
        viewer.words(shown(snapshot.book, field, change.path, value))[:60] for value in (change.before, conflict.now)
    )
    names = {"sheet": viewer.name_of(change.sheet), "field": viewer.words(field.label), "was": was, "now": now}
    text = _("%(sheet)s, %(field)s: it was %(was)s, and has since become %(now)s.") % names
    return {"sheet": change.sheet, "path": change.path, "before": change.before, "now": conflict.now, "text": text}


def _refuse(viewer: Viewer, conflicts: list[Conflict]) -> None:
    if conflicts:
        listed = [describe_conflict(viewer, conflict) for conflict in conflicts]
        sentence = " ".join([_("Later changes are in the way."), *(str(item["text"]) for item in listed)])
        raise Denied("conflicts", "rules", sentence, conflicts=listed)


@player_action
def undo(work: UnitOfWork, seq: int, despite_conflicts: bool = False) -> None:
    viewer = work.viewer
    target = event_for(viewer, seq).event
    if refusal := why_not_undo(viewer, target):
        raise refusal
    swept = undone_with(viewer, target)
    conflicts = revert(work.ledger, changes_in(swept))
    _refuse(viewer, [] if despite_conflicts and viewer.gm else conflicts)
    seqs, first = [event.seq for event in swept], swept[0]
    answered = list(Decision.objects.filter(campaign=work.snapshot.id, closed_by__in=seqs).exclude(opened_by__in=seqs))
    data = {"about": seqs, "reopened": {decision.key: decision.closed_by for decision in answered}}
    data["refreshes"] = [
        number for event in swept if event.kind in ("undo", "correction") for number in event.data["about"]
    ]
    secret = all(event.secret for event in swept)
    event = work.log("undo", first.actor, secret=secret, to=first.to if secret else [], data=data)
    Event.objects.filter(campaign=work.snapshot.id, seq__in=seqs).update(undone_by=event.seq)
    for decision in [decision for decision in work.decisions.values() if decision.opened_by in seqs]:
        work.close(decision, event)
    for decision in answered:
        work.amend(decision, closed_by=None)
    for undone in reversed(swept):
        _undo_its_kind(work, undone)


def _undo_its_kind(work: UnitOfWork, event: Event) -> None:
    """What an event did beside changing sheets and opening and closing decisions."""
    earlier = Event.objects.filter(campaign=work.snapshot.id, seq__in=event.data.get("about", ()))
    if event.kind == "reassigned":
        # A campaign imported from a player's archive lacks the others' decisions.
        for decision in Decision.objects.filter(campaign=work.snapshot.id, key=event.data["decision"]):
            work.amend(decision, seat=event.data["was"])
    elif event.kind == "correction":
        earlier.filter(corrected_by=event.seq).update(corrected_by=None)
    elif event.kind == "undo":
        for key, closed_by in event.data.get("reopened", {}).items():
            if key not in work.decisions:
                raise Denied(
                    "conflicts",
                    "rules",
                    _("A choice that this undo opened again has been answered since."),
                    conflicts=[],
                )
            work.close(work.decisions[key], Event(seq=closed_by))
        earlier.update(undone_by=None)


def correction_of(viewer: Viewer, event: Event, place: int) -> tuple[Checked | Fired, list[Entry]]:
    """A roll of this event, and all that followed from it."""
    roll = event.logged[place] if 0 <= place < len(event.logged) else None
    if not isinstance(roll, Checked | Fired) or not roll.resume or event.undone_by:
        raise Refusal("cannot_correct")
    chain = list(events_of(viewer).filter(chain=event.chain, seq__gt=event.seq, undone_by=None))
    if newer := next((e for e in chain if e.kind == "correction" and e.data["place"] == [event.seq, place]), None):
        raise Denied(
            "corrected", "rules", _("This roll was corrected in №%(seq)d: correct that one.") % {"seq": newer.seq}
        )
    later = event.logged[place + 1 :] + changes_in(chain)
    return roll, [entry for entry in later if entry.branch.startswith(roll.branch)]


@gm_action
def correct(
    work: UnitOfWork,
    seq: int,
    place: int,
    modifier: int = 0,
    dice: int = 0,
    why: str = "",
    despite_conflicts: bool = False,
) -> None:
    """Read the roll at this place in an event again. `modifier` moves a check's total or an attack's row."""
    event = event_for(work.viewer, seq).event
    roll, later = correction_of(work.viewer, event, place)
    modifier, dice = (read_number(value, say("correction"), -20, 20) for value in (modifier, dice))
    conflicts = revert(work.ledger, later, roll.branch)
    _refuse(work.viewer, [] if despite_conflicts else conflicts)
    stale = [
        d for d in work.decisions.values() if d.chain == event.chain and d.thread["branch"].startswith(roll.branch)
    ]
    first, command = (
        len(work.events),
        Correct(roll, later, read_text(why, say("correction"), LINE_LENGTH), modifier, dice),
    )
    work.ledger.book = store.book_of(event.version)
    work.ledger.cards[-1].entries[:0] = [entry for entry in event.logged[:place] if isinstance(entry, Began)][-1:]
    columns = {"actor": roll.actor, "move": event.move, "to": event.to, "version": event.version}
    work.run(command, "correction", data={"about": [seq], "place": [seq, place]}, **columns)
    Event.objects.filter(pk=event.pk).update(corrected_by=work.events[first].seq)
    for decision in stale:
        work.close(decision, work.events[first])
