"""Choosing among a move's options."""

from collections import Counter
from collections.abc import Collection
from itertools import cycle, islice

from rules.engine.effects.chases import ram_problems
from rules.engine.effects.counters import price_of
from rules.engine.effects.healing import cures
from rules.engine.forms import Choices, Flag, Form, FormOption, Input, one_of, sheet_options, so_far
from rules.engine.modifiers import applied, discounted, is_a_price
from rules.engine.run import Run, does
from rules.engine.steps import Assign, Step
from rules.schema import effects
from rules.schema.moves import MoveOption
from rules.sheet.values import WORDS
from rules.state import Sheet
from rules.words import Words, say, series


def chooser(run: Run, by: effects.Chooser) -> str | None:
    """The key of the sheet whose player chooses, or None for the GM."""
    if by == "gm":
        return None
    sheet = run.actor if by == "actor" else run.target
    if sheet is None or sheet is run.table:
        return None
    return sheet.key


@does
def pick(step: effects.Pick, run: Run) -> None:
    if step.players_only and not _has_a_player(run.target):
        return
    spared = _spared(step, run)
    if spared and spared >= _count(step, run):
        run.say(say("spared"))
        return
    offered = _offered_options(step, run)
    if lacks_comrades(run, offered.values()):
        run.say(say("no_comrade", what=run.move.name), "warn")
        return
    if step.take_all or not offered:
        picked = list(offered)
        price_waived = False
    else:
        answer = run.ask(_pick_form(step, run, offered))
        picked = sorted(answer["pick"], key=list(offered).index)
        price_waived = answer.get("waive", run.thread.waived)
    if not picked:
        run.say(say("picked_nothing"))
        return

    names = series((offered[option_id].name for option_id in picked), "; ")
    run.say(say("picked", what=names))
    run.frame.picked += tuple(picked)
    if step.pin and not run.thread.secret:
        _pin_to_scene(run, series([run.move.name, names], ": "))
    steps: list[Step] = []
    for option_id in picked:
        if offered[option_id].comrade:
            steps.append(Assign(option=option_id))
        else:
            steps += offered[option_id].effects
    if not price_waived:
        run.charge(run.actor, _total_cost([offered[option_id] for option_id in picked]))
        steps += _price_effects(step)
    run.then(*steps)


def lacks_comrades(run: Run, options: Collection[MoveOption]) -> bool:
    """Whether each of these options is for a comrade, and there is none."""
    return bool(options) and all(option.comrade for option in options) and not run.comrades()


def _has_a_player(sheet: Sheet | None) -> bool:
    return sheet is not None and sheet.is_character and not sheet.npc


def _offered_options(step: effects.Pick, run: Run) -> dict[str, MoveOption]:
    offered = {}
    for option_id, option in run.move.options.items():
        if step.among and option_id not in step.among:
            continue
        if step.exclude_picked and option_id in run.frame.picked:
            continue
        if option.perk and option.perk not in run.actor.perks:
            continue
        offered[option_id] = option.model_copy(update={"cost": discounted(option.cost, applied(run))})
    return offered


def _pin_to_scene(run: Run, words: Words) -> None:
    run.put(run.table, run.table.free_path(Sheet.pins.path), WORDS.dump_python(words, mode="json"))


