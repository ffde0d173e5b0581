"""The rulebook's reaction to a shot is the same move whether the shot's card offers it or it is made unasked."""

from collections.abc import Iterable

from rules.engine.exchange import Pending
from rules.engine.modes.sent import DICE_FORM
from rules.engine.steps import React, Shoot, Shot, Volley
from rules.engine.threads import Thread
from rules.schema.book import Book

INTERRUPTIBLE_FORMS = ("hold", "react", DICE_FORM)
"""The decisions that another move can settle: a check held for help, and a shot whose dice have not fallen."""


def is_reaction(book: Book, move_id: str) -> bool:
    return book.fire is not None and move_id == book.fire.reaction


def oldest_shot_at(book: Book, own: Thread, decisions: Iterable[Pending]) -> Pending | None:
    """The shot that the reaction in this new thread answers. The two must share their rulebook and their secrecy."""
    for decision in decisions:
        is_at_actor = decision.thread.frames[-1].target == own.frames[-1].actor
        if is_at_actor and _shot_of(decision) and decision.thread.secret == own.secret and decision.book == book:
            return decision
    return None


def before_shot(own: Thread, decision: Pending) -> Thread:
    """The shot's thread, in which the reaction now comes first and the damage dice after it."""
    shot = _shot_of(decision)
    assert shot
    thread = decision.thread.snapshot()
    thread.frames[-1].steps[0] = Shoot(shot=shot, reacted=True)
    thread.frames.append(own.frames[-1])
    thread.waived = own.waived
    thread.external = thread.external or own.external
    return thread


def _shot_of(decision: Pending) -> Shot | None:
    step = decision.thread.frames[-1].steps[0]
    return step.shot if isinstance(step, React | Volley) else None
