"""The bands of a check, and the exact chances of a check and of a pool of damage dice."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from icepool import d6

from rules.schema.fire import Result
from rules.schema.moves import BandId

HARMS: tuple[Result, ...] = ("stress", "wound", "critical")


def band_of(total: int, has_crit: bool = False) -> BandId:
    if total >= 10:
        return "crit" if has_crit and total >= 12 else "hit"
    return "partial" if total >= 7 else "miss"


@cache
def check_odds(modifier: int, has_crit: bool = False) -> dict[BandId, Fraction]:
    bands = (2 @ d6).map(lambda total: band_of(total + modifier, has_crit))
    order: tuple[BandId, ...] = ("miss", "partial", "hit", "crit")
    return {band: Fraction(bands.quantity(band), bands.denominator()) for band in order[: 3 + has_crit]}


def fire_odds(results: Sequence[Result], pool: int) -> dict[Result, Fraction]:
    """The chance of at least one of each harm."""
    return {harm: 1 - Fraction(6 - results.count(harm), 6) ** pool for harm in HARMS}


def percent(chance: Fraction) -> int:
    """Only the certain is 100, and only the impossible 0."""
    return min(max(round(chance * 100), 1), 99) if 0 < chance < 1 else int(chance * 100)
