"""Drawing on a unit's supply, and pooling counters to restock it."""

from rules.engine.effects.counters import hand_out, price_of, room_for, share_fields
from rules.engine.forms import Choice, Flag, Form, FormOption, Input, Number, one_of, so_far
from rules.engine.run import Run, does
from rules.engine.steps import Pool
from rules.schema import effects
from rules.state import Sheet
from rules.words import Refusal, Words, say


@does
def resupply(step: effects.Resupply, run: Run) -> None:
    unit = _supplying_unit(run)
    characters = run.characters("actor") + run.comrades()
    way = _way_choice(step, run, unit, characters)
    is_drawing = so_far(way, run.draft("resupply")) == "draw"
    if is_drawing:
        limits = {sheet.key: room_for(run, sheet, step.counter) for sheet in characters}
    else:
        limits = {sheet.key: run.spendable(sheet, step.counter) for sheet in characters}
    share_numbers = share_fields(run, limits, step.rate)
    fields: tuple[Input, ...] = (way, *share_numbers)
    notes = _waste_warning(step, run, share_numbers) if is_drawing else ()
    answer = run.ask(Form("resupply", run.move.name, run.frame.actor or None, fields, notes=notes))

    shares = {key: answer[f"for_{key}"] for key in limits if answer[f"for_{key}"]}
    if is_drawing:
        hand_out(run, step.counter, step.rate, shares)
        run.put(unit, Sheet.supply.path, unit.supply - 1)
        return
    if sum(shares.values()) != step.rate:
        raise Refusal("pool_exactly", "malformed", count=step.rate)
    others = tuple(key for key in shares if key != run.frame.actor)
    run.within(run.scope(Pool(counter=step.counter, shares=shares, asking=others), target=unit.key))


def _waste_warning(step: effects.Resupply, run: Run, share_numbers: tuple[Number, ...]) -> tuple[Words, ...]:
    draft = run.draft("resupply")
    taken = sum(so_far(number, draft) for number in share_numbers)
    if taken >= step.rate:
        return ()
    counter_name = run.book.counters[step.counter].name
    return (say("warn_supply_wasted", counter=counter_name, taken=taken, count=step.rate),)


def _supplying_unit(run: Run) -> Sheet:
    """The actor's own unit, or else a friendly one that has supply, or else any friendly one."""
    friendly = [sheet for sheet in run.known(run.world.values()) if sheet.is_unit and sheet.in_play and not sheet.enemy]
    stocked = [unit for unit in friendly if unit.supply]
    units = run.whom("unit") or stocked or friendly
    if not units:
        raise Refusal("no_unit")
    return units[0]


def _way_choice(step: effects.Resupply, run: Run, unit: Sheet, characters: list[Sheet]) -> Choice:
    """The choice between drawing and pooling. Refuses if neither is possible."""
    counter_name = run.book.counters[step.counter].name
    supply_name = run.book.units.supply or say("field_supply")
    can_pool = sum(run.spendable(sheet, step.counter) for sheet in characters) >= step.rate
    if not unit.supply and not can_pool:
        raise Refusal("no_supply", unit=unit.ref, supply=supply_name)
    why_not_draw = "" if unit.supply else say("no_supply", unit=unit.ref, supply=supply_name)
    why_not_pool = "" if can_pool else say("too_little_to_pool", count=step.rate, counter=counter_name)
    terms: dict[str, Words] = {"count": step.rate, "counter": counter_name, "supply": supply_name}
    options = (
        FormOption("draw", say("draw_supply", **terms), off=why_not_draw),
        FormOption("pool", say("pool_supply", **terms), off=why_not_pool),
    )
    return one_of("way", "", options, style="list")


@does
def pool(step: Pool, run: Run) -> None:
    if step.asking:
        _ask_next_giver(step, run)
        return
    # Check every share first: after dice have fallen, a refusal does not take back what was already paid.
    for key, amount in step.shares.items():
        refusal = run.shortfall(run.world[key], {step.counter: amount})
        if refusal:
            raise refusal
    for unit in run.whom("target"):
        for key, amount in step.shares.items():
            run.pay(run.world[key], {step.counter: amount})
        run.put(unit, Sheet.supply.path, min(unit.supply + 1, Sheet.supply.most))


def _ask_next_giver(step: Pool, run: Run) -> None:
    giver = run.world[step.asking[0]]
    share = price_of(run, {step.counter: step.shares[giver.key]})
    agree = Flag("agree", say("chip_in", what=share), suggested=True)
    answer = run.ask(Form("consent", say("ask_consent", who=run.actor.ref), giver.key, (agree,)))
    if answer["agree"]:
        run.then(step.model_copy(update={"asking": step.asking[1:]}))
    else:
        run.say(say("declined", who=giver.ref))
