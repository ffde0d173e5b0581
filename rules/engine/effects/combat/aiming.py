"""The attack card: weapon, targets and each target's situation, filled in from what the sheets remember."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.engine.attack_math import Situation, fire_of
from rules.engine.effects.checks import price_of
from rules.engine.effects.positions import cover_field, set_factor, set_range
from rules.engine.forms import (
    Answer,
    Body,
    Choice,
    Choices,
    Flag,
    Form,
    Input,
    Number,
    Option,
    one_of,
    sheet_options,
    so_far,
)
from rules.engine.run import Run
from rules.engine.steps import Shot
from rules.schema.base import Text
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.sheet.derived import fate, fighters, perks_of, range_between, size_of, weapons_of
from rules.state import Sheet
from rules.words import Refusal, Words, phrases, say, series, signed

OTHER = "_other"
THEIRS = "@target"
"""Ends the option for a factor that counts for each side, where it is the target's."""


def weapon_summary(book: Book, weapon: Weapon) -> Words:
    dice = f"{weapon.damage}d" if weapon.damage else ""
    return series([dice, *(book.tags[tag].name for tag in weapon.tags)], " · ")


def made_up(damage: int) -> Weapon:
    name: Text = phrases()["other_weapon"]
    return Weapon(name=name, damage=damage)


def manual_fields(book: Book) -> tuple[Input, ...]:
    return (
        Number("rows", say("rows_by_hand", row=fire_of(book).name), least=-20, tucked=True),
        Number("dice", say("dice_by_hand"), least=-20, tucked=True),
    )


def target_options(run: Run, with_self: bool = False) -> tuple[Option, ...]:
    """Whoever is in the scene, those of the other side and still fighting first."""
    here = (s for s in run.known(fighters(run.world)) if not s.has("absent") or s is run.target)
    sheets = [sheet for sheet in here if with_self or sheet is not run.actor]
    sheets.sort(key=lambda sheet: (not is_foe(run, sheet), bool(fate(run.book, sheet))))
    return sheet_options(sheets)


def is_foe(run: Run, sheet: Sheet) -> bool:
    return sheet.has("enemy") != run.actor.has("enemy") and not sheet.has("hidden") and not fate(run.book, sheet)


def situation_fields(run: Run, weapon: Weapon, target: Sheet | None, preset: tuple[str, ...]) -> Iterator[Input]:
    """Field names end with the target's key, so that one card holds several targets."""
    fire, actor, key = fire_of(run.book), run.actor, target.key if target else ""
    options, on = [], []
    for name, factor in fire.factors.items():
        if weapon.kind not in factor.weapons:
            continue
        mine, theirs = actor.has(f"factors.{name}"), bool(target and target.has(f"factors.{name}"))
        options.append(Option(name, factor.name))
        on += [name] if name in preset or {"target": theirs, "either": mine or theirs}.get(factor.on, mine) else []
        if factor.on == "both":
            options.append(Option(name + THEIRS, say("of_target", what=factor.name)))
            on += [name + THEIRS] if theirs else []
    if weapon.kind != "melee" and fire.cover:
        yield cover_field(fire, f"cover_{key}", target.number("cover") if target else 0)
    if options:
        yield Choices(f"factors_{key}", say("factors"), tuple(options), tuple(on))
    known = range_between(run.book, actor, target) if target else ""
    if weapon.ranges and (weapon.kind != "melee" or known not in ("", *weapon.ranges)):
        bands = (Option(name, band.name) for name, band in fire.ranges.items())
        yield Choice(f"range_{key}", say("range"), tuple(bands), known, say("best_range"))
    if weapon.outer_damage is not None:
        yield Flag(f"outer_{key}", say("outer_zone", count=weapon.outer_damage))


def situation_from(run: Run, answer: Answer, shooter: Sheet, target: Sheet | None) -> Situation:
    key = target.key if target else ""
    return Situation(
        cover=int(answer.get(f"cover_{key}", 0)),
        factors=tuple(name.removesuffix(THEIRS) for name in answer.get(f"factors_{key}", ())),
        suppression=shooter.number("suppression"),
        attacker_size=answer.get("size") or size_of(run.book, shooter),
        target_size=size_of(run.book, target) if target else "",
        range=answer.get(f"range_{key}", ""),
        mode=answer.get("mode", ""),
        outer=answer.get(f"outer_{key}", False),
    )


def remember_positions(run: Run, answer: Answer, weapon: Weapon, target: Sheet | None, preset: tuple[str, ...]) -> None:
    """What the card said stays on the combatants. Only a GM's card moves the target."""
    key, factors = target.key if target else "", fire_of(run.book).factors
    theirs = target if run.caller.gm else None
    for name in _offered_factors(run, weapon) if f"factors_{key}" in answer else ():
        base, ticked = name.removesuffix(THEIRS), name in answer[f"factors_{key}"]
        if name.endswith(THEIRS) or factors[base].on == "target":
            if theirs:
                set_factor(run, theirs, base, ticked)
        elif factors[base].on != "either" and factors[base].lasts == "scene" and base not in preset:
            set_factor(run, run.actor, base, ticked)
    if theirs and f"cover_{key}" in answer:
        run.put(theirs, "cover", int(answer[f"cover_{key}"]))
    if target and answer.get(f"range_{key}") and (theirs or not target.has(f"ranges.{run.actor.key}")):
        set_range(run, run.actor, target, answer[f"range_{key}"])


