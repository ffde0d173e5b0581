"""Several characters fire at one target, and one pool counts."""

from rules.engine.attack_math import fire_of
from rules.engine.effects.combat.aiming import (
    immunities,
    is_foe,
    made_up,
    manual_fields,
    perk_extras,
    remember_positions,
    situation_fields,
    situation_from,
    target_options,
    weapon_summary,
)
from rules.engine.effects.combat.attacks import strike_of, with_extras
from rules.engine.effects.moves import act, obstacle
from rules.engine.forms import Choice, Choices, Form, Input, Option, one_of, sheet_options, so_far
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Best, Pooled, Shot, Volley
from rules.schema import effects
from rules.schema.fire import Weapon
from rules.sheet.derived import conditions_of, weapons_of
from rules.state import Sheet
from rules.words import Name, Refusal, say, series


def _guns(run: Run, shooter: Sheet) -> dict[str, Weapon]:
    return {key: weapon for key, weapon in weapons_of(run.book, shooter).items() if weapon.damage is not None}


def _willing(run: Run, able: list[Sheet]) -> tuple[str, ...]:
    """Nobody is suggested who would let a patient go, or pay for acting."""
    tolls = {name for name, condition in run.book.conditions.items() if condition.after_action}
    free = (s for s in able if s is run.actor or not (s.has("holding") or tolls & conditions_of(run.book, s).keys()))
    return tuple(sheet.key for sheet in free) or (able[0].key,)


@does_for_character
def group_attack(step: effects.GroupAttack, run: Run) -> None:
    book, draft = run.book, run.draft("shot")
    able = [
        s
        for s in run.characters("actor") + run.whom("allies")
        if _guns(run, s) and (s is run.actor or not obstacle(run, run.frame.move, s))
    ]
    if not able:
        raise Refusal("nobody_armed")
    options = target_options(run)
    likely = run.frame.target or next((o.id for o in options if is_foe(run, run.world[o.id])), "")
    aimed = Choice(
        "target", say("target_foe"), options, likely if likely in [o.id for o in options] else "", say("no_sheet")
    )
    group = Choices("shooters", say("shooters"), sheet_options(able), _willing(run, able), least=1)
    target, shooters = run.sheet(so_far(aimed, draft)), [run.world[key] for key in so_far(group, draft)]
    arms = {
        s.key: one_of(
            f"weapon_{s.key}", s.ref, (Option(k, w.name, weapon_summary(book, w)) for k, w in _guns(run, s).items())
        )
        for s in shooters
    }
    weapons = {s.key: _guns(run, s)[so_far(arms[s.key], draft)] for s in shooters}
    fields: list[Input] = [aimed, group, *(choice for choice in arms.values() if len(choice.options) > 1)]
    if sizes := [Option(name, size.name) for name, size in fire_of(book).sizes.items()]:
        fields.append(one_of("size", say("group_size"), sizes, sizes[min(len(shooters), 2, len(sizes)) - 1].id))
    fields += [*situation_fields(run, made_up(1), target, ()), *manual_fields(book)]
    blunted = [immunities(run, weapon, [target] if target else []) for weapon in weapons.values()]
    notes = blunted[0] if all(blunted) else ()
    answer = run.ask(
        Form("shot", say("ask_shot"), run.frame.actor or None, tuple(fields), "shot", notes, needs_title=False)
    )
    run.aim_at(target.key if target else "")
    remember_positions(run, answer, made_up(1), target, ())
    volleys = []
    for shooter in shooters:
        weapon = weapons[shooter.key]
        extras = (*perk_extras(run, shooter, weapon), (say("by_hand"), answer["rows"], answer["dice"]))
        shot = Shot(weapon=weapon, situations={}, extras=extras)
        reckoning = with_extras(run, shot, shooter.key, run.frame.target, situation_from(run, answer, shooter, target))
        volleys.append(Volley(reckoning=reckoning, weapon=weapon, shooter=shooter.key))
    run.then(*volleys, Best(rank=step.rank))
    for shooter in shooters:
        if any(book.tags[tag].single_use for tag in weapons[shooter.key].tags):
            run.put(shooter, f"weapons.{so_far(arms[shooter.key], draft)}", None)
        if shooter is not run.actor and run.move.action:
            run.fork(run.scope(act(run, shooter), actor=shooter.key))


def _worth(run: Run, pool: Pooled, rank: str) -> tuple[int, ...]:
    if run.target and immunities(run, pool.weapon, [run.target]):
        return ()
    stress, wounds, criticals = map(pool.results.count, ("stress", "wound", "critical"))
    return (criticals, 2 * wounds + stress, wounds) if rank == "effect" else (sum(pool.dice),)


@does
def best(step: Best, run: Run) -> None:
    if not (pools := {pool.shooter: pool for pool in run.frame.pools}):
        return
    options = (Option(k, Name(sheet=k), series(say(f"result_{r}") for r in pool.results)) for k, pool in pools.items())
    choice = one_of("pool", "", options, max(pools, key=lambda key: _worth(run, pools[key], step.rank)), style="list")
    form = Form("best", say("ask_best"), run.frame.actor or None, (choice,), auto=len(pools) == 1)
    chosen = pools[run.ask(form)["pool"]]
    run.say(say("pool_counts", who=Name(sheet=chosen.shooter)))
    run.then(strike_of(run, chosen.weapon, chosen.results))
