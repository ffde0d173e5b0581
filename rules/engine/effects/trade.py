"""Buying, and drawing on a unit's stores."""

from rules.engine.effects.checks import price_of
from rules.engine.effects.counters import hand_out, room_for, share_fields
from rules.engine.forms import Flag, Form, Input, Number, Option, Writing, one_of, so_far
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Pool, Quote
from rules.schema import effects
from rules.schema.base import MAX_COUNT
from rules.state import Sheet
from rules.words import Refusal, Words, say


@does_for_character
def shop(step: effects.Shop, run: Run) -> None:
    book, actor, draft = run.book, run.actor, run.draft("shop")
    options = [
        Option(name, book.counters[name].name, say("the_price", what=price_of(run, {step.money: n})))
        for name, n in step.prices.items()
    ]
    wares = [Option(name, weapon.name) for name, weapon in book.weapons.items() if not weapon.innate]
    options += [Option("_weapon", say("field_weapon"))] if wares else []
    what = one_of("what", "", [*options, Option("_item", say("field_item"))])
    detail: Input
    match so_far(what, draft):
        case "_weapon":
            detail = one_of("weapon", say("field_weapon"), wares)
        case "_item":
            detail = Writing("item", say("field_item"))
        case _:
            detail = Number("amount", say("how_many"), 1, 1, 99)
    answer = run.ask(Form("shop", run.move.name, actor.key, (what, detail)))
    if "amount" in answer:
        amount = min(answer["amount"], room_for(run, actor, answer["what"]))
        run.charge(actor, {step.money: amount * step.prices[answer["what"]]})
        run.gain(actor, answer["what"], amount)
    elif not answer[detail.name]:
        raise Refusal("name_the_item", "malformed")
    else:
        run.then(Quote(money=step.money, weapon=answer.get("weapon", ""), item=answer.get("item", "")))


@does
def quote(step: Quote, run: Run) -> None:
    actor = run.actor
    ware: Words = run.book.weapons[step.weapon].name if step.weapon else step.item
    held = actor.number(f"counters.{step.money}")
    fields = (
        Number("price", run.book.counters[step.money].name, min(held, 1), most=held),
        Flag("sold", say("sold"), True),
    )
    answer = run.ask(Form("quote", say("ask_quote", who=actor.ref, what=ware), None, fields))
    if not answer["sold"]:
        run.say(say("not_sold", what=ware))
        return
    run.pay(actor, {step.money: answer["price"]})
    run.put(actor, actor.free_path("weapons" if step.weapon else "items"), step.item or {"base": step.weapon})


@does
def resupply(step: effects.Resupply, run: Run) -> None:
    if not (units := run.whom("unit") or [s for s in _friendly_units(run) if s.has("supply")] or _friendly_units(run)):
        raise Refusal("no_unit")
    unit, everyone = units[0], run.characters("actor") + run.comrades()
    counter, supply = run.book.counters[step.counter].name, run.book.units.supply or say("field_supply")
    rooms = {sheet.key: room_for(run, sheet, step.counter) for sheet in everyone}
    held = {sheet.key: sheet.number(f"counters.{step.counter}") for sheet in everyone}
    empty = "" if unit.has("supply") else say("no_supply", unit=unit.ref, supply=supply)
    short = "" if sum(held.values()) >= step.rate else say("too_little_to_pool", count=step.rate, counter=counter)
    if empty and short:
        raise Refusal("no_supply", unit=unit.ref, supply=supply)
    terms: dict[str, Words] = {"count": step.rate, "counter": counter, "supply": supply}
    ways = (
        Option("draw", say("draw_supply", **terms), off=empty),
        Option("pool", say("pool_supply", **terms), off=short),
    )
    way = one_of("way", "", ways, style="list")
    draws = so_far(way, run.draft("resupply")) == "draw"
    shares = share_fields(rooms if draws else held, step.rate, run)
    answer = run.ask(Form("resupply", run.move.name, run.frame.actor or None, (way, *shares)))
    amounts = {key: amount for key in rooms if (amount := answer[f"for_{key}"])}
    if draws:
        hand_out(run, step.counter, step.rate, amounts)
        run.put(unit, "supply", unit.number("supply") - 1)
    elif sum(amounts.values()) != step.rate:
        raise Refusal("pool_exactly", "malformed", count=step.rate)
    else:
        asking = tuple(key for key in amounts if key != run.frame.actor)
        run.within(run.scope(Pool(counter=step.counter, shares=amounts, asking=asking), target=unit.key))


def _friendly_units(run: Run) -> list[Sheet]:
    units = (sheet for sheet in run.known(run.world.values()) if sheet.kind == "unit" and sheet.in_play)
    return [unit for unit in units if not unit.has("enemy")]


@does
def pool(step: Pool, run: Run) -> None:
    if step.asking:
        giver = run.world[step.asking[0]]
        flag = Flag("agree", say("chip_in", what=price_of(run, {step.counter: step.shares[giver.key]})), True)
        if run.ask(Form("consent", say("ask_consent", who=run.actor.ref), giver.key, (flag,)))["agree"]:
            run.then(step.model_copy(update={"asking": step.asking[1:]}))
        else:
            run.say(say("declined", who=giver.ref))
        return
    for key, amount in step.shares.items():
        if refusal := run.shortfall(run.world[key], {step.counter: amount}):
            raise refusal
    for unit in run.whom("target"):
        for key, amount in step.shares.items():
            run.pay(run.world[key], {step.counter: amount})
        run.put(unit, "supply", min(unit.number("supply") + 1, MAX_COUNT))
