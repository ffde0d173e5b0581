"""The odds of a roll that a card is about to make."""

from dataclasses import dataclass

from campaigns.events.description import INVERTED, RANGES, CheckPart, FirePart
from campaigns.visibility import Viewer
from rules.engine.entries import Checked, Fired
from rules.engine.odds import check_odds, percent
from rules.schema.cells import results_in
from rules.schema.fire import FireTable
from rules.words import say


@dataclass(frozen=True)
class BandChance:
    totals: str
    tone: str
    percent: int
    start: str
    """Where its stretch of the odds bar begins, from 0 to 100."""


@dataclass(frozen=True)
class CheckForecast:
    check: CheckPart
    chances: tuple[BandChance, ...]


@dataclass(frozen=True)
class FireTableRow:
    name: str
    current: bool
    letters: tuple[str, ...]


@dataclass(frozen=True)
class HarmChance:
    name: str
    letter: str
    percent: int


@dataclass(frozen=True)
class FireForecast:
    fire: FirePart
    rows: tuple[FireTableRow, ...]
    chances: tuple[HarmChance, ...]


def check_forecast(roll: Checked, part: CheckPart) -> CheckForecast:
    chances = []
    start = 0.0
    for band, chance in check_odds(roll.total, roll.has_crit).items():
        totals = "10–11" if band == "hit" and roll.has_crit else RANGES[band]
        tone = INVERTED[band] if roll.inverted else band
        chances.append(BandChance(totals, tone, percent(chance), f"{start:.2f}"))
        start += float(chance) * 100
    return CheckForecast(part, tuple(chances))


def fire_forecast(viewer: Viewer, fire: FireTable, roll: Fired, part: FirePart) -> FireForecast:
    letters = {result: viewer.words(letter) for result, letter in fire.letters.items()}
    rows = []
    for row_id, row in fire.rows.items():
        row_letters = tuple(
            "+".join(letters.get(result, result[0]) for result in results_in(cell)) for cell in row.results
        )
        rows.append(FireTableRow(viewer.words(row.name), row_id == roll.solution.row, row_letters))
    chances = tuple(
        HarmChance(viewer.words(say(f"result_{harm}")), letters.get(harm, ""), percent(chance))
        for harm, chance in roll.solution.odds.items()
    )
    return FireForecast(part, tuple(rows), chances)
