"""Where each zone lies on the paper. A zone that nobody has placed gets a slot in a winding row.

What players see must not depend on what is hidden, so hidden zones get their slots last.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import count
from typing import NamedTuple

from rules.state import Sheet

ZONE_WIDTH = 160
ZONE_HEIGHT = 104
SLOT_WIDTH = 192
SLOT_HEIGHT = 140
PICTURE_WIDTH = 3 * SLOT_WIDTH
PICTURE_HEIGHT = 3 * SLOT_HEIGHT
MOST_IN_TWO_COLUMNS = 6


class Point(NamedTuple):
    x: int
    y: int


def is_placed(zone: Sheet) -> bool:
    return bool(zone.x or zone.y)


def lay_out(zones: Collection[Sheet], has_picture: bool) -> dict[str, Point]:
    """The centre of each zone, by its key."""
    in_sight = [zone for zone in zones if not zone.hidden]
    hidden = [zone for zone in zones if zone.hidden]
    columns = 3 if has_picture or len(in_sight) > MOST_IN_TWO_COLUMNS else 2
    centres: dict[str, Point] = {}
    _add_centres(centres, in_sight, columns)
    _add_centres(centres, hidden, columns)
    return centres


def _add_centres(centres: dict[str, Point], zones: list[Sheet], columns: int) -> None:
    """A placed zone still counts for its slot, so that dragging one zone leaves the others where they were."""
    own_slots = [_slot(number, columns) for number in range(len(centres), len(centres) + len(zones))]
    centres |= {zone.key: Point(zone.x, zone.y) for zone in zones if is_placed(zone)}
    for zone, slot in zip(zones, own_slots, strict=True):
        if zone.key not in centres and _is_free(slot, centres.values()):
            centres[zone.key] = slot
    free_slots = _free_slots(centres, columns)
    for zone in zones:
        if zone.key not in centres:
            centres[zone.key] = next(free_slots)


def _free_slots(centres: dict[str, Point], columns: int) -> Iterator[Point]:
    slots = (_slot(number, columns) for number in count())
    return (slot for slot in slots if _is_free(slot, centres.values()))


def _slot(number: int, columns: int) -> Point:
    """Every other row runs backwards, so that each slot is beside the one before it."""
    row, column = divmod(number, columns)
    if row % 2:
        column = columns - 1 - column
    return Point(column * SLOT_WIDTH + SLOT_WIDTH // 2, row * SLOT_HEIGHT + SLOT_HEIGHT // 2)


def _is_free(slot: Point, taken: Iterable[Point]) -> bool:
    return not any(abs(slot.x - other.x) < ZONE_WIDTH and abs(slot.y - other.y) < ZONE_HEIGHT for other in taken)
