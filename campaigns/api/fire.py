"""The attack calculator, for a shot that is described and not made."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic import Field
from rest_framework import serializers

from campaigns.api.base import Ids, RequestSerializer
from campaigns.errors import Denied
from campaigns.rendering.event_json import Modifier, Shape
from rules.engine.attack_math import Line, Situation, fire_of, solve, sum_attack
from rules.engine.effects.combat.aiming import made_up
from rules.schema.base import MAX_DICE
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.sheet.values import read_number
from rules.words import render


class Shot(RequestSerializer):
    damage = serializers.IntegerField(min_value=0, max_value=MAX_DICE, required=False, help_text="Or give a weapon.")
    weapon = serializers.CharField(required=False)
    tags = Ids(default=list, help_text="They add to the weapon's.")
    cover = serializers.IntegerField(min_value=0, default=0)
    factors = Ids(default=list, help_text="One that counts for each side is named twice when both have it.")
    suppression = serializers.IntegerField(min_value=0, max_value=20, default=0, help_text="The attacker's.")
    attacker_size = serializers.CharField(default="", allow_blank=True)
    target_size = serializers.CharField(default="", allow_blank=True)
    range = serializers.CharField(default="", allow_blank=True)
    modes = Ids(default=list, help_text="One at most. The weapon need not have its tag.")
    outer = serializers.BooleanField(default=False, help_text="The target is away from the centre of the blast.")


class Odds(Shape):
    stress: float
    wound: float
    critical: float


class Solution(Shape):
    row: str
    pool: int = Field(description="A number of dice.")
    odds: Odds = Field(description="The chance, 0 to 1, of at least one of each.")
    results: list[str] = Field(description="What each face does, from 1 to 6.")
    row_modifiers: list[Modifier]
    dice_modifiers: list[Modifier]
    overflow: int = Field(description="Dice gained or lost past an end of the table.")


def solution_of(book: Book, shot: Mapping[str, Any]) -> Solution:
    reckoning = sum_attack(book, _weapon(book, shot), _situation(book, shot))
    solved = solve(fire_of(book), reckoning)
    return Solution(
        row=solved.row,
        pool=solved.pool,
        odds=Odds(**{harm: float(chance) for harm, chance in solved.odds.items()}),
        results=list(solved.results),
        row_modifiers=_modifiers(reckoning.rows),
        dice_modifiers=_modifiers(reckoning.dice),
        overflow=solved.overflow,
    )


def _modifiers(lines: Iterable[Line]) -> list[Modifier]:
    return [Modifier(label=render(line.label, get_language()), value=line.value) for line in lines]


def _known(name: str, given: Iterable[str], ids: Collection[str]) -> tuple[str, ...]:
    """Each id once."""
    named = tuple(dict.fromkeys(filter(None, given)))
    if unknown := [each for each in named if each not in ids]:
        sentence = _("%(field)s: the rulebook has no “%(id)s”.") % {"field": name, "id": unknown[0][:60]}
        raise Denied("unknown_id", "malformed", sentence, known=list(ids))
    return named


def _weapon(book: Book, shot: Mapping[str, Any]) -> Weapon:
    if ("damage" in shot) == ("weapon" in shot):
        raise Denied("malformed", "malformed", _("Give either a weapon or its damage."))
    named = _known("weapon", [shot.get("weapon", "")], book.weapons)
    weapon = book.weapons[named[0]] if named else made_up(shot["damage"])
    return weapon.model_copy(update={"tags": _known("tags", [*weapon.tags, *shot["tags"]], book.tags)})


def _situation(book: Book, shot: Mapping[str, Any]) -> Situation:
    fire = fire_of(book)
    for name, ids in (("attacker_size", fire.sizes), ("target_size", fire.sizes), ("range", fire.ranges)):
        _known(name, [shot[name]], ids)
    modes = _known("modes", shot["modes"], [name for name, tag in book.tags.items() if tag.mode])
    if len(modes) > 1:
        raise Denied("malformed", "malformed", _("An attack has one mode at most."))
    factors = _known("factors", shot["factors"], fire.factors)
    twice = tuple(name for name in factors if fire.factors[name].on == "both" and shot["factors"].count(name) > 1)
    return Situation(
        cover=read_number(shot["cover"], "cover", 0, len(fire.cover)),
        factors=factors + twice,
        mode="".join(modes),
        **{name: shot[name] for name in ("suppression", "attacker_size", "target_size", "range", "outer")},
    )
