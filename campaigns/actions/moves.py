"""Moves, dice, harm, and the decisions that they open."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.follow_ups import close_request_met_by, follow_up, put_before
from campaigns.actions.talk import write_post
from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.audience import Audience
from campaigns.errors import Denied, not_found
from campaigns.event_kinds.declaration import EventKind, PayloadType
from campaigns.event_kinds.payloads import DiceSource, Payload, Reassigned
from campaigns.events.description import ChangePart, describe
from campaigns.events.open_cards import OpenCard, ShownCard
from campaigns.events.queries import page_before
from campaigns.events.questions import caller_for, decision_for, pending
from campaigns.models import Decision, Event
from campaigns.visibility import Viewer
from rules.engine import Perform, Reply
from rules.engine.forms import Body
from rules.engine.steps import Loose, Strike
from rules.schema.base import MAX_DICE
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.kinds import kind_of
from rules.sheet.values import read_number, read_text
from rules.words import Name, Phrase, Refusal, Words, say

Answers = Mapping[str, Body]
Seen = ShownCard | str
"""The preview that is being confirmed: a page's card, a program's token, or "" if there was none."""


def check_move(viewer: Viewer, command: Perform) -> None:
    """The move, and the sheets that it names, must be ones that the viewer may know of."""
    if command.move and not viewer.known_move(command.move, viewer.version):
        raise Refusal("unknown_move", "malformed")
    for key in filter(None, (command.actor, command.target)):
        sheet = viewer.sheet(key)
        if not kind_of(sheet).fights:
            raise not_found()
        if sheet.prepared:
            sentence = _("%(name)s belongs to a scene that has not started.")
            raise Denied("not_started", "rules", sentence % {"name": sheet.name})
    for face in command.faces:
        read_number(face, _("Dice"), 1, 6)


def _perform(
    work: UnitOfWork, command: Perform, audience: Audience, kind: EventKind[DiceSource], payload: DiceSource
) -> None:
    check_move(work.viewer, command)
    if len(work.decisions) >= settings.QUOTAS.open_choices:
        raise Denied("too_many_open", "rules", _("Too many choices are open. Answer or cancel some first."))
    audience = work.viewer.address(audience)
    with _naming_the_cause(work):
        command = replace(command, chain=work.chain, secret=audience.secret)
        event = work.run(command, kind, payload, actor=command.actor, move=command.move, audience=audience)
    close_request_met_by(work, command, event)
    follow_up(work)


@player_action
def make_move(work: UnitOfWork, command: Perform, seen: Seen = "", text: str = "", to: Sequence[str] = ()) -> None:
    """With `text`, the move's event begins with that post. If the move is refused, nothing is posted."""
    if not command.move:
        raise Refusal("unknown_move", "malformed")
    if seen:
        viewer = work.viewer
        check_move(viewer, command)
        with _naming_the_cause(work):
            OpenCard(viewer, viewer.caller, command, command.actor, viewer.version).check(seen)
    has_post = bool(text.strip())
    if has_post:
        write_post(work, text, "quote" if command.actor else "post")
    _perform(work, command, Audience.chosen(command.secret, to), event_kinds.MOVE, DiceSource(addressed=has_post))


@player_action
def roll_dice(
    work: UnitOfWork, count: int, label: str = "", actor: str = "", secret: bool = False, to: Sequence[str] = ()
) -> None:
    step = Loose(count=read_number(count, _("Dice"), 1, MAX_DICE), label=read_text(label, _("Dice"), LINE_LENGTH))
    if actor and work.viewer.own_sheet(actor).kind == "note":
        # A person of the dossier can speak, but the dice are the writer's own.
        actor = ""
    command = Perform(actor=actor, steps=[step])
    _perform(work, command, Audience.chosen(secret, to), event_kinds.DICE, DiceSource(addressed=True))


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
        work.run(Perform(target=target, steps=[strike], chain=work.chain), event_kinds.HARM, actor=target)


def open_decision(work: UnitOfWork, key: str) -> Decision:
    """Whoever comes second to a decision is told so."""
    if key not in work.decisions and key.isalnum():
        closed = Decision.objects.filter(campaign=work.snapshot.id, key=key).first()
        if closed and work.viewer.knows_of(closed):
            raise Denied("decision_closed", "rules", _("This has already been answered or cancelled."))
    # This request may have opened or closed some already.
    as_of_now = replace(work.snapshot, decisions=work.decisions)
    return decision_for(Viewer(as_of_now, work.viewer.seat), key)


