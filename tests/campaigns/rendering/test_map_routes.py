"""Paths keep out of the zones that they do not join."""

from itertools import combinations, pairwise

from campaigns.rendering.map_routes import route
from rules.engine.map_layout import Point

GRID = [Point(96 + 192 * column, 70 + 140 * row) for row in range(4) for column in range(3)]


def points_along(course):
    for one, other in pairwise(course):
        for step in range(51):
            yield one.x + (other.x - one.x) * step / 50, one.y + (other.y - one.y) * step / 50


def test_neighbours_are_joined_straight_from_edge_to_edge():
    assert route(GRID[0], GRID[1], GRID) == [(176, 70), (208, 70)]


def test_no_path_of_a_full_map_enters_a_third_zone():
    for start, end in combinations(GRID, 2):
        others = set(GRID) - {start, end}
        for x, y in points_along(route(start, end, GRID)):
            assert not any(abs(x - zone.x) < 79 and abs(y - zone.y) < 51 for zone in others), (start, end)


def test_a_zone_under_another_is_still_joined():
    start, cover, end = Point(0, 0), Point(10, 0), Point(400, 0)
    assert route(start, end, [start, cover, end]) == [(80, 0), (320, 0)]
