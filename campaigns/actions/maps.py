"""Steps on a map, and drawing one. A zone's own values are edited like any other sheet's."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.pictures import store_picture
from campaigns.actions.preparation import scene_sheet
from campaigns.actions.sheet_values import apply_values
from campaigns.actions.sheets import check_room_for, log_edit
from campaigns.actions.unit_of_work import UnitOfWork, gm_action, player_action
from campaigns.audience import EVERYONE, GMS
from campaigns.errors import Denied, needs_name, not_found
from campaigns.models import new_key
from rules.engine import movement
from rules.engine.map_layout import Point
from rules.engine.maps import is_on_running_map, zone_of, zones_in_sight
from rules.engine.preparation import starting_zone, take_position, zones_of
from rules.sheet.derived import is_present, party
from rules.sheet.fields import NAME_LENGTH
from rules.sheet.kinds import kind_of
from rules.state import Sheet, SheetKind, without_empty
from sheets.pictures import Jpeg
from sheets.zone_line import read_zones

MAX_ZONES = 30


@player_action
def step(work: UnitOfWork, key: str, zone_key: str) -> None:
    """A step to where the token already stands does nothing."""
    if not kind_of(work.viewer.own_sheet(key)).fights:
        raise Denied("not_a_token", "malformed", _("Only a character, a unit or a vehicle can move on the map."))
    world = work.ledger.world
    sheet = world[key]
    zone = _zone(work, zone_key)
    if sheet.prepared and sheet.scene == zone.scene:
        work.ledger.assign(sheet, Sheet.zone.path, zone.key)
        log_edit(work, sheet)
        return
    if sheet.prepared or not is_on_running_map(world, zone):
        raise Denied("other_scene", "rules", _("This zone is on the map of another scene."))
    if zone_of(world, sheet) is zone:
        return
    movement.step(work.ledger, sheet, zone)
    work.log(event_kinds.STEP, actor=key, audience=GMS if zone.hidden else EVERYONE)


def _zone(work: UnitOfWork, key: str) -> Sheet:
    if work.viewer.sheet(key).kind != "zone":
        raise not_found()
    return work.ledger.world[key]


@gm_action
def add_zones(work: UnitOfWork, scene_key: str, typed: str) -> list[str]:
    """Each is joined to the one before it. With no `scene_key`, they are the running scene's. Returns their keys."""
    described = read_zones(work.snapshot.book, typed)
    if not described:
        raise needs_name()
    world = work.ledger.world
    scene = scene_sheet(work, scene_key) if scene_key else _running_scene(work)
    had_map = bool(zones_in_sight(world, scene.key))
    if len(zones_of(world, scene.key)) + len(described) > MAX_ZONES:
        raise Denied("too_many_zones", "rules", _("A map holds at most %(most)d zones.") % {"most": MAX_ZONES})

    added = []
    for values in described:
        # Only zones in sight carry the chain on, so a hidden one leaves no break in it.
        last = zones_in_sight(world, scene.key)[-1:]
        zone = _new_sheet(work, "zone", values | {Sheet.scene.path: scene.key, Sheet.prepared.path: scene.prepared})
        for neighbour in last:
            movement.set_zone_value(work.ledger, zone, Sheet.paths.at(neighbour.key), True)
        added.append(zone.key)
    if not had_map and scene.key == work.ledger.table.running_scene:
        _bring_party(work, scene)
    if scene.prepared:
        _log_arranging(work, scene.key)
    else:
        work.log(event_kinds.ZONES, audience=GMS if all(world[key].hidden for key in added) else EVERYONE)
    return added


def _running_scene(work: UnitOfWork) -> Sheet:
    """A scene that was not prepared gets its sheet now."""
    table = work.ledger.table
    if table.running_scene:
        return work.ledger.world[table.running_scene]
    if not table.scene_title:
        raise Denied("no_scene", "rules", _("A map belongs to a scene. Start one first."))
    values = {Sheet.name.path: table.scene_title[:NAME_LENGTH], Sheet.mission.path: table.mission}
    scene = _new_sheet(work, "scene", values)
    work.ledger.put(table, Sheet.running_scene.path, scene.key)
    return scene


def _new_sheet(work: UnitOfWork, kind: SheetKind, values: dict[str, Any]) -> Sheet:
    check_room_for(work, 1)
    # It begins as a removed sheet, so that its arrival can be undone.
    stored = without_empty(values) | {Sheet.removed.path: True}
    sheet = Sheet(new_key(), kind, stored)
    work.ledger.world[sheet.key] = sheet
    work.ledger.put(sheet, Sheet.removed.path, None)
    return sheet


def _bring_party(work: UnitOfWork, scene: Sheet) -> None:
    world = work.ledger.world
    if start := starting_zone(world, scene):
        for sheet in party(world):
            if is_present(world, sheet) and not zone_of(world, sheet):
                take_position(work.ledger, sheet, start)


@gm_action
def place_zone(work: UnitOfWork, key: str, x: str, y: str) -> None:
    zone = _zone(work, key)
    apply_values(work, zone, {Sheet.x.path: x, Sheet.y.path: y})
    # The very corner would read as no place at all.
    if not zone.x and not zone.y:
        movement.place_zone(work.ledger, zone, Point(1, 1))
    _log_arranging(work, key)


@gm_action
def tidy(work: UnitOfWork, scene_key: str) -> None:
    """Forget where the zones were dragged to."""
    for zone in zones_of(work.ledger.world, scene_sheet(work, scene_key).key).values():
        movement.place_zone(work.ledger, zone, Point(0, 0))
    _log_arranging(work, scene_key)


@gm_action
def set_picture(work: UnitOfWork, scene_key: str, jpeg: Jpeg | None) -> None:
    """None takes it away."""
    scene = scene_sheet(work, scene_key)
    picture_id = None
    if jpeg:
        picture_id = new_key()
        store_picture(work, picture_id, jpeg)
    work.ledger.assign(scene, Sheet.image.path, picture_id)
    _log_arranging(work, scene_key)


def _log_arranging(work: UnitOfWork, key: str) -> None:
    work.log(event_kinds.PREPARATION, actor=key, audience=GMS)
