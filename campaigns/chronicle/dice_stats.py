"""Each character's dice beside what fair dice would give. Only rolls made in the open count, so all see the same."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.core.cache import cache

from campaigns.events.batches import in_batches
from campaigns.events.description import RANGES
from campaigns.events.queries import A_ROLL, events_of, with_entry
from campaigns.visibility import Viewer
from rules.engine.entries import Checked, Thrown
from rules.engine.odds import band_of, check_odds

COUNTED_AT_ONCE = 5000
KEPT_FOR = 24 * 3600
SUMS = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
FACES = dict.fromkeys(range(1, 7), 1 / 6)
# The chart's own units.
WIDTH, TOP, BASE = 330, 16, 116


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


@dataclass(frozen=True)
class Bar:
    value: int
    count: int
    expected: float
    x: int
    width: int
    y: int
    expected_y: int

    @property
    def height(self) -> int:
        return BASE - self.y

    @property
    def top(self) -> int:
        return min(self.y, self.expected_y)

    @property
    def middle(self) -> int:
        return self.x + self.width // 2


@dataclass(frozen=True)
class Luck:
    name: str
    checks: int
    dice: int
    mean: float
    sums: list[Bar]
    faces: list[Bar]
    bands: list[tuple[str, int, float]]
    """Each band's range, how often it came up, and how often it should have with the modifiers that were rolled."""


def luck_of(viewer: Viewer) -> tuple[list[Luck], int]:
    """And the seq up to which they are counted: a long log takes several calls."""
    counted, tallies = _count_on(viewer)
    known = (key for key, sheet in viewer.snapshot.world.items() if sheet.kind == "character" and viewer.knows(key))
    return [_luck(viewer.name_of(key), tallies[key]) for key in known if key in tallies], counted


def _count_on(viewer: Viewer) -> tuple[int, dict[str, Tally]]:
    """Dice that fell stay counted even if their move is undone, so a tally only ever grows and can be kept."""
    snapshot, name = viewer.snapshot, f"luck:{viewer.campaign_id}"
    counted, tallies = cache.get(name) or (0, defaultdict[str, Tally](Tally))
    # Who is hidden at this moment is left to the caller, as it may change.
    public = Viewer(replace(snapshot, world={}))
    events = with_entry(events_of(viewer).filter(seq__gt=counted, secret=False), A_ROLL)
    counted = max(counted, snapshot.seq)
    for number, event in enumerate(in_batches(events, "seq"), 1):
        seen = None if event.data.get("copy") else public.see(event)
        for entry in seen.entries if seen else ():
            if isinstance(entry, Thrown) and not entry.again:
                tallies[entry.actor].add(entry)
        if number == COUNTED_AT_ONCE:
            counted = event.seq
            break
    cache.set(name, (counted, tallies), KEPT_FOR)
    return counted, tallies


def _luck(name: str, tally: Tally) -> Luck:
    checks = tally.sums.total()
    bands = [
        (RANGES[band], tally.bands[band], float(sum(check_odds(m)[band] * n for m, n in tally.modifiers.items())))
        for band in check_odds(0)
    ]
    mean = sum(total * count for total, count in tally.sums.items()) / (checks or 1)
    return Luck(name, checks, tally.faces.total(), mean, _bars(tally.sums, SUMS), _bars(tally.faces, FACES), bands)


def _bars(counts: Counter[int], chances: Mapping[int, float]) -> list[Bar]:
    expected = {value: chance * counts.total() for value, chance in chances.items()}
    scale, step = (BASE - TOP) / max(1, *counts.values(), *expected.values()), WIDTH // len(chances)
    return [
        Bar(
            value,
            counts[value],
            fair,
            place * step + 3,
            step - 6,
            *(BASE - round(n * scale) for n in (counts[value], fair)),
        )
        for place, (value, fair) in enumerate(expected.items())
    ]
