"""Scenes and operations: the chapters of the log."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.follow_ups import decisions_in, requests_for
from campaigns.actions.moves import request_move
from campaigns.actions.preparation import scene_sheet
from campaigns.actions.removal import close_decisions_of_removed
from campaigns.actions.talk import write_post
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import Denied, needs_name
from campaigns.event_kinds.maps import SceneEnded
from campaigns.event_kinds.payloads import Named, Posted
from campaigns.events.maps import running_map
from campaigns.events.preview_tokens import operation_token, scene_token
from campaigns.models import Event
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


def _check_scene(work: UnitOfWork, seen: str | None) -> None:
    if seen is not None and seen != scene_token(work.ledger.table):
        sentence = _("The scene has changed since you opened this card, so nothing was done. Open the card again.")
        raise Denied("scene_changed", "rules", sentence)


def _check_operation(work: UnitOfWork, seen: str | None) -> None:
    if seen is not None and seen != operation_token(work.ledger.table):
        sentence = _("The operation has changed since you opened this card, so nothing was done. Open the card again.")
        raise Denied("operation_changed", "rules", sentence)


@gm_action
def start_scene(
    work: UnitOfWork, title: str, mission: str = "", present: Collection[str] | None = None, seen: str | None = None
) -> None:
    """With `present`, everyone else is out of the scene."""
    _check_scene(work, seen)
    title = _read_title(title)
    mission = read_text(mission, _("Mission"), LINE_LENGTH)
    if running_map(work.snapshot.book, work.snapshot.world):
        _log_end(work)
    scenes.start_scene(work.ledger, title, mission, present)
    work.log(event_kinds.SCENE, Named(name=title))


@gm_action
def start_prepared(work: UnitOfWork, key: str, completed: bool = False, running: str | None = None) -> None:
    """A running scene is ended first, and `completed` tells of its mission.

    `running` is the title of the scene that the GM saw running, or "" if they saw none.
    """
    scene = scene_sheet(work, key)
    table = work.ledger.table
    if table.running_scene == key:
        raise Denied("already_running", "rules", _("This scene is already running."))
    if running is not None and table.scene_title not in ("", running):
        sentence = _("“%(name)s” has started meanwhile, so nothing was changed. Try again if you mean to end it.")
        raise Denied("scene_changed", "rules", sentence % {"name": table.scene_title})
    if table.scene_title:
        scenes.leave_scene(work.ledger, completed)
        _log_end(work)

    is_return = not scene.prepared
    scenes.open_scene(work.ledger, scene)
    events = [work.log(event_kinds.SCENE, Named(name=scene.name))]
    scenes.take_places(work.ledger, scene, is_return)
    if work.ledger.cards[-1].entries:
        events.append(work.log(event_kinds.PLACES))
    if scene.body and not is_return:
        write_post(work, scene.body)
        events.append(work.log(event_kinds.POST, Posted(addressed=True)))
    for event in events:
        # An event that mentions the scene is secret again if the start is undone.
        work.add_to_cast(event, [key])


@gm_action
def tell_complication(work: UnitOfWork, text: str) -> None:
    write_post(work, text)
    work.log(event_kinds.POST, Posted(addressed=True))


@gm_action
def end_scene(work: UnitOfWork, clear: Collection[str] = (), completed: bool = False, seen: str | None = None) -> None:
    """`clear` may hold `positions`, `enemies` and `pins`. A completed mission counts towards the operation."""
    _check_scene(work, seen)
    scenes.end_scene(work.ledger, clear, completed)
    event = _log_end(work)
    close_decisions_of_removed(work, event, spare_harm=True)


def _log_end(work: UnitOfWork) -> Event:
    """The event keeps the scene's map as it stood before this request."""
    last_map = running_map(work.snapshot.book, work.snapshot.world)
    if not last_map:
        return work.log(event_kinds.SCENE_END)
    event = work.log(event_kinds.SCENE_END, SceneEnded(map=last_map))
    work.add_to_cast(event, last_map.sheet_keys())
    return event


@gm_action
def start_operation(work: UnitOfWork, title: str, seen: str | None = None) -> None:
    _check_operation(work, seen)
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
def end_operation(work: UnitOfWork, refill: bool = False, seen: str | None = None) -> None:
    """End the operation, and put the rulebook's closing move before each player who is not being asked for it yet."""
    _check_operation(work, seen)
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
