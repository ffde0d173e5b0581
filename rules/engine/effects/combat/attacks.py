"""From a declared attack to the harm that its dice deal."""

from rules.engine.attack_math import AttackSum, Situation, fire_of, row_fixed_by_mode, solve, sum_attack
from rules.engine.effects.combat.aiming import is_foe, made_up, pierces, position_on_sheet
from rules.engine.effects.combat.attack_card import AttackCard
from rules.engine.effects.combat.victims import victims_field
from rules.engine.effects.moves import obstacle
from rules.engine.entries import Began, Fired
from rules.engine.forms import Choice, Flag, Form, FormOption, Input, Number, one_of, sheet_options
from rules.engine.run import Run, does, does_aside
from rules.engine.steps import Begin, Pooled, React, Shoot, Shot, Strike, Volley
from rules.engine.threads import Frame
from rules.schema import effects
from rules.schema.book import Book
from rules.schema.cells import Result, results_in
from rules.schema.fire import FireTable, Weapon
from rules.schema.moves import Band, Move
from rules.sheet.derived import fate, fighters
from rules.sheet.model import Position
from rules.state import Sheet
from rules.words import Words, say

HARM_BY_HAND = "_harm"
"""The option for return fire whose harm the GM states."""


@does
def aim(step: effects.Aim, run: Run) -> None:
    melee = step.melee if fire_of(run.book).melee_move else None
    AttackCard(run, melee, ()).declare()
    shot = run.frame.shot
    if not shot or shot.weapon.damage is None:
        return
    shot = _with_move_modifiers(run, shot, _attack_on_partial(run.move))
    for target, situation in shot.situations.items():
        attack_sum = sum_shot(run.book, shot, run.frame.actor, target, situation)
        run.expect_roll(_unrolled(run, Volley(reckoning=attack_sum, weapon=shot.weapon), target))


def _attack_on_partial(move: Move) -> effects.Attack:
    """A preview shows the odds of this attack, the weakest that a success brings."""
    for effect in move.bands.get("partial", Band()).effects:
        if isinstance(effect, effects.Attack):
            return effect
    return effects.Attack()


def _with_move_modifiers(run: Run, shot: Shot, step: effects.Attack) -> Shot:
    extras = (*shot.extras, *run.frame.extras, (run.move.name, step.rows, step.dice))
    return shot.model_copy(update={"extras": extras})


@does
def attack(step: effects.Attack, run: Run) -> None:
    if step.damage is not None:
        _attack_without_weapon(step, run, step.damage)
        return
    if not run.frame.shot:
        melee = False if step.ranged else None
        AttackCard(run, melee, step.factors).declare()
    assert run.frame.shot
    shot = _with_move_modifiers(run, run.frame.shot, step)
    run.frame.shot = None
    for target in shot.situations:
        offer = React(shot=shot, position=position_on_sheet(run, run.sheet(target)))
        run.fork(run.scope(offer, target=target), takes_dice=True)


def _attack_without_weapon(step: effects.Attack, run: Run, usual_damage: int) -> None:
    """The GM states the dice and the row."""
    fire = fire_of(run.book)
    victims = run.whom(step.at)
    rows = [FormOption(row_id, row.name) for row_id, row in fire.rows.items()]
    fields: list[Input] = [
        Number("damage", say("damage_or_none"), usual_damage),
        one_of("row", fire.name, rows, fire.start),
    ]
    if len(victims) > 1:
        fields.append(victims_field(run, step.at, victims))
    if any(victim.armoured for victim in victims):
        fields.append(Flag("pierces", say("through_armour")))
    who = run.move.name if len(victims) > 1 else _name_of(next(iter(victims), None))
    answer = run.ask(Form("damage", say("ask_damage", who=who), None, tuple(fields)))
    keys = answer.get("victims", [victim.key for victim in victims] or [""])
    if not answer["damage"] or not keys:
        run.say(say("no_damage_dealt"))
        return

    piercing_tags = tuple(tag_id for tag_id, tag in run.book.tags.items() if tag.pierces)
    tags = piercing_tags[:1] if answer.get("pierces") else ()
    weapon = made_up(answer["damage"]).model_copy(update={"name": run.move.name, "tags": tags})
    attack_sum = AttackSum(damage=answer["damage"], start=answer["row"]).plus(run.move.name, step.rows, step.dice)
    for factor_id in step.factors:
        factor = fire.factors[factor_id]
        attack_sum = attack_sum.plus(factor.name, factor.rows, factor.dice)
    for key in keys:
        run.fork(run.scope(Volley(reckoning=attack_sum, weapon=weapon), target=key), takes_dice=True)


