"""Open decisions, described to one reader. Rows stay in here, and only what has passed the filter comes out."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import takewhile

from django.utils.translation import gettext as _

from campaigns.events.description import describe
from campaigns.events.parts import DescriptionPart, DicePart, FirePart, TextPart
from campaigns.events.queries import events_of
from campaigns.events.questions import decision_for, pending, title_of
from campaigns.models import Decision
from campaigns.visibility import Viewer, awaited_seats
from rules.engine.effects.checks import is_help_from, late_moves_for
from rules.engine.entries import Began
from rules.sheet.derived import party


@dataclass(frozen=True)
class LateMoveButton:
    """A move, other than the rulebook's late help, with which the reader could change a held roll."""

    move: str
    name: str
    maker: str
    target: str


@dataclass(frozen=True)
class DecisionSummary:
    """What a list of open decisions says of one."""

    key: str
    at: datetime
    heading: str
    """Who does what to whom."""
    title: str
    """Empty unless the reader may answer or help, since it can give away such things as an enemy's defences."""
    awaited_names: tuple[str, ...]
    """Empty if it waits for the GM."""
    is_own: bool
    can_answer: bool
    helper: str
    """The key of the reader's character who could still help this held roll."""
    helped: str
    """The key of the sheet that `helper` would help."""
    late_moves: tuple[LateMoveButton, ...]


@dataclass(frozen=True)
class DecisionDetails:
    """What stands round the form on which a decision is answered."""

    key: str
    at: datetime
    heading: str
    title: str
    form_name: str
    move_name: str
    rule: str
    """The move's text, if the GM has asked for this move."""
    opened_by: int
    secret: bool
    lead_up: tuple[DescriptionPart, ...]
    """The last roll and what was said of it, so that a phone shows the result and the choice together."""
    late_moves: tuple[LateMoveButton, ...]


def own_and_other_keys(viewer: Viewer) -> tuple[list[str], list[str]]:
    """The decisions that wait for this reader, and the rest that they know of. Both have the oldest first."""
    own = []
    others = []
    for decision in viewer.decisions():
        if viewer.is_awaited(decision):
            own.append(decision.key)
        else:
            others.append(decision.key)
    return own, others


def summary_of(viewer: Viewer, key: str) -> DecisionSummary:
    """`key` comes from `own_and_other_keys`."""
    decision = viewer.snapshot.decisions[key]
    can_answer = viewer.answers(decision)
    helper = "" if can_answer else _helper_for(viewer, decision)
    late_moves = _late_moves(viewer, decision)
    return DecisionSummary(
        key=key,
        at=decision.at,
        heading=_heading(viewer, decision),
        title=title_of(viewer, decision) if can_answer or helper or late_moves else "",
        awaited_names=tuple(viewer.name_of(seat) for seat in awaited_seats(viewer.snapshot, decision)),
        is_own=viewer.is_awaited(decision),
        can_answer=can_answer,
        helper=helper,
        helped=decision.actor if helper else "",
        late_moves=late_moves,
    )


def details_of(viewer: Viewer, key: str) -> DecisionDetails:
    """Refuses a decision that the reader may not answer."""
    decision = decision_for(viewer, key)
    move = viewer.known_move(decision.move, decision.version)
    # The rule of the closing move is about the end of an operation, which a last letter is not.
    subject = viewer.snapshot.world.get(decision.subject)
    shows_rule = decision.form == "asked" and not (subject and subject.status)
    return DecisionDetails(
        key=key,
        at=decision.at,
        heading=_heading(viewer, decision),
        title=title_of(viewer, decision),
        form_name=decision.form,
        move_name=viewer.words(move.name) if move else "",
        rule=viewer.words(move.text) if move and shows_rule else "",
        opened_by=decision.opened_by,
        secret=decision.secret,
        lead_up=tuple(_lead_up(viewer, decision)),
        late_moves=_late_moves(viewer, decision),
    )


def late_writers(viewer: Viewer) -> tuple[str, ...]:
    """For a GM, the names of the characters who have yet to make the closing move that they owe or were asked for."""
    move_id = viewer.book.operations.closing_move
    if not move_id or not viewer.gm:
        return ()
    asked = {decision.actor for decision in viewer.decisions() if decision.move == move_id}
    characters = {sheet.key: sheet for sheet in viewer.sheets("character")}
    return tuple(sheet.name for sheet in party(characters) if sheet.unwritten or sheet.key in asked)


def is_being_asked(viewer: Viewer, move_id: str, actor: str) -> bool:
    return any(decision.move == move_id and decision.actor == actor for decision in viewer.decisions())


