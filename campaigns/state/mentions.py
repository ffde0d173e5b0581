"""The sheets and seats that an event mentions, frozen as they stood, so that later changes reveal nothing."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from campaigns.state.snapshot import CampaignSnapshot
from rules.engine.attack_math import Line
from rules.engine.entries import Began, Changed, Checked, Entry, Fired, Rolled, Said
from rules.state import Sheet, World
from rules.words import named_in

Exposure = Literal["hidden", "face", "detail"]


class Mention(NamedTuple):
    name: str
    kind: str
    """A sheet's kind, or `seat`."""
    exposure: Exposure
    """How much of it those who do not play it may see."""
    keepers: list[str]


def exposure_of(sheet: Sheet) -> Exposure:
    if sheet.has("hidden"):
        return "hidden"
    if sheet.has("enemy") and not sheet.has("shown"):
        return "face"
    return "detail"


def mention_of(snapshot: CampaignSnapshot, sheet: Sheet) -> Mention:
    return Mention(sheet.text("name"), sheet.kind, exposure_of(sheet), snapshot.keepers(sheet))


def cast_of(snapshot: CampaignSnapshot, world: World, keys: Iterable[str]) -> dict[str, Any]:
    """`world` is the sheets after the event, and `room` before it."""
    cast: dict[str, Any] = {}
    for key in keys:
        if sheet := world.get(key):
            cast[key] = mention_of(snapshot, sheet)
        elif seat := snapshot.seats.get(key):
            cast[key] = Mention(seat.name, "seat", "detail", [])
    return cast


def keys_mentioned_in(entries: Iterable[Entry]) -> Iterator[str]:
    """Every string that may be the key of a sheet or a seat. `cast_of` keeps those that are."""
    for entry in entries:
        yield from mentioned_keys(entry)


def mentioned_keys(entry: Entry) -> Iterator[str]:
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