def _name_of(victim: Sheet | None) -> Words:
    return victim.ref if victim else say("no_sheet")


@does
def react(step: React, run: Run) -> None:
    move_id = fire_of(run.book).reaction
    victim = run.target
    if not move_id or not victim or not _may_react(run.book, step.shot, victim):
        run.then(Shoot(shot=step.shot))
        return
    reaction = run.book.all_moves[move_id]
    refusal = obstacle(run, move_id, victim)
    if refusal and not run.is_answering("react"):
        # A question with one answer would cost a forum game a day.
        costs = run.places_of(victim, reaction.cost)
        run.say(say("no_reaction", move=reaction.name, why=refusal.words), about=costs)
        run.then(Shoot(shot=step.shot))
        return

    options = (
        FormOption("stay", say("take_the_shot")),
        FormOption("react", reaction.name, reaction.text, refusal.words if refusal else ""),
    )
    choice = one_of("choice", "", options, style="list")
    answer = run.ask(Form("react", say("ask_react", other=run.actor.ref), victim.key, (choice,)))
    if answer["choice"] == "react":
        run.then(Shoot(shot=step.shot, reacted=True))
        run.thread.waived = False
        run.within(Frame(move=move_id, actor=victim.key, steps=[Begin()]))
    else:
        situation = _with_gains(
            fire_of(run.book), step.shot.situations[victim.key], victim, step.position or Position()
        )
        run.then(Shoot(shot=step.shot.model_copy(update={"situations": {victim.key: situation}})))
        run.announce()


def _may_react(book: Book, shot: Shot, victim: Sheet) -> bool:
    """Whether the victim is asked."""
    return shot.react and not victim.orders["no_reaction"] and _can_dive(book, shot, victim)


def _can_dive(book: Book, shot: Shot, victim: Sheet) -> bool:
    if shot.weapon.kind == "melee" or shot.weapon.damage is None or not victim.is_character:
        return False
    factors = fire_of(book).factors
    return not any(factors[factor_id].helpless for factor_id in shot.situations[victim.key].factors)


@does
def shoot(step: Shoot, run: Run) -> None:
    if run.actor.removed and not run.thread.kept_dice:
        # The shooter was taken off the table while the target was reacting.
        run.say(say("not_in_play", who=run.actor.ref, why=say("field_removed")), "warn")
        return
    fire = fire_of(run.book)
    shot = step.shot
    situation = shot.situations[run.frame.target]
    if step.reacted and run.target:
        situation = _with_gains(fire, situation, run.target, Position())
        run.announce()
    run.then(*shot.weapon.effects)
    if shot.weapon.damage is None:
        run.say(say("uses_on", what=shot.weapon.name, other=_name_of(run.target)))
    else:
        attack_sum = sum_shot(run.book, shot, run.frame.actor, run.frame.target, situation)
        run.then(Volley(reckoning=attack_sum, weapon=shot.weapon, shot=_shot_still_open(step, run)))


def _shot_still_open(step: Shoot, run: Run) -> Shot | None:
    """The shot, if its dice are to come from a forum and its target can react until they do."""
    victim = run.target
    if step.reacted or not run.thread.external or not victim or not _can_dive(run.book, step.shot, victim):
        return None
    # The weapon's own effects come before the dice, and must not come again.
    return step.shot.model_copy(update={"weapon": step.shot.weapon.model_copy(update={"effects": ()})})


