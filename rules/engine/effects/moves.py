"""A move from its declaration to its end: who may make it, on whom, at what cost."""

from collections import Counter
from collections.abc import Iterator

from rules.engine.effects.checks import ask_terms
from rules.engine.effects.combat.aiming import is_foe, pierces
from rules.engine.effects.healing import let_go
from rules.engine.forms import Choice, Form, Option, one_of, sheet_options
from rules.engine.ledger import Ledger
from rules.engine.run import NO_MOVE, Run, does
from rules.engine.steps import Ask, Begin, Commit, Finish, Frame, Tally
from rules.schema import effects
from rules.schema.moves import Move, Target
from rules.sheet.derived import conditions_of, fate, fighters, suppression_name, weapons_of
from rules.state import CROSSED, Sheet
from rules.words import Name, Refusal, Words, say, series

TARGET_KINDS = {"comrade": "character", "vehicle": "vehicle", "unit": "unit"}


def obstacle(ledger: Ledger, move_id: str, actor: Sheet, waived: bool = False) -> Refusal | None:
    """Why this sheet cannot make this move now. A GM can waive all but the first reasons."""
    book, move = ledger.book, ledger.book.all_moves.get(move_id, NO_MOVE)
    if move.actors and actor.kind not in move.actors:
        return Refusal("wrong_actor", move=move.name)
    if actor.has("removed") or (actor.has("status") and not move.posthumous):
        return Refusal("not_in_play", who=actor.ref, why=fate(book, actor) or say("field_removed"))
    if waived:
        return None
    if move.action and (why := fate(book, actor)) and not move.posthumous:
        return Refusal("forbidden_by", who=actor.ref, condition=why)
    if move.perk and not actor.has(f"perks.{move.perk}"):
        return Refusal("needs_perk", perk=book.perks[move.perk].name)
    if move.once and actor.has(f"used.{move_id}"):
        return Refusal(f"once_{move.once}", move=move.name)
    for condition in conditions_of(book, actor).values():
        if move_id in condition.forbids:
            return Refusal("forbidden_by", who=actor.ref, condition=condition.name)
    cost = Counter(move.cost)
    if move.roll and move.roll.stake and not move.roll.stats:
        cost[move.roll.stake.counter] += 1
    return ledger.shortfall(actor, cost)


def warnings(run: Run) -> Iterator[Words]:
    """What a player should know before making the frame's move."""
    book, actor, move = run.book, run.actor, run.move
    if move.action:
        if held := run.sheet(actor.text("holding")):
            yield say("warn_holding", other=held.ref)
        gripping = {
            actor.text("reaction"),
            *(book.stress_boxes[box] for box in book.stress_boxes if actor.stress[box] == CROSSED),
        }
        yield from (series([kind.name, kind.text], ": ") for name, kind in book.harm.stress.items() if name in gripping)
        if (steps := actor.number("suppression")) and book.fire and book.fire.suppression:
            yield series([suppression_name(book, steps), book.fire.suppression[:steps][-1].text], ": ")
        yield from (series([c.name, c.text], ": ") for c in conditions_of(book, actor).values() if c.tone != "plain")
    if move.action and not _aims_itself(move):
        yield from _armour_warning(run)
    if move.shows_tag:
        for weapon in weapons_of(book, actor).values():
            if not weapon.innate:
                code = "has_tag" if move.shows_tag in weapon.tags else "lacks_tag"
                yield say(code, weapon=weapon.name, tag=book.tags[move.shows_tag].name)


def _armour_warning(run: Run) -> Iterator[Words]:
    """For a move whose attack card comes only after the check."""
    can_pierce = any(pierces(run.book, weapon) for weapon in weapons_of(run.book, run.actor).values())
    if (foe := run.target) and is_foe(run, foe) and foe.has("armoured") and not can_pierce:
        yield say("armour_holds", who=foe.ref)


@does
def begin(step: Begin, run: Run) -> None:
    if refusal := obstacle(run, run.frame.move, run.actor, run.thread.waived):
        raise refusal
    run.announce()
    run.then(Ask(what="target"), Ask(what="way"), *run.move.declare, Ask(what="terms"), Commit())


@does
def settle(step: Ask, run: Run) -> None:
    if step.what == "terms":
        ask_terms(run, tuple(warnings(run)))
    elif step.what == "way" and run.move.ways:
        _ask_way(run)
    elif step.what == "target" and run.move.target:
        _ask_target(run, run.move.target)


def _ask_way(run: Run) -> None:
    options = (Option(name, way.name, way.text) for name, way in run.move.ways.items())
    choice = one_of("way", say("ask_way"), options, style="list")
    run.frame.way = run.ask(Form("way", run.move.name, run.frame.actor or None, (choice,)))["way"]
    run.say(run.move.ways[run.frame.way].name)


