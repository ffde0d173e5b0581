"""Moves, dice, harm, and the decisions that they open."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.errors import Denied, not_found
from campaigns.events.description import ChangePart, describe
from campaigns.events.queries import page_before
from campaigns.events.questions import caller_for, decision_for, pending
from campaigns.models import Decision
from campaigns.visibility import Viewer
from rules.engine import Perform, Reply, Waiting
from rules.engine.forms import Body, Form
from rules.engine.steps import Begin, Frame, Loose, Strike, Thread
from rules.schema.base import MAX_DICE
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.values import read_number, read_text
from rules.state import FIGHTERS
from rules.words import Name, Phrase, Refusal, say

MAX_OPEN = 1000
Answers = Mapping[str, Body]


def check_move(viewer: Viewer, command: Perform) -> None:
    """The sheets that a move names must be ones that the viewer may know of."""
    for key in filter(None, (command.actor, command.target)):
        if viewer.sheet(key).kind not in FIGHTERS:
            raise not_found()
    for face in command.faces:
        read_number(face, _("Dice"), 1, 6)


def _perform(work: UnitOfWork, command: Perform, kind: str, source: Mapping[str, Any] | None = None) -> None:
    check_move(work.viewer, command)
    if len(work.decisions) >= MAX_OPEN:
        raise Denied("too_many_open", "rules", _("Too many choices are open. Answer or cancel some first."))
    to = [work.viewer.key] if command.secret and not work.viewer.gm else []
    with _naming_the_cause(work):
        command = replace(command, chain=work.chain)
        work.run(command, kind, actor=command.actor, move=command.move, to=to, data=dict(source or {}))


@player_action
def make_move(work: UnitOfWork, command: Perform, source: Mapping[str, Any] | None = None) -> None:
    """`source` goes into the event's data, to say where typed dice came from."""
    if not command.move:
        raise Refusal("unknown_move", "malformed")
    _perform(work, command, "move", source)


@player_action
def roll_dice(work: UnitOfWork, count: int, label: str = "", actor: str = "", secret: bool = False) -> None:
    step = Loose(count=read_number(count, _("Dice"), 1, MAX_DICE), label=read_text(label, _("Dice"), LINE_LENGTH))
    _perform(work, Perform(actor=actor, steps=[step], secret=secret), "dice")


@gm_action
def deal_harm(
    work: UnitOfWork, targets: Sequence[str], stress: int | str = 0, wounds: int | str = 0, criticals: int | str = 0
) -> None:
    """It counts as an attack, and the GM's word gets through armour."""
    named = {"stress": stress, "wounds": wounds, "criticals": criticals}
    amounts: dict[str, Any] = {name: read_number(amount, say(name), 0, MAX_DICE) for name, amount in named.items()}
    if not targets or not all(targets) or not any(amounts.values()):
        raise Denied("no_harm", "malformed", _("Choose who is hit, and at least one point of harm."))
    for target in dict.fromkeys(targets):
        check_move(work.viewer, Perform(target=target))
        strike = Strike(attack=True, pierces=True, **amounts)
        work.run(Perform(target=target, steps=[strike], chain=work.chain), "harm", actor=target)


def open_decision(work: UnitOfWork, key: str) -> Decision:
    """Whoever comes second to a decision is told so."""
    if key not in work.decisions:
        closed = Decision.objects.filter(campaign=work.snapshot.id, key=key).first() if key.isalnum() else None
        if closed and work.viewer.knows_of(closed):
            raise Denied("decision_closed", "rules", _("This has already been answered or cancelled."))
    return decision_for(Viewer(replace(work.snapshot, decisions=work.decisions), work.viewer.seat), key)


