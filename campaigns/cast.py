"""The sheets and seats that an event mentions, frozen as they stood, so that later changes reveal nothing."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from campaigns.room import Room
from rules.entries import Began, Changed, Checked, Entry, Fired, Rolled, Said
from rules.gunnery import Line
from rules.state import Sheet, World
from rules.words import named_in

Exposure = Literal["hidden", "face", "detail"]


class Member(NamedTuple):
    name: str
    kind: str
    """A sheet's kind, or `seat`."""
    exposure: Exposure
    """How much of it those who do not play it may see."""
    keepers: list[str]


def member_of(room: Room, sheet: Sheet) -> Member:
    veiled = sheet.has("enemy") and not sheet.has("shown")
    exposure: Exposure = "hidden" if sheet.has("hidden") else "face" if veiled else "detail"
    return Member(sheet.text("name"), sheet.kind, exposure, room.keepers(sheet))


def cast_of(room: Room, world: World, keys: Iterable[str]) -> dict[str, Any]:
    """`world` is the sheets after the event, and `room` before it."""
    cast: dict[str, Any] = {}
    for key in keys:
        if sheet := world.get(key):
            cast[key] = member_of(room, sheet)
        elif seat := room.seats.get(key):
            cast[key] = Member(seat.name, "seat", "detail", [])
    return cast


def mentions(entry: Entry) -> Iterator[str]:
    match entry:
        case Began():
            yield from (entry.actor, entry.target)
        case Changed():
            yield from (entry.sheet, entry.path.partition(".")[2])
            for value in (entry.before, entry.after):
                yield value.get("source", "") if isinstance(value, dict) else value if isinstance(value, str) else ""
        case Said():
            yield from (*named_in(entry.words), *(key for key, _ in entry.about))
        case Checked():
            yield from (entry.actor, *_in_lines(entry.lines))
        case Fired():
            yield from (entry.actor, entry.target, *_in_lines(entry.reckoning.rows + entry.reckoning.dice))
        case Rolled():
            yield entry.actor


def _in_lines(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield from (*named_in(line.label), *(key for key, _ in line.about))
