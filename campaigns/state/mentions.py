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
    """Of a note, which nobody plays: the seats that it was shown to while hidden."""


def exposure_of(sheet: Sheet) -> Exposure:
    if sheet.is_secret:
        return "hidden"
    if sheet.enemy and not sheet.shown:
        return "face"
    return "detail"


def mention_of(snapshot: CampaignSnapshot, sheet: Sheet) -> Mention:
    return Mention(sheet.name, sheet.kind, exposure_of(sheet), snapshot.keepers(sheet) or sheet.confidants)


def cast_of(snapshot: CampaignSnapshot, world: World, keys: Iterable[str]) -> dict[str, Any]:
    """The mentions to store with an event. `world` holds the sheets as they are after it."""
    cast: dict[str, Any] = {}
    for key in keys:
        if sheet := world.get(key):
            cast[key] = mention_of(snapshot, sheet)
        elif key in snapshot.seats:
            cast[key] = Mention(snapshot.seat_names[key], "seat", "detail", [])
    return cast


def keys_mentioned_in(entries: Iterable[Entry]) -> Iterator[str]:
    """Every string that may be the key of a sheet or a seat. `cast_of` keeps those that are."""
    for entry in entries:
        yield from _mentioned_keys(entry)


def _mentioned_keys(entry: Entry) -> Iterator[str]:
    match entry:
        case Began():
            yield from (entry.actor, entry.target)
        case Changed():
            yield entry.sheet
            # A path such as `bonds.KEY` ends in another sheet's key.
            yield entry.path.partition(".")[2]
            yield _key_in(entry.before)
            yield _key_in(entry.after)
        case Said():
            yield from named_in(entry.words)
            yield from (key for key, _path in entry.about)
        case Checked():
            yield from (entry.actor, *_in_lines(entry.lines))
        case Fired():
            yield from (entry.actor, entry.target, *_in_lines(entry.reckoning.rows + entry.reckoning.dice))
        case Rolled():
            yield entry.actor


def _key_in(value: object) -> str:
    """A link is a key, a bonus names the sheet that gave it, and a modifier its target."""
    if isinstance(value, dict):
        return str(value.get("source") or value.get("against", ""))
    return value if isinstance(value, str) else ""


def _in_lines(lines: Iterable[Line]) -> Iterator[str]:
    for line in lines:
        yield from named_in(line.label)
        yield from (key for key, _path in line.about)
