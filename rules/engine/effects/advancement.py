"""Playbooks, perks and advances."""

from collections import Counter

from rules.engine.effects.checks import price_of
from rules.engine.effects.combat.aiming import weapon_summary
from rules.engine.forms import Answer, Choice, Choices, Form, Input, Option, one_of, so_far
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Bestow
from rules.schema import effects
from rules.schema.sheet import AdvanceOption, Grant, Playbook
from rules.sheet.derived import level
from rules.sheet.fields import field_at
from rules.state import Sheet
from rules.words import Refusal, Words, say, series, signed

FROM_PLAYBOOK = "playbook"
"""The value under `perks.` of a perk that leaves with the playbook that gave it."""


def _shifts(run: Run, grant: Grant) -> Counter[str]:
    shifts = Counter({f"stats.{name}": by for name, by in grant.stats.items()})
    for name, by in grant.counters.items():
        shifts[f"counters.{name}"] = by
        if run.book.counters[name].pool:
            shifts[f"bases.{name}"] = by
    return shifts


def _shift(run: Run, sheet: Sheet, shifts: dict[str, int], sign: int = 1) -> dict[str, int]:
    """Returns how far each path really moved within its range."""
    moved = {}
    for path, by in shifts.items():
        if field := field_at(run.book, sheet.kind, path):
            before = sheet.number(path)
            run.put(sheet, path, min(max(before + sign * by, field.least), field.most))
            moved[path] = sheet.number(path) - before
    return {path: by for path, by in moved.items() if by}


def _set_perk(run: Run, sheet: Sheet, name: str, value: bool | str) -> None:
    if sheet.has(f"perks.{name}") != bool(value):
        run.put(sheet, f"perks.{name}", value)
        if name in run.book.perks:
            _shift(run, sheet, _shifts(run, run.book.perks[name]), 1 if value else -1)


@does
def bestow(step: Bestow, run: Run) -> None:
    _set_perk(run, run.actor, step.perk, step.on)


def _stat_options(step: effects.Train, run: Run) -> list[Option]:
    stats = {name: stat for name, stat in run.book.stats.items() if not step.among or name in step.among}
    values = {name: run.actor.number(f"stats.{name}") for name in stats}
    fitting = (name for name, stat in stats.items() if stat.min <= values[name] + step.by <= stat.max)
    return [Option(n, stats[n].name, f"{signed(values[n])} → {signed(values[n] + step.by)}") for n in fitting]


def _perk_options(step: effects.Learn, run: Run) -> list[Option]:
    playbook = run.book.playbooks.get(run.actor.text("playbook"))
    among = step.among or (playbook.perks if playbook and step.source == "own" else tuple(run.book.perks))
    perks = {name: run.book.perks[name] for name in among if not run.actor.has(f"perks.{name}")}
    return [Option(name, perk.name, perk.text) for name, perk in perks.items() if not perk.personal]


@does_for_character
def train(step: effects.Train, run: Run) -> None:
    if not (options := _stat_options(step, run)):
        raise Refusal("nothing_to_take")
    stat = run.ask(Form("stat", say("ask_train"), run.frame.actor, (one_of("stat", "", options),)))["stat"]
    _shift(run, run.actor, {f"stats.{stat}": step.by})


@does_for_character
def learn(step: effects.Learn, run: Run) -> None:
    if not (options := _perk_options(step, run)):
        raise Refusal("nothing_to_take")
    form = Form("perk", run.book.creation.perks_name, run.frame.actor, (one_of("perk", "", options, style="list"),))
    _set_perk(run, run.actor, run.ask(form)["perk"], True)


def _why_not(run: Run, name: str, option: AdvanceOption, cost: dict[str, int]) -> Words:
    if run.actor.number(f"taken.{name}") >= (20 if run.thread.waived else option.times):
        return say("taken_already")
    if not run.thread.waived and level(run.book, run.actor) < option.level:
        return say("from_level", level=option.level)
    for step in option.effects:
        if (isinstance(step, effects.Train) and not _stat_options(step, run)) or (
            isinstance(step, effects.Learn) and not _perk_options(step, run)
        ):
            return say("nothing_to_take")
    refusal = None if option.free or run.thread.waived else run.shortfall(run.actor, cost)
    return refusal.words if refusal else ""


