"""Arranging prepared scenes. What is in a scene is made and edited like any other sheet."""

from collections.abc import Sequence

from campaigns import event_kinds
from campaigns.actions.sheets import check_room_for
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.audience import GMS
from campaigns.errors import not_found
from campaigns.models import new_key
from rules.engine.preparation import fresh_copies, members_of, put_in_order, scenes_in_order, with_keys
from rules.sheet.kinds import kind_of
from rules.state import Sheet
from sheets.numbering import clone_name


def scene_sheet(work: UnitOfWork, key: str) -> Sheet:
    """The working copy of a scene."""
    if work.viewer.sheet(key).kind != "scene":
        raise not_found()
    return work.ledger.world[key]


@gm_action
def move_scene(work: UnitOfWork, key: str, place: int) -> None:
    """Put a scene at this place in the list, counting from 1."""
    scene = scene_sheet(work, key)
    scenes = [other for other in scenes_in_order(work.ledger.world) if other is not scene]
    scenes.insert(place - 1, scene)
    put_in_order(work.ledger, scenes)
    work.log(event_kinds.PREPARATION, actor=key, audience=GMS)


@gm_action
def copy_scene(work: UnitOfWork, key: str) -> str:
    """A prepared copy with all that is in it, next in the list. The result is its key."""
    scene = scene_sheet(work, key)
    scenes = scenes_in_order(work.ledger.world)
    names = {other.name for other in scenes}
    members = [sheet for sheet in members_of(work.ledger.world, key) if not work.snapshot.is_a_players(sheet)]
    copies = fresh_copies([scene, *members])
    copies[0].values[Sheet.name.path] = clone_name(scene.name, names, names)
    copy = add_prepared(work, copies)[0]
    scenes.insert(scenes.index(scene) + 1, copy)
    put_in_order(work.ledger, scenes)
    work.log(event_kinds.PREPARATION, actor=copy.key, audience=GMS)
    return copy.key


def add_prepared(work: UnitOfWork, sheets: Sequence[Sheet]) -> list[Sheet]:
    """Add sheets that link only to each other, under new keys. Their values are trusted, and the caller logs."""
    check_room_for(work, len(sheets))
    new_keys = {sheet.key: new_key() for sheet in sheets}
    added = [with_keys(sheet, new_keys) for sheet in sheets]
    for sheet in added:
        if sheet.kind == "scene" or sheet.scene:
            sheet.values[Sheet.prepared.path] = True
        if kind_of(sheet).fights:
            sheet.values[Sheet.owner.path] = work.viewer.key
        # It begins as a removed sheet, so that its arrival can be undone.
        sheet.values[Sheet.removed.path] = True
        work.ledger.world[sheet.key] = sheet
        work.ledger.put(sheet, Sheet.removed.path, None)
    return added
