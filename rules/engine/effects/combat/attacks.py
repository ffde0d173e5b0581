"""From a declared attack to the harm that its dice deal."""

from rules.engine.attack_math import AttackSum, Situation, fire_of, solve, sum_attack
from rules.engine.effects.combat.aiming import AttackCard, is_foe, made_up, pierces
from rules.engine.effects.moves import obstacle
from rules.engine.entries import Began, Fired
from rules.engine.forms import Choice, Flag, Form, Input, Number, Option, one_of, sheet_options
from rules.engine.run import Run, does, does_aside
from rules.engine.steps import Begin, Frame, Pooled, React, Shoot, Shot, Strike, Volley
from rules.schema import effects
from rules.schema.fire import Result, Weapon
from rules.schema.moves import Band
from rules.sheet.derived import fate, fighters
from rules.words import say

BY_HAND = "_harm"


@does
def aim(step: effects.Aim, run: Run) -> None:
    AttackCard(run, step.melee if fire_of(run.book).melee_move else None, ()).declare()
    if (shot := run.frame.shot) and shot.weapon.damage is not None:
        # The card shows the odds of the least that a success brings.
        least = run.move.bands.get("partial", Band()).effects
        shot = _with_move(run, shot, next((e for e in least if isinstance(e, effects.Attack)), effects.Attack()))
        for target, situation in shot.situations.items():
            reckoning = with_extras(run, shot, run.frame.actor, target, situation)
            run.expect_roll(_unrolled(run, Volley(reckoning=reckoning, weapon=shot.weapon), target))


def _with_move(run: Run, shot: Shot, step: effects.Attack) -> Shot:
    return shot.model_copy(update={"extras": (*shot.extras, *run.frame.extras, (run.move.name, step.rows, step.dice))})


@does
def attack(step: effects.Attack, run: Run) -> None:
    if step.damage is not None:
        _ruled_damage(step, run, step.damage)
        return
    if not run.frame.shot:
        AttackCard(run, False if step.ranged else None, step.factors).declare()
    shot, run.frame.shot = run.frame.shot, None
    assert shot
    shot = _with_move(run, shot, step)
    for target in shot.situations:
        run.fork(run.scope(React(shot=shot), target=target), takes_dice=True)


def _ruled_damage(step: effects.Attack, run: Run, usual: int) -> None:
    fire, victim = fire_of(run.book), next(iter(run.whom(step.at)), None)
    rows = one_of("row", fire.name, (Option(name, row.name) for name, row in fire.rows.items()), fire.start)
    fields: list[Input] = [Number("damage", say("damage_or_none"), usual), rows]
    fields += [Flag("pierces", say("through_armour"))] if victim and victim.has("armoured") else []
    answer = run.ask(
        Form("damage", say("ask_damage", who=victim.ref if victim else say("no_sheet")), None, tuple(fields))
    )
    if not answer["damage"]:
        run.say(say("no_damage_dealt"))
        return
    piercing = tuple(name for name, tag in run.book.tags.items() if tag.pierces and answer.get("pierces"))
    weapon = made_up(answer["damage"]).model_copy(update={"name": run.move.name, "tags": piercing[:1]})
    reckoning = AttackSum(damage=answer["damage"], start=answer["row"]).plus(run.move.name, step.rows, step.dice)
    for factor in (fire.factors[name] for name in step.factors):
        reckoning = reckoning.plus(factor.name, factor.rows, factor.dice)
    volley = Volley(reckoning=reckoning, weapon=weapon)
    run.fork(run.scope(volley, target=victim.key if victim else ""), takes_dice=True)


@does
def react(step: React, run: Run) -> None:
    move, victim, shot = fire_of(run.book).reaction, run.target, step.shot
    helpless = any(fire_of(run.book).factors[name].helpless for name in shot.situations[run.frame.target].factors)
    offered = shot.react and shot.weapon.kind != "melee" and shot.weapon.damage is not None and not helpless
    if not (offered and move and victim and victim.kind == "character" and not victim.has("orders.no_reaction")):
        run.then(Shoot(shot=shot))
        return
    reaction, refusal = run.book.all_moves[move], obstacle(run, move, victim)
    if refusal and not run.is_answering("react"):
        # A question with one answer would cost a forum game a day.
        costs = tuple((victim.key, f"counters.{name}") for name in reaction.cost)
        run.say(say("no_reaction", move=reaction.name, why=refusal.words), about=costs)
        run.then(Shoot(shot=shot))
        return
    options = (
        Option("stay", say("take_the_shot")),
        Option("react", reaction.name, reaction.text, refusal.words if refusal else ""),
    )
    form = Form(
        "react", say("ask_react", other=run.actor.ref), victim.key, (one_of("choice", "", options, style="list"),)
    )
    reacts = run.ask(form)["choice"] == "react"
    run.then(Shoot(shot=shot, reacted=reacts))
    if reacts:
        run.thread.waived = False
        run.within(Frame(move=move, actor=victim.key, steps=[Begin()]))
    else:
        run.announce()


