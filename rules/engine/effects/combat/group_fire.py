"""Several characters fire at one target, and one pool counts."""

from rules.engine.attack_math import fire_of
from rules.engine.effects.combat.aiming import (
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
    use_up,
    weapon_options,
)
from rules.engine.effects.combat.attack_modifiers import Aims, extras_by_target, offers_for_attack, taken_by
from rules.engine.effects.combat.attacks import strike_of, sum_shot
from rules.engine.effects.combat.origins import range_to
from rules.engine.effects.moves import act, obstacle
from rules.engine.forms import Answer, Choice, Choices, Form, FormOption, Input, one_of, sheet_options, so_far
from rules.engine.modifiers import take
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Best, Pooled, Shot, Volley
from rules.schema import effects
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.sheet.derived import conditions_of, weapons_of
from rules.state import Sheet
from rules.words import Name, Refusal, Words, say, series


@does_for_character
def group_attack(step: effects.GroupAttack, run: Run) -> None:
    book = run.book
    draft = run.draft("shot")
    target_field = _target_field(run)
    shooters_field = _shooters_field(run)
    target = run.sheet(so_far(target_field, draft))
    shooters = [run.world[key] for key in so_far(shooters_field, draft)]
    fields: list[Input] = [target_field, shooters_field]

    weapon_keys = {}
    weapons = {}
    for shooter in shooters:
        guns = _guns(book, shooter)
        choice = one_of(f"weapon_{shooter.key}", shooter.ref, weapon_options(book, guns))
        if len(guns) > 1:
            fields.append(choice)
        weapon_keys[shooter.key] = so_far(choice, draft)
        weapons[shooter.key] = guns[weapon_keys[shooter.key]]

    # The group shares one situation, which is asked as for a plain firearm.
    firearm = made_up(1)
    fields += _size_field(book, len(shooters))
    fields += situation_fields(run, firearm, target, ())
    fields += manual_fields(book)
    notes = _armour_warning(book, list(weapons.values()), target)
    answer = run.ask(shot_form(run, fields, notes))

    run.aim_at(key_of(target))
    remember_positions(run, answer, firearm, target, ())
    volleys = [_volley(run, answer, shooter, weapons[shooter.key], target) for shooter in shooters]
    run.then(*volleys, Best(rank=step.rank))
    for shooter in shooters:
        use_up(run, shooter, weapon_keys[shooter.key], weapons[shooter.key])
        if shooter is not run.actor and run.move.action:
            run.fork(run.scope(act(run, shooter), actor=shooter.key))


def _guns(book: Book, shooter: Sheet) -> dict[str, Weapon]:
    return {key: weapon for key, weapon in weapons_of(book, shooter).items() if weapon.damage is not None}


def _target_field(run: Run) -> Choice:
    options = target_options(run)
    offered = [option.id for option in options]
    if run.frame.target:
        likely = run.frame.target if run.frame.target in offered else ""
    else:
        likely = next((key for key in offered if is_foe(run, run.world[key])), "")
    return Choice("target", say("target_foe"), options, likely, say("no_sheet"))


def _shooters_field(run: Run) -> Choices:
    able = [sheet for sheet in run.characters("actor") + run.whom("allies") if _can_fire(run, sheet)]
    if not able:
        raise Refusal("nobody_armed")
    suggested = tuple(sheet.key for sheet in able if sheet is run.actor or _is_free_to_act(run.book, sheet))
    return Choices("shooters", say("shooters"), sheet_options(able), suggested or (able[0].key,), least=1)


def _can_fire(run: Run, sheet: Sheet) -> bool:
    if not _guns(run.book, sheet):
        return False
    return sheet is run.actor or not obstacle(run, run.frame.move, sheet)


def _is_free_to_act(book: Book, sheet: Sheet) -> bool:
    """False if acting would make them let go of a patient, or set off one of their conditions."""
    return not sheet.holding and not any(condition.after_action for condition in conditions_of(book, sheet).values())


def _size_field(book: Book, shooters: int) -> list[Input]:
    sizes = [FormOption(size_id, size.name) for size_id, size in fire_of(book).sizes.items()]
    if not sizes:
        return []
    likely = sizes[1] if shooters > 1 and len(sizes) > 1 else sizes[0]
    return [one_of("size", say("group_size"), sizes, likely.id)]


def _armour_warning(book: Book, weapons: list[Weapon], target: Sheet | None) -> tuple[Words, ...]:
    """A note if the target's armour stops every one of these weapons."""
    if not target or not weapons:
        return ()
    warnings = [armour_warnings(book, weapon, [target]) for weapon in weapons]
    return warnings[0] if all(warnings) else ()


def _volley(run: Run, answer: Answer, shooter: Sheet, weapon: Weapon, target: Sheet | None) -> Volley:
    """The card is one player's, so a shooter gets only the modifiers that need no answer from them."""
    situation = situation_from(run.book, answer, shooter, target)
    aims: Aims = [(target, situation.range or (range_to(run, target, shooter) if target else ""))]
    taken = taken_by({}, offers_for_attack(run, shooter, weapon, aims, mode_cost={}))
    take(run, shooter, taken)
    own_extras = extras_by_target(taken, aims)
    shot = Shot(weapon=weapon, situations={}, extras=(manual_extra(answer),), extras_by_target=own_extras)
    attack_sum = sum_shot(run.book, shot, shooter.key, run.frame.target, situation)
    return Volley(reckoning=attack_sum, weapon=weapon, shooter=shooter.key)


@does
def best(step: Best, run: Run) -> None:
    pools = {pool.shooter: pool for pool in run.frame.pools}
    if not pools:
        return
    options = [_pool_option(pool) for pool in pools.values()]
    suggested = max(pools.values(), key=lambda pool: _worth(run, pool, step.rank))
    choice = one_of("pool", "", options, suggested.shooter, style="list")
    answer = run.ask(Form("best", say("ask_best"), run.frame.actor or None, (choice,), auto=len(pools) == 1))
    chosen = pools[answer["pool"]]
    run.say(say("pool_counts", who=Name(sheet=chosen.shooter)))
    run.then(strike_of(run.book, chosen.weapon, chosen.results))


def _pool_option(pool: Pooled) -> FormOption:
    results = series(say(f"result_{result}") for result in pool.results)
    return FormOption(pool.shooter, Name(sheet=pool.shooter), results)


def _worth(run: Run, pool: Pooled, rank: str) -> tuple[int, ...]:
    """A sort key, by which a pool that the target's armour stops is the lowest."""
    if run.target and armour_warnings(run.book, pool.weapon, [run.target]):
        return ()
    if rank == "pips":
        return (sum(pool.dice),)
    strike = strike_of(run.book, pool.weapon, pool.results)
    return strike.criticals, 2 * strike.wounds + strike.stress, strike.wounds
