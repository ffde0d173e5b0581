"""Choosing among a move's options."""

from collections import Counter

from rules.engine.effects.checks import knacks, price_of
from rules.engine.effects.healing import cures
from rules.engine.forms import Choices, Flag, Form, Input, Option, one_of, sheet_options, so_far
from rules.engine.run import Run, does
from rules.engine.steps import Assign, Step
from rules.schema import effects, moves
from rules.sheet.values import WORDS
from rules.words import Words, say, series


def chooser(run: Run, by: effects.Chooser) -> str | None:
    sheet = {"actor": run.actor, "target": run.target, "gm": None}[by]
    return sheet.key if sheet and sheet is not run.table else None


@does
def pick(step: effects.Pick, run: Run) -> None:
    target = run.target
    if step.players_only and not (target and target.kind == "character" and not target.has("npc")):
        return
    offered = {
        name: option
        for name, option in run.move.options.items()
        if (not step.among or name in step.among)
        and not (step.exclude_picked and name in run.frame.picked)
        and (not option.perk or run.actor.has(f"perks.{option.perk}"))
    }
    picked, free = (tuple(offered), False) if step.take_all or not offered else _ask(step, run, offered)
    picked = tuple(sorted(picked, key=list(offered).index))
    chosen = series((offered[name].name for name in picked), "; ")
    run.say(say("picked", what=chosen) if picked else say("picked_nothing"))
    run.frame.picked += picked
    if step.pin and picked and not run.thread.secret:
        run.put(
            run.table,
            run.table.free_path("pins"),
            WORDS.dump_python(series([run.move.name, chosen], ": "), mode="json"),
        )
    steps: list[Step] = []
    for name in picked:
        steps += [Assign(option=name)] if offered[name].comrade else offered[name].effects
    if picked and not free:
        run.charge(run.actor, sum((Counter(offered[name].cost) for name in picked), Counter()))
        steps += [effects.Bond(by=-1)] if step.price == "bond" else []
        steps += [effects.Hurt(stress=step.price_stress)] if step.price_stress else []
    run.then(*steps)


def _ask(step: effects.Pick, run: Run, offered: dict[str, moves.MoveOption]) -> tuple[tuple[str, ...], bool]:
    priced = step.price or step.price_stress or any(option.cost for option in offered.values())
    waiver = Flag("waive", say("waive_price"), run.thread.waived)
    waivers: tuple[Input, ...] = (waiver,) if priced and run.caller.gm else ()
    free = so_far(waiver, run.draft("pick")) if waivers else run.thread.waived
    options = tuple(
        Option(name, option.name, _hint(run, option), "" if free else _why_not(step, run, option))
        for name, option in offered.items()
    )
    open_ids = [option.id for option in options if not option.off]
    count = step.count + (sum(knack.picks for _, _, knack in knacks(run)) if step.by == "actor" else 0)
    most = count if step.repeat else min(count, len(open_ids))
    least = min(step.at_least, most if step.repeat and open_ids else len(open_ids), most)
    suggested = _suggest(step, run, offered, open_ids, least, most)
    how_many = say("ask_pick" if least == most else "ask_pick_up_to", count=most)
    field = Choices(
        "pick", how_many if step.prompt and most > 1 else "", options, suggested, least, most, step.repeat, "list"
    )
    notes: list[Words] = [say("price_bond")] if step.price == "bond" else []
    notes += [say("price_stress", count=step.price_stress)] if step.price_stress else []
    title = (step.prompt or how_many) if most else say("nothing_to_pick")
    answer = run.ask(Form("pick", title, chooser(run, step.by), (field, *waivers), "pick", tuple(notes)))
    return answer["pick"], answer.get("waive", free)


def _hint(run: Run, option: moves.MoveOption) -> Words:
    idle = say("would_do_nothing") if not _useful(run, option) else ""
    return series([option.text, price_of(run, option.cost) if option.cost else "", idle], " · ")


def _why_not(step: effects.Pick, run: Run, option: moves.MoveOption) -> Words:
    if step.price == "bond" and not run.actor.has(f"bonds.{run.frame.target}"):
        return say("no_bond_to_pay")
    refusal = run.shortfall(run.actor, option.cost)
    return refusal.words if refusal else ""


def _suggest(
    step: effects.Pick, run: Run, offered: dict[str, moves.MoveOption], open_ids: list[str], least: int, most: int
) -> tuple[str, ...]:
    useful = [name for name in open_ids if _useful(run, offered[name]) and not offered[name].cost]
    urgent = [name for name in useful if any(map(_is_relief, offered[name].effects))]
    ranked = list(dict.fromkeys([name for name in step.suggest if name in useful] + urgent + useful))
    wanted = (ranked * most if step.repeat else ranked)[:most]
    spare = open_ids * least if step.repeat else [name for name in open_ids if name not in wanted]
    return tuple(wanted + spare[: max(least - len(wanted), 0)])


def _is_relief(effect: Step) -> bool:
    return isinstance(effect, effects.Heal) or (isinstance(effect, effects.Suppress) and effect.clear)


def _useful(run: Run, option: moves.MoveOption) -> bool:
    if option.comrade:
        return bool(run.comrades())
    reliefs = [effect for effect in option.effects if _is_relief(effect)]
    return not reliefs or any(
        cures(run, sheet, effect.remedies) if isinstance(effect, effects.Heal) else sheet.has("suppression")
        for effect in reliefs
        if isinstance(effect, effects.Heal | effects.Suppress)
        for sheet in run.whom(effect.who)
    )


@does
def assign(step: Assign, run: Run) -> None:
    option, comrades = run.move.options[step.option], run.comrades()
    if not comrades:
        run.say(say("no_comrade", what=option.name), "warn")
        return
    choice = one_of("comrade", say("for_whom", what=option.name), sheet_options(comrades), run.frame.target)
    answer = run.ask(Form("comrade", run.move.name, run.frame.actor or None, (choice,), auto=len(comrades) == 1))
    run.within(run.scope(*option.effects, target=answer["comrade"]))


@does
def recall(step: effects.Recall, run: Run) -> None:
    run.say(series([step.prompt, series(run.move.options[name].name for name in run.frame.picked)], ": "), "result")
