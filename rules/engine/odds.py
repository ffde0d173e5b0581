"""The bands of a check, and the exact chances of a check and of a pool of damage dice."""

from collections.abc import Sequence
from fractions import Fraction

from icepool import d6

from rules import caching
from rules.schema.cells import Cell, Result, results_in
from rules.schema.moves import BandId

HARMS: tuple[Result, ...] = ("stress", "wound", "critical")


def band_of(total: int, has_crit: bool = False) -> BandId:
    if total >= 12 and has_crit:
        return "crit"
    if total >= 10:
        return "hit"
    if total >= 7:
        return "partial"
    return "miss"


@caching.derived.memoise
def check_odds(modifier: int, has_crit: bool = False) -> dict[BandId, Fraction]:
    """The chance of each band, from the lowest to the highest."""
    outcomes = (2 @ d6).map(lambda total: band_of(total + modifier, has_crit))
    bands: list[BandId] = ["miss", "partial", "hit"]
    if has_crit:
        bands.append("crit")
    return {band: Fraction(outcomes.quantity(band), outcomes.denominator()) for band in bands}


def fire_odds(results: Sequence[Cell], pool: int) -> dict[Result, Fraction]:
    """The chance of at least one of each harm. `results` is a row of the fire table."""
    odds = {}
    for harm in HARMS:
        one_die_misses = Fraction(sum(harm not in results_in(cell) for cell in results), 6)
        odds[harm] = 1 - one_die_misses**pool
    return odds


def percent(chance: Fraction) -> int:
    """Round to a whole percentage, but give 0 only for what is impossible and 100 only for what is certain."""
    rounded = round(chance * 100)
    if chance in (0, 1):
        return rounded
    return min(max(rounded, 1), 99)
