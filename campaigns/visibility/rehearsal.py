"""A scene as players would get it, worked out on a copy of the campaign. Nothing is saved."""

from dataclasses import replace

from campaigns.errors import forbidden, not_found
from campaigns.visibility.viewer import Viewer
from rules.engine import Ledger, scenes


def onlooker_after_start(gm: Viewer, scene_key: str) -> Viewer:
    """A reader with no sheet of their own, just after this scene has started. The real rules and filter apply."""
    if not gm.gm:
        raise forbidden()
    if gm.sheet(scene_key).kind != "scene":
        raise not_found()
    ledger = Ledger(gm.book, gm.snapshot.world)
    scene = ledger.world[scene_key]
    if ledger.table.running_scene != scene_key:
        is_return = not scene.prepared
        if ledger.table.scene_title:
            scenes.leave_scene(ledger, completed=False)
        scenes.open_scene(ledger, scene)
        scenes.take_places(ledger, scene, is_return)
    return Viewer(replace(gm.snapshot, world=ledger.world))
