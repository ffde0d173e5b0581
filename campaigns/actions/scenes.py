"""Scenes and operations: the chapters of the log."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.follow_ups import decisions_in, requests_for
from campaigns.actions.moves import request_move
from campaigns.actions.removal import close_decisions_of_removed
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import needs_name
from campaigns.event_kinds.payloads import Named
from rules.engine import Perform, scenes
from rules.sheet.derived import party
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.values import read_text
from rules.words import say, series


def _read_title(text: str) -> str:
    title = read_text(text, _("Title"), LINE_LENGTH)
    if not title:
        raise needs_name()
    return title


@gm_action
def start_scene(work: UnitOfWork, title: str, mission: str = "", present: Collection[str] | None = None) -> None:
    """With `present`, everyone else is out of the scene."""
    title = _read_title(title)
    mission = read_text(mission, _("Mission"), LINE_LENGTH)
    scenes.start_scene(work.ledger, title, mission, present)
    work.log(event_kinds.SCENE, Named(name=title))


@gm_action
def end_scene(work: UnitOfWork, clear: Collection[str] = (), completed: bool = False) -> None:
    """`clear` may hold `positions`, `enemies` and `pins`. A completed mission counts towards the operation."""
    scenes.end_scene(work.ledger, clear, completed)
    event = work.log(event_kinds.SCENE_END)
    close_decisions_of_removed(work, event, spare_harm=True)


@gm_action
def start_operation(work: UnitOfWork, title: str) -> None:
    title = _read_title(title)
    book = work.snapshot.book
    move_id = book.operations.closing_move
    asked = [sheet.key for sheet in party(work.ledger.world) if requests_for(work, move_id, sheet.key)]
    scenes.start_operation(work.ledger, title, asked)
    late = [sheet.ref for sheet in party(work.ledger.world) if sheet.unwritten]
    if move_id and late:
        work.ledger.say(say("letters_unwritten", move=book.all_moves[move_id].name, who=series(late)), "warn")
    work.log(event_kinds.OPERATION, Named(name=title))


@gm_action
def end_operation(work: UnitOfWork, refill: bool = False) -> None:
    """End the operation, and put the rulebook's closing move before each player who is not being asked for it yet."""
    steps = scenes.end_operation(work.ledger, refill)
    work.run(Perform(steps=steps, chain=work.chain), event_kinds.OPERATION_END)
    book = work.snapshot.book
    move_id = book.operations.closing_move
    if not move_id:
        return
    world = work.ledger.world
    for sheet in party(world):
        not_asked_for = len(sheet.unwritten) - len(requests_for(work, move_id, sheet.key))
        for _letter in range(not_asked_for):
            request_move(work, move_id, sheet.key)
    for sheet in scenes.closing_move_makers(book, world):
        if sheet.status == "dead" and not decisions_in(work, move_id, sheet.key):
            request_move(work, move_id, sheet.key)
