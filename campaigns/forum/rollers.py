"""How each roller prints a roll. These only say what a line holds: `pasted_roll` checks it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from campaigns.forum.pasted_roll import RollLine

# Lines reach these patterns with single spaces, so none of them can backtrack over a long run.
MINUS = r"\-−–—‐‑"
TERM = r"[0-9]{1,4}(?![0-9])"
ADDED_TERMS = rf"(?: ?[+{MINUS}] ?{TERM}){{0,100}}"
FACES = rf"(?P<faces>{TERM}(?:(?: ?[+,;] ?| ){TERM}){{0,100}})"
TOTAL = rf"(?P<total>[{MINUS}]? ?{TERM})"
DICE = rf"(?P<count>[0-9]{{0,3}}) ?[dдкk] ?(?P<sides>{TERM})"
FORMULA = rf"{DICE}(?P<modifier>{ADDED_TERMS})"
SIGNED_NUMBER = re.compile(rf"([{MINUS}]?) ?([0-9]+)")

# dm.am
NUMBERED = r"(?<![0-9])(?P<number>[0-9]{1,3}) ?(?P<star>\*?) ?\) ?"
# A formula with no number is a roll at the start of a line, and amid prose only if faces follow it.
DM_START = re.compile(
    rf"(?:{NUMBERED}|(?P<old>результат броска ?)|^[>*• ]{{0,8}}|(?<= )(?=[^:]{{2,20}}: ?\(? ?[0-9] ?\+)){FORMULA} ?:",
    re.IGNORECASE,
)
DM_TERMS = rf"(?P<terms>[{MINUS}]?{TERM}(?:(?: ?[+,;{MINUS}] ?| ){TERM}){{0,100}})"
DM_RESULT = re.compile(
    rf" ?(?:\( ?{FACES} ?\)(?P<added>{ADDED_TERMS})|{DM_TERMS})"
    rf"(?: ?= ?{TOTAL})?"
    rf"(?: ?#(?P<comment>.*)|\.? ?[{MINUS}] ?[\"«“„](?P<quoted>.*)[\"»”“].*|[.;,]?(?: [^0-9+=]*)?) ?"
)
START_OF_FACES = re.compile(r" ?[(0-9]")

TYPED_FACES = re.compile(rf"\(? ?{FACES} ?\)?(?: ?= ?{TOTAL})?[.,;]?")

ANY_DICE = re.compile(rf"(?<!\w){DICE}", re.IGNORECASE)
ENDS_WITH_FORMULA = re.compile(rf"(?<!\w){FORMULA}$", re.IGNORECASE)
TOTAL_LINE = re.compile(rf"[> ]*total ?: ?{TOTAL}", re.IGNORECASE)
COMMENT_THEN_FORMULA = rf"(?:(?P<comment>.*?)(?:: ?| [{MINUS}] | ))??{FORMULA}"
DEFAULT_COMMENT = "result"
"""Avrae prints it for a roll that has no comment."""


@dataclass(frozen=True)
class Roller:
    """A roller that prints one roll to a line. Both patterns ignore case."""

    sign: str
    """Found in each of its rolls, even in one that is cut short or that we cannot use."""
    line: str
    """A whole line that can be used. Its groups are named like the fields of RollLine."""


ROLLERS = {
    "Dice Maiden": Roller(
        sign=r"\broll ?: ?\[",
        line=(
            rf"(?:.*?request ?: ?\[?{FORMULA} ?\]? ?|(?!.*request ?:).*?)"
            rf"roll ?: ?\[ ?{FACES} ?\],? ?result ?: ?{TOTAL}(?: reason ?:(?P<comment>.*)|\.?)"
        ),
    ),
    "RPoL": Roller(
        sign=rf"\brolled [{MINUS}]?[0-9]+ using [0-9]*d[0-9]",
        line=rf".*?rolled {TOTAL} using {FORMULA}(?: with rolls of {FACES})?(?:\.(?P<comment>.*?)\.?)?",
    ),
    "Orokos": Roller(
        sign=r"\[ ?[0-9]{0,3}[dдкk][0-9]+ ?=",
        line=rf"{COMMENT_THEN_FORMULA} {TOTAL} ?\[ ?(?P=count)[dдкk](?P=sides) ?= ?{FACES} ?\]\.?",
    ),
    "Gamers' Plane": Roller(
        sign=rf"\( ?{TERM}(?: ?[+,] ?{TERM}){{0,100}} ?\){ADDED_TERMS} ?=",
        line=rf"(?:{COMMENT_THEN_FORMULA} ?)?\( ?{FACES} ?\)(?P<added>{ADDED_TERMS}) ?= ?{TOTAL}\.?",
    ),
    "Avrae": Roller(
        sign=r"[0-9][dдкk][0-9]\w{0,9} ?\( ?[~0-9!]{1,9} ?[,)]",
        line=(
            rf"(?:(?P<comment>.*?):? )??{DICE} ?\( ?{FACES} ?\)(?P<modifier>{ADDED_TERMS})"
            rf"(?:[> ]+total ?: ?{TOTAL})?\.?"
        ),
    ),
}
MAX_LINE = 1000
"""The longest line that is tried against the patterns of ROLLERS."""


def joined_lines(lines: list[str]) -> list[str]:
    """Avrae prints a roll's total on the next line, and Gamers' Plane prints the faces under the formula."""
    groups: list[list[str]] = []
    previous = ""
    for line in lines:
        is_total = TOTAL_LINE.fullmatch(line)
        is_faces_of_formula = line.startswith("(") and ENDS_WITH_FORMULA.search(previous)
        if groups and (is_total or is_faces_of_formula):
            groups[-1].append(line)
        else:
            groups.append([line])
        previous = line
    return [" ".join(group) for group in groups]


def printed_rolls(line: str) -> list[RollLine]:
    """The rolls on this line in any roller's notation."""
    if rolls := list(_dm_rolls(line)):
        return rolls
    for roller in ROLLERS.values():
        signs = re.findall(roller.sign, line, re.IGNORECASE)
        if len(signs) == 1 and len(line) <= MAX_LINE:
            return [_roller_roll(roller, line)]
        if signs:
            return [RollLine(line, readable=False)]
    return []


