"""A move from its declaration to its end: who may make it, at what cost, and what follows it."""

from collections import Counter
from collections.abc import Iterable

from rules.engine.effects.chases import riding_warnings
from rules.engine.effects.combat.aiming import is_foe, pierces, target_warnings
from rules.engine.effects.healing import let_go
from rules.engine.effects.letters import closing_notes
from rules.engine.effects.picks import lacks_comrades
from rules.engine.effects.targets import fits_target, has_attack_card, settle_target
from rules.engine.effects.terms import ask_terms
from rules.engine.forms import Form, FormOption, one_of
from rules.engine.ledger import Ledger
from rules.engine.modifiers import applied, discounted, modifiers_for
from rules.engine.reactions import is_reaction
from rules.engine.run import NO_MOVE, Run, does
from rules.engine.steps import Ask, Begin, Commit, Finish, Step, Tally
from rules.engine.threads import Frame
from rules.schema import effects
from rules.schema.base import Named
from rules.schema.modifiers import Modifier
from rules.schema.moves import Move
from rules.sheet.book_fields import suppression_name
from rules.sheet.derived import conditions_of, fate, running_operation, unwritten_operations, weapons_of
from rules.state import CROSSED, FIGHTERS, Sheet
from rules.words import Refusal, Words, say, series


def obstacle(
    ledger: Ledger, move_id: str, actor: Sheet, waived: bool = False, modifiers: Iterable[Modifier] | None = None
) -> Refusal | None:
    """Why this sheet cannot make this move now. A GM can waive any reason but its kind and its being out of play."""
    book = ledger.book
    move = book.all_moves.get(move_id, NO_MOVE)
    if move.actors and actor.kind not in move.actors:
        return Refusal("wrong_actor", move=move.name)
    if actor.removed or (actor.status and not move.posthumous):
        return Refusal("not_in_play", who=actor.ref, why=fate(book, actor) or say("field_removed"))
    if waived:
        return None
    out_of_fight = fate(book, actor)
    if out_of_fight and move.action and not move.posthumous:
        return Refusal("forbidden_by", who=actor.ref, condition=out_of_fight)
    if move.perk and move.perk not in actor.perks:
        return Refusal("needs_perk", perk=book.perks[move.perk].name)
    is_owed = move_id == book.operations.closing_move and unwritten_operations(actor)
    if move.once and move_id in actor.used and not is_owed:
        return Refusal(f"once_{move.once}", move=move.name)
    for condition in conditions_of(book, actor).values():
        if move_id in condition.forbids:
            return Refusal("forbidden_by", who=actor.ref, condition=condition.name)
    if modifiers is None:
        modifiers = [held.modifier for held in modifiers_for(book, actor, move_id)] if move.cost else []
    return ledger.shortfall(actor, _least_cost(move, modifiers))


def _least_cost(move: Move, modifiers: Iterable[Modifier]) -> dict[str, int]:
    """With every discount that could apply. A roll that has no stat must stake at least 1."""
    cost = Counter(discounted(move.cost, modifiers))
    if move.roll and move.roll.stake and not move.roll.stats:
        cost[move.roll.stake.counter] += 1
    return cost


def _refuse_if_barred(run: Run) -> None:
    refusal = obstacle(run, run.frame.move, run.actor, run.thread.waived, run.frame.applied)
    if refusal:
        raise refusal


@does
def begin(step: Begin, run: Run) -> None:
    _refuse_if_barred(run)
    run.announce()
    run.then(Ask(what="target"), Ask(what="way"), *run.move.declare, Ask(what="terms"), Commit())


@does
def ask(step: Ask, run: Run) -> None:
    if step.what == "terms":
        ask_terms(run, _warnings(run), _target_warnings(run))
    elif step.what == "way" and run.move.ways:
        _ask_way(run)
    elif step.what == "target" and run.move.target:
        settle_target(run, run.move.target)


def _ask_way(run: Run) -> None:
    options = [FormOption(way_id, way.name, way.text) for way_id, way in run.move.ways.items()]
    choice = one_of("way", say("ask_way"), options, style="list")
    answer = run.ask(Form("way", run.move.name, run.frame.actor or None, (choice,)))
    run.frame.way = answer["way"]
    run.say(run.move.ways[run.frame.way].name)


def _warnings(run: Run) -> tuple[Words, ...]:
    """What a player should know before making the frame's move."""
    move = run.move
    warnings: list[Words] = []
    if move.action:
        warnings += _state_warnings(run)
    if move.action and not has_attack_card(move):
        warnings += _armour_warnings(run)
    if move.shows_tag:
        warnings += _tag_notes(run, move.shows_tag)
    if run.frame.move == run.book.operations.closing_move:
        warnings += closing_notes(run)
    if lacks_comrades(run, move.options.values()):
        warnings.append(say("no_comrade", what=move.name))
    return (*warnings, *riding_warnings(run))


