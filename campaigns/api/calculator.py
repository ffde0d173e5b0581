"""The request and the response of the attack calculator. Its routes are in `rulebooks`."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework import serializers

from campaigns.api.inputs import MAX_QUOTED_LENGTH, IdListField, RequestSerializer
from campaigns.errors import Denied
from campaigns.rendering.event_json import Modifier, Shape
from rules.engine.attack_math import Line, Situation, fire_of
from rules.engine.calculator import calculate, choose_weapon, with_tags
from rules.schema.base import MAX_DICE
from rules.schema.book import Book
from rules.schema.cells import results_in, worst_in
from rules.schema.fire import Weapon
from rules.sheet.values import read_number
from rules.words import render


class Shot(RequestSerializer):
    damage = serializers.IntegerField(min_value=0, max_value=MAX_DICE, required=False, help_text="Or give a weapon.")
    weapon = serializers.CharField(required=False)
    tags = IdListField(default=list, help_text="They add to the weapon's.")
    cover = serializers.IntegerField(min_value=0, default=0)
    factors = IdListField(default=list, help_text="One that counts for each side is named twice when both have it.")
    suppression = serializers.IntegerField(min_value=0, max_value=20, default=0, help_text="The attacker's.")
    attacker_size = serializers.CharField(default="", allow_blank=True)
    target_size = serializers.CharField(default="", allow_blank=True)
    range = serializers.CharField(default="", allow_blank=True)
    modes = IdListField(default=list, help_text="One at most. The weapon need not have its tag.")
    outer = serializers.BooleanField(default=False, help_text="The target is away from the centre of the blast.")


class Odds(Shape):
    stress: float
    wound: float
    critical: float


class Solution(Shape):
    row: str
    pool: int = Field(description="A number of dice.")
    odds: Odds = Field(description="The chance, 0 to 1, of at least one of each.")
    results: list[str] = Field(description="The worst that each face does, from 1 to 6.")
    all_results: list[list[str]] = Field(description="All that each face does.")
    row_modifiers: list[Modifier]
    dice_modifiers: list[Modifier]
    overflow: int = Field(description="Dice gained or lost past an end of the table.")


def solve_shot(book: Book, shot: Mapping[str, Any]) -> Solution:
    calculation = calculate(book, _weapon(book, shot), _situation(book, shot))
    solution = calculation.solution
    return Solution(
        row=solution.row,
        pool=solution.pool,
        odds=Odds(**{harm: float(chance) for harm, chance in solution.odds.items()}),
        results=[worst_in(cell) for cell in solution.results],
        all_results=[list(results_in(cell)) for cell in solution.results],
        row_modifiers=_modifiers(calculation.attack_sum.rows),
        dice_modifiers=_modifiers(calculation.attack_sum.dice),
        overflow=solution.overflow,
    )


def _modifiers(lines: Iterable[Line]) -> list[Modifier]:
    return [Modifier(label=render(line.label, get_language()), value=line.value) for line in lines]


def _check_id(field: str, given: str, known: Collection[str]) -> str:
    """An empty id means that none was given."""
    if given and given not in known:
        sentence = _("%(field)s: the rulebook has no “%(id)s”.") % {"field": field, "id": given[:MAX_QUOTED_LENGTH]}
        raise Denied("unknown_id", "malformed", sentence, known=list(known))
    return given


def _check_ids(field: str, given: list[str], known: Collection[str]) -> list[str]:
    """Return each id once."""
    return [_check_id(field, item, known) for item in dict.fromkeys(given)]


def _weapon(book: Book, shot: Mapping[str, Any]) -> Weapon:
    if ("damage" in shot) == ("weapon" in shot):
        raise Denied("malformed", "malformed", _("Give either a weapon or its damage."))
    weapon_id = _check_id("weapon", shot.get("weapon", ""), book.weapons)
    weapon = choose_weapon(book, weapon_id, shot.get("damage", 0))
    return with_tags(weapon, _check_ids("tags", shot["tags"], book.tags))


def _situation(book: Book, shot: Mapping[str, Any]) -> Situation:
    fire = fire_of(book)
    return Situation(
        attacker_size=_check_id("attacker_size", shot["attacker_size"], fire.sizes),
        target_size=_check_id("target_size", shot["target_size"], fire.sizes),
        range=_check_id("range", shot["range"], fire.ranges),
        mode=_mode(book, shot["modes"]),
        factors=_factors(book, shot["factors"]),
        cover=read_number(shot["cover"], "cover", 0, len(fire.cover)),
        suppression=shot["suppression"],
        outer=shot["outer"],
    )


def _mode(book: Book, given: list[str]) -> str:
    modes = _check_ids("modes", given, [name for name, tag in book.tags.items() if tag.mode])
    if len(modes) > 1:
        raise Denied("malformed", "malformed", _("An attack has one mode at most."))
    return modes[0] if modes else ""


def _factors(book: Book, given: list[str]) -> tuple[str, ...]:
    known = fire_of(book).factors
    factors = _check_ids("factors", given, known)
    on_both_sides = [name for name in factors if known[name].on == "both" and given.count(name) > 1]
    return (*factors, *on_both_sides)