def typed_roll(line: str) -> RollLine | None:
    """For a line that holds nothing but faces, and perhaps their sum."""
    typed = TYPED_FACES.fullmatch(line)
    if not typed:
        return None
    return replace(_roll_line(line, typed.groupdict()), modifier=0, by_hand=True)


def _roller_roll(roller: Roller, line: str) -> RollLine:
    found = re.fullmatch(roller.line, line.lstrip("> "), re.IGNORECASE)
    if not found:
        return RollLine(line, readable=False)
    groups = found.groupdict()
    comment = (groups["comment"] or "").strip("# ")
    if ANY_DICE.search(comment):
        # These are other dice of the same roll, as in "1d4 + 2d6 (3, 4)".
        return RollLine(line, readable=False)
    groups["comment"] = "" if comment.casefold() == DEFAULT_COMMENT else comment
    return _roll_line(line, groups)


def _dm_rolls(line: str) -> Iterator[RollLine]:
    """A line may hold several rolls. Each one runs up to the start of the next."""
    starts = list(DM_START.finditer(line))
    ends = [start.start() for start in starts[1:]] + [len(line)]
    for start, end in zip(starts, ends, strict=False):
        text = line[start.start() : end].strip()
        result = DM_RESULT.fullmatch(line, start.end(), end)
        if result:
            yield _dm_roll(text, start, result)
        elif start["number"] or start["old"] or START_OF_FACES.match(line, start.end(), end):
            yield RollLine(text, sides=int(start["sides"]), number=_sum(start["number"]), readable=False)


def _dm_roll(text: str, start: re.Match[str], result: re.Match[str]) -> RollLine:
    comment = result["comment"] or result["quoted"]
    roll = _roll_line(text, start.groupdict() | result.groupdict() | {"comment": comment})
    roll = replace(roll, number=_sum(start["number"]), starred=bool(start["star"]))
    if not result["terms"]:
        return roll
    # With no brackets, one number alone is the total. Of several, the first are the faces.
    terms = _numbers(result["terms"])
    if len(terms) == 1 and roll.total is None:
        return replace(roll, total=terms[0])
    added = terms[roll.count :]
    return replace(roll, faces=terms[: roll.count], added=sum(added) if added else None)


def _roll_line(text: str, groups: Mapping[str, str | None]) -> RollLine:
    roll = RollLine(
        text,
        faces=_numbers(groups.get("faces") or ""),
        added=_sum(groups.get("added")),
        total=_sum(groups.get("total")),
        comment=(groups.get("comment") or "").strip(),
    )
    if groups.get("sides"):
        count = int(groups["count"] or 1)
        return replace(roll, count=count, sides=_sum(groups["sides"]), modifier=_sum(groups["modifier"]) or 0)
    if groups.get("added") == "":
        # The notation prints what it adds, and this line adds nothing.
        return replace(roll, added=0)
    return roll


def _numbers(terms: str) -> tuple[int, ...]:
    return tuple(-int(digits) if minus else int(digits) for minus, digits in SIGNED_NUMBER.findall(terms))


def _sum(terms: str | None) -> int | None:
    return sum(_numbers(terms)) if terms else None
