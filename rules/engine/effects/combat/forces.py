"""Harm to units and vehicles, and repairs."""

from rules.engine.effects.counters import price_of
from rules.engine.effects.trade import means_of
from rules.engine.forms import Choice, Form, FormOption, Input, Number, one_of
from rules.engine.run import Run, does
from rules.engine.steps import Bill, Mend, NameFaults, Strike
from rules.schema import effects
from rules.schema.base import MAX_COUNT
from rules.schema.book import Book
from rules.schema.forces import Severity
from rules.sheet.derived import fate, has_characters_for_crew, riders_of, track_length, track_limit
from rules.state import Sheet
from rules.words import Refusal, Words, say, series


def _severities(book: Book) -> dict[str, Severity]:
    """By weight, which is also the path where a vehicle counts its consequences of that weight."""
    if not book.vehicles:
        return {}
    return {Sheet.heavy.path: book.vehicles.heavy, Sheet.light.path: book.vehicles.light}


def strike_unit(run: Run, unit: Sheet, strike: Strike) -> None:
    """Mark a unit's track, or a crew's. Without a track the GM judges."""
    if not track_length(run.book, unit):
        return
    fate_before = fate(run.book, unit)
    marks = strike.stress + 2 * strike.wounds
    if unit.hits:
        marks = 2 * (strike.stress + strike.wounds + strike.criticals)
    run.add_up_to(unit, Sheet.track.path, marks, track_limit(run.book, unit))
    if strike.criticals and not unit.hits:
        run.assign(unit, Sheet.out.path, True)
    _announce_fate(run, unit, fate_before)


def _announce_fate(run: Run, sheet: Sheet, before: Words) -> None:
    now = fate(run.book, sheet)
    if now and now != before:
        run.say(say("fate", who=sheet.ref, what=now), "result")


def strike_vehicle(run: Run, vehicle: Sheet, strike: Strike) -> Strike | None:
    """Returns what got through the armour."""
    rules = run.book.vehicles
    if vehicle.armoured and not strike.pierces:
        run.say(say("armour_holds", who=vehicle.ref), "warn")
        return None
    if not rules:
        run.explain(say("does_not_apply", who=vehicle.ref))
        return None
    if rules.armour_value and vehicle.armoured and vehicle.armour:
        strike = _after_armour(run, vehicle, strike)
    if not (strike.stress or strike.wounds or strike.criticals):
        return None
    _dent(run, vehicle, strike.wounds, strike.stress, strike.criticals)
    if rules.crew_hit:
        if not has_characters_for_crew(run.world, vehicle):
            strike_unit(run, vehicle, strike)
        for rider in riders_of(run.world, vehicle):
            run.fork(run.scope(strike.model_copy(update={"tags": ()}), target=rider.key))
    return strike


def _after_armour(run: Run, vehicle: Sheet, strike: Strike) -> Strike:
    """Each point of armour cancels one result, wounds first."""
    wounds = min(vehicle.armour, strike.wounds)
    stress = min(vehicle.armour - wounds, strike.stress)
    run.say(say("armour_stopped", wounds=wounds, stress=stress), about=((vehicle.key, Sheet.armour.path),))
    return strike.model_copy(update={"wounds": strike.wounds - wounds, "stress": strike.stress - stress})


def _add_consequences(run: Run, vehicle: Sheet, heavy: int, light: int) -> None:
    fate_before = fate(run.book, vehicle)
    run.put(vehicle, Sheet.heavy.path, min(vehicle.heavy + heavy, Sheet.heavy.most))
    run.put(vehicle, Sheet.light.path, min(vehicle.light + light, Sheet.light.most))
    _announce_fate(run, vehicle, fate_before)


def _dent(run: Run, vehicle: Sheet, heavy: int, light: int, criticals: int = 0) -> None:
    _add_consequences(run, vehicle, heavy, light)
    run.fork(run.scope(NameFaults(heavy=heavy, light=light, criticals=criticals), target=vehicle.key))