def settle(
    work: UnitOfWork,
    key: str,
    answers: Answers,
    external: bool = False,
    source: DiceSource | None = None,
    seen: Seen = "",
) -> None:
    decision = open_decision(work, key)
    caller = caller_for(work.viewer, decision)
    if external and not caller.types_dice:
        raise Refusal("typed_dice_forbidden", "forbidden")
    # Whoever was handed a secret decision reads what comes of their answer.
    audience = work.viewer.with_self(decision.audience)
    kind = _kind_of_answer(decision)
    reply = Reply(pending(decision), answers, external)
    with _naming_the_cause(work):
        if seen:
            OpenCard(work.viewer, caller, reply, decision.subject, decision.version).check(seen)
        event = work.run(
            reply,
            kind,
            source,
            caller=caller,
            actor=decision.subject,
            move="" if kind is event_kinds.PLACED else decision.move,
            audience=audience,
            version=decision.version,
        )
    work.close(decision, event)
    follow_up(work)


def _kind_of_answer(decision: Decision) -> EventKind[DiceSource]:
    """A victim who places harm is not making the move, and the GM's own choice is made for no character."""
    if decision.kind == "harm":
        return event_kinds.PLACED
    return event_kinds.ANSWER if decision.owner else event_kinds.GM_ANSWER


answer_forms = player_action(settle)
"""Answer a decision and the questions that follow it on its card, each under its form's name."""


@player_action
def answer(work: UnitOfWork, key: str, body: Body, seen: Seen = "") -> None:
    settle(work, key, {open_decision(work, key).form: body}, seen=seen)


@gm_action
def cancel(work: UnitOfWork, key: str) -> None:
    decision = open_decision(work, key)
    work.close(decision, _log_about(work, decision, event_kinds.CANCELLED, Payload()))


@gm_action
def reassign(work: UnitOfWork, key: str, seat_key: str) -> None:
    decision = open_decision(work, key)
    seat = work.snapshot.seats.get(seat_key)
    if not seat or not seat.plays:
        raise not_found()
    payload = Reassigned(name=work.viewer.name_of(seat.key), decision=key, was=decision.seat, now=seat.key)
    _log_about(work, decision, event_kinds.REASSIGNED, payload)
    work.amend(decision, seat=seat.key)


def _log_about(work: UnitOfWork, decision: Decision, kind: EventKind[PayloadType], payload: PayloadType) -> Event:
    """Log an event in a decision's chain, for those who know of the decision."""
    return work.log(
        kind,
        payload,
        actor=decision.subject,
        move=decision.move,
        chain=decision.chain,
        audience=decision.audience,
        version=decision.version,
    )


def request_move(work: UnitOfWork, move_id: str, actor: str, target: str = "") -> None:
    """Put a move before a character's player, as a decision that begins it."""
    check_move(work.viewer, Perform(actor=actor, target=target))
    move = work.snapshot.book.all_moves.get(move_id)
    if not move or not actor:
        raise Refusal("unknown_move", "malformed")
    # A chain of its own, so that undoing one player's answer leaves the others'.
    chain = f"{work.chain}{len(work.events)}"
    event = work.log(event_kinds.ASKED, actor=actor, move=move_id, chain=chain)
    put_before(work, event, chain, move_id, actor, target)


@gm_action
def ask_for_move(work: UnitOfWork, move_id: str, actors: Sequence[str], target: str = "") -> None:
    for actor in dict.fromkeys(actors):
        request_move(work, move_id, actor, target)


@contextmanager
def _naming_the_cause(work: UnitOfWork) -> Iterator[None]:
    """Someone on a stale page who cannot pay for a move is told who last changed that counter."""
    try:
        yield
    except Refusal as refusal:
        cause = _last_change_behind(work.viewer, refusal.words)
        if not cause:
            raise
        raise Denied(refusal.code, refusal.cause, f"{work.viewer.words(refusal.words)} {cause}") from None


def _last_change_behind(viewer: Viewer, reason: Words) -> str:
    """A sentence about the last change of what ran short. Empty if the reason is not a shortage."""
    if not isinstance(reason, Phrase):
        return ""
    if reason.code == "option_closed":
        return _last_change_behind(viewer, reason.values["why"])
    if reason.code == "cannot_pay":
        return _last_change(viewer, reason.values["who"], reason.values["counter"])
    if reason.code == "no_supply":
        return _last_change(viewer, reason.values["unit"], reason.values["supply"])
    return ""


def _last_change(viewer: Viewer, holder: Words, counter: Words) -> str:
    if not isinstance(holder, Name):
        return ""
    label = viewer.words(counter)
    recent, _older = page_before(viewer, sheet=holder.sheet)
    for described in map(describe, viewer.see_all(recent)):
        for part in described.parts:
            if isinstance(part, ChangePart) and part.sheet == holder.sheet and part.text.startswith(label):
                sentence = _("Last changed by %(by)s in №%(seq)d: %(change)s.")
                return sentence % {"by": described.by, "seq": described.seq, "change": part.text}
    return ""
