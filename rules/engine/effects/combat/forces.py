"""Harm to units and vehicles, and repairs."""

from rules.engine.effects.checks import price_of
from rules.engine.forms import Choice, Form, Input, Number, Option, one_of
from rules.engine.run import Run, does
from rules.engine.steps import NameFaults, Strike
from rules.schema import effects
from rules.schema.forces import Severity
from rules.sheet.derived import fate, fighters, track_length
from rules.state import Sheet
from rules.words import Refusal, say


def severities(run: Run) -> dict[str, Severity]:
    rules = run.book.vehicles
    return {"heavy": rules.heavy, "light": rules.light} if rules else {}


def strike_unit(run: Run, unit: Sheet, strike: Strike) -> Strike:
    """Mark a unit's track, or a crew's. Without a track the GM judges."""
    if length := track_length(run.book, unit):
        before = fate(run.book, unit)
        most = length + (run.book.units.out == "overflow")
        run.put(unit, "track", min(unit.number("track") + strike.stress + 2 * strike.wounds, most))
        if strike.criticals:
            run.put(unit, "out", True)
        _announce_fate(run, unit, before)
    return strike


def _announce_fate(run: Run, sheet: Sheet, before: object) -> None:
    if (now := fate(run.book, sheet)) and now != before:
        run.say(say("fate", who=sheet.ref, what=now), "result")


def strike_vehicle(run: Run, vehicle: Sheet, strike: Strike) -> Strike | None:
    """Returns what got through the armour."""
    rules = run.book.vehicles
    if vehicle.has("armoured") and not strike.pierces:
        run.say(say("armour_holds", who=vehicle.ref), "warn")
        return None
    if rules and rules.armour_value and vehicle.has("armoured") and (armour := vehicle.number("armour")):
        wounds = min(armour, strike.wounds)
        stress = min(armour - wounds, strike.stress)
        strike = strike.model_copy(update={"wounds": strike.wounds - wounds, "stress": strike.stress - stress})
        run.say(say("armour_stopped", wounds=wounds, stress=stress), about=((vehicle.key, "armour"),))
    if not rules or not (strike.stress or strike.wounds or strike.criticals):
        return None
    _dent(run, vehicle, strike.wounds, strike.stress, strike.criticals)
    if rules.crew_hit:
        strike_unit(run, vehicle, strike)
        for rider in (sheet for sheet in fighters(run.world) if sheet.text("ride") == vehicle.key):
            run.fork(run.scope(strike.model_copy(update={"tags": ()}), target=rider.key))
    return strike


def _add_consequences(run: Run, vehicle: Sheet, heavy: int, light: int) -> None:
    before = fate(run.book, vehicle)
    for weight, count in (("heavy", heavy), ("light", light)):
        run.put(vehicle, weight, min(vehicle.number(weight) + count, 99))
    _announce_fate(run, vehicle, before)


def _dent(run: Run, vehicle: Sheet, heavy: int, light: int, criticals: int = 0) -> None:
    _add_consequences(run, vehicle, heavy, light)
    run.fork(run.scope(NameFaults(heavy=heavy, light=light, criticals=criticals), target=vehicle.key))


@does
def dent(step: effects.Dent, run: Run) -> None:
    vehicles = [sheet for sheet in run.whom(step.who) if sheet.kind == "vehicle"]
    for vehicle in vehicles:
        _dent(run, vehicle, step.heavy, step.light)
    if not vehicles:
        run.say(say("no_vehicle"))


@does
def name_faults(step: NameFaults, run: Run) -> None:
    if not (vehicle := run.target):
        return
    if step.criticals:
        field = Number("heavy", severities(run)["heavy"].name, min(step.criticals, 20))
        more = run.ask(Form("critical", say("ask_vehicle_critical", who=vehicle.ref), None, (field,)))["heavy"]
        _add_consequences(run, vehicle, more, 0)
        run.then(NameFaults(heavy=step.heavy + more, light=step.light))
        return
    fields: list[Choice] = []
    for weight, severity in severities(run).items():
        options = [Option(name, text) for name, text in severity.faults.items()]
        for number in range(getattr(step, weight)) if options else ():
            fields.append(one_of(f"{weight}_{number + 1}", severity.name, options, options[number % len(options)].id))
    answer = run.ask(Form("faults", say("ask_faults", who=vehicle.ref), None, tuple(fields), auto=not fields))
    for name, fault in answer.items():
        path = f"faults.{name.partition('_')[0]}.{fault}"
        run.put(vehicle, path, min(vehicle.number(path) + 1, 99))


@does
def repair(step: effects.Repair, run: Run) -> None:
    vehicle = run.target or next(iter(run.whom("ride")), None)
    if not vehicle or not (vehicle.has("heavy") or vehicle.has("light")):
        raise Refusal("nothing_to_repair")
    fields: list[Input] = [
        Number(weight, severity.name, vehicle.number(weight), most=vehicle.number(weight))
        for weight, severity in severities(run).items()
    ]
    held = {name: run.actor.number(f"counters.{name}") for name in step.counters}
    fields += [
        Number(f"pay_{n}", say("the_price", what=run.book.counters[n].name), most=most) for n, most in held.items()
    ]
    answer = run.ask(Form("repair", say("ask_repair", who=vehicle.ref), None, tuple(fields)))
    if cost := {name: answer[f"pay_{name}"] for name in held if answer[f"pay_{name}"]}:
        run.say(say("the_price", what=price_of(run, cost)))
        run.pay(run.actor, cost)
    for weight in severities(run):
        left = vehicle.number(weight) - answer[weight]
        run.put(vehicle, weight, left)
        for fault, count in vehicle.under(f"faults.{weight}").items():
            run.put(vehicle, f"faults.{weight}.{fault}", min(count, left))
            left -= min(count, left)
