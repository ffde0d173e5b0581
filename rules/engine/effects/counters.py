"""Counters gained, found, paid and handed over."""

from rules.engine.attack_math import Line
from rules.engine.entries import Rolled
from rules.engine.forms import Form, FormOption, Number, one_of, so_far
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Find, Share
from rules.schema import effects
from rules.schema.base import MAX_COUNT
from rules.schema.modifiers import Measure
from rules.sheet.derived import party
from rules.sheet.modifiers import measure_name, measured
from rules.state import Sheet
from rules.words import Refusal, Words, say, series

# These options begin with an underscore, so that no counter's id or sheet's key is the same.
INTEL = "_intel"
DEBT = "_debt"
FAILURE = "_fail"


def price_of(run: Run, cost: dict[str, int]) -> Words:
    """A cost in words."""
    counters = run.book.counters
    return series(say("amount", count=amount, what=counters[counter_id].name) for counter_id, amount in cost.items())


def room_for(run: Run, sheet: Sheet, counter_id: str) -> int:
    """How much more of a counter the sheet can hold."""
    if not run.holder(sheet, counter_id):
        return 0
    return max(run.book.counters[counter_id].max - run.held(sheet, counter_id), 0)


def count_line(run: Run, count: Measure) -> Line:
    in_counters = sum(run.held(run.actor, counter_id) for counter_id in count.counters)
    about = run.places_of(run.actor, count.counters)
    return Line(label=measure_name(run.book, count), value=measured(run.actor, count, in_counters), about=about)


def share_fields(run: Run, limits: dict[str, int], amount: int) -> tuple[Number, ...]:
    """A number `for_KEY` for each sheet in `limits`. The suggestions spread the amount over the sheets in order."""
    fields = []
    left = amount
    for key, limit in limits.items():
        suggested = min(limit, left)
        fields.append(Number(f"for_{key}", run.world[key].ref, suggested, most=min(limit, amount)))
        left -= suggested
    return tuple(fields)


def hand_out(run: Run, counter_id: str, amount: int, shares: dict[str, int]) -> None:
    """Give each sheet its share of the amount. What nobody takes is left behind."""
    left = amount - sum(shares.values())
    if left < 0:
        raise Refusal("shared_too_much", "malformed", most=amount)
    for key, part in shares.items():
        run.gain(run.world[key], counter_id, part)
    if left:
        run.say(say("left_behind", count=left, counter=run.book.counters[counter_id].name))


def _receive(run: Run, sheet: Sheet, counter_id: str, amount: int) -> None:
    """Gain an amount. The sheet's player may hand what does not fit to comrades."""
    counter = run.book.counters[counter_id]
    holder = run.holder(sheet, counter_id)
    if not holder:
        run.explain(run.lack_of(sheet, counter_id).words)
        return
    about = run.places_of(holder, [counter_id])
    if amount < 0 and run.held(holder, counter_id) == counter.min:
        run.explain(say("goes_no_lower", what=counter.name), about)
    excess = run.gain(holder, counter_id, amount)
    if excess and holder.is_character:
        run.fork(run.scope(Share(counter=counter_id, amount=excess), actor=holder.key))
    elif excess:
        run.say(say("left_behind", count=excess, counter=counter.name), about=about)


@does
def gain(step: effects.Gain, run: Run) -> None:
    counter = run.book.counters[step.counter]
    amount = step.by
    if step.dice:
        blank = Rolled(actor=run.frame.actor, dice=(), label=counter.name)
        rolled, amount = run.throw(blank, step.dice, counter.name)
        run.log(rolled)
        if step.by < 0:
            amount = -amount
    for sheet in _receivers(step, run):
        if step.lasting and counter.pool and not counter.supply and run.holder(sheet, step.counter):
            base = min(max(sheet.bases[step.counter] + amount, counter.min), counter.max)
            run.put(sheet, Sheet.bases.at(step.counter), base)
        _receive(run, sheet, step.counter, amount)


def _receivers(step: effects.Gain, run: Run) -> list[Sheet]:
    """A counter that several of them share changes once. If none has it, the first stands for all."""
    is_the_tables = step.who == "party" or (step.who == "actor" and run.actor is run.table)
    if is_the_tables and run.book.counters[step.counter].sheet_kinds == ("table",):
        return [run.table]
    sheets = run.subjects(step.who)
    holders = {holder.key: holder for sheet in sheets if (holder := run.holder(sheet, step.counter))}
    return list(holders.values()) or sheets[:1]


