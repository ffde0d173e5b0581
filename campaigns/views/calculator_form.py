"""The attack calculator's form. Which controls it has depends on the weapon chosen in it."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaigns.visibility import Viewer
from rules.engine.attack_math import Situation, fire_of
from rules.engine.calculator import choose_weapon, with_tags
from rules.engine.effects.combat.aiming import THEIRS, weapon_summary
from rules.schema.base import Named
from rules.schema.fire import Weapon
from rules.sheet.book_fields import suppression_name
from rules.words import Words, say, series
from sheets.controls import Control, ControlOption, OptionGroup, Select

MAX_DAMAGE = 10
DEFAULT_DAMAGE = 3
MAX_SUPPRESSION = 4

Labels = Mapping[str, Words]


class CalculatorForm:
    """Reads each value from the query as it adds that value's control, so only what the form offers can count."""

    def __init__(self, viewer: Viewer, query: QueryDict) -> None:
        self.viewer = viewer
        self.query = query
        self.book = viewer.book
        self.fire = fire_of(viewer.book)
        self.controls: list[Control] = []
        self.weapon = self._read_tags(self._read_weapon())
        self.situation = self._read_situation()

    def _read_weapon(self) -> Weapon:
        weapons: dict[str, Words] = {"": _("Any, by its dice")}
        for key, weapon in self.book.weapons.items():
            if weapon.damage is not None:
                weapons[key] = series([weapon.name, weapon_summary(self.book, weapon)], " · ")
        if weapon_id := self._choose_one("weapon", say("field_weapon"), weapons, dropdown=True):
            return choose_weapon(self.book, weapon_id)
        dice = {str(count): f"{count}d" for count in range(1, MAX_DAMAGE + 1)}
        damage = self._choose_one("damage", say("damage_dice"), dice, default=str(DEFAULT_DAMAGE))
        return choose_weapon(self.book, damage=int(damage))

    def _read_tags(self, weapon: Weapon) -> Weapon:
        tags = {}
        for key, tag in self.book.tags.items():
            affects_attack = tag.rows or tag.dice or tag.mode or not tag.stress
            if affects_attack and key not in weapon.tags:
                tags[key] = tag.name
        return with_tags(weapon, self._choose_many("tags", say("tags"), tags))

    def _read_situation(self) -> Situation:
        """The controls appear on the page in this order."""
        sizes = _labels(self.fire.sizes, blank="—")
        return Situation(
            mode=self._read_mode(),
            range=self._read_range(),
            outer=self._read_outer_zone(),
            cover=self._read_cover(),
            factors=self._read_factors(),
            suppression=self._read_suppression(),
            attacker_size=self._choose_one("attacker_size", _("The shooter's size"), sizes, dropdown=True),
            target_size=self._choose_one("target_size", _("The target's size"), sizes, dropdown=True),
        )

    def _read_mode(self) -> str:
        modes = {key: self.book.tags[key] for key in self.weapon.tags if self.book.tags[key].mode}
        return self._choose_one("mode", say("fire_mode"), _labels(modes, blank=say("plain_fire")))

    def _read_range(self) -> str:
        range_matters = self.weapon.ranges or any(self.book.tags[key].ranges for key in self.weapon.tags)
        if not range_matters:
            return ""
        return self._choose_one("range", say("range"), _labels(self.fire.ranges, blank=say("best_range")))

    def _read_outer_zone(self) -> bool:
        if self.weapon.outer_damage is None:
            return False
        return bool(self._choose_many("outer", _("Blast"), {"1": say("outer_zone", count=self.weapon.outer_damage)}))

    def _read_cover(self) -> int:
        if self.weapon.kind == "melee":
            return 0
        return self._choose_level("cover", say("field_cover"), [cover.name for cover in self.fire.cover])

    def _read_factors(self) -> tuple[str, ...]:
        """A factor that counts for each side has a second box, for the target."""
        factors: dict[str, Words] = {}
        for key, factor in self.fire.factors.items():
            if self.weapon.kind in factor.weapons:
                factors[key] = factor.name
                if factor.on == "both":
                    factors[key + THEIRS] = say("of_target", what=factor.name)
        return tuple(key.removesuffix(THEIRS) for key in self._choose_many("factors", say("factors"), factors))

    def _read_suppression(self) -> int:
        if not self.fire.suppression:
            return 0
        levels = [suppression_name(self.book, level) for level in range(1, MAX_SUPPRESSION + 1)]
        return self._choose_level("suppression", _("Suppression of the shooter"), levels)

    def _choose_level(self, name: str, label: Words, levels: Iterable[Words]) -> int:
        """0 for none, 1 for the first level, and so on."""
        options = {str(number): level for number, level in enumerate([_("none"), *levels])}
        return int(self._choose_one(name, label, options, default="0"))

    def _choose_one(self, name: str, label: Words, labels: Labels, default: str = "", dropdown: bool = False) -> str:
        value = self.query.get(name, default)
        if value not in labels:
            value = default
        if len(labels) > 1:
            fields = self._control_fields(name, label, labels, chosen=[value])
            self.controls.append(Select(**fields) if dropdown else OptionGroup(**fields, input_type="radio"))
        return value

    def _choose_many(self, name: str, label: Words, labels: Labels) -> list[str]:
        chosen = [value for value in labels if value in self.query.getlist(name)]
        if labels:
            fields = self._control_fields(name, label, labels, chosen)
            self.controls.append(OptionGroup(**fields, input_type="checkbox"))
        return chosen

    def _control_fields(self, name: str, label: Words, labels: Labels, chosen: list[str]) -> dict[str, Any]:
        words = self.viewer.words
        options = tuple(ControlOption(value, words(text), value in chosen) for value, text in labels.items())
        return {"id": f"control-{name}", "name": name, "label": capfirst(words(label)), "options": options}


def _labels(items: Mapping[str, Named], blank: Words) -> Labels:
    return {"": blank} | {key: item.name for key, item in items.items()}
