"""Finding the rolls in a pasted post, or in faces typed by hand. A line that cannot be used is set aside by name."""

import re
import unicodedata
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.forum.pasted_roll import Roll, RollLine, checked_roll
from campaigns.forum.rollers import joined_lines, printed_rolls, typed_roll

MAX_TEXT = 100_000
MAX_ROLLS = 100
# Unicode's categories for format marks, control characters and surrogates.
INVISIBLE = ("Cf", "Cc", "Cs")
# Text that is copied from Discord may keep its marks for bold and for code.
MARKDOWN = re.compile(r"\*\*|`")


@dataclass(frozen=True)
class Reading:
    rolls: list[Roll]
    set_aside: list[str]
    """For each line that cannot be used, a sentence that quotes it and says why."""
    missing: list[int]
    """Gaps in the lines' numbering. A forum collapses a long list of rolls, so a copy can lose some."""


def read_paste(text: str) -> Reading:
    """If the text has rolls and none of them can be used, the first one's fault is raised."""
    lines = _roll_lines(clean_lines(text))
    if len(lines) > MAX_ROLLS:
        raise Denied("too_many_rolls", "malformed", _("Paste at most %(most)d rolls at a time.") % {"most": MAX_ROLLS})
    rolls = []
    refusals = []
    for line in lines:
        try:
            rolls.append(checked_roll(line))
        except Denied as refusal:
            refusals.append(refusal)
    if refusals and not rolls:
        raise refusals[0]
    return Reading(rolls, [str(refusal.words) for refusal in refusals], _missing_numbers(lines))


def clean_lines(text: str) -> list[str]:
    """The lines that are not empty, with single plain spaces and without Markdown or marks such as a BOM."""
    if len(text) > MAX_TEXT:
        sentence = _("The text is longer than %(most)d characters. Paste only the post with the dice.")
        raise Denied("text_too_long", "malformed", sentence % {"most": MAX_TEXT})
    visible = "".join(filter(_is_space_or_visible, text))
    lines = [" ".join(line.split()) for line in MARKDOWN.sub("", visible).splitlines()]
    return [line for line in lines if line]


def _is_space_or_visible(character: str) -> bool:
    return character.isspace() or unicodedata.category(character) not in INVISIBLE


def _roll_lines(lines: list[str]) -> list[RollLine]:
    """The rolls that a roller printed if there are any, and otherwise each line that holds nothing but faces."""
    printed = [roll for line in joined_lines(lines) for roll in printed_rolls(line)]
    if printed:
        return printed
    typed = [roll for roll in map(typed_roll, lines) if roll]
    if len(typed) == len(lines):
        return typed
    # Amid prose, one number on a line is the post's own number or its rating.
    return [roll for roll in typed if len(roll.faces) > 1]


def _missing_numbers(lines: list[RollLine]) -> list[int]:
    missing: set[int] = set()
    previous = 0
    for line in lines:
        if line.number is None:
            continue
        begins_another_post = line.number <= previous
        expected = 1 if begins_another_post else previous + 1
        missing.update(range(expected, line.number))
        previous = line.number
    return sorted(missing)
