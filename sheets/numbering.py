"""The numbers that tell copies of a sheet apart. A name with no number counts as the first of its series."""

import re
from collections.abc import Collection
from itertools import count, islice

from rules.sheet.fields import NAME_LENGTH

MAX_COPIES = 20
# Leaves room for a space and a number.
STEM_LENGTH = NAME_LENGTH - 4
NUMBERED = re.compile(r"(?P<stem>.+) (?P<number>[1-9][0-9]{0,2})")


def new_names(name: str, how_many: int, taken: Collection[str]) -> list[str]:
    """One sheet keeps its name. Several take the first numbers that are free."""
    if how_many == 1:
        return [name]
    return _free_names(name, 2 if name in taken else 1, how_many, taken)


def clone_name(name: str, taken: Collection[str], ever_used: Collection[str]) -> str:
    """A clone of "Gunner 2" is "Gunner 3" if there has been a first one. That of "MiG 15" is "MiG 15 2"."""
    stem = name
    number = 1
    numbered = NUMBERED.fullmatch(name)
    if numbered and _is_in_series(numbered["stem"], int(numbered["number"]), ever_used):
        stem = numbered["stem"]
        number = int(numbered["number"])
    return _free_names(stem, number + 1, 1, taken)[0]


def _is_in_series(stem: str, number: int, ever_used: Collection[str]) -> bool:
    return number == 1 or stem in ever_used or f"{stem} {number - 1}" in ever_used


def _free_names(stem: str, first: int, how_many: int, taken: Collection[str]) -> list[str]:
    names = (f"{stem[:STEM_LENGTH].rstrip()} {number}" for number in count(first))
    return list(islice((name for name in names if name not in taken), how_many))
