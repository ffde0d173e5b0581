"""The arithmetic of an attack: from a weapon and a situation to a row of the fire table and a pool of dice."""

from collections.abc import Iterator
from fractions import Fraction

from rules.engine.odds import fire_odds
from rules.schema.base import Part
from rules.schema.book import Book
from rules.schema.fire import FireTable, Result, Weapon
from rules.sheet.derived import suppression_name
from rules.words import Refusal, Words, say

MAX_POOL = 40


class Line(Part):
    """One named modifier."""

    label: Words
    value: int
    about: tuple[tuple[str, str], ...] = ()
    """The (sheet, path) pairs that it gives away. A reader who may not see one of them is not shown the line."""


class Situation(Part):
    cover: int = 0
    factors: tuple[str, ...] = ()
    """A factor that counts for each side is here twice when both have it."""
    suppression: int = 0
    attacker_size: str = ""
    target_size: str = ""
    range: str = ""
    mode: str = ""
    outer: bool = False
    """The target is away from the centre of the blast."""


class AttackSum(Part):
    """An attack's sum, before overflow and the floor of one die."""

    damage: int
    start: str
    rows: tuple[Line, ...] = ()
    dice: tuple[Line, ...] = ()
    out_of_reach: bool = False
    no_stress: bool = False

    def plus(self, label: Words, rows: int = 0, dice: int = 0) -> "AttackSum":
        more = {
            "rows": (*self.rows, Line(label=label, value=rows)),
            "dice": (*self.dice, Line(label=label, value=dice)),
        }
        return self.model_copy(update={name: tuple(x for x in lines if x.value) for name, lines in more.items()})


class Solution(Part):
    row: str
    pool: int
    overflow: int
    """Dice gained or lost past an end of the table."""
    results: tuple[Result, ...]
    """What each face does."""

    @property
    def odds(self) -> dict[Result, Fraction]:
        return fire_odds(self.results, self.pool)


def fire_of(book: Book) -> FireTable:
    if not book.fire:
        raise Refusal("no_fire_table", "malformed")
    return book.fire


def sum_attack(book: Book, weapon: Weapon, situation: Situation, attacker: str = "", target: str = "") -> AttackSum:
    fire = fire_of(book)
    if weapon.damage is None:
        raise Refusal("no_damage", "malformed", weapon=weapon.name)
    mode = book.tags[situation.mode].mode if situation.mode else None
    steps = _range_steps(fire, weapon, situation.range)
    parts = [
        *_weapon_parts(book, weapon, situation, attacker),
        *_field_parts(book, weapon, situation, attacker, target),
    ]
    if steps:
        parts.append(
            (say("off_range", range=fire.ranges[situation.range].name), 0, -steps, _gives(attacker, "weapons.1"))
        )
    fixed = mode.row if mode else None
    return AttackSum(
        damage=weapon.outer_damage if situation.outer and weapon.outer_damage is not None else weapon.damage,
        start=fixed or fire.start,
        rows=tuple(Line(label=label, value=rows, about=about) for label, rows, _, about in parts if rows and not fixed),
        dice=tuple(Line(label=label, value=dice, about=about) for label, _, dice, about in parts if dice),
        out_of_reach=weapon.only_in_range and steps > 0,
        no_stress=not all(book.tags[tag].stress for tag in weapon.tags),
    )


def solve(fire: FireTable, reckoning: AttackSum) -> Solution:
    """Rows are summed first, overflow turns into dice, and the floor of one die comes last."""
    ladder = list(fire.rows)
    wanted = ladder.index(reckoning.start) + sum(line.value for line in reckoning.rows)
    reached = min(max(wanted, 0), len(ladder) - 1)
    overflow = wanted - reached if fire.overflow == "per_step" else max(-1, min(1, wanted - reached))
    pool = reckoning.damage + overflow + sum(line.value for line in reckoning.dice)
    results = fire.rows[ladder[reached]].results
    return Solution(
        row=ladder[reached],
        pool=0 if reckoning.out_of_reach else min(max(pool, 1), MAX_POOL),
        overflow=overflow,
        results=tuple("none" if result == "stress" and reckoning.no_stress else result for result in results),
    )


About = tuple[tuple[str, str], ...]
Parts = Iterator[tuple[Words, int, int, About]]


def _gives(sheet: str, path: str) -> About:
    return ((sheet, path),) if sheet else ()


def _weapon_parts(book: Book, weapon: Weapon, situation: Situation, attacker: str) -> Parts:
    about = _gives(attacker, "weapons.1")
    for tag in (book.tags[name] for name in weapon.tags):
        if not tag.ranges or situation.range in tag.ranges:
            yield tag.name, tag.rows, tag.dice, about
    if situation.mode and (mode := book.tags[situation.mode].mode):
        yield book.tags[situation.mode].name, 0, mode.dice, about


def _field_parts(book: Book, weapon: Weapon, situation: Situation, attacker: str, target: str) -> Parts:
    fire = fire_of(book)
    if situation.attacker_size and situation.target_size:
        sizes = list(fire.sizes)
        steps = sizes.index(situation.attacker_size) - sizes.index(situation.target_size)
        yield say("size_ratio"), steps, 0, _gives(attacker, "size") + _gives(target, "size")
    for factor in (fire.factors[name] for name in situation.factors):
        if weapon.kind in factor.weapons:
            yield factor.name, factor.rows, factor.dice, ()
    if situation.suppression:
        yield suppression_name(book, situation.suppression), -situation.suppression, 0, _gives(attacker, "suppression")
    if situation.cover and weapon.kind != "melee":
        cover = fire.cover[situation.cover - 1]
        yield cover.name, 0, cover.dice, ()


def _range_steps(fire: FireTable, weapon: Weapon, band: str) -> int:
    bands = list(fire.ranges)
    return min((abs(bands.index(band) - bands.index(best)) for best in weapon.ranges), default=0) if band else 0
