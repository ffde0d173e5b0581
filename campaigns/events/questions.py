"""Open decisions and previews of moves, for one viewer."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.errors import forbidden, not_found
from campaigns.events.description import Description, describe
from campaigns.models import Decision, Event
from campaigns.state.mentions import cast_of, exposure_of, keys_mentioned_in
from campaigns.visibility import Viewer
from library import store
from rules.engine import Caller, Command, Pending, Perform, Rehearsal, Reply, rehearse, suggestion
from rules.engine.entries import Entry
from rules.engine.forms import Flag, Form
from rules.engine.reactions import INTERRUPTIBLE_FORMS
from rules.engine.threads import Thread
from rules.sheet.values import WORDS


def pending(decision: Decision) -> Pending:
    return Pending(decision.key, decision.form, Thread.model_validate(decision.thread), store.book_of(decision.version))


def interruptible(decisions: Iterable[Decision]) -> list[Pending]:
    """Those of the decisions that another move can settle."""
    return [pending(decision) for decision in decisions if decision.form in INTERRUPTIBLE_FORMS]


def rehearse_at_table(viewer: Viewer, caller: Caller, command: Command) -> Rehearsal:
    """Try a command on the campaign's sheets and open decisions."""
    snapshot = viewer.snapshot
    return rehearse(
        viewer.book, snapshot.world, caller, command, holds=lambda: interruptible(snapshot.decisions.values())
    )


def title_of(viewer: Viewer, decision: Decision) -> str:
    return viewer.words(WORDS.validate_python(decision.title))


def decision_for(viewer: Viewer, key: str) -> Decision:
    """An open decision that the viewer may answer."""
    decision = viewer.snapshot.decisions.get(key)
    if not decision or not viewer.knows_of(decision):
        raise not_found()
    if not viewer.answers(decision):
        raise forbidden()
    return decision


def caller_for(viewer: Viewer, decision: Decision) -> Caller:
    """Whoever was handed a decision answers that sheet's follow-up questions too."""
    if not decision.owner:
        return viewer.caller
    return replace(viewer.caller, sheets=viewer.keeps | {decision.owner})


@dataclass(frozen=True)
class Question:
    """A decision by itself, as a program answers it."""

    form: Form | None
    """None where it only needs a go-ahead, or can only be dropped."""
    suggested: dict[str, object]


def question_of(viewer: Viewer, decision: Decision) -> Question:
    caller = caller_for(viewer, decision)
    reply = Reply(pending(decision))
    rehearsal = rehearse(viewer.book, viewer.snapshot.world, caller, reply, follows_up=False)
    form = next((filled.form for filled in rehearsal.forms if filled.name == decision.form), None)
    return Question(form, suggestion(rehearsal, decision.form))


def move_of(command: Perform | Reply) -> str:
    """The id of the move that a command makes or continues."""
    if isinstance(command, Perform):
        return command.move
    return command.decision.thread.frames[-1].move


def secrecy_warnings(viewer: Viewer, command: Perform) -> list[str]:
    """A secret move hides its card, not what it does to sheets. Whoever makes it is told so first."""
    move = viewer.book.all_moves.get(command.move)
    if not command.secret or not move:
        return []
    warnings = [_("Only the card is secret: whatever the move changes on an open sheet, everyone sees.")]
    advancement = viewer.book.advancement
    if not advancement or not move.roll or not move.roll.miss_xp or not viewer.knows(command.actor):
        return warnings
    actor = viewer.sheet(command.actor)
    if actor.is_character and exposure_of(actor) == "detail":
        sentence = _("A miss will show: %(who)s gets %(xp)s +1 on the squad list.")
        xp = viewer.words(viewer.book.counters[advancement.xp].name)
        warnings.append(sentence % {"who": actor.name, "xp": xp})
    return warnings


def rehearse_card(viewer: Viewer, caller: Caller, command: Perform | Reply) -> Rehearsal:
    """What a card's main button would do. That button turns off each flag that has a button of its own."""
    rehearsal = rehearse_at_table(viewer, caller, command)
    answers = dict(command.answers)
    for filled in rehearsal.forms:
        for field in filled.form.fields:
            if isinstance(field, Flag) and field.as_button:
                answers[filled.name] = {**answers.get(filled.name, {}), field.name: False}
    if answers == command.answers:
        return rehearsal
    return rehearse_at_table(viewer, caller, replace(command, answers=answers))


def preview(viewer: Viewer, entries: list[Entry], actor: str, version: str = "") -> Description | None:
    """Entries that are not in the log, such as a rehearsal's, filtered and told as an event would be."""
    snapshot = viewer.snapshot
    cast = cast_of(snapshot, snapshot.world, {actor, *keys_mentioned_in(entries)})
    event = Event(seq=0, kind=event_kinds.PREVIEW.name, actor=actor, version=version or snapshot.version, cast=cast)
    event.logged = entries
    seen = viewer.see(event)
    return describe(seen) if seen else None


def consequences(viewer: Viewer, rehearsal: Rehearsal, actor: str, version: str = "") -> Description | None:
    return preview(viewer, rehearsal.entries + rehearsal.rolls, actor, version)
