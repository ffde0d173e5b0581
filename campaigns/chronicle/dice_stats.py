"""Each character's dice beside what fair dice would give. Only rolls made in the open count, so all see the same."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from campaigns.chronicle.chart import Bar, bars_of
from campaigns.events.batches import in_batches
from campaigns.events.parts import RANGES
from campaigns.events.queries import events_of
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.caching import SizedCache, bytes_in
from rules.engine.entries import Checked, Thrown
from rules.engine.odds import band_of, check_odds
from rules.schema.moves import BandId

COUNTED_AT_ONCE = 5000
TALLY_BYTES_KEPT = 4_000_000
CHANCE_OF_SUM = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
CHANCE_OF_FACE = dict.fromkeys(range(1, 7), 1 / 6)


@dataclass
class Tally:
    sums: Counter[int] = field(default_factory=Counter)
    faces: Counter[int] = field(default_factory=Counter)
    bands: Counter[str] = field(default_factory=Counter)
    modifiers: Counter[int] = field(default_factory=Counter)

    def add(self, roll: Thrown) -> None:
        self.faces.update(roll.dice)
        if isinstance(roll, Checked):
            modifier = sum(line.value for line in roll.lines)
            self.sums[roll.total - modifier] += 1
            self.bands[band_of(roll.total)] += 1
            self.modifiers[modifier] += 1


_tallies: SizedCache[str, tuple[int, dict[str, Tally]]] = SizedCache(TALLY_BYTES_KEPT)


class BandCount(NamedTuple):
    label: str
    rolled: int
    expected: float
    """With the modifiers that were rolled."""


@dataclass(frozen=True)
class CharacterDice:
    name: str
    checks: int
    dice: int
    mean: float
    sums: tuple[Bar, ...]
    faces: tuple[Bar, ...]
    bands: tuple[BandCount, ...]


@dataclass(frozen=True)
class DiceStats:
    characters: tuple[CharacterDice, ...]
    counted_to: int
    """The seq up to which the dice are counted. A long log takes several requests."""
    last_seq: int

    @property
    def is_complete(self) -> bool:
        return self.counted_to >= self.last_seq


def dice_stats_of(viewer: Viewer) -> DiceStats:
    counted_to, tallies = _count_new_rolls(viewer)
    characters = []
    for key, sheet in viewer.snapshot.world.items():
        if sheet.is_character and viewer.knows(key) and key in tallies:
            characters.append(_character_dice(viewer.name_of(key), tallies[key]))
    return DiceStats(tuple(characters), counted_to, viewer.seq)


def _count_new_rolls(viewer: Viewer) -> tuple[int, dict[str, Tally]]:
    """Dice stay counted even if their move is undone, so the tallies only grow and can be cached."""
    counted_to, tallies = deepcopy(_tallies.get(viewer.campaign_id)) or (0, {})
    # With no sheets it hides nobody who is hidden only now. That may change, so the caller checks it each time.
    spectator = Viewer(replace(viewer.snapshot, world={}))
    events = events_of(viewer).filter(seq__gt=counted_to, secret=False, has_roll=True)
    counted_to = max(counted_to, viewer.seq)
    for number, event in enumerate(in_batches(events, "seq"), 1):
        for roll in _fresh_rolls(spectator, event):
            tallies.setdefault(roll.actor, Tally()).add(roll)
        if number == COUNTED_AT_ONCE:
            counted_to = event.seq
            break
    _tallies.put(viewer.campaign_id, (counted_to, tallies), bytes_in(tallies))
    return counted_to, tallies


def _fresh_rolls(spectator: Viewer, event: Event) -> list[Thrown]:
    """The dice that fell in this event, without those that it only repeats or reads again."""
    if event.declaration.repeats_entries:
        return []
    seen = spectator.see(event)
    if not seen:
        return []
    return [entry for entry in seen.entries if isinstance(entry, Thrown) and not entry.again]


def _character_dice(name: str, tally: Tally) -> CharacterDice:
    checks = tally.sums.total()
    sum_of_checks = sum(tally.sums.elements())
    return CharacterDice(
        name=name,
        checks=checks,
        dice=tally.faces.total(),
        mean=sum_of_checks / checks if checks else 0,
        sums=bars_of(tally.sums, CHANCE_OF_SUM),
        faces=bars_of(tally.faces, CHANCE_OF_FACE),
        bands=tuple(_band_count(band, tally) for band in check_odds(0)),
    )


def _band_count(band: BandId, tally: Tally) -> BandCount:
    expected = sum(check_odds(modifier)[band] * checks for modifier, checks in tally.modifiers.items())
    return BandCount(RANGES[band], tally.bands[band], float(expected))