@does_for_character
def advance(step: effects.Advance, run: Run) -> None:
    rules = run.book.advancement
    assert rules
    options = [Option(name, o.name, o.text, _why_not(run, name, o, rules.cost)) for name, o in rules.options.items()]
    if all(option.off for option in options):
        raise run.shortfall(run.actor, rules.cost) or Refusal("nothing_to_take")
    notes = (say("the_price", what=price_of(run, rules.cost)),) if rules.cost else ()
    form = Form(
        "advance", say("ask_advance"), run.frame.actor, (one_of("advance", "", options, style="list"),), notes=notes
    )
    name = run.ask(form)["advance"]
    run.charge(run.actor, {} if rules.options[name].free else rules.cost)
    run.put(run.actor, f"taken.{name}", run.actor.number(f"taken.{name}") + 1)
    run.then(*rules.options[name].effects)


@does_for_character
def enlist(step: effects.Enlist, run: Run) -> None:
    book, actor = run.book, run.actor
    if not book.playbooks:
        return
    options = tuple(Option(name, playbook.name, _summary(run, playbook)) for name, playbook in book.playbooks.items())
    now = actor.text("playbook")
    choice = Choice("playbook", "", options, now if now in book.playbooks else options[0].id, say("free_form"), "list")
    playbook = book.playbooks.get(so_far(choice, run.draft("playbook")))
    fields = (choice, *(_open_fields(run, playbook, step.equip) if playbook else ()))
    answer = run.ask(Form("playbook", book.creation.playbook_name or say("field_playbook"), actor.key, fields))
    for name, source in actor.under("perks").items():
        if source == FROM_PLAYBOOK:
            _set_perk(run, actor, name, False)
    _shift(run, actor, actor.values.get("granted", {}), -1)
    run.put(actor, "playbook", answer["playbook"])
    run.put(actor, "granted", _take_up(run, playbook, answer, step.equip) if playbook else None)


def _summary(run: Run, playbook: Playbook) -> Words:
    stats = (series([run.book.stats[name].name, signed(by)], " ") for name, by in playbook.stats.items() if by)
    return series([series(stats), playbook.text], ". ")


def _open_fields(run: Run, playbook: Playbook, equip: bool) -> list[Input]:
    book, fields = run.book, list[Input]()
    if playbook.free_stat and (
        stats := [Option(n, s.name) for n, s in book.stats.items() if not playbook.stats.get(n)]
    ):
        fields.append(one_of("stat", say("free_stat", by=signed(playbook.free_stat)), stats))
    learned = [name for name, source in run.actor.under("perks").items() if source != FROM_PLAYBOOK]
    perks = tuple(Option(n, book.perks[n].name, book.perks[n].text) for n in playbook.perks if n not in learned)
    if perks and playbook.start_perks == 1:
        fields.append(one_of("perk", book.creation.perks_name, perks, style="list"))
    elif perks and (count := min(playbook.start_perks, len(perks))):
        first = tuple(option.id for option in perks[:count])
        fields.append(Choices("perks", book.creation.perks_name, perks, first, most=count, style="list"))
    if equip and playbook.weapons:
        weapons = (
            Option(name, book.weapons[name].name, weapon_summary(book, book.weapons[name])) for name in playbook.weapons
        )
        fields.append(one_of("weapon", say("field_weapon"), weapons))
    return fields


def _take_up(run: Run, playbook: Playbook, answer: Answer, equip: bool) -> dict[str, int]:
    actor, shifts = run.actor, _shifts(run, playbook)
    if "stat" in answer:
        shifts[f"stats.{answer['stat']}"] += playbook.free_stat
    granted = _shift(run, actor, shifts)
    for name in [answer["perk"]] if "perk" in answer else answer.get("perks", ()):
        _set_perk(run, actor, name, FROM_PLAYBOOK)
    for name, amount in playbook.start.items() if equip else ():
        run.gain(actor, name, amount)
    if "weapon" in answer:
        run.put(actor, actor.free_path("weapons"), {"base": answer["weapon"]})
    return granted
