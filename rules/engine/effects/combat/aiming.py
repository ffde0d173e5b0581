"""What every form for an attack shares: weapons, targets, and each target's situation."""

from collections.abc import Iterator
from dataclasses import replace

from rules.engine.attack_math import Extra, Situation, fire_of
from rules.engine.effects.combat.origins import origins_of, range_to
from rules.engine.effects.positions import cover_field, set_factor, set_range
from rules.engine.forms import Answer, Choice, Choices, Flag, Form, FormOption, Input, Number, sheet_options
from rules.engine.run import Run
from rules.schema.book import Book
from rules.schema.fire import Factor, Weapon
from rules.sheet.derived import fate, fighters, size_of
from rules.sheet.model import Position, Sighting
from rules.state import Sheet
from rules.words import Words, phrases, say, series

THEIRS = "@target"
"""A factor that counts for each side has two options. The id of the target's one ends with this."""
NO_SHEET = "_nobody"
"""Stands for the key of a target who has no sheet, in a shooter's `sightings`."""


def shot_form(run: Run, fields: list[Input], notes: tuple[Words, ...]) -> Form:
    return Form("shot", say("ask_shot"), run.frame.actor or None, tuple(fields), "shot", notes, needs_title=False)


# Weapons


def weapon_summary(book: Book, weapon: Weapon) -> Words:
    dice = f"{weapon.damage}d" if weapon.damage else ""
    return series([dice, *(book.tags[tag].name for tag in weapon.tags)], " · ")


def weapon_options(book: Book, weapons: dict[str, Weapon]) -> list[FormOption]:
    return [FormOption(key, weapon.name, weapon_summary(book, weapon)) for key, weapon in weapons.items()]


def made_up(damage: int) -> Weapon:
    """A weapon that is on no sheet."""
    return Weapon(name=phrases()["other_weapon"], damage=damage)


def pierces(book: Book, weapon: Weapon) -> bool:
    return any(book.tags[tag].pierces for tag in weapon.tags)


def armour_warnings(book: Book, weapon: Weapon, targets: list[Sheet]) -> tuple[Words, ...]:
    """A note for each target whose armour this weapon cannot pierce."""
    if weapon.damage is None or pierces(book, weapon):
        return ()
    return tuple(say("armour_holds", who=target.ref) for target in targets if target.armoured)


def use_up(run: Run, shooter: Sheet, weapon_key: str, weapon: Weapon) -> None:
    """Take the weapon off the sheet if it can be used only once."""
    if any(run.book.tags[tag].single_use for tag in weapon.tags):
        run.put(shooter, Sheet.weapons.at(weapon_key), None)


# Modifiers that do not come from the situation


def manual_fields(book: Book) -> tuple[Input, ...]:
    return (
        Number("rows", say("rows_by_hand", row=fire_of(book).name), least=-20, tucked=True),
        Number("dice", say("dice_by_hand"), least=-20, tucked=True),
    )


def manual_extra(answer: Answer) -> Extra:
    return say("by_hand"), answer.get("rows", 0), answer.get("dice", 0)


# Targets


def target_options(run: Run, with_self: bool = False) -> tuple[FormOption, ...]:
    """Whoever is in the scene. Foes come first, and those who are out of the fight last."""
    sheets = [sheet for sheet in run.known(fighters(run.world)) if not sheet.absent or sheet is run.target]
    if not with_self:
        sheets = [sheet for sheet in sheets if sheet is not run.actor]
    sheets.sort(key=lambda sheet: (not is_foe(run, sheet), bool(fate(run.book, sheet))))
    return sheet_options(sheets)


def target_warnings(run: Run, targets: list[Sheet]) -> tuple[Words, ...]:
    """A note for each target that has left the scene, and for each foe that is out of the fight."""
    warnings: list[Words] = []
    for target in run.known(targets):
        if target.absent:
            warnings.append(say("warn_absent", who=target.ref))
        elif target.enemy != run.actor.enemy and fate(run.book, target):
            warnings.append(say("warn_target_out", who=target.ref))
    return tuple(warnings)


def is_foe(run: Run, sheet: Sheet) -> bool:
    return sheet.enemy != run.actor.enemy and not sheet.hidden and not fate(run.book, sheet)


def key_of(target: Sheet | None) -> str:
    """An attack can be made on someone who has no sheet, whose key is empty."""
    return target.key if target else ""


# A target's situation


def position_on_sheet(run: Run, target: Sheet | None) -> Position:
    if not target:
        return Position()
    return Position(cover=target.cover, factors=tuple(sorted(target.factors)), range=range_to(run, target))


def _position_of(run: Run, target: Sheet | None) -> Position:
    """What the actor last said of the target, in each respect in which the target's sheet has not changed since."""
    now = position_on_sheet(run, target)
    stored = run.actor.sightings[key_of(target) or NO_SHEET]
    if not stored:
        return now
    sighting = Sighting.model_validate(stored)
    unchanged = [name for name, value in now if value == getattr(sighting.on_sheet, name)]
    return now.model_copy(update={name: getattr(sighting.chosen, name) for name in unchanged})


