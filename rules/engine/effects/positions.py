"""Where combatants stand: conditions, suppression, cover, factors and ranges."""

from rules.engine.attack_math import fire_of
from rules.engine.forms import Choice, Flag, Form, FormOption, Input, one_of
from rules.engine.ledger import Ledger
from rules.engine.run import Run, does
from rules.schema import effects
from rules.schema.fire import FireTable
from rules.sheet.derived import riders_of
from rules.state import Sheet
from rules.words import say


def cover_field(fire_table: FireTable, name: str, level: int) -> Choice:
    """A choice among the levels of cover, with `level` suggested."""
    options = [FormOption("0", say("no_cover"))]
    for number, cover in enumerate(fire_table.cover, 1):
        options.append(FormOption(str(number), cover.brief))
    return one_of(name, say("field_cover"), options, prefer=str(level))


def set_factor(ledger: Ledger, sheet: Sheet, factor_id: str, on: bool) -> None:
    """Turning a factor on turns off the others of its exclusive group."""
    factors = fire_of(ledger.book).factors
    if on and factors[factor_id].exclusive:
        for other_id, other in factors.items():
            if other_id != factor_id and other.exclusive == factors[factor_id].exclusive:
                ledger.put(sheet, Sheet.factors.at(other_id), None)
    ledger.assign(sheet, Sheet.factors.at(factor_id), on)


def set_range(ledger: Ledger, one: Sheet, other: Sheet, band: str) -> None:
    """A range is kept once, on whichever of the two sheets has it already."""
    if one.key in other.ranges:
        ledger.assign(other, Sheet.ranges.at(one.key), band)
    else:
        ledger.assign(one, Sheet.ranges.at(other.key), band)


def set_range_for_all_aboard(ledger: Ledger, one: Sheet, other: Sheet, band: str) -> None:
    """Whoever shares a vehicle with one of the two is as far from the other."""
    set_range(ledger, one, other, band)
    for near, far in ((one, other), (other, one)):
        vehicle = ledger.world.get(near.ride)
        if not vehicle or vehicle.key in (far.key, far.ride):
            continue
        for rider in riders_of(ledger.world, vehicle):
            if rider.key != near.key and not rider.absent and not rider.is_secret:
                set_range(ledger, rider, far, band)


@does
def mark(step: effects.Mark, run: Run) -> None:
    for sheet in run.subjects(step.who):
        unless = tuple(map(Sheet.conditions.at, step.unless))
        run.assign_unless(sheet, Sheet.conditions.at(step.condition), step.on, unless)


@does
def suppress(step: effects.Suppress, run: Run) -> None:
    for sheet in run.subjects(step.who):
        if step.clear:
            run.assign(sheet, Sheet.suppression.path, 0)
        elif step.at_least and not (step.stacks and sheet.suppression >= step.at_least):
            run.raise_to(sheet, Sheet.suppression.path, step.at_least)
        else:
            run.add_up_to(sheet, Sheet.suppression.path, 1, Sheet.suppression.most)


@does
def place(step: effects.Place, run: Run) -> None:
    cover = min(step.cover, len(fire_of(run.book).cover))
    factor_applies = True
    sheets = run.subjects(step.who)
    if step.ask and sheets:
        answer = run.ask(_position_form(step, run, sheets[0], cover))
        cover = int(answer["cover"])
        factor_applies = answer.get("factor", False)
    for sheet in sheets:
        if step.expose:
            run.assign(sheet, Sheet.cover.path, 0)
        elif step.ask:
            run.assign(sheet, Sheet.cover.path, cover)
        else:
            run.raise_to(sheet, Sheet.cover.path, cover)
        if step.factor:
            set_factor(run, sheet, step.factor, factor_applies)
        if step.expose:
            forget_sightings(run, sheet)


def forget_sightings(ledger: Ledger, target: Sheet) -> None:
    """The cover that shooters remember goes too, even if the target's own sheet never had it."""
    for shooter in ledger.world.values():
        ledger.put(shooter, Sheet.sightings.at(target.key), None)


def _position_form(step: effects.Place, run: Run, sheet: Sheet, cover: int) -> Form:
    fire_table = fire_of(run.book)
    fields: list[Input] = [cover_field(fire_table, "cover", max(cover, sheet.cover, 1))]
    if step.factor:
        fields.append(Flag("factor", fire_table.factors[step.factor].name, suggested=True))
    owner = sheet.key if step.ask == "actor" else None
    return Form("position", say("ask_position", who=sheet.ref), owner, tuple(fields))
