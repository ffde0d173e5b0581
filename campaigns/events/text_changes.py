"""Pointing out a small change between two versions of a long text."""

import re
from dataclasses import dataclass

WORD_OR_GAP = re.compile(r"\w+|\W")
CONTEXT_PIECES = 8
LONGEST_CHANGE = 300


@dataclass(frozen=True)
class TextChange:
    """`before` and `after` are a few unchanged words on either side."""

    before: str
    removed: str
    added: str
    after: str


def small_change(old_text: str, new_text: str) -> TextChange | None:
    """The one stretch that holds all that differs. None if it is no easier to read than the two texts."""
    old = WORD_OR_GAP.findall(old_text)
    new = WORD_OR_GAP.findall(new_text)
    start = _shared_length(old, new)
    tail = _shared_length(old[start:][::-1], new[start:][::-1])
    end = len(new) - tail
    removed = "".join(old[start : len(old) - tail])
    added = "".join(new[start:end])
    if not (start or tail) or not 0 < len(removed + added) <= LONGEST_CHANGE:
        return None
    before = "".join(new[:start][-CONTEXT_PIECES:])
    after = "".join(new[end:][:CONTEXT_PIECES])
    if start > CONTEXT_PIECES:
        before = f"…{before}"
    if tail > CONTEXT_PIECES:
        after = f"{after}…"
    return TextChange(before, removed, added, after)


def _shared_length(one: list[str], other: list[str]) -> int:
    differing = (place for place, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))
