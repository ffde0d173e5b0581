"""The course of a path between two zones: straight if nothing is in its way, and otherwise round the other zones."""

import math
from collections.abc import Iterable
from heapq import heappop, heappush

from rules.engine.map_layout import ZONE_HEIGHT, ZONE_WIDTH, Point

CLEARANCE = 7
"""How far from a zone a path turns. The drawing's margin must hold it."""
HALF_WIDTH = ZONE_WIDTH // 2
HALF_HEIGHT = ZONE_HEIGHT // 2

Candidate = tuple[float, float, list[Point]]
"""The least length of a whole route that begins so, the length so far, and the points so far."""


def route(start: Point, end: Point, centres: Iterable[Point]) -> list[Point]:
    """From the edge of one zone to the edge of the other. All three arguments are centres of zones."""
    obstacles = [centre for centre in centres if centre not in (start, end)]
    turns = _shortest_turns(start, end, obstacles)
    first, last = (turns[0], turns[-1]) if turns else (end, start)
    return [_edge(start, towards=first), *turns, _edge(end, towards=last)]


def _shortest_turns(start: Point, end: Point, obstacles: list[Point]) -> list[Point]:
    """An A* search over the zones' corners. There are no turns if zones lie on top of each other and leave no way."""
    if not any(_crosses(start, end, centre) for centre in obstacles):
        return []
    unreached = {end, *(corner for centre in obstacles for corner in _corners(centre))}
    queue: list[Candidate] = []
    _add_legs(queue, [start], 0.0, unreached, end)
    while queue:
        _estimate, length, course = heappop(queue)
        before, point = course[-2:]
        # Testing a leg is the costly part, so it waits until the leg is the most promising.
        if point not in unreached or any(_crosses(before, point, centre) for centre in obstacles):
            continue
        if point == end:
            return course[1:-1]
        unreached.remove(point)
        _add_legs(queue, course, length, unreached, end)
    return []


def _add_legs(queue: list[Candidate], course: list[Point], length: float, points: set[Point], end: Point) -> None:
    for point in points:
        longer = length + math.dist(course[-1], point)
        heappush(queue, (longer + math.dist(point, end), longer, [*course, point]))


def _corners(centre: Point) -> list[Point]:
    across = HALF_WIDTH + CLEARANCE
    down = HALF_HEIGHT + CLEARANCE
    return [Point(centre.x + x, centre.y + y) for x in (-across, across) for y in (-down, down)]


def _crosses(one: Point, other: Point, centre: Point) -> bool:
    """Whether a leg enters the zone: it does unless a side of the zone, or the leg's own line, parts them."""
    if min(one.x, other.x) >= centre.x + HALF_WIDTH or max(one.x, other.x) <= centre.x - HALF_WIDTH:
        return False
    if min(one.y, other.y) >= centre.y + HALF_HEIGHT or max(one.y, other.y) <= centre.y - HALF_HEIGHT:
        return False
    across = other.x - one.x
    down = other.y - one.y
    off_line = abs(across * (centre.y - one.y) - down * (centre.x - one.x))
    return off_line < abs(across) * HALF_HEIGHT + abs(down) * HALF_WIDTH


def _edge(centre: Point, towards: Point) -> Point:
    """Where a line from a zone's centre leaves it."""
    across = towards.x - centre.x
    down = towards.y - centre.y
    half_zones = max(abs(across) / HALF_WIDTH, abs(down) / HALF_HEIGHT, 1)
    return Point(centre.x + round(across / half_zones), centre.y + round(down / half_zones))
