"""Advances, stats and perks."""

from collections import Counter

from rules.engine.effects.counters import price_of
from rules.engine.forms import Form, FormOption, one_of
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Bestow
from rules.schema import effects
from rules.schema.book import Book
from rules.schema.sheet import Advancement, Grant
from rules.sheet.derived import level, opens_at
from rules.sheet.fields import field_at
from rules.state import Sheet
from rules.words import Refusal, Words, say, signed


def amounts_granted(book: Book, grant: Grant) -> Counter[str]:
    """What a perk or a playbook adds, by path."""
    amounts: Counter[str] = Counter()
    for stat_id, by in grant.stats.items():
        amounts[Sheet.stats.at(stat_id)] = by
    for counter_id, by in grant.counters.items():
        amounts[Sheet.counters.at(counter_id)] = by
        if book.counters[counter_id].pool:
            amounts[Sheet.bases.at(counter_id)] = by
    return amounts


def add_amounts(run: Run, sheet: Sheet, amounts: dict[str, int]) -> dict[str, int]:
    """Add to each path, within its range. Returns how far each one really moved."""
    moved = {}
    for path, by in amounts.items():
        field = field_at(run.book, sheet.kind, path)
        if field is None:
            continue
        before = sheet.number(path)
        after = min(max(before + by, field.least), field.most)
        run.put(sheet, path, after)
        if after != before:
            moved[path] = after - before
    return moved


def subtract_amounts(run: Run, sheet: Sheet, amounts: dict[str, int]) -> None:
    add_amounts(run, sheet, {path: -by for path, by in amounts.items()})


def give_perk(run: Run, sheet: Sheet, perk_id: str, source: bool | str = True) -> None:
    """Give a perk and what it grants. `source` is the value that the sheet keeps for it."""
    if perk_id in sheet.perks:
        return
    run.put(sheet, Sheet.perks.at(perk_id), source)
    if perk_id in run.book.perks:
        add_amounts(run, sheet, amounts_granted(run.book, run.book.perks[perk_id]))


def remove_perk(run: Run, sheet: Sheet, perk_id: str) -> None:
    if perk_id not in sheet.perks:
        return
    run.put(sheet, Sheet.perks.at(perk_id), None)
    if perk_id in run.book.perks:
        subtract_amounts(run, sheet, amounts_granted(run.book, run.book.perks[perk_id]))


@does
def bestow(step: Bestow, run: Run) -> None:
    if step.on:
        give_perk(run, run.actor, step.perk)
    else:
        remove_perk(run, run.actor, step.perk)


@does_for_character
def train(step: effects.Train, run: Run) -> None:
    options = _stat_options(step, run)
    if not options:
        raise Refusal("nothing_to_take")
    choice = one_of("stat", "", options)
    answer = run.ask(Form("stat", say("ask_train"), run.frame.actor, (choice,)))
    add_amounts(run, run.actor, {Sheet.stats.at(answer["stat"]): step.by})


def _stat_options(step: effects.Train, run: Run) -> list[FormOption]:
    options = []
    for stat_id, stat in run.book.stats.items():
        if step.among and stat_id not in step.among:
            continue
        before = run.actor.stats[stat_id]
        after = before + step.by
        if stat.min <= after <= stat.max:
            options.append(FormOption(stat_id, stat.name, f"{signed(before)} → {signed(after)}"))
    return options


@does_for_character
def learn(step: effects.Learn, run: Run) -> None:
    options = _perk_options(step, run)
    if not options:
        raise Refusal("nothing_to_take")
    choice = one_of("perk", "", options, style="list")
    answer = run.ask(Form("perk", run.book.creation.perks_name, run.frame.actor, (choice,)))
    give_perk(run, run.actor, answer["perk"])


def _perk_options(step: effects.Learn, run: Run) -> list[FormOption]:
    playbook = run.book.playbooks.get(run.actor.playbook)
    if step.among:
        perk_ids = step.among
    elif playbook and step.source == "own":
        perk_ids = playbook.all_perks
    else:
        perk_ids = tuple(run.book.perks)
    perks = {perk_id: run.book.perks[perk_id] for perk_id in perk_ids if perk_id not in run.actor.perks}
    return [FormOption(perk_id, perk.name, perk.text) for perk_id, perk in perks.items() if not perk.personal]


@does_for_character
def advance(step: effects.Advance, run: Run) -> None:
    rules = run.book.advancement
    assert rules
    options = []
    for advance_id, offered in rules.options.items():
        options.append(FormOption(advance_id, offered.name, offered.text, off=_why_not(run, rules, advance_id)))
    if all(option.off for option in options):
        raise run.shortfall(run.actor, rules.cost) or Refusal("nothing_to_take")
    notes = (say("the_price", what=price_of(run, rules.cost)),) if rules.cost else ()
    choice = one_of("advance", "", options, style="list")
    answer = run.ask(Form("advance", say("ask_advance"), run.frame.actor, (choice,), notes=notes))

    advance_id = answer["advance"]
    chosen = rules.options[advance_id]
    if not chosen.free:
        run.charge(run.actor, rules.cost)
    run.put(run.actor, Sheet.taken.at(advance_id), run.actor.taken[advance_id] + 1)
    run.then(*chosen.effects)


def _why_not(run: Run, rules: Advancement, advance_id: str) -> Words:
    """Why the actor cannot take this advance now. It is empty if they can."""
    option = rules.options[advance_id]
    waived = run.thread.waived
    most_times = Sheet.taken.most if waived else option.times
    if run.actor.taken[advance_id] >= most_times:
        return say("taken_already")
    if not waived and level(run.book, run.actor) < option.level:
        return opens_at(rules, option.level)
    if any(_has_nothing_to_offer(run, effect) for effect in option.effects):
        return say("nothing_to_take")
    if waived or option.free:
        return ""
    refusal = run.shortfall(run.actor, rules.cost)
    return refusal.words if refusal else ""


def _has_nothing_to_offer(run: Run, effect: effects.Effect) -> bool:
    if isinstance(effect, effects.Train):
        return not _stat_options(effect, run)
    if isinstance(effect, effects.Learn):
        return not _perk_options(effect, run)
    return False
