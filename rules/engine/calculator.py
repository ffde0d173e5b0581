"""The attack calculator of the pages and the API: a shot that is described, and not made by any sheet."""

from dataclasses import dataclass

from rules.engine.attack_math import AttackSum, Situation, Solution, fire_of, solve, sum_attack
from rules.engine.effects.combat.aiming import made_up
from rules.schema.book import Book
from rules.schema.fire import Weapon


@dataclass(frozen=True)
class Calculation:
    attack_sum: AttackSum
    solution: Solution


def choose_weapon(book: Book, weapon_id: str = "", damage: int = 0) -> Weapon:
    """The rulebook's weapon with this id or, with no id, a nameless one that rolls `damage` dice."""
    return book.weapons[weapon_id] if weapon_id else made_up(damage)


def with_tags(weapon: Weapon, tags: list[str]) -> Weapon:
    """A tag counts once, however often it is given."""
    distinct_tags = tuple(dict.fromkeys([*weapon.tags, *tags]))
    return weapon.model_copy(update={"tags": distinct_tags})


def calculate(book: Book, weapon: Weapon, situation: Situation) -> Calculation:
    """The row and the pool, before defences and with no bonus from a check."""
    attack_sum = sum_attack(book, weapon, situation)
    return Calculation(attack_sum, solve(fire_of(book), attack_sum))
