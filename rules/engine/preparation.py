"""What belongs to a prepared scene, and stays out of play until that scene starts.

Each such sheet carries `prepared`, so that the filter and the rules can tell it from the sheet alone.
"""

from rules.engine.ledger import Ledger
from rules.state import Sheet, World


def scenes_in_order(world: World) -> list[Sheet]:
    """Those that were never given a place come last, the oldest first."""
    scenes = [sheet for sheet in world.values() if sheet.kind == "scene" and not sheet.removed]
    return sorted(scenes, key=lambda scene: (not scene.order, scene.order))


def members_of(world: World, scene_key: str) -> list[Sheet]:
    """The zones, combatants, clocks and notes of a scene."""
    return [sheet for sheet in world.values() if _scene_key(sheet) == scene_key and not sheet.removed]


def _scene_key(sheet: Sheet) -> str | None:
    """The table keeps a title under the same path."""
    return None if sheet.kind == "table" else sheet.scene


def follow_scene(ledger: Ledger, sheet: Sheet) -> None:
    """A sheet is prepared for as long as its scene is."""
    if sheet.kind in ("table", "scene"):
        return
    scene = ledger.world.get(sheet.scene)
    ledger.put(sheet, Sheet.prepared.path, bool(scene and scene.prepared))


def follow_scenes(ledger: Ledger) -> None:
    """Call this when a scene has started, and after an undo."""
    for sheet in ledger.world.values():
        follow_scene(ledger, sheet)


def remove_members(ledger: Ledger, scene: Sheet) -> None:
    """A scene that is removed takes its map with it, and whatever has not come into play."""
    for sheet in members_of(ledger.world, scene.key):
        if sheet.prepared or sheet.kind == "zone":
            ledger.put(sheet, Sheet.removed.path, True)