def _total_cost(options: list[MoveOption]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for option in options:
        total += Counter(option.cost)
    return total


def _price_effects(step: effects.Pick) -> list[Step]:
    steps: list[Step] = []
    if step.price == "bond":
        steps.append(effects.Bond(by=-1))
    if step.price_stress:
        steps.append(effects.Hurt(stress=step.price_stress))
    return steps


def _pick_form(step: effects.Pick, run: Run, offered: dict[str, MoveOption]) -> Form:
    has_price = step.price or step.price_stress or any(option.cost for option in offered.values())
    gm_fields: list[Input] = []
    price_waived = run.thread.waived
    if has_price and run.caller.gm:
        waiver = Flag("waive", say("waive_price"), suggested=run.thread.waived)
        gm_fields.append(waiver)
        price_waived = so_far(waiver, run.draft("pick"))

    options = []
    for option_id, option in offered.items():
        why_not = _why_not(step, run, option, price_waived)
        options.append(FormOption(option_id, option.name, _hint(run, option), off=why_not))
    available = {option.id: offered[option.id] for option in options if not option.off}
    most = _most_picks(step, run, len(available))
    least = min(max(step.at_least - _spared(step, run), 0), most) if available else 0

    how_many = _how_many(least, most)
    label = how_many if step.prompt and most > 1 else ""
    if most > step.count:
        label = series([label, say("more_picks", count=most - step.count)], ". ")
    choices = Choices(
        "pick",
        label=label,
        options=tuple(options),
        suggested=_suggested_picks(step, run, available, least, most),
        least=least,
        most=most,
        repeat=step.repeat,
        style="list",
    )
    title: Words = step.prompt or how_many
    if not most:
        title = say("nothing_to_pick")
    return Form("pick", title, chooser(run, step.by), (choices, *gm_fields), kind="pick", notes=_price_notes(step))


def _how_many(least: int, most: int) -> Words:
    if most == 1:
        return say("ask_pick_one" if least else "ask_pick_one_or_none")
    return say("ask_pick" if least == most else "ask_pick_up_to", count=most)


def _count(step: effects.Pick, run: Run) -> int:
    more = sum(modifier.picks for modifier in applied(run)) if step.by == "actor" else 0
    return step.count + more


def _spared(step: effects.Pick, run: Run) -> int:
    return sum(modifier.spares for modifier in applied(run)) if is_a_price(step) and not step.take_all else 0


def _most_picks(step: effects.Pick, run: Run, available: int) -> int:
    count = _count(step, run) - _spared(step, run)
    return count if step.repeat and available else min(count, available)


def _price_notes(step: effects.Pick) -> tuple[Words, ...]:
    notes = []
    if step.price == "bond":
        notes.append(say("price_bond"))
    if step.price_stress:
        notes.append(say("price_stress", count=step.price_stress))
    return tuple(notes)


def _hint(run: Run, option: MoveOption) -> Words:
    parts: list[Words] = [option.text]
    if option.cost:
        parts.append(price_of(run, option.cost))
    if not _is_useful(run, option):
        parts.append(say("would_do_nothing"))
    parts += ram_problems(run, option)
    return series(parts, " · ")


def _why_not(step: effects.Pick, run: Run, option: MoveOption, price_waived: bool) -> Words:
    if lacks_comrades(run, [option]):
        return say("no_comrades")
    if _is_marked_already(run, option):
        return say("marked_already")
    if price_waived:
        return ""
    if step.price == "bond" and run.actor.bonds[run.frame.target] <= 0:
        return say("no_bond_to_pay")
    refusal = run.shortfall(run.actor, option.cost)
    return refusal.words if refusal else ""


def _is_marked_already(run: Run, option: MoveOption) -> bool:
    """Whether all that the option does is to mark conditions on those who have them."""
    if option.comrade or not option.effects:
        return False
    for effect in option.effects:
        if not isinstance(effect, effects.Mark) or not effect.on:
            return False
        sheets = run.whom(effect.who)
        if not sheets or any(sheet.is_secret or effect.condition not in sheet.conditions for sheet in sheets):
            return False
    return True


def _suggested_picks(
    step: effects.Pick, run: Run, available: dict[str, MoveOption], least: int, most: int
) -> tuple[str, ...]:
    """As many free and useful options as may be taken, and then any others that are needed to reach `least`."""
    ranked = _ranked_options(step, run, available)
    if step.repeat:
        suggested = list(islice(cycle(ranked), most))
        others = list(islice(cycle(available), least))
    else:
        suggested = ranked[:most]
        others = [option_id for option_id in available if option_id not in suggested]
    missing = max(least - len(suggested), 0)
    return tuple(suggested + others[:missing])


def _ranked_options(step: effects.Pick, run: Run, available: dict[str, MoveOption]) -> list[str]:
    """The free options that would do something: the rulebook's suggestions, then those that relieve, then the rest."""
    useful = [option_id for option_id, option in available.items() if not option.cost and _is_useful(run, option)]
    named = [option_id for option_id in step.suggest if option_id in useful]
    relieving = [option_id for option_id in useful if _reliefs(available[option_id])]
    return list(dict.fromkeys(named + relieving + useful))


def _reliefs(option: MoveOption) -> list[effects.Heal | effects.Suppress]:
    """The option's effects that heal or take suppression off."""
    reliefs: list[effects.Heal | effects.Suppress] = []
    for effect in option.effects:
        if isinstance(effect, effects.Heal) or (isinstance(effect, effects.Suppress) and effect.clear):
            reliefs.append(effect)
    return reliefs


def _is_useful(run: Run, option: MoveOption) -> bool:
    """An option is useless if it relieves and nobody needs relief. Its comrade, if it has one, is named later."""
    if option.comrade:
        return True
    reliefs = _reliefs(option)
    return not reliefs or any(_is_needed(run, relief) for relief in reliefs)


def _is_needed(run: Run, relief: effects.Heal | effects.Suppress) -> bool:
    sheets = run.whom(relief.who)
    if isinstance(relief, effects.Heal):
        return any(cures(run, sheet, relief.remedies) for sheet in sheets)
    return any(sheet.suppression for sheet in sheets)


@does
def assign(step: Assign, run: Run) -> None:
    option = run.move.options[step.option]
    comrades = run.comrades()
    if not comrades:
        run.say(say("no_comrade", what=option.name), "warn")
        return
    choice = one_of("comrade", say("for_whom", what=option.name), sheet_options(comrades), prefer=run.frame.target)
    answer = run.ask(Form("comrade", run.move.name, run.frame.actor or None, (choice,), auto=len(comrades) == 1))
    run.within(run.scope(*option.effects, target=answer["comrade"]))


@does
def recall(step: effects.Recall, run: Run) -> None:
    names = series(run.move.options[option_id].name for option_id in run.frame.picked)
    run.say(series([step.prompt, names], ": "), "result")
