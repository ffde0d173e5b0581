"""Buying counters, weapons and items."""

from rules.engine.effects.counters import price_of, room_for
from rules.engine.forms import Flag, Form, FormOption, Input, Number, Writing, one_of, so_far
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Bill, Deliver, Quote
from rules.schema import effects
from rules.schema.base import MAX_COUNT
from rules.state import Sheet
from rules.words import Refusal, Words, say, series

# These options begin with an underscore, so that no counter's id is the same.
WEAPON = "_weapon"
ITEM = "_item"


@does_for_character
def shop(step: effects.Shop, run: Run) -> None:
    answer = run.ask(_shop_form(step, run))
    if answer["what"] in step.prices:
        counter_id = answer["what"]
        amount = min(answer["amount"], room_for(run, run.actor, counter_id))
        run.charge(run.actor, {step.money: amount * step.prices[counter_id]})
        run.gain(run.actor, counter_id, amount)
    elif answer["what"] == WEAPON:
        run.then(Quote(money=step.money, weapon=answer["weapon"]))
    elif answer["item"]:
        run.then(Quote(money=step.money, item=answer["item"]))
    else:
        raise Refusal("name_the_item", "malformed")


def _shop_form(step: effects.Shop, run: Run) -> Form:
    book = run.book
    options = []
    for counter_id, price in step.prices.items():
        hint = say("the_price", what=price_of(run, {step.money: price}))
        options.append(FormOption(counter_id, book.counters[counter_id].name, hint))
    weapons = [FormOption(weapon_id, weapon.name) for weapon_id, weapon in book.weapons.items() if not weapon.innate]
    if weapons:
        options.append(FormOption(WEAPON, say("field_weapon")))
    options.append(FormOption(ITEM, say("field_item")))
    what = one_of("what", "", options)

    chosen = so_far(what, run.draft("shop"))
    detail: Input
    if chosen == WEAPON:
        detail = one_of("weapon", say("field_weapon"), weapons)
    elif chosen == ITEM:
        detail = Writing("item", say("field_item"))
    else:
        detail = Number("amount", say("how_many"), suggested=1, least=1, most=99)
    return Form("shop", run.move.name, run.actor.key, (what, detail))


@does
def quote(step: Quote, run: Run) -> None:
    buyer = run.actor
    name: Words = run.book.weapons[step.weapon].name if step.weapon else step.item
    suggested = min(run.spendable(buyer, step.money), 1)
    price = Number("price", run.book.counters[step.money].name, suggested, most=MAX_COUNT)
    sold = Flag("sold", say("sold"), suggested=True)
    title = say("ask_quote", who=buyer.ref, what=name)
    answer = run.ask(Form("quote", title, None, (price, sold), notes=(means_of(run, [step.money]),)))
    if not answer["sold"]:
        run.say(say("not_sold", what=name))
        return
    bill = Bill(what=name, cost={step.money: answer["price"]})
    run.within(run.scope(bill, Deliver(weapon=step.weapon, item=step.item)))


def means_of(run: Run, counter_ids: list[str]) -> Words:
    """What the actor can pay with, for the GM who names a price."""
    held = {counter_id: run.held(run.actor, counter_id) for counter_id in counter_ids}
    return say("has_means", who=run.actor.ref, what=price_of(run, held))


@does
def bill(step: Bill, run: Run) -> None:
    """A price that the actor cannot pay stays open, so that they can raise the money."""
    refusal = run.shortfall(run.actor, step.cost)
    if refusal or run.is_answering("bill"):
        price = price_of(run, step.cost)
        options = (
            FormOption("pay", say("pay_the_price"), price, off=refusal.words if refusal else ""),
            FormOption("decline", say("decline")),
        )
        choice = one_of("choice", "", options, style="list")
        title = series([step.what, say("the_price", what=price)], ". ")
        notes = (say("bill_waits"),) if refusal else ()
        if run.ask(Form("bill", title, run.frame.actor or None, (choice,), notes=notes))["choice"] == "decline":
            run.say(say("declined", who=run.actor.ref))
            run.frame.steps.clear()
            return
    run.pay(run.actor, step.cost)


@does
def deliver(step: Deliver, run: Run) -> None:
    buyer = run.actor
    if step.weapon:
        run.put(buyer, buyer.free_path(Sheet.weapons.path), {"base": step.weapon})
    else:
        run.put(buyer, buyer.free_path(Sheet.items.path), step.item)
