"""The form that declares one combatant's attack, filled in from what the sheets remember."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rules.engine.attack_math import Situation, fire_of
from rules.engine.effects.combat.aiming import (
    THEIRS,
    armour_warnings,
    is_foe,
    key_of,
    made_up,
    manual_extra,
    manual_fields,
    remember_positions,
    shot_form,
    situation_fields,
    situation_from,
    target_options,
    target_warnings,
    use_up,
    weapon_options,
)
from rules.engine.effects.combat.attack_modifiers import (
    Aims,
    Taken,
    extras_by_target,
    modifier_fields,
    offers_for_attack,
    taken_by,
)
from rules.engine.effects.combat.origins import range_to
from rules.engine.effects.counters import price_of
from rules.engine.forms import Answer, Body, Choice, Choices, Flag, FormOption, Input, Number, one_of, so_far
from rules.engine.modifiers import candidates, discounted, price_of_taking, take
from rules.engine.run import Run
from rules.engine.steps import Shot
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.sheet.derived import weapons_of
from rules.state import Sheet
from rules.words import Refusal, Words, say, series, signed

OTHER_WEAPON = "_other"
"""The option for a weapon that is not on the sheet."""


@dataclass
class AttackCard:
    run: Run
    melee: bool | None
    """Whether the weapons on offer are melee weapons or the others. None offers all."""
    preset: tuple[str, ...]
    """Factors that the move turns on."""

    def declare(self) -> None:
        """Ask, pay for the mode, and leave the shot in the frame."""
        run = self.run
        if run.actor is run.table:
            raise Refusal("needs_actor")
        draft = run.draft("shot")
        fields, weapon = self._weapon_fields(draft)

        mode = ""
        mode_field = self._mode_field(weapon)
        if mode_field.options:
            fields.append(mode_field)
            mode = so_far(mode_field, draft)
        place_of_modifiers = len(fields)
        targets_field = self._targets_field(weapon, mode)
        if targets_field.options:
            fields.append(targets_field)
        targets = self._targets_so_far(targets_field, draft)
        if weapon.damage is not None:
            fields += self._situation_fields(weapon, targets)
            fields += manual_fields(run.book)
            fields += self._reaction_field(weapon, targets)
        aims = self._aims(targets, fields, draft)
        offers = offers_for_attack(run, run.actor, weapon, aims, _mode_cost(run.book, mode))
        fields[place_of_modifiers:place_of_modifiers] = modifier_fields(run, offers)

        notes = (*armour_warnings(run.book, weapon, targets), *_reach_warning(weapon, fields, draft))
        form = shot_form(run, fields, notes)
        answer = run.ask(replace(form, target_warnings=target_warnings(run, targets)))
        self._accept(answer, weapon, targets, taken_by(answer, offers), aims)

    @property
    def _last_shot(self) -> dict[str, Any]:
        return self.run.actor.last_shot or {}

    # The form's fields

    def _weapon_fields(self, draft: Body) -> tuple[list[Input], Weapon]:
        """The fields that say which weapon is used, and the weapon that they say so far."""
        book = self.run.book
        weapons = {
            key: weapon
            for key, weapon in weapons_of(book, self.run.actor).items()
            if self.melee is None or (weapon.kind == "melee") == self.melee
        }
        options = [*weapon_options(book, weapons), FormOption(OTHER_WEAPON, say("other_weapon"))]
        choice = one_of("weapon", say("field_weapon"), options, self._likely_weapon(weapons))
        chosen = so_far(choice, draft)
        if chosen != OTHER_WEAPON:
            return [choice], weapons[chosen]

        damage = Number("damage", say("damage_dice"), 1 if self.melee else 3)
        tags = Choices("tags", say("tags"), tuple(FormOption(tag_id, tag.name) for tag_id, tag in book.tags.items()))
        fields: list[Input] = [choice, damage]
        if tags.options:
            fields.append(tags)
        details = {"tags": so_far(tags, draft), "kind": "melee" if self.melee else "firearm"}
        return fields, made_up(so_far(damage, draft)).model_copy(update=details)

    def _likely_weapon(self, weapons: dict[str, Weapon]) -> str:
        # Bare hands are a likely weapon only in a brawl.
        likely = [key for key, weapon in weapons.items() if self.melee or not weapon.innate]
        likely = [key for key in likely if self._has_someone_in_reach(weapons[key])] or likely
        likely.append(OTHER_WEAPON)
        last = self._last_shot.get("weapon", "")
        return last if last in likely else likely[0]

    def _has_someone_in_reach(self, weapon: Weapon) -> bool:
        offered = [option.id for option in target_options(self.run)]
        targets = self._likely_targets(weapon, offered)
        return not targets or any(self._reaches(weapon, self.run.world[key]) for key in targets)

    def _mode_field(self, weapon: Weapon) -> Choice:
        options = []
        for tag_id in dict.fromkeys(weapon.tags):
            tag = self.run.book.tags[tag_id]
            if tag.mode:
                options.append(self._priced_option(tag_id, tag.name, tag.mode.dice, tag.mode.cost))
        return Choice("mode", say("fire_mode"), tuple(options), optional=say("plain_fire"))

    def _aims(self, targets: list[Sheet], fields: list[Input], draft: Body) -> Aims:
        """A range that the card states comes before the table's."""
        stated = {field.name: so_far(field, draft) for field in fields}
        aims: Aims = []
        for target in _or_nobody(targets):
            known = range_to(self.run, target) if target else ""
            aims.append((target, stated.get(f"range_{key_of(target)}") or known))
        return aims

    def _priced_option(self, option_id: str, label: Words, dice: int, cost: dict[str, int]) -> FormOption:
        run = self.run
        least_cost = discounted(cost, (offer.modifier for offer in candidates(run, run.actor)))
        refusal = None if run.thread.waived else run.shortfall(run.actor, least_cost)
        bonus = f"{signed(dice)}d" if dice else ""
        hint = series([bonus, price_of(run, cost)], " · ")
        return FormOption(option_id, label, hint, refusal.words if refusal else "")

    def _targets_field(self, weapon: Weapon, mode: str) -> Choice | Choices:
        options = target_options(self.run, with_self=weapon.damage is None)
        likely = self._likely_targets(weapon, [option.id for option in options])
        if self._takes_several_targets(weapon, mode):
            return Choices("targets", say("targets"), options, tuple(likely), most=20)
        return Choice("target", say("target_foe"), options, likely[0] if likely else "", say("no_sheet"))

    def _likely_targets(self, weapon: Weapon, offered: list[str]) -> list[str]:
        """The move's own target, or else the last ones, or else one foe: within reach and on foot if there is one."""
        run = self.run
        if run.frame.target in offered:
            return [run.frame.target]
        foes = [key for key in offered if is_foe(run, run.world[key])]
        within_reach = [key for key in foes if self._reaches(weapon, run.world[key])]
        foes = sorted(within_reach or foes, key=lambda key: run.world[key].is_vehicle)
        last = [key for key in self._last_shot.get("targets", ()) if key in foes]
        return last or foes[:1]

    def _reaches(self, weapon: Weapon, target: Sheet) -> bool:
        return not weapon.only_in_range or range_to(self.run, target) in ("", *weapon.ranges)

    def _takes_several_targets(self, weapon: Weapon, mode_id: str) -> bool:
        run = self.run
        if weapon.damage is None or any(run.book.tags[tag].area for tag in weapon.tags):
            return True
        mode = run.book.tags[mode_id].mode if mode_id else None
        if mode and mode.area:
            return True
        return run.caller.gm and not run.actor.is_character

    def _targets_so_far(self, field: Choice | Choices, draft: Body) -> list[Sheet]:
        chosen = so_far(field, draft)
        keys = [chosen] if isinstance(field, Choice) else chosen
        return [self.run.world[key] for key in keys if key]

    def _situation_fields(self, weapon: Weapon, targets: list[Sheet]) -> Iterator[Input]:
        ticked = (*self.preset, *self._last_shot.get("factors", ()))
        for target in _or_nobody(targets):
            for field in situation_fields(self.run, weapon, target, ticked):
                if target and len(targets) > 1:
                    yield replace(field, label=series([target.ref, field.label], ": "), about=target.key)
                else:
                    yield field

    def _reaction_field(self, weapon: Weapon, targets: list[Sheet]) -> Iterator[Input]:
        run = self.run
        reaction = fire_of(run.book).reaction
        shoots_at_character = weapon.kind != "melee" and any(target.is_character for target in targets)
        if reaction and run.caller.gm and shoots_at_character:
            label = say("offer_reaction", move=run.book.all_moves[reaction].name)
            yield Flag("react", label, True, as_button=True)

    # What the answer does

    def _accept(self, answer: Answer, weapon: Weapon, targets: list[Sheet], taken: Taken, aims: Aims) -> None:
        run = self.run
        _refuse_clashing_factors(run.book, answer)
        run.charge(run.actor, _cost_of(run.book, answer, taken))
        take(run, run.actor, taken)
        situations = {
            key_of(target): situation_from(run.book, answer, run.actor, target) for target in _or_nobody(targets)
        }
        run.frame.shot = Shot(
            weapon=weapon,
            situations=situations,
            extras=(manual_extra(answer),),
            extras_by_target=extras_by_target(taken, aims),
            react=answer.get("react", True),
        )
        run.aim_at(targets[0].key if targets else "")
        for target in _or_nobody(targets):
            remember_positions(run, answer, weapon, target, self.preset)
        last_shot = {
            "weapon": answer["weapon"],
            "targets": [target.key for target in targets],
            "factors": self._factors_on_no_sheet(situations, targets),
        }
        run.put(run.actor, Sheet.last_shot.path, last_shot)
        use_up(run, run.actor, answer["weapon"], weapon)

    def _factors_on_no_sheet(self, situations: dict[str, Situation], targets: list[Sheet]) -> list[str]:
        """The ticked factors of either side that only the last shot can remember.

        One that a sheet holds is left out, so that it stops being suggested once it is taken off that sheet.
        """
        factors = fire_of(self.run.book).factors
        ticked = {factor_id for situation in situations.values() for factor_id in situation.factors}
        held = {factor_id for sheet in (self.run.actor, *targets) for factor_id in sheet.factors}
        return sorted(factor_id for factor_id in ticked - held - set(self.preset) if factors[factor_id].on == "either")