def _target_warnings(run: Run) -> tuple[Words, ...]:
    """An attack card gives its own."""
    if not run.target or has_attack_card(run.move):
        return ()
    return target_warnings(run, [run.target])


def _state_warnings(run: Run) -> list[Words]:
    """What restricts the actor now: holding a wound, stress, suppression and conditions."""
    book = run.book
    actor = run.actor
    warnings: list[Words] = []
    patient = run.sheet(actor.holding)
    if patient:
        warnings.append(say("warn_holding", other=patient.ref))
    critical_kinds = {kind_id for box, kind_id in book.stress_boxes.items() if actor.stress[box] == CROSSED}
    for kind_id, kind in book.harm.stress.items():
        if kind_id == actor.reaction or kind_id in critical_kinds:
            warnings.append(_name_and_rule(kind))
    if actor.suppression and book.fire and book.fire.suppression:
        levels_reached = book.fire.suppression[: actor.suppression]
        warnings.append(series([suppression_name(book, actor.suppression), levels_reached[-1].text], ": "))
    for condition in conditions_of(book, actor).values():
        if condition.tone != "plain":
            warnings.append(_name_and_rule(condition))
    return warnings


def _name_and_rule(item: Named) -> Words:
    return series([item.name, item.text], ": ")


def _armour_warnings(run: Run) -> list[Words]:
    """Warn that no weapon of the actor's can hurt the target. An attack card would say so only after the check."""
    foe = run.target
    if not foe or not foe.armoured or not is_foe(run, foe):
        return []
    if any(pierces(run.book, weapon) for weapon in weapons_of(run.book, run.actor).values()):
        return []
    return [say("armour_holds", who=foe.ref)]


def _tag_notes(run: Run, tag_id: str) -> list[Words]:
    notes: list[Words] = []
    for weapon in weapons_of(run.book, run.actor).values():
        if not weapon.innate:
            code = "has_tag" if tag_id in weapon.tags else "lacks_tag"
            notes.append(say(code, weapon=weapon.name, tag=run.book.tags[tag_id].name))
    return notes


@does
def commit(step: Commit, run: Run) -> None:
    _refuse_if_barred(run)
    actor = run.actor
    move = run.move
    is_own_move = len(run.thread.frames) == 1 or is_reaction(run.book, run.frame.move)
    if run.thread.waived and is_own_move:
        run.say(say("waived"))
    run.charge(actor, Counter(discounted(move.cost, applied(run))) + Counter(run.frame.due))
    _count_use(run)
    last_step = act(run, actor) if move.action else Finish()

    steps: list[Step] = list(move.before)
    if run.frame.way:
        steps += move.ways[run.frame.way].before
    if move.roll:
        steps.append(Tally())
    run.then(*steps, *move.after, last_step)


def _count_use(run: Run) -> None:
    """A closing move that is owed for an earlier operation does not use up that of the running one."""
    actor = run.actor
    if run.frame.move == run.book.operations.closing_move:
        owed = unwritten_operations(actor)
        run.frame.operation = owed[0] if owed else running_operation(run.table)
        if owed:
            run.put(actor, Sheet.unwritten.at(owed[0].number), None)
            return
    if run.move.once and actor.is_character:
        run.put(actor, Sheet.used.at(run.frame.move), run.move.once)


def act(ledger: Ledger, actor: Sheet) -> Finish:
    """Spend this sheet's next action. Returns the step that must follow the action."""
    factors = ledger.book.fire.factors if ledger.book.fire else {}
    lapsing = []
    for factor_id, factor in factors.items():
        if factor.lasts == "turn" and factor_id in actor.factors:
            lapsing.append(factor_id)
    ledger.put(actor, Sheet.reaction.path, None)
    let_go(ledger, actor)
    return Finish(factors=tuple(lapsing), conditions=tuple(conditions_of(ledger.book, actor)))


@does
def finish(step: Finish, run: Run) -> None:
    for factor_id in step.factors:
        run.put(run.actor, Sheet.factors.at(factor_id), None)
    for condition_id, condition in conditions_of(run.book, run.actor).items():
        if condition_id in step.conditions and condition.after_action:
            _start_move(run, condition.after_action, run.actor, None)


@does
def chain(step: effects.Chain, run: Run) -> None:
    other = run.target if step.who == "actor" else run.actor
    kinds = run.book.all_moves[step.move].actors or FIGHTERS
    for actor in run.subjects(step.who, kinds):
        _start_move(run, step.move, actor, other)


def _start_move(run: Run, move_id: str, actor: Sheet, other: Sheet | None) -> None:
    """Start a move in a thread of its own. `other` becomes its target if the move can be made on them."""
    move = run.book.all_moves[move_id]
    if move.actors and actor.kind not in move.actors:
        return
    frame = Frame(move=move_id, actor=actor.key, steps=[Begin()])
    if move.target and other and other is not actor and fits_target(move.target, other):
        frame.target = other.key
    run.fork(frame)
