"""A price that the GM names, and paying it."""

from rules.engine.effects.counters import price_of
from rules.engine.forms import Form, FormOption, Input, Number, Writing, one_of
from rules.engine.run import Run, does, does_aside
from rules.engine.steps import Strike, Toll
from rules.schema import effects
from rules.schema.base import MAX_COUNT
from rules.sheet.fields import TEXT_LENGTH
from rules.state import Sheet
from rules.words import Words, say, series

PRICE_LENGTH = TEXT_LENGTH // 10


@does_aside
def name_price(step: effects.Price, run: Run) -> None:
    payers = run.subjects(step.who)
    if len(payers) > 1:
        for payer in payers:
            run.fork(run.scope(step.model_copy(update={"who": "target"}), target=payer.key))
    if len(payers) != 1:
        return
    payer = payers[0]
    book = run.book
    payable = _payable_counters(run, payer)
    fields: list[Input] = [Writing("text", say("write_or_say"), most=PRICE_LENGTH)]
    if book.harm.stress:
        fields.append(Number("stress", say("stress")))
    if book.harm.wounds:
        fields.append(Number("wounds", say("wounds")))
    for counter_id in payable:
        name = book.counters[counter_id].name
        fields.append(Number(f"pay_{counter_id}", name, most=MAX_COUNT, tucked=True))
    answer = run.ask(Form("price", step.prompt, None, tuple(fields)))

    amounts = {counter_id: answer[f"pay_{counter_id}"] for counter_id in payable}
    toll = Toll(
        words=answer["text"],
        counters={counter_id: amount for counter_id, amount in amounts.items() if amount},
        stress=answer.get("stress", 0),
        wounds=answer.get("wounds", 0),
        instead=step.instead or "",
    )
    run.within(run.scope(toll, actor=payer.key))


def _payable_counters(run: Run, payer: Sheet) -> list[str]:
    """XP, and whatever buys advances, is never part of a price. Nor is a defence that the payer has none of."""
    book = run.book
    exempt = set()
    if book.advancement:
        exempt = {book.advancement.xp, *book.advancement.cost}
    for defence in (book.harm.wound_defence, book.harm.stress_defence):
        if defence and not payer.counters[defence.counter]:
            exempt.add(defence.counter)
    return [counter_id for counter_id in book.counters if counter_id not in exempt and run.holder(payer, counter_id)]


@does
def pay_price(step: Toll, run: Run) -> None:
    terms = _terms(step, run)
    if step.instead:
        options = (FormOption("pay", say("pay_the_price"), terms), FormOption("instead", step.instead))
        choice = one_of("choice", "", options, style="list")
        answer = run.ask(Form("toll", say("ask_toll"), run.frame.actor, (choice,)))
        if answer["choice"] == "instead":
            run.say(step.instead)
            return
    run.say(say("the_price", what=terms))
    for counter_id, amount in step.counters.items():
        if run.shortfall(run.actor, {counter_id: amount}):
            run.then(effects.Pay(counter=counter_id, amount=amount))
        else:
            run.gain(run.actor, counter_id, -amount)
    if step.stress or step.wounds:
        strike = Strike(stress=step.stress, wounds=step.wounds, pierces=True)
        run.within(run.scope(strike, target=run.frame.actor))


def _terms(step: Toll, run: Run) -> Words:
    parts: list[Words] = []
    if step.words:
        parts.append(step.words)
    if step.counters:
        parts.append(price_of(run, step.counters))
    if step.stress:
        parts.append(say("count_stress", count=step.stress))
    if step.wounds:
        parts.append(say("count_wounds", count=step.wounds))
    return series(parts) if parts else say("said_aloud")