def situation_fields(run: Run, weapon: Weapon, target: Sheet | None, preset: tuple[str, ...]) -> Iterator[Input]:
    """Field names end with the target's key, so that one form holds several targets."""
    fire = fire_of(run.book)
    key = key_of(target)
    position = _position_of(run, target)
    origins = origins_of(run, target, position)
    if weapon.kind != "melee" and fire.cover:
        yield replace(cover_field(fire, f"cover_{key}", position.cover), origin=origins.cover)
    factors = _factors_field(run, weapon, key, position, preset)
    if factors.options:
        yield replace(factors, origin=origins.factors)
    known_range = position.range if position.range in fire.ranges else ""
    known_to_be_off = known_range and known_range not in weapon.ranges
    if weapon.ranges and (weapon.kind != "melee" or known_to_be_off):
        bands = tuple(FormOption(band_id, band.name) for band_id, band in fire.ranges.items())
        yield Choice(f"range_{key}", say("range"), bands, known_range, say("best_range"), origin=origins.range)
    if weapon.outer_damage is not None:
        yield Flag(f"outer_{key}", say("outer_zone", count=weapon.outer_damage))


def _factors_for(book: Book, weapon: Weapon) -> dict[str, Factor]:
    return {factor_id: factor for factor_id, factor in fire_of(book).factors.items() if weapon.kind in factor.weapons}


def _factors_field(run: Run, weapon: Weapon, key: str, position: Position, preset: tuple[str, ...]) -> Choices:
    options = []
    ticked = []
    for factor_id, factor in _factors_for(run.book, weapon).items():
        on_attacker = run.actor.factors[factor_id]
        on_target = factor_id in position.factors
        if factor.on == "target":
            applies = on_target
        elif factor.on == "either":
            applies = on_attacker or on_target
        else:
            applies = on_attacker
        options.append(FormOption(factor_id, factor.name))
        if applies or factor_id in preset:
            ticked.append(factor_id)
        if factor.on == "both":
            options.append(FormOption(factor_id + THEIRS, say("of_target", what=factor.name)))
            if on_target:
                ticked.append(factor_id + THEIRS)
    return Choices(f"factors_{key}", say("factors"), tuple(options), tuple(ticked), are_facts=True)


def situation_from(book: Book, answer: Answer, shooter: Sheet, target: Sheet | None) -> Situation:
    key = key_of(target)
    return Situation(
        cover=int(answer.get(f"cover_{key}", 0)),
        factors=tuple(option.removesuffix(THEIRS) for option in answer.get(f"factors_{key}", ())),
        suppression=shooter.suppression,
        attacker_size=answer.get("size") or size_of(book, shooter),
        target_size=size_of(book, target) if target else "",
        range=answer.get(f"range_{key}", ""),
        mode=answer.get("mode", ""),
        outer=answer.get(f"outer_{key}", False),
    )


def remember_positions(run: Run, answer: Answer, weapon: Weapon, target: Sheet | None, preset: tuple[str, ...]) -> None:
    """Write the situation from the form on the combatants' sheets. Only a GM's answer changes the target's."""
    chosen = _chosen_position(run, answer, weapon, target)
    _write_positions(run, answer, weapon, target, preset)
    on_sheet = position_on_sheet(run, target)
    sighting = None if chosen == on_sheet else Sighting(chosen=chosen, on_sheet=on_sheet).model_dump(mode="json")
    run.put(run.actor, Sheet.sightings.at(key_of(target) or NO_SHEET), sighting)


def _chosen_position(run: Run, answer: Answer, weapon: Weapon, target: Sheet | None) -> Position:
    """What the form says of the target. What it did not ask about stays as it was."""
    key = key_of(target)
    before = _position_of(run, target)
    factors = set(before.factors)
    if f"factors_{key}" in answer:
        for factor_id, factor in _factors_for(run.book, weapon).items():
            if factor.on not in ("target", "both"):
                continue
            option = factor_id + THEIRS if factor.on == "both" else factor_id
            if option not in answer[f"factors_{key}"]:
                factors.discard(factor_id)
            elif factor.lasts == "scene" or run.caller.gm:
                factors.add(factor_id)
    return Position(
        cover=int(answer.get(f"cover_{key}", before.cover)),
        factors=tuple(sorted(factors)),
        range=answer.get(f"range_{key}") or before.range,
    )


def _write_positions(run: Run, answer: Answer, weapon: Weapon, target: Sheet | None, preset: tuple[str, ...]) -> None:
    key = key_of(target)
    editable_target = target if run.caller.gm else None
    if f"factors_{key}" in answer:
        _remember_factors(run, answer[f"factors_{key}"], weapon, editable_target, preset)
    if editable_target and f"cover_{key}" in answer:
        run.put(editable_target, Sheet.cover.path, int(answer[f"cover_{key}"]))
    band = answer.get(f"range_{key}")
    if not target or not band or band == range_to(run, target):
        return
    if editable_target or run.actor.key not in target.ranges:
        set_range(run, run.actor, target, band)


def _remember_factors(
    run: Run, ticked: tuple[str, ...], weapon: Weapon, target: Sheet | None, preset: tuple[str, ...]
) -> None:
    factors = _factors_for(run.book, weapon)
    for factor_id, factor in factors.items():
        if factor.on == "target":
            if target:
                _remember_factor(run, target, factor_id, factor_id in ticked)
        elif factor.on != "either" and factor.lasts == "scene" and factor_id not in preset:
            _remember_factor(run, run.actor, factor_id, factor_id in ticked)
    for factor_id, factor in factors.items():
        if target and factor.on == "both":
            _remember_factor(run, target, factor_id, factor_id + THEIRS in ticked)


def _remember_factor(run: Run, sheet: Sheet, factor_id: str, on: bool) -> None:
    """A form that only repeats what the sheet says sets nothing, so that the factor's cause can still be undone."""
    if sheet.factors[factor_id] != on:
        set_factor(run, sheet, factor_id, on)
