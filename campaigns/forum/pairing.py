"""Which pasted roll was made for which waiting roll. A doubtful pair is left for a person to choose."""

import re
from itertools import groupby
from typing import NamedTuple

from campaigns.forum.formulas import WaitingRoll
from campaigns.forum.pasted_roll import Roll
from rules.words import fold


class Pair(NamedTuple):
    waiting: WaitingRoll
    place: int
    """Which of the pasted rolls it is."""
    roll: Roll


def likeliest_pairs(pairs: list[Pair]) -> list[Pair]:
    """Pair by comment, then by modifier. Rolls that are still tied are left out, and get no worse partner either."""
    possible = sorted((pair for pair in pairs if not _names_someone_else(pair)), key=_differences)
    chosen: list[Pair] = []
    closed_rolls: set[WaitingRoll] = set()
    closed_places: set[int] = set()
    for _rank, group in groupby(possible, _differences):
        equally_likely = [pair for pair in group if pair.waiting not in closed_rolls]
        equally_likely = [pair for pair in equally_likely if pair.place not in closed_places]
        for pair in equally_likely:
            if pair.place not in closed_places and not any(_are_rivals(pair, other) for other in equally_likely):
                chosen.append(pair)
            closed_rolls.add(pair.waiting)
            closed_places.add(pair.place)
    return chosen


def _are_rivals(one: Pair, other: Pair) -> bool:
    """Two lines for one roll, or one line for two rolls. A character's two equal rolls are taken in order."""
    if one.place != other.place:
        return one.waiting == other.waiting
    return (one.waiting.who, one.waiting.formula) != (other.waiting.who, other.waiting.formula)


def _differences(pair: Pair) -> tuple[bool, bool, bool]:
    comment = _words(pair.roll.comment)
    other_comment = comment != _words(pair.waiting.comment)
    other_label = comment != _words(pair.waiting.label)
    other_modifier = not pair.roll.by_hand and pair.roll.modifier != pair.waiting.modifier
    return other_comment, other_label, other_modifier


def _names_someone_else(pair: Pair) -> bool:
    """Whether the line's comment is the roll's label followed by other names than the roll's own."""
    comment = _words(pair.roll.comment)
    label = _words(pair.waiting.label)
    expected = _words(pair.waiting.comment)
    if expected == label or comment[: len(label)] != label:
        return False
    return comment != expected[: len(comment)]


def _words(text: str) -> list[str]:
    """A forum may change a comment's punctuation."""
    return re.findall(r"\w+", fold(text))