def _offered_factors(run: Run, weapon: Weapon) -> list[str]:
    factors = [(n, f) for n, f in fire_of(run.book).factors.items() if weapon.kind in f.weapons]
    return [name for name, _ in factors] + [name + THEIRS for name, factor in factors if factor.on == "both"]


def perk_extras(
    run: Run, shooter: Sheet, weapon: Weapon, bought: tuple[str, ...] = ()
) -> Iterator[tuple[Words, int, int]]:
    for name, perk in perks_of(run.book, shooter).items():
        if perk.attack and weapon.kind in perk.attack.weapons and (not perk.attack.cost or name in bought):
            yield perk.name, perk.attack.rows, perk.attack.dice


def pierces(book: Book, weapon: Weapon) -> bool:
    return any(book.tags[tag].pierces for tag in weapon.tags)


def immunities(run: Run, weapon: Weapon, targets: list[Sheet]) -> tuple[Words, ...]:
    if weapon.damage is None or pierces(run.book, weapon):
        return ()
    return tuple(say("armour_holds", who=target.ref) for target in targets if target.has("armoured"))


def or_nobody(targets: list[Sheet]) -> list[Sheet | None]:
    """An attack on no sheet still has one situation."""
    return [*targets] or [None]


@dataclass
class AttackCard:
    run: Run
    melee: bool | None
    preset: tuple[str, ...]
    """Factors that the move turns on."""

    def declare(self) -> None:
        """Ask, pay for the mode, and leave the shot in the frame."""
        run, draft = self.run, self.run.draft("shot")
        if run.actor is run.table:
            raise Refusal("needs_actor")
        last = run.actor.values.get("last_shot", {})
        fields, weapon = self._weapon_fields(draft, last.get("weapon", ""))
        fields += self._boosts(weapon)
        mode = next((so_far(field, draft) for field in fields if field.name == "mode"), "")
        aimed = self._targets_field(weapon, mode, last.get("targets", []))
        keys = so_far(aimed, draft)
        targets = [run.world[key] for key in ([keys] if isinstance(keys, str) else keys) if key]
        fields += [aimed] if aimed.options else []
        remembered = self.preset + tuple(last.get("factors", ()))
        for target in or_nobody(targets) if weapon.damage is not None else ():
            fields += self._labelled(situation_fields(run, weapon, target, remembered), target if targets[1:] else None)
        if weapon.damage is not None:
            fields += [*manual_fields(run.book), *self._reaction_field(weapon, targets)]
        notes = (*immunities(run, weapon, targets), *_reach_notes(weapon, fields, draft))
        form = Form("shot", say("ask_shot"), run.frame.actor or None, tuple(fields), "shot", notes, needs_title=False)
        self._load(run.ask(form), weapon, targets)

    def _weapon_fields(self, draft: Body, last: str) -> tuple[list[Input], Weapon]:
        run = self.run
        weapons = {
            key: weapon
            for key, weapon in weapons_of(run.book, run.actor).items()
            if self.melee is None or (weapon.kind == "melee") == self.melee
        }
        options = [Option(key, weapon.name, weapon_summary(run.book, weapon)) for key, weapon in weapons.items()]
        # Bare hands are the likely weapon only in a brawl.
        usual = next((key for key, weapon in weapons.items() if self.melee or not weapon.innate), OTHER)
        likely = last if last == OTHER or (last in weapons and (self.melee or not weapons[last].innate)) else usual
        choice = one_of("weapon", say("field_weapon"), [*options, Option(OTHER, say("other_weapon"))], likely)
        if (key := so_far(choice, draft)) != OTHER:
            return [choice], weapons[key]
        damage = Number("damage", say("damage_dice"), 3 if not self.melee else 1)
        tags = Choices("tags", say("tags"), tuple(Option(name, tag.name) for name, tag in run.book.tags.items()))
        changes = {"tags": so_far(tags, draft), "kind": "melee" if self.melee else "firearm"}
        return [choice, damage, *([tags] if tags.options else [])], made_up(so_far(damage, draft)).model_copy(
            update=changes
        )

    def _boosts(self, weapon: Weapon) -> Iterator[Input]:
        run = self.run
        tags = {name: run.book.tags[name] for name in weapon.tags}
        modes = tuple(
            self._priced(name, tag.name, tag.mode.dice, tag.mode.cost) for name, tag in tags.items() if tag.mode
        )
        if modes:
            yield Choice("mode", say("fire_mode"), modes, optional=say("plain_fire"))
        perks = tuple(
            self._priced(name, perk.name, perk.attack.dice, perk.attack.cost)
            for name, perk in perks_of(run.book, run.actor).items()
            if perk.attack and perk.attack.cost and weapon.kind in perk.attack.weapons
        )
        if perks:
            yield Choices("perks", run.book.creation.perks_name, perks)

    def _priced(self, name: str, label: Words, dice: int, cost: dict[str, int]) -> Option:
        refusal = None if self.run.thread.waived else self.run.shortfall(self.run.actor, cost)
        hint = series([f"{signed(dice)}d" if dice else "", price_of(self.run, cost)], " · ")
        return Option(name, label, hint, refusal.words if refusal else "")

    def _targets_field(self, weapon: Weapon, mode: str, last: list[str]) -> Choice | Choices:
        run, options = self.run, target_options(self.run, with_self=weapon.damage is None)
        offered = [option.id for option in options]
        foes = [key for key in offered if is_foe(run, run.world[key])]
        foes = [key for key in foes if self._reaches(weapon, run.world[key])] or foes
        foes.sort(key=lambda key: run.world[key].kind == "vehicle")
        likely = [run.frame.target] if run.frame.target in offered else [key for key in last if key in foes] or foes[:1]
        sweep = run.book.tags[mode].mode if mode else None
        area = any(run.book.tags[tag].area for tag in weapon.tags) or (sweep and sweep.area) or weapon.damage is None
        if area or (run.caller.gm and run.actor.kind != "character"):
            return Choices("targets", say("targets"), options, tuple(likely), most=20)
        return Choice("target", say("target_foe"), options, next(iter(likely), ""), say("no_sheet"))

    def _reaches(self, weapon: Weapon, target: Sheet) -> bool:
        return not weapon.only_in_range or range_between(self.run.book, self.run.actor, target) in ("", *weapon.ranges)

    def _labelled(self, fields: Iterator[Input], target: Sheet | None) -> Iterator[Input]:
        for field in fields:
            yield replace(field, label=series([target.ref, field.label], ": "), about=target.key) if target else field

    def _reaction_field(self, weapon: Weapon, targets: list[Sheet]) -> Iterator[Input]:
        reaction = fire_of(self.run.book).reaction
        if reaction and self.run.caller.gm and weapon.kind != "melee" and any(t.kind == "character" for t in targets):
            yield Flag(
                "react", say("offer_reaction", move=self.run.book.all_moves[reaction].name), True, as_button=True
            )

    def _load(self, answer: Answer, weapon: Weapon, targets: list[Sheet]) -> None:
        run, bought = self.run, answer.get("perks", ())
        costs = [run.book.perks[name].attack for name in bought] + [
            run.book.tags[m].mode for m in [answer.get("mode")] if m
        ]
        if refusal := _clashing_factors(run, answer):
            raise refusal
        run.charge(run.actor, sum((Counter(item.cost) for item in costs if item), Counter()))
        by_hand = (say("by_hand"), answer.get("rows", 0), answer.get("dice", 0))
        situations = {t.key if t else "": situation_from(run, answer, run.actor, t) for t in or_nobody(targets)}
        extras = (*perk_extras(run, run.actor, weapon, bought), by_hand)
        run.frame.shot = Shot(weapon=weapon, situations=situations, extras=extras, react=answer.get("react", True))
        run.aim_at(targets[0].key if targets else "")
        for target in or_nobody(targets):
            remember_positions(run, answer, weapon, target, self.preset)
        factors = fire_of(run.book).factors
        # A factor that one of the sheets holds must go when it leaves that sheet, so it is not kept here too.
        known = {*self.preset, *(name for sheet in (run.actor, *targets) for name in sheet.under("factors"))}
        shared = {n for s in situations.values() for n in s.factors if factors[n].on == "either"} - known
        last = {"weapon": answer["weapon"], "targets": [target.key for target in targets], "factors": sorted(shared)}
        run.put(run.actor, "last_shot", last)
        if any(run.book.tags[tag].single_use for tag in weapon.tags):
            run.put(run.actor, f"weapons.{answer['weapon']}", None)


def _reach_notes(weapon: Weapon, fields: list[Input], draft: Body) -> Iterator[Words]:
    bands = {so_far(field, draft) for field in fields if field.name.startswith("range_")}
    if weapon.only_in_range and bands - {"", *weapon.ranges}:
        yield say("out_of_reach", weapon=weapon.name)


def _clashing_factors(run: Run, answer: Answer) -> Refusal | None:
    factors = fire_of(run.book).factors
    for ticked in (value for name, value in answer.items() if name.startswith("factors_")):
        sides = Counter((factors[name.removesuffix(THEIRS)].exclusive, name.endswith(THEIRS)) for name in ticked)
        if any(group and count > 1 for (group, _), count in sides.items()):
            return Refusal("factors_clash", "malformed")
    return None