@does
def share(step: Share, run: Run) -> None:
    limits = {}
    for comrade in run.comrades():
        room = room_for(run, comrade, step.counter)
        if room and run.holder(comrade, step.counter) is comrade:
            limits[comrade.key] = room
    title = say("ask_share", count=step.amount, counter=run.book.counters[step.counter].name)
    fields = share_fields(run, limits, step.amount)
    answer = run.ask(Form("share", title, run.frame.actor, fields, auto=not fields))
    shares = {key: answer[f"for_{key}"] for key in limits}
    hand_out(run, step.counter, step.amount, shares)


@does
def pay(step: effects.Pay, run: Run) -> None:
    cost = {step.counter: step.amount}
    if not run.actor.is_character and not run.holder(run.actor, step.counter):
        run.explain(say("for_characters_only"))
    if run.thread.waived or not run.shortfall(run.actor, cost):
        run.charge(run.actor, cost)
        return
    options = [FormOption(DEBT, say("debt")), FormOption(FAILURE, say("failure"))]
    for sheet in party(run.world):
        if not run.shortfall(sheet, cost):
            options.append(FormOption(sheet.key, say("pays", who=sheet.ref)))
    choice = one_of("payer", "", options, style="list")
    title = say("ask_unpaid", who=run.actor.ref, count=step.amount, counter=run.book.counters[step.counter].name)
    chosen = run.ask(Form("unpaid", title, None, (choice,)))["payer"]
    if chosen == DEBT:
        run.say(say("debt"), "warn")
    elif chosen == FAILURE:
        run.say(say("failure"), "warn")
    else:
        run.pay(run.world[chosen], cost)


@does
def loot(step: effects.Loot, run: Run) -> None:
    options = [FormOption(counter_id, run.book.counters[counter_id].name) for counter_id in step.counters]
    if step.intel:
        options.append(FormOption(INTEL, say("field_intel")))
    first_with_room = next((counter_id for counter_id in step.counters if room_for(run, run.actor, counter_id)), "")
    choice = one_of("find", say("ask_loot"), options, prefer=first_with_room)
    answer = run.ask(Form("loot", run.move.name, run.frame.actor or None, (choice,), auto=len(options) == 1))
    found = answer["find"]
    jackpot = step.jackpot in run.frame.picked
    if found == INTEL:
        stock = Sheet.vital_intel if jackpot else Sheet.intel
        run.put(run.table, stock.path, min(run.table.number(stock.path) + 1, stock.most))
        run.say(say("vital_intel" if jackpot else "found_intel"))
    elif jackpot:
        _receive(run, run.actor, found, step.jackpot_amount)
    else:
        run.then(Find(counter=found, usual=step.usual))


@does
def find(step: Find, run: Run) -> None:
    amount = Number("amount", run.book.counters[step.counter].name, step.usual, most=MAX_COUNT)
    answer = run.ask(Form("find", say("ask_find", who=run.actor.ref), None, (amount,)))
    _receive(run, run.actor, step.counter, answer["amount"])


@does_for_character
def give(step: effects.Give, run: Run) -> None:
    actor = run.actor
    taker = next(iter(run.characters("target")), None)
    limits = {}
    for counter_id in step.counters:
        room = room_for(run, taker, counter_id) if taker else MAX_COUNT
        is_shared = taker and run.holder(taker, counter_id) is run.holder(actor, counter_id)
        limits[counter_id] = 0 if is_shared else min(run.spendable(actor, counter_id), room)
    if not any(limits.values()):
        raise Refusal("nothing_to_give")

    options = [_gift_option(run, counter_id, limit) for counter_id, limit in limits.items()]
    counter_choice = one_of("counter", say("what"), options)
    most = limits[so_far(counter_choice, run.draft("give"))]
    amount = Number("amount", say("how_many"), suggested=1, least=1, most=most)
    answer = run.ask(Form("give", run.move.name, actor.key, (counter_choice, amount)))
    run.pay(actor, {answer["counter"]: answer["amount"]})
    if taker:
        run.gain(taker, answer["counter"], answer["amount"])


def _gift_option(run: Run, counter_id: str, limit: int) -> FormOption:
    name = run.book.counters[counter_id].name
    if limit:
        return FormOption(counter_id, name)
    why_not = "no_room" if run.spendable(run.actor, counter_id) else "none_left"
    return FormOption(counter_id, name, off=say(why_not))
