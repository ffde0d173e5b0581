"""The arithmetic of an attack: from a weapon and a situation to a row of the fire table and a pool of dice."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from rules.engine.odds import fire_odds
from rules.schema.base import Part
from rules.schema.book import Book
from rules.schema.cells import Cell, Result, cell_of, results_in
from rules.schema.fire import FireTable, Weapon
from rules.sheet.book_fields import suppression_name
from rules.state import Sheet
from rules.words import Refusal, Words, say

MAX_POOL = 40
ANY_WEAPON = Sheet.weapons.at(1)
"""All of a sheet's weapons are equally secret, so this path stands for whichever one is used."""

About = tuple[tuple[str, str], ...]
Extra = tuple[Words, int, int]
"""A modifier that does not come from the situation: its label, rows and dice."""


class Line(Part):
    """One named modifier."""

    label: Words
    value: int
    about: About = ()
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
        row_lines = _nonzero(*self.rows, Line(label=label, value=rows))
        dice_lines = _nonzero(*self.dice, Line(label=label, value=dice))
        return self.model_copy(update={"rows": row_lines, "dice": dice_lines})


def _nonzero(*lines: Line) -> tuple[Line, ...]:
    return tuple(line for line in lines if line.value)


class Solution(Part):
    row: str
    pool: int
    overflow: int
    """Dice gained or lost past an end of the table."""
    results: tuple[Cell, ...]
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
    damage = weapon.damage
    if situation.outer and weapon.outer_damage is not None:
        damage = weapon.outer_damage

    modifiers = [
        *_weapon_modifiers(book, weapon, situation, attacker),
        *_situation_modifiers(book, weapon, situation, attacker, target),
    ]
    bands_off = _bands_off_range(fire, weapon, situation.range)
    if bands_off:
        label = say("off_range", range=fire.ranges[situation.range].name)
        modifiers.append(_Modifier(label, dice=-bands_off, about=_about(attacker, ANY_WEAPON)))
    rows = tuple(Line(label=each.label, value=each.rows, about=each.about) for each in modifiers if each.rows)
    dice = tuple(Line(label=each.label, value=each.dice, about=each.about) for each in modifiers if each.dice)

    fixed_row = row_fixed_by_mode(book, situation)
    return AttackSum(
        damage=damage,
        start=fixed_row or fire.start,
        rows=() if fixed_row else rows,
        dice=dice,
        out_of_reach=weapon.only_in_range and bands_off > 0,
        no_stress=not all(book.tags[tag].stress for tag in weapon.tags),
    )


def row_fixed_by_mode(book: Book, situation: Situation) -> str | None:
    mode = book.tags[situation.mode].mode if situation.mode else None
    return mode.row if mode else None


def solve(fire: FireTable, attack: AttackSum) -> Solution:
    """Rows are summed first, overflow turns into dice, and the floor of one die comes last."""
    rows = list(fire.rows)
    wanted = rows.index(attack.start) + sum(line.value for line in attack.rows)
    reached = _clamp(wanted, 0, len(rows) - 1)
    overflow = wanted - reached
    if fire.overflow == "flat":
        overflow = _clamp(overflow, -1, 1)
    pool = attack.damage + overflow + sum(line.value for line in attack.dice)
    results = fire.rows[rows[reached]].results
    return Solution(
        row=rows[reached],
        pool=0 if attack.out_of_reach else _clamp(pool, 1, MAX_POOL),
        overflow=overflow,
        results=tuple(map(_without_stress, results)) if attack.no_stress else results,
    )


def _without_stress(cell: Cell) -> Cell:
    return cell_of(result for result in results_in(cell) if result != "stress")


def _clamp(number: int, least: int, most: int) -> int:
    return min(max(number, least), most)


class _Modifier(NamedTuple):
    label: Words
    rows: int = 0
    dice: int = 0
    about: About = ()


def _about(sheet_key: str, path: str) -> About:
    return ((sheet_key, path),) if sheet_key else ()


def _weapon_modifiers(book: Book, weapon: Weapon, situation: Situation, attacker: str) -> Iterator[_Modifier]:
    about = _about(attacker, ANY_WEAPON)
    for tag_id in weapon.tags:
        tag = book.tags[tag_id]
        if not tag.ranges or situation.range in tag.ranges:
            yield _Modifier(tag.name, tag.rows, tag.dice, about)
    if situation.mode:
        tag = book.tags[situation.mode]
        if tag.mode:
            yield _Modifier(tag.name, dice=tag.mode.dice, about=about)


def _situation_modifiers(
    book: Book, weapon: Weapon, situation: Situation, attacker: str, target: str
) -> Iterator[_Modifier]:
    fire = fire_of(book)
    if situation.attacker_size and situation.target_size:
        sizes = list(fire.sizes)
        steps = sizes.index(situation.attacker_size) - sizes.index(situation.target_size)
        about = _about(attacker, Sheet.size.path) + _about(target, Sheet.size.path)
        yield _Modifier(say("size_ratio"), rows=steps, about=about)
    for factor_id in situation.factors:
        factor = fire.factors[factor_id]
        if weapon.kind in factor.weapons:
            yield _Modifier(factor.name, factor.rows, factor.dice)
    if situation.suppression:
        label = suppression_name(book, situation.suppression)
        yield _Modifier(label, rows=-situation.suppression, about=_about(attacker, Sheet.suppression.path))
    if situation.cover and weapon.kind != "melee":
        cover = fire.cover[situation.cover - 1]
        yield _Modifier(cover.name, dice=cover.dice)


def _bands_off_range(fire: FireTable, weapon: Weapon, band: str) -> int:
    """How many bands lie between this one and the nearest that the weapon is made for."""
    if not band or not weapon.ranges:
        return 0
    bands = list(fire.ranges)
    return min(abs(bands.index(band) - bands.index(best)) for best in weapon.ranges)
