"""What belongs to a prepared scene, and stays out of play until that scene starts.

Each such sheet carries `prepared`, so that the filter and the rules can tell it from the sheet alone.
"""

from collections.abc import Container, Iterable, Mapping
from typing import Any

from rules.engine.effects.positions import set_factor
from rules.engine.ledger import Ledger
from rules.sheet.entry_links import with_new_links
from rules.sheet.field_types import Field, Group
from rules.sheet.fields import declared_at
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


def zones_of(world: World, scene_key: str) -> dict[str, Sheet]:
    return {sheet.key: sheet for sheet in members_of(world, scene_key) if sheet.kind == "zone"}


def starting_zone(world: World, scene: Sheet) -> Sheet | None:
    """The one that the GM chose. Otherwise the first that players can see, and if possible one with no enemy in it."""
    zones = zones_of(world, scene.key)
    if scene.start_zone in zones:
        return zones[scene.start_zone]
    held = {sheet.zone for sheet in members_of(world, scene.key) if sheet.enemy}
    in_sight = [zone for zone in zones.values() if not zone.hidden]
    return min(in_sight, key=lambda zone: zone.key in held, default=None)


def take_position(ledger: Ledger, sheet: Sheet, zone: Sheet) -> None:
    """Stand in a zone, and take its cover and factors."""
    ledger.assign(sheet, Sheet.zone.path, zone.key)
    if not ledger.book.fire:
        return
    ledger.assign(sheet, Sheet.cover.path, zone.cover)
    for factor_id in zone.factors:
        if factor_id in ledger.book.fire.factors:
            set_factor(ledger, sheet, factor_id, True)


def fresh_copies(sheets: Iterable[Sheet]) -> list[Sheet]:
    """The sheets as they would be prepared again: unharmed, nobody's, and linked only to each other."""
    originals = {sheet.key: sheet for sheet in sheets}
    copies = []
    for sheet in originals.values():
        values = {path: value for path, value in sheet.values.items() if _is_copied(sheet, path, originals)}
        copies.append(Sheet(sheet.key, sheet.kind, values))
    return copies


def _is_copied(sheet: Sheet, path: str, keys: Container[str]) -> bool:
    field = declared_at(sheet.kind, path)
    if not field or not can_be_prepared(field):
        return False
    if path == Sheet.absent.path:
        # Once its scene has been played, this only says that the party has moved on.
        return sheet.prepared
    return not field.links_to or _linked_key(field, path, sheet.values[path]) in keys


def can_be_prepared(field: Field) -> bool:
    """Whether the value means anything outside the campaign and the play that it came from."""
    return field.cloned and field.shape != "seat" and field.path not in (Sheet.prepared.path, Sheet.removed.path)


def _linked_key(field: Field, path: str, value: Any) -> str:
    return path.partition(".")[2] if isinstance(field, Group) else value


def with_keys(sheet: Sheet, new_keys: Mapping[str, str]) -> Sheet:
    """The sheet under its new key, with its links following. `new_keys` has every key that it links to."""
    values = {}
    for path, value in sheet.values.items():
        field = declared_at(sheet.kind, path)
        if field and field.is_long_text:
            values[path] = with_new_links(value, new_keys)
        elif not field or not field.links_to:
            values[path] = value
        elif isinstance(field, Group):
            values[field.at(new_keys[_linked_key(field, path, value)])] = value
        else:
            values[path] = new_keys[value]
    return Sheet(new_keys[sheet.key], sheet.kind, values)


def put_in_order(ledger: Ledger, scenes: Iterable[Sheet]) -> None:
    for place, scene in enumerate(scenes, 1):
        ledger.put(scene, Sheet.order.path, place)