@does
def shoot(step: Shoot, run: Run) -> None:
    fire, shot, victim = fire_of(run.book), step.shot, run.target
    situation = shot.situations[run.frame.target]
    if step.reacted and victim:
        gained = (n for n, f in fire.factors.items() if f.on == "target" and victim.has(f"factors.{n}"))
        factors = (*situation.factors, *(name for name in gained if name not in situation.factors))
        cover = min(max(situation.cover, victim.number("cover")), len(fire.cover))
        situation = situation.model_copy(update={"cover": cover, "factors": factors})
        run.announce()
    run.then(*shot.weapon.effects)
    if shot.weapon.damage is not None:
        run.then(
            Volley(reckoning=with_extras(run, shot, run.frame.actor, run.frame.target, situation), weapon=shot.weapon)
        )
    else:
        run.say(say("uses_on", what=shot.weapon.name, other=victim.ref if victim else say("no_sheet")))


def with_extras(run: Run, shot: Shot, shooter: str, target: str, situation: Situation) -> AttackSum:
    reckoning = sum_attack(run.book, shot.weapon, situation, shooter, target)
    mode = run.book.tags[situation.mode].mode if situation.mode else None
    for label, rows, dice in shot.extras:
        # Only a person's own modifier moves a row that the mode has fixed.
        reckoning = reckoning.plus(label, 0 if mode and mode.row and label != say("by_hand") else rows, dice)
    return reckoning


def _unrolled(run: Run, step: Volley, target: str) -> Fired:
    return Fired(
        actor=step.shooter or run.frame.actor,
        target=target,
        dice=(),
        weapon=step.weapon.name,
        reckoning=step.reckoning,
        solution=solve(fire_of(run.book), step.reckoning),
    )


@does
def volley(step: Volley, run: Run) -> None:
    blank = _unrolled(run, step, run.frame.target)
    solution = blank.solution
    if not solution.pool:
        run.say(say("out_of_reach", weapon=step.weapon.name), "warn")
        return
    fired, _ = run.throw(blank, solution.pool, say("damage"))
    run.log(fired.model_copy(update={"resume": run.resume_point()}))
    results = tuple(solution.results[face - 1] for face in fired.dice)
    if step.shooter:
        run.frame.pools += (Pooled(shooter=step.shooter, weapon=step.weapon, dice=fired.dice, results=results),)
    else:
        run.then(strike_of(run, step.weapon, results))


def strike_of(run: Run, weapon: Weapon, results: tuple[Result, ...]) -> Strike:
    return Strike(
        stress=results.count("stress"),
        wounds=results.count("wound"),
        criticals=results.count("critical"),
        attack=True,
        tags=weapon.tags,
        pierces=pierces(run.book, weapon),
    )


@does_aside
def return_fire(step: effects.ReturnFire, run: Run) -> None:
    if not run.actor.in_play:
        return
    able = (s for s in fighters(run.world) if not s.has("absent") and not fate(run.book, s))
    foes = sorted(
        (s for s in able if s.has("enemy") != run.actor.has("enemy")),
        key=lambda s: (s is not run.target, not is_foe(run, s)),
    )
    options = (*sheet_options(foes), Option(BY_HAND, say("harm_by_hand")))
    choice = Choice("shooter", say("who_fires"), options, optional=say("nobody"))
    shooter = run.ask(Form("return_fire", say("ask_return_fire", who=run.actor.ref), None, (choice,)))["shooter"]
    if not shooter:
        run.say(say("no_return_fire"))
    elif shooter == BY_HAND:
        run.then(effects.Hurt(ask=True, stress=1))
    else:
        move = fire_of(run.book).npc_move
        options_taken = (run.move.options[name] for name in run.frame.picked)
        extras = tuple((option.name, option.incoming_rows, 0) for option in options_taken)
        run.log(Began(move=move, title=say("return_fire"), actor=shooter, target=run.frame.actor))
        steps = [effects.Attack(factors=step.factors)]
        run.within(Frame(move=move, actor=shooter, target=run.frame.actor, extras=extras, steps=steps))
