"""Reading a roll's dice again under another modifier. A correction is a new event: the old one stays in the log."""

from dataclasses import dataclass
from typing import Never

from django.utils import translation

from campaigns import event_kinds
from campaigns.actions import unit_of_work
from campaigns.actions.reveals import follow_reveals
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.event_kinds.payloads import Corrected
from campaigns.events.conflicts import conflict_sentences, refuse_conflicts, staying_sentences
from campaigns.events.correcting import LoggedRoll, Rereading, find_roll, plan_correction
from campaigns.events.description import Description
from campaigns.events.preview_tokens import TOKEN_LANGUAGE, gist_of, preview_changed, token_of
from campaigns.events.queries import event_for
from campaigns.events.questions import preview
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.engine import Correct
from rules.engine.run import NeedsDice
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.values import read_number, read_text
from rules.words import say

MAX_SHIFT = 20


@dataclass(frozen=True)
class CorrectionPreview:
    effect: Description | None
    conflicts: tuple[str, ...]
    staying: tuple[str, ...]
    """A sentence for each value that later events have settled."""


def preview_correction(
    viewer: Viewer, seq: int, place: int, modifier: int = 0, dice: int = 0, why: str = ""
) -> CorrectionPreview:
    """What `correct` would do, as far as the first die that has yet to be rolled."""
    roll = find_roll(viewer, event_for(viewer, seq).event, place)
    rereadings = plan_correction(viewer, roll, _command(roll, modifier, dice, why), _stop_at_new_dice)
    entries = [entry for each in rereadings for card in each.outcome.cards for entry in card.entries]
    unreverted = [value for each in rereadings for value in each.unreverted]
    return CorrectionPreview(
        effect=preview(viewer, entries, roll.entry.actor, roll.event.version),
        conflicts=conflict_sentences(viewer, unreverted),
        staying=staying_sentences(viewer, unreverted),
    )


@dataclass(frozen=True)
class SeenCorrection:
    """The preview that is being confirmed. The GM may have changed its numbers since, and not waited for another."""

    token: str
    modifier: int
    dice: int


def seen_correction(viewer: Viewer, seq: int, place: int, modifier: int, dice: int) -> SeenCorrection:
    with translation.override(TOKEN_LANGUAGE):
        shown = preview_correction(viewer, seq, place, modifier, dice)
    parts = shown.effect.parts if shown.effect else ()
    return SeenCorrection(token_of(gist_of(parts), shown.conflicts, shown.staying), modifier, dice)


def _stop_at_new_dice() -> Never:
    raise NeedsDice


@gm_action
def correct(
    work: UnitOfWork,
    seq: int,
    place: int,
    modifier: int = 0,
    dice: int = 0,
    why: str = "",
    despite_conflicts: bool = False,
    seen: SeenCorrection | None = None,
) -> None:
    """Read the roll at this place in an event again. `modifier` moves a check's total or an attack's row."""
    viewer = work.viewer
    if seen and seen != seen_correction(viewer, seq, place, seen.modifier, seen.dice):
        raise preview_changed()
    roll = find_roll(viewer, event_for(viewer, seq).event, place)
    rereadings = plan_correction(viewer, roll, _command(roll, modifier, dice, why), unit_of_work.roll_die)
    if not despite_conflicts:
        refuse_conflicts(viewer, [value for each in rereadings for value in each.unreverted])
    for rereading in rereadings:
        _log_correction(work, rereading)


def _command(roll: LoggedRoll, modifier: int, dice: int, why: str) -> Correct:
    label = say("correction")
    return Correct(
        roll.entry,
        label=read_text(why, label, LINE_LENGTH),
        modifier=read_number(modifier, label, -MAX_SHIFT, MAX_SHIFT),
        dice=read_number(dice, label, -MAX_SHIFT, MAX_SHIFT),
    )


def _log_correction(work: UnitOfWork, rereading: Rereading) -> None:
    roll = rereading.roll
    event = roll.event
    in_chain = (decision for decision in work.decisions.values() if decision.chain == event.chain)
    outdated = [decision for decision in in_chain if decision.thread["branch"].startswith(roll.entry.branch)]
    helped = [later.seq for later in roll.later_readings() if not later.corrected_by]
    corrected = tuple(dict.fromkeys([event.seq, *helped]))
    correction = work.record(
        rereading.outcome,
        event_kinds.CORRECTION,
        Corrected(about=corrected, place=(event.seq, roll.place)),
        actor=roll.entry.actor,
        move=event.move,
        audience=event.audience,
        version=event.version,
    )
    Event.objects.filter(campaign=work.snapshot.id, seq__in=corrected).update(corrected_by=correction.seq)
    for decision in outdated:
        work.close(decision, correction)
    follow_reveals(work, correction)