def _with_gains(fire: FireTable, situation: Situation, victim: Sheet, before: Position) -> Situation:
    """The declared situation, with the cover and factors that the victim has now and did not have `before`."""
    factors = list(situation.factors)
    for factor_id, factor in fire.factors.items():
        is_new = victim.factors[factor_id] and factor_id not in before.factors
        if factor.on == "target" and is_new and factor_id not in factors:
            factors.append(factor_id)
    cover = situation.cover
    if victim.cover > before.cover:
        cover = min(max(cover, victim.cover), len(fire.cover))
    return situation.model_copy(update={"cover": cover, "factors": tuple(factors)})


def sum_shot(book: Book, shot: Shot, shooter: str, target: str, situation: Situation) -> AttackSum:
    """The attack's sum with the shot's extra modifiers."""
    attack_sum = sum_attack(book, shot.weapon, situation, shooter, target)
    fixed_row = row_fixed_by_mode(book, situation)
    for label, rows, dice in (*shot.extras_by_target.get(target, ()), *shot.extras):
        # Only a modifier that a person typed moves a row that the mode has fixed.
        moves_row = not fixed_row or label == say("by_hand")
        attack_sum = attack_sum.plus(label, rows if moves_row else 0, dice)
    return attack_sum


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
    unrolled = _unrolled(run, step, run.frame.target)
    solution = unrolled.solution
    if not solution.pool:
        run.say(say("out_of_reach", weapon=step.weapon.name), "warn")
        return
    fired, _ = run.throw(unrolled, solution.pool, say("damage"))
    run.log(fired.model_copy(update={"resume": run.resume_point()}))
    results = tuple(result for face in fired.dice for result in results_in(solution.results[face - 1]))
    if step.shooter:
        run.frame.pools += (Pooled(shooter=step.shooter, weapon=step.weapon, dice=fired.dice, results=results),)
    else:
        run.then(strike_of(run.book, step.weapon, results))


def strike_of(book: Book, weapon: Weapon, results: tuple[Result, ...]) -> Strike:
    return Strike(
        stress=results.count("stress"),
        wounds=results.count("wound"),
        criticals=results.count("critical"),
        attack=True,
        tags=weapon.tags,
        pierces=pierces(book, weapon),
    )


@does_aside
def return_fire(step: effects.ReturnFire, run: Run) -> None:
    if not run.actor.in_play:
        return
    options = (*sheet_options(_able_to_fire_back(run)), FormOption(HARM_BY_HAND, say("harm_by_hand")))
    choice = Choice("shooter", say("who_fires"), options, optional=say("nobody"))
    answer = run.ask(Form("return_fire", say("ask_return_fire", who=run.actor.ref), None, (choice,)))
    shooter = answer["shooter"]
    if not shooter:
        run.say(say("no_return_fire"))
    elif shooter == HARM_BY_HAND:
        run.then(effects.Hurt(ask=True, stress=1))
    else:
        move_id = fire_of(run.book).npc_move
        picked = [run.move.options[option_id] for option_id in run.frame.picked]
        extras = tuple((option.name, option.incoming_rows, 0) for option in picked)
        run.log(Began(move=move_id, title=say("return_fire"), actor=shooter, target=run.frame.actor))
        steps = [effects.Attack(factors=step.factors)]
        run.within(Frame(move=move_id, actor=shooter, target=run.frame.actor, extras=extras, steps=steps))


def _able_to_fire_back(run: Run) -> list[Sheet]:
    """The other side's combatants in the scene. The move's target comes first, and hidden ones last."""
    other_side = [sheet for sheet in fighters(run.world) if sheet.enemy != run.actor.enemy]
    able = [sheet for sheet in other_side if not sheet.absent and not fate(run.book, sheet)]
    return sorted(able, key=lambda sheet: (sheet is not run.target, not is_foe(run, sheet)))
