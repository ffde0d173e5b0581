"""Chases: changing the range, getting away, and what a rider should know before trying either or ramming."""

from collections.abc import Iterator

from rules.engine.attack_math import fire_of
from rules.engine.effects.positions import set_range_for_all_aboard
from rules.engine.forms import Choice, Flag, Form, FormOption, Input, one_of, so_far
from rules.engine.run import Run, does
from rules.engine.steps import Escape
from rules.schema import effects
from rules.schema.moves import Move, MoveOption
from rules.sheet.derived import fate, range_between
from rules.state import Sheet
from rules.words import Words, say, series

BREAK_AWAY = "_escape"
"""The option to go past the longest range."""


@does
def distance(step: effects.Distance, run: Run) -> None:
    other = run.target
    if not other:
        run.explain(say("nobody_target"))
    if not other or not run.subjects("actor"):
        return
    choice = _range_choice(run, other)
    fields: list[Input] = [choice]
    shortest = next(iter(fire_of(run.book).ranges))
    if step.closest and so_far(choice, run.draft("distance")) == shortest:
        fields.append(Flag("follow", say("go_on_to", move=run.book.all_moves[step.closest].name)))
    answer = run.ask(Form("distance", run.move.name, run.frame.actor, tuple(fields)))
    if answer["range"] == BREAK_AWAY:
        run.say(say("picked", what=say("break_away")))
        run.then(Escape())
        return
    set_range_for_all_aboard(run, run.actor, other, answer["range"])
    if step.closest and answer.get("follow"):
        run.then(effects.Chain(move=step.closest))


def _range_choice(run: Run, other: Sheet) -> Choice:
    """The present range and its neighbours, or every range if none is known. One step closer is suggested."""
    ranges = fire_of(run.book).ranges
    bands = list(ranges)
    present = range_between(run.book, run.actor, other)
    position = bands.index(present) if present else len(bands) // 2
    closer = max(position - 1, 0)
    reachable = bands[closer : position + 2] if present else bands
    options = []
    for band in reachable:
        hint = say("stay") if band == present else ""
        options.append(FormOption(band, ranges[band].name, hint))
    if present == bands[-1]:
        options.append(FormOption(BREAK_AWAY, say("break_away"), say("gm_rules_on_it")))
    return one_of("range", say("field_range", other=other.ref), options, prefer=bands[closer])


@does
def escape(step: Escape, run: Run) -> None:
    other = run.target
    if not other:
        return
    escaped = say("escaped", who=run.actor.ref, other=other.ref)
    options = (FormOption("escape", escaped), FormOption("chase", say("chase_goes_on")))
    choice = one_of("choice", "", options, style="list")
    answer = run.ask(Form("escape", say("ask_escape", who=run.actor.ref), None, (choice,)))
    if answer["choice"] == "escape":
        run.say(escaped, "result")
        set_range_for_all_aboard(run, run.actor, other, "")
    else:
        run.say(say("chase_goes_on"), "result")


def changes_range(move: Move) -> bool:
    return any(isinstance(effect, effects.Distance) for effect in _band_effects(move))


def riding_warnings(run: Run) -> list[Words]:
    """What stands in the way of the frame's move, if it is made on a vehicle or offers a ram."""
    warnings: list[Words] = []
    if any(isinstance(effect, effects.Dent) and effect.who == "ride" for effect in _band_effects(run.move)):
        warnings += _ride_problems(run)
    for option in run.move.options.values():
        warnings += [series([option.name, problem], ". ") for problem in ram_problems(run, option)]
    return warnings


def ram_problems(run: Run, option: MoveOption) -> list[Words]:
    """A ram needs a working vehicle and the shortest range. Empty for any other option."""
    if not _is_ram(run, option):
        return []
    problems = _ride_problems(run)
    ranges = fire_of(run.book).ranges
    present = range_between(run.book, run.actor, run.target) if run.target else ""
    shortest = next(iter(ranges), "")
    if present and present != shortest:
        problems.append(say("warn_too_far", needed=ranges[shortest].name, range=ranges[present].name))
    return problems


def _is_ram(run: Run, option: MoveOption) -> bool:
    """It attacks with no weapon, in a move that closing the range leads to."""
    if not any(isinstance(effect, effects.Attack) and effect.damage is not None for effect in option.effects):
        return False
    for move in run.book.all_moves.values():
        for effect in _band_effects(move):
            if isinstance(effect, effects.Distance) and effect.closest == run.frame.move:
                return True
    return False


def _ride_problems(run: Run) -> list[Words]:
    rides = run.whom("ride")
    if not rides:
        return [say("warn_on_foot", who=run.actor.ref)]
    wrecks = [ride for ride in run.known(rides) if fate(run.book, ride)]
    return [say("warn_wreck", who=ride.ref, what=fate(run.book, ride)) for ride in wrecks]


def _band_effects(move: Move) -> Iterator[effects.Effect]:
    for band in move.bands.values():
        yield from band.effects
