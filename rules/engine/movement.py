"""Moving on the map, and what an edit of a zone does to the rest of it."""

from rules.engine.effects.positions import forget_sightings, set_factor, set_range
from rules.engine.ledger import Ledger
from rules.engine.map_layout import Point, is_placed, lay_out
from rules.engine.maps import are_joined, distance, has_paths, is_pinned, zone_of, zones_in_sight
from rules.engine.preparation import take_position
from rules.sheet.book_fields import suppression_name
from rules.sheet.derived import fate, fighters, range_between, riders_of
from rules.sheet.field_types import Group
from rules.state import Sheet
from rules.words import say


def step(ledger: Ledger, sheet: Sheet, zone: Sheet) -> None:
    """Nothing forbids a step: what speaks against it is a warning. A rider who steps away gets off."""
    start = zone_of(ledger.world, sheet)
    ledger.say(say("stepped", who=sheet.ref, zone=zone.ref), "result")
    if start:
        _warn(ledger, sheet, start, zone)
    vehicle = ledger.world.get(sheet.ride)
    parked_in = zone_of(ledger.world, vehicle) if vehicle else None
    if vehicle and parked_in and parked_in is not zone and not parked_in.hidden:
        ledger.say(say("step_leaves_vehicle", who=sheet.ref, vehicle=vehicle.ref), "warn")
        ledger.put(sheet, Sheet.ride.path, None)
    ledger.put(sheet, Sheet.absent.path, None)
    enter(ledger, sheet, zone)


def _warn(ledger: Ledger, sheet: Sheet, start: Sheet, end: Sheet) -> None:
    """A hidden path is warned of like a missing one, or the lack of a warning would give it away."""
    book = ledger.book
    if why_out := fate(book, sheet):
        ledger.say(say("step_despite", who=sheet.ref, state=why_out), "warn")
    elif is_pinned(book, sheet):
        ledger.say(say("step_despite", who=sheet.ref, state=suppression_name(book, sheet.suppression)), "warn")
    for rider in riders_of(ledger.world, sheet):
        if is_pinned(book, rider) and not rider.absent and not rider.is_secret:
            ledger.say(say("step_despite", who=rider.ref, state=suppression_name(book, rider.suppression)), "warn")
    if not are_joined(start, end) and has_paths(zones_in_sight(ledger.world, end.scene)):
        ledger.say(say("step_without_path", start=start.ref, end=end.ref), "warn")


def enter(ledger: Ledger, sheet: Sheet, zone: Sheet) -> None:
    """It and its riders trade their old zone's cover and factors for this one's."""
    riders = [rider for rider in riders_of(ledger.world, sheet) if not rider.absent]
    for mover in (sheet, *riders):
        start = zone_of(ledger.world, mover)
        if start:
            _drop_factors(ledger, mover, [factor_id for factor_id in start.factors if factor_id not in zone.factors])
        take_position(ledger, mover, zone)
        _forget_ranges(ledger, mover)


def join_vehicle(ledger: Ledger, rider: Sheet) -> None:
    """Whoever gets into a vehicle is where it is. A hidden zone stays unknown, and so takes nobody in."""
    vehicle = ledger.world.get(rider.ride)
    parked_in = zone_of(ledger.world, vehicle) if vehicle else None
    if parked_in and not parked_in.hidden and rider.zone != parked_in.key and not rider.absent and not rider.prepared:
        enter(ledger, rider, parked_in)


def _drop_factors(ledger: Ledger, sheet: Sheet, factor_ids: list[str]) -> None:
    for factor_id in factor_ids:
        ledger.assign(sheet, Sheet.factors.at(factor_id), None)


def _forget_ranges(ledger: Ledger, mover: Sheet) -> None:
    """What earlier attacks said of it, or from where it stood, gives way to the map."""
    forget_sightings(ledger, mover)
    ledger.clear(mover, Sheet.sightings.path)
    for other in fighters(ledger.world):
        is_remembered = range_between(ledger.book, mover, other)
        if is_remembered and distance(ledger.world, mover, other, for_gm=False) is not None:
            set_range(ledger, mover, other, "")


def set_zone_value(ledger: Ledger, zone: Sheet, path: str, value: object) -> None:
    """Those who stand in a zone follow its cover, unless they have their own, and its factors."""
    group, _dot, item = path.partition(".")
    occupants = [sheet for sheet in fighters(ledger.world) if zone_of(ledger.world, sheet) is zone]
    if group == Sheet.paths.path:
        _set_path(ledger, zone, ledger.world[item], bool(value), Sheet.paths, instead_of=Sheet.hidden_paths)
    elif group == Sheet.hidden_paths.path:
        _set_path(ledger, zone, ledger.world[item], bool(value), Sheet.hidden_paths, instead_of=Sheet.paths)
    elif group == Sheet.factors.path:
        for sheet in (zone, *occupants):
            set_factor(ledger, sheet, item, bool(value))
    elif path == Sheet.cover.path:
        followers = [sheet for sheet in occupants if sheet.cover == zone.cover]
        for sheet in (zone, *followers):
            ledger.assign(sheet, path, value)
    else:
        if path == Sheet.hidden.path and zone.hidden and not value and zone.in_play:
            _keep_layout(ledger, zone)
        ledger.assign(zone, path, value)


def _set_path(ledger: Ledger, one: Sheet, other: Sheet, on: bool, group: Group[bool], instead_of: Group[bool]) -> None:
    """A path is written on both of its zones, and is either open or hidden."""
    for zone, far_end in ((one, other), (other, one)):
        ledger.assign(zone, group.at(far_end.key), on)
        if on:
            ledger.put(zone, instead_of.at(far_end.key), None)


def _keep_layout(ledger: Ledger, revealed: Sheet) -> None:
    """The zones that players know stay where they are when another is revealed among them."""
    scene = ledger.world.get(revealed.scene)
    if not scene:
        return
    zones = [*zones_in_sight(ledger.world, scene.key), revealed]
    centres = lay_out(zones, bool(scene.image))
    for zone in zones:
        if not is_placed(zone):
            place_zone(ledger, zone, centres[zone.key])


def place_zone(ledger: Ledger, zone: Sheet, centre: Point) -> None:
    ledger.assign(zone, Sheet.x.path, centre.x)
    ledger.assign(zone, Sheet.y.path, centre.y)