@does
def dent(step: effects.Dent, run: Run) -> None:
    vehicles = [sheet for sheet in run.whom(step.who) if sheet.is_vehicle]
    for vehicle in vehicles:
        _dent(run, vehicle, step.heavy, step.light)
    if not vehicles:
        run.say(say("no_vehicle"))


@does
def name_faults(step: NameFaults, run: Run) -> None:
    vehicle = run.target
    if not vehicle:
        return
    if step.criticals:
        field = Number("heavy", _severities(run.book)["heavy"].name, min(step.criticals, 20))
        answer = run.ask(Form("critical", say("ask_vehicle_critical", who=vehicle.ref), None, (field,)))
        _add_consequences(run, vehicle, answer["heavy"], 0)
        run.then(NameFaults(heavy=step.heavy + answer["heavy"], light=step.light))
        return
    counts = {Sheet.heavy.path: step.heavy, Sheet.light.path: step.light}
    fields: list[Choice] = []
    for weight, severity in _severities(run.book).items():
        fields += _fault_fields(weight, severity, counts[weight])
    answer = run.ask(Form("faults", say("ask_faults", who=vehicle.ref), None, tuple(fields), auto=not fields))
    for name, fault_id in answer.items():
        weight = name.partition("_")[0]
        fault = f"{weight}.{fault_id}"
        run.put(vehicle, Sheet.faults.at(fault), min(vehicle.faults[fault] + 1, Sheet.faults.most))


def _fault_fields(weight: str, severity: Severity, count: int) -> list[Choice]:
    """A choice for each new consequence. The suggestions go round the rulebook's list."""
    options = [FormOption(fault_id, name) for fault_id, name in severity.faults.items()]
    if not options:
        return []
    return [
        one_of(f"{weight}_{index + 1}", severity.name, options, options[index % len(options)].id)
        for index in range(count)
    ]


@does
def repair(step: effects.Repair, run: Run) -> None:
    vehicle = run.target or next(iter(run.whom("ride")), None)
    if not vehicle or not (vehicle.heavy or vehicle.light):
        raise Refusal("nothing_to_repair")
    fields: list[Input] = []
    for weight, severity in _severities(run.book).items():
        fields.append(Number(weight, severity.name, vehicle.number(weight), most=vehicle.number(weight)))
    counters = list(dict.fromkeys(step.counters))
    for counter in counters:
        label = say("the_price", what=run.book.counters[counter].name)
        fields.append(Number(f"pay_{counter}", label, most=MAX_COUNT))
    notes = (means_of(run, counters),) if counters else ()
    answer = run.ask(Form("repair", say("ask_repair", who=vehicle.ref), None, tuple(fields), notes=notes))

    cost = {counter: answer[f"pay_{counter}"] for counter in counters if answer[f"pay_{counter}"]}
    if cost:
        run.say(say("the_price", what=price_of(run, cost)))
    bill = Bill(what=series([run.move.name, vehicle.ref], ": "), cost=cost)
    mending = Mend(heavy=answer.get(Sheet.heavy.path, 0), light=answer.get(Sheet.light.path, 0))
    run.within(run.scope(bill, mending, target=vehicle.key))


@does
def mend(step: Mend, run: Run) -> None:
    for vehicle in run.whom("target"):
        _remove_consequences(run, vehicle, Sheet.heavy.path, step.heavy)
        _remove_consequences(run, vehicle, Sheet.light.path, step.light)


def _remove_consequences(run: Run, vehicle: Sheet, weight: str, count: int) -> None:
    """The vehicle keeps only as many named faults of this weight as it has consequences left."""
    left = max(vehicle.number(weight) - count, 0)
    run.put(vehicle, weight, left)
    for fault, times in vehicle.faults.items():
        if fault.startswith(f"{weight}."):
            kept = min(times, left)
            run.put(vehicle, Sheet.faults.at(fault), kept)
            left -= kept