def _or_nobody(targets: list[Sheet]) -> list[Sheet | None]:
    """An attack on someone who has no sheet still has one situation."""
    return [*targets] if targets else [None]


def _reach_warning(weapon: Weapon, fields: list[Input], draft: Body) -> Iterator[Words]:
    bands = [so_far(field, draft) for field in fields if field.name.startswith("range_")]
    if weapon.only_in_range and any(band and band not in weapon.ranges for band in bands):
        yield say("out_of_reach", weapon=weapon.name)


def _mode_cost(book: Book, mode_id: str) -> dict[str, int]:
    mode = book.tags[mode_id].mode if mode_id else None
    return mode.cost if mode else {}


def _cost_of(book: Book, answer: Answer, taken: Taken) -> dict[str, int]:
    modifiers = [offer.modifier for offer, times in taken for _each in range(times)]
    mode_cost = discounted(_mode_cost(book, answer.get("mode", "")), modifiers)
    return Counter(price_of_taking(taken)) + Counter(mode_cost)


def _refuse_clashing_factors(book: Book, answer: Answer) -> None:
    """Each side may have one factor at most of those that exclude one another."""
    factors = fire_of(book).factors
    for name, ticked in answer.items():
        if not name.startswith("factors_"):
            continue
        taken = set()
        for option in ticked:
            group = factors[option.removesuffix(THEIRS)].exclusive
            side = "target" if option.endswith(THEIRS) else "attacker"
            if group and (group, side) in taken:
                raise Refusal("factors_clash", "malformed")
            taken.add((group, side))