def open_titles(viewer: Viewer, most: int) -> tuple[str, ...]:
    """The titles of the oldest decisions that the reader may answer."""
    answerable = [decision for decision in viewer.decisions() if viewer.answers(decision)]
    return tuple(_title_with_actor(viewer, decision) for decision in answerable[:most])


def _title_with_actor(viewer: Viewer, decision: Decision) -> str:
    """Several characters often face the same choice."""
    title = title_of(viewer, decision)
    name = viewer.names("character").get(decision.actor, "")
    return title if name in title else f"{name}: {title}"


def _helper_for(viewer: Viewer, decision: Decision) -> str:
    if decision.kind != "hold" or not viewer.book.late_help:
        return ""
    roller = viewer.snapshot.world[decision.actor]
    if roller.enemy or not roller.is_character:
        return ""
    living = (key for key in viewer.own_characters() if viewer.snapshot.world[key].in_play)
    return next((key for key in living if not _has_tried_to_help(viewer, decision, key)), "")


def _has_tried_to_help(viewer: Viewer, decision: Decision, helper: str) -> bool:
    """The button is offered once for a roll. A help that worked is among its modifiers, and a miss only in the log."""
    held = pending(decision).thread.frames[-1].steps[0]
    if any(is_help_from(line, helper) for line in held.lines):
        return True
    later = events_of(viewer).filter(seq__gt=decision.opened_by, undone_by=None)
    tries = later.filter(move=viewer.book.late_help, actor=helper, has_roll=True)
    headings = (entry for event in tries for entry in event.logged if isinstance(entry, Began))
    return any(heading.target == decision.actor for heading in headings)


def _late_moves(viewer: Viewer, decision: Decision) -> tuple[LateMoveButton, ...]:
    if decision.kind != "hold" or not any(move.after_dice for move in viewer.book.all_moves.values()):
        return ()
    own = viewer.own_characters()
    buttons = []
    for late in late_moves_for(viewer.book, viewer.snapshot.world, pending(decision)):
        target = "" if late.maker == decision.actor else decision.actor
        if late.maker in own and not (target and late.move == viewer.book.late_help):
            name = viewer.words(viewer.book.all_moves[late.move].name)
            buttons.append(LateMoveButton(late.move, name, late.maker, target))
    return tuple(buttons)


def _heading(viewer: Viewer, decision: Decision) -> str:
    target = decision.thread["frames"][-1]["target"]
    names = [viewer.name_of(key) for key in dict.fromkeys((decision.actor, target)) if key]
    who_does_what = " · ".join(filter(None, (*names[:1], _deed(viewer, decision))))
    return " → ".join([who_does_what, *names[1:]])


def _deed(viewer: Viewer, decision: Decision) -> str:
    if decision.form == "asked" and viewer.answers(decision):
        # The decision's title already names the move.
        return ""
    move = viewer.known_move(decision.move, decision.version)
    if move:
        return viewer.words(move.name)
    return _("Harm") if decision.kind == "harm" else ""


def _lead_up(viewer: Viewer, decision: Decision) -> list[DescriptionPart]:
    just_written = [event for event in viewer.snapshot.latest if event.seq == decision.opened_by]
    opening = just_written or events_of(viewer).filter(seq=decision.opened_by)
    seen = next(viewer.see_all(opening), None)
    if not seen:
        return []
    parts = describe(seen).parts
    # The title of a choice about harm already says how much.
    tones = ("plain", "warn") if decision.kind == "harm" else ("result", "quote")
    rolls = [part for part in parts if isinstance(part, DicePart)]
    # A group's attack has no roll that counts until one is chosen, and that choice lists each shooter's results.
    is_group_attack = decision.thread["frames"][-1].get("pools")
    if not rolls or is_group_attack:
        return _texts_in(parts, tones)
    # Of an attack on several targets, show the roll against this decision's owner.
    owner_name = viewer.name_of(decision.owner)
    rolls_at_owner = [roll for roll in rolls if isinstance(roll, FirePart) and roll.target == owner_name]
    place = parts.index((rolls_at_owner or rolls)[-1])
    until_next_roll = takewhile(lambda part: not isinstance(part, DicePart), parts[place + 1 :])
    return [*_texts_in(parts[:place], ("quote",)), parts[place], *_texts_in(until_next_roll, tones)]


def _texts_in(parts: Iterable[DescriptionPart], tones: tuple[str, ...]) -> list[DescriptionPart]:
    return [part for part in parts if isinstance(part, TextPart) and part.tone in tones]