def _ask_target(run: Run, wanted: Target) -> None:
    kind = TARGET_KINDS.get(wanted.kind)
    able = [
        s for s in fighters(run.world) if kind in (None, s.kind) and (s is not run.actor or kind in ("unit", "vehicle"))
    ]
    if run.frame.target:
        if run.target not in able:
            raise Refusal("wrong_target", move=run.move.name)
        run.frame.vouched = run.caller.gm
        if kind == "unit" and run.actor.kind != "unit" and run.target not in run.whom("unit"):
            run.say(say("not_your_unit", unit=Name(sheet=run.frame.target)), "warn")
        return
    if _aims_itself(run.move):
        return
    offered = _offered(run, wanted, able)
    if not offered and not wanted.optional:
        raise Refusal("no_target", move=run.move.name)
    if not offered:
        return
    likely = offered[0] if not wanted.optional or _is_likely(run, wanted, offered[0]) else None
    nobody = say("to_nobody" if wanted.kind == "comrade" else "no_sheet") if wanted.optional else ""
    choice = Choice(
        "target", say(f"target_{wanted.kind}"), sheet_options(offered), likely.key if likely else "", nobody
    )
    obvious = not likely or (wanted.kind == "unit" and (len(offered) == 1 or likely in run.whom("unit")))
    form = Form("target", run.move.name, run.frame.actor or None, (choice,), auto=obvious)
    if not run.aim_at(run.ask(form)["target"]) and run.target:
        run.say(say("targeting", other=run.target.ref))


def _offered(run: Run, wanted: Target, able: list[Sheet]) -> list[Sheet]:
    """The likeliest first."""
    friendly = wanted.kind in ("comrade", "unit")
    own = run.whom("unit") if friendly else []
    sheets = [sheet for sheet in run.known(able) if not friendly or sheet.has("enemy") == run.actor.has("enemy")]
    return sorted(sheets, key=lambda sheet: (sheet not in own, not _is_likely(run, wanted, sheet)))


def _is_likely(run: Run, wanted: Target, sheet: Sheet) -> bool:
    if wanted.kind in ("comrade", "unit"):
        return True
    if wanted.kind == "anyone" and sheet.kind == "character":
        return not sheet.has("hidden")
    return is_foe(run, sheet) and not sheet.has("absent")


def _aims_itself(move: Move) -> bool:
    """The attack card has its own choice of targets."""
    shots = (step for step in (*move.declare, *move.before) if getattr(step, "damage", None) is None)
    return any(isinstance(step, effects.Aim | effects.Attack | effects.GroupAttack) for step in shots)


@does
def commit(step: Commit, run: Run) -> None:
    actor, move = run.actor, run.move
    if refusal := obstacle(run, run.frame.move, actor, run.thread.waived):
        raise refusal
    if run.thread.waived and len(run.thread.frames) == 1:
        run.say(say("waived"))
    run.charge(actor, Counter(move.cost) + Counter(run.frame.due))
    if move.once and actor.kind == "character":
        run.put(actor, f"used.{run.frame.move}", move.once)
    finish = act(run, actor) if move.action else Finish()
    before = move.ways[run.frame.way].before if run.frame.way else ()
    run.then(*move.before, *before, *([Tally()] if move.roll else []), *move.after, finish)


def act(ledger: Ledger, actor: Sheet) -> Finish:
    """Spend this sheet's next action. Returns the step that must follow it."""
    factors = ledger.book.fire.factors if ledger.book.fire else {}
    lapsing = tuple(name for name, f in factors.items() if f.lasts == "turn" and actor.has(f"factors.{name}"))
    ledger.put(actor, "reaction", None)
    let_go(ledger, actor)
    return Finish(factors=lapsing, conditions=tuple(conditions_of(ledger.book, actor)))


@does
def finish(step: Finish, run: Run) -> None:
    for name in step.factors:
        run.put(run.actor, f"factors.{name}", None)
    for name, condition in conditions_of(run.book, run.actor).items():
        if name in step.conditions and condition.after_action:
            _go_on(run, condition.after_action, run.actor, None)


@does
def chain(step: effects.Chain, run: Run) -> None:
    for actor in run.whom(step.who):
        _go_on(run, step.move, actor, run.target if step.who == "actor" else run.actor)


def _go_on(run: Run, move_id: str, actor: Sheet, other: Sheet | None) -> None:
    move = run.book.all_moves[move_id]
    fits = move.target and other and other is not actor and TARGET_KINDS.get(move.target.kind) in (None, other.kind)
    if not move.actors or actor.kind in move.actors:
        run.fork(Frame(move=move_id, actor=actor.key, target=other.key if other and fits else "", steps=[Begin()]))