def settle(
    work: UnitOfWork, key: str, answers: Answers, external: bool = False, source: Mapping[str, Any] | None = None
) -> None:
    decision, first = open_decision(work, key), len(work.events)
    caller = caller_for(work.viewer, decision)
    if external and not caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    columns = {name: getattr(decision, name) for name in ("move", "to", "version")}
    if decision.secret and not work.viewer.gm:
        # Whoever was handed a secret decision reads what comes of their answer.
        columns["to"] = list(dict.fromkeys([*decision.to, work.viewer.key]))
    # The GM's own choice is not made on a character's behalf, and a victim who places harm is not making the move.
    kind = "placed" if decision.kind == "harm" else "answer" if decision.owner else "gm_answer"
    columns["move"] = "" if kind == "placed" else decision.move
    with _naming_the_cause(work):
        reply = Reply(pending(decision), answers, external)
        work.run(reply, kind, caller=caller, actor=decision.subject, data=dict(source or {}), **columns)
    work.close(decision, work.events[first])


answer_forms = player_action(settle)
"""Answer a decision and the questions that follow it on its card, each under its form's name."""


@player_action
def answer(work: UnitOfWork, key: str, body: Body, source: Mapping[str, Any] | None = None) -> None:
    settle(work, key, {open_decision(work, key).form: body}, source=source)


@gm_action
def cancel(work: UnitOfWork, key: str) -> None:
    decision = open_decision(work, key)
    work.close(decision, work.log("cancelled", **_about(decision)))


@gm_action
def reassign(work: UnitOfWork, key: str, seat_key: str) -> None:
    decision, seat = open_decision(work, key), work.snapshot.seats.get(seat_key)
    if not seat or not seat.plays:
        raise not_found()
    work.log("reassigned", data={"name": seat.name, "decision": key, "was": decision.seat}, **_about(decision))
    work.amend(decision, seat=seat.key)


def _about(decision: Decision) -> dict[str, Any]:
    columns = {name: getattr(decision, name) for name in ("move", "chain", "secret", "to", "version")}
    return columns | {"actor": decision.subject}


def request_move(work: UnitOfWork, move_id: str, actor: str, target: str = "") -> None:
    """Put a move before a character's player, as a decision that begins it."""
    check_move(work.viewer, Perform(actor=actor, target=target))
    if not (move := work.snapshot.book.all_moves.get(move_id)) or not actor:
        raise Refusal("unknown_move", "malformed")
    # A chain of its own, so that undoing one player's answer leaves the others'.
    chain = f"{work.chain}{len(work.events)}"
    thread = Thread(chain=chain, frames=[Frame(move=move_id, actor=actor, target=target, steps=[Begin()])])
    event = work.log("asked", actor, move=move_id, chain=chain)
    work.open(Waiting(Form("asked", move.name, actor), thread, work.snapshot.book), event, [])


@gm_action
def ask_for_move(work: UnitOfWork, move_id: str, actors: Sequence[str], target: str = "") -> None:
    for actor in dict.fromkeys(actors):
        request_move(work, move_id, actor, target)


@contextmanager
def _naming_the_cause(work: UnitOfWork) -> Iterator[None]:
    """Someone on a stale page who finds the purse empty is told who last changed it."""
    try:
        yield
    except Refusal as refusal:
        why = refusal.words
        if isinstance(why, Phrase) and why.code == "option_closed":
            why = why.values["why"]
        values = why.values if isinstance(why, Phrase) and why.code in ("cannot_pay", "no_supply") else {}
        holder = values.get("who") or values.get("unit")
        if not isinstance(holder, Name):
            raise
        what = work.viewer.words(values.get("counter") or values["supply"])
        for story in map(describe, work.viewer.see_all(page_before(work.viewer, sheet=holder.sheet)[0])):
            for part in story.parts:
                if isinstance(part, ChangePart) and part.sheet == holder.sheet and part.text.startswith(what):
                    cause = _("Last changed by %(by)s in №%(seq)d: %(change)s.")
                    cause %= {"by": story.by, "seq": story.seq, "change": part.text}
                    raise Denied(refusal.code, refusal.cause, f"{work.viewer.words(refusal.words)} {cause}") from None
        raise
