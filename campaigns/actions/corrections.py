"""Reading a roll's dice again under another modifier. A correction is a new event: the old one stays in the log."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import Denied
from campaigns.event_kinds.payloads import Corrected
from campaigns.events.conflicts import describe_conflict, refuse_conflicts
from campaigns.events.description import Description
from campaigns.events.queries import event_for, events_of
from campaigns.events.questions import preview
from campaigns.events.revert import changes_in, revert
from campaigns.models import Event
from campaigns.visibility import Viewer
from library import store
from rules.engine import Correct, Ledger, rehearse
from rules.engine.entries import Began, Checked, Entry, Fired
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.values import read_number, read_text
from rules.words import Refusal, say

MAX_SHIFT = 20


@dataclass(frozen=True)
class CorrectionPreview:
    effect: Description | None
    conflicts: tuple[str, ...]


def preview_correction(
    viewer: Viewer, seq: int, place: int, modifier: int = 0, dice: int = 0, why: str = ""
) -> CorrectionPreview:
    event = event_for(viewer, seq).event
    roll, later = _roll_and_what_followed(viewer, event, place)
    ledger = Ledger(viewer.book, viewer.snapshot.world)
    conflicts = revert(ledger, later)
    command = _command(roll, later, modifier, dice, why)
    rehearsal = rehearse(store.book_of(event.version), ledger.world, viewer.caller, command, follows_up=False)
    return CorrectionPreview(
        effect=preview(viewer, ledger.cards[-1].entries + rehearsal.entries, roll.actor, event.version),
        conflicts=tuple(describe_conflict(viewer, conflict)["text"] for conflict in conflicts),
    )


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
    roll, later = _roll_and_what_followed(work.viewer, event, place)
    command = _command(roll, later, modifier, dice, why)
    conflicts = revert(work.ledger, later, roll.branch)
    if not despite_conflicts:
        refuse_conflicts(work.viewer, conflicts)

    in_chain = (decision for decision in work.decisions.values() if decision.chain == event.chain)
    outdated = [decision for decision in in_chain if decision.thread["branch"].startswith(roll.branch)]
    work.ledger.book = store.book_of(event.version)
    # The correction is headed by the move that the roll belongs to.
    headings = [entry for entry in event.logged[:place] if isinstance(entry, Began)]
    if headings:
        work.ledger.cards[-1].entries.insert(0, headings[-1])
    correction = work.run(
        command,
        event_kinds.CORRECTION,
        Corrected(about=(seq,), place=(seq, place)),
        actor=roll.actor,
        move=event.move,
        to=event.to,
        version=event.version,
    )
    Event.objects.filter(pk=event.pk).update(corrected_by=correction.seq)
    for decision in outdated:
        work.close(decision, correction)


def _command(roll: Checked | Fired, later: list[Entry], modifier: int, dice: int, why: str) -> Correct:
    label = say("correction")
    modifier = read_number(modifier, label, -MAX_SHIFT, MAX_SHIFT)
    dice = read_number(dice, label, -MAX_SHIFT, MAX_SHIFT)
    return Correct(roll, later, read_text(why, label, LINE_LENGTH), modifier, dice)


def _roll_and_what_followed(viewer: Viewer, event: Event, place: int) -> tuple[Checked | Fired, list[Entry]]:
    roll = event.logged[place] if 0 <= place < len(event.logged) else None
    if not isinstance(roll, Checked | Fired) or not roll.resume or event.undone_by:
        raise Refusal("cannot_correct")
    rest_of_chain = list(events_of(viewer).filter(chain=event.chain, seq__gt=event.seq, undone_by=None))
    for newer in rest_of_chain:
        if isinstance(newer.payload, Corrected) and newer.payload.place == (event.seq, place):
            sentence = _("This roll was corrected in №%(seq)d: correct that one.") % {"seq": newer.seq}
            raise Denied("corrected", "rules", sentence)
    later = event.logged[place + 1 :] + changes_in(rest_of_chain)
    return roll, [entry for entry in later if entry.branch.startswith(roll.branch)]
