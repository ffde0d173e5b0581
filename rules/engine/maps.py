"""What follows from a map: who stands where, which zones are joined, and how far apart two combatants are."""

from collections.abc import Collection

from rules.engine.preparation import zones_of
from rules.schema.book import Book
from rules.state import TABLE, Sheet, World


def zone_of(world: World, sheet: Sheet) -> Sheet | None:
    """The zone in which it stands, if that is on the map of the running scene."""
    zone = world.get(sheet.zone)
    if zone and not sheet.absent and is_on_running_map(world, zone):
        return zone
    return None


def is_on_running_map(world: World, zone: Sheet) -> bool:
    return bool(zone.scene) and zone.scene == world[TABLE].running_scene and not zone.removed


def are_joined(one: Sheet, other: Sheet) -> bool:
    """By a path that is not a hidden one."""
    return other.key in one.paths or one.key in other.paths


def are_secretly_joined(one: Sheet, other: Sheet) -> bool:
    return other.key in one.hidden_paths or one.key in other.hidden_paths


def has_paths(zones: Collection[Sheet]) -> bool:
    """On a map with no paths, any zone can be reached from any other."""
    keys = {zone.key for zone in zones}
    return any(key in keys for zone in zones for key in zone.paths)


def zones_in_sight(world: World, scene_key: str) -> list[Sheet]:
    return [zone for zone in zones_of(world, scene_key).values() if not zone.hidden]


def paths_between(world: World, start: Sheet, end: Sheet) -> int | None:
    """The fewest paths that lead from one zone to the other. None of them goes through anything hidden."""
    unreached = {zone.key: zone for zone in (*zones_in_sight(world, start.scene), end) if zone.key != start.key}
    reached = [start]
    paths = 0
    while reached:
        if end.key not in unreached:
            return paths
        reached = [zone for zone in unreached.values() if any(are_joined(zone, last) for last in reached)]
        for zone in reached:
            del unreached[zone.key]
        paths += 1
    return None


def distance(world: World, one: Sheet, other: Sheet, for_gm: bool) -> int | None:
    """The paths between two combatants. A player is told nothing of one who stands in a hidden zone."""
    start = zone_of(world, one)
    end = zone_of(world, other)
    if not start or not end or (not for_gm and (start.hidden or end.hidden)):
        return None
    return paths_between(world, start, end)


def range_over(book: Book, paths: int | None) -> str:
    """One zone is the shortest range, and each path makes it one longer."""
    bands = list(book.fire.ranges) if book.fire else []
    if paths is None or not bands:
        return ""
    return bands[min(paths, len(bands) - 1)]


def is_pinned(book: Book, sheet: Sheet) -> bool:
    """It is on the last named step of the suppression ladder, or past it."""
    steps = len(book.fire.suppression) if book.fire else 0
    return 0 < steps <= sheet.suppression
