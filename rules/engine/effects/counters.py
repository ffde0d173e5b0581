"""Counters gained, found, paid and handed over."""

from rules.engine.entries import Rolled
from rules.engine.forms import Form, Number, Option, one_of, so_far
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Find, Share
from rules.schema import effects
from rules.schema.base import MAX_COUNT
from rules.sheet.derived import party
from rules.state import Sheet
from rules.words import Refusal, say

INTEL = "_intel"


def room_for(run: Run, sheet: Sheet, counter: str) -> int:
    return max(run.book.counters[counter].max - sheet.number(f"counters.{counter}"), 0)


def share_fields(limits: dict[str, int], amount: int, run: Run) -> tuple[Number, ...]:
    """A number for each sheet, suggesting that the amount be spread over them in order."""
    fields = []
    left = amount
    for key, limit in limits.items():
        fields.append(Number(f"for_{key}", run.world[key].ref, min(limit, left), most=min(limit, amount)))
        left -= fields[-1].suggested
    return tuple(fields)


def hand_out(run: Run, counter: str, amount: int, shares: dict[str, int]) -> None:
    if (left := amount - sum(shares.values())) < 0:
        raise Refusal("shared_too_much", "malformed", most=amount)
    for key, part in shares.items():
        run.gain(run.world[key], counter, part)
    if left:
        run.say(say("left_behind", count=left, counter=run.book.counters[counter].name))


def receive(run: Run, sheet: Sheet, counter: str, amount: int) -> None:
    if excess := run.gain(sheet, counter, amount):
        run.fork(run.scope(Share(counter=counter, amount=excess), actor=sheet.key))


@does
def gain(step: effects.Gain, run: Run) -> None:
    amount, name = step.by, run.book.counters[step.counter].name
    if step.dice:
        rolled, amount = run.throw(Rolled(actor=run.frame.actor, dice=(), label=name), step.dice, name)
        run.log(rolled)
    for sheet in run.characters(step.who):
        if step.lasting and (counter := run.book.counters[step.counter]).pool:
            base = f"bases.{step.counter}"
            run.put(sheet, base, min(max(sheet.number(base) + amount, 0), counter.max))
        receive(run, sheet, step.counter, amount)


@does
def share(step: Share, run: Run) -> None:
    counter = run.book.counters[step.counter].name
    rooms = {sheet.key: room for sheet in run.comrades() if (room := room_for(run, sheet, step.counter))}
    title = say("ask_share", count=step.amount, counter=counter)
    answer = run.ask(Form("share", title, run.frame.actor, share_fields(rooms, step.amount, run), auto=not rooms))
    hand_out(run, step.counter, step.amount, {key: answer[f"for_{key}"] for key in rooms})


@does
def pay(step: effects.Pay, run: Run) -> None:
    cost = {step.counter: step.amount}
    if run.thread.waived or not run.shortfall(run.actor, cost):
        run.charge(run.actor, cost)
        return
    payers = [Option(s.key, say("pays", who=s.ref)) for s in party(run.world) if not run.shortfall(s, cost)]
    choice = one_of("payer", "", [Option("_debt", say("debt")), Option("_fail", say("failure")), *payers], style="list")
    title = say("ask_unpaid", who=run.actor.ref, count=step.amount, counter=run.book.counters[step.counter].name)
    payer = run.ask(Form("unpaid", title, None, (choice,)))["payer"]
    if sheet := run.sheet(payer):
        run.pay(sheet, cost)
    else:
        run.say(say("debt" if payer == "_debt" else "failure"), "warn")


@does
def loot(step: effects.Loot, run: Run) -> None:
    options = [Option(name, run.book.counters[name].name) for name in step.counters]
    options += [Option(INTEL, say("field_intel"))] if step.intel else []
    choice = one_of(
        "find", say("ask_loot"), options, next((n for n in step.counters if room_for(run, run.actor, n)), "")
    )
    found = run.ask(Form("loot", run.move.name, run.frame.actor or None, (choice,), auto=len(options) == 1))["find"]
    jackpot = step.jackpot in run.frame.picked
    if found == INTEL:
        run.put(run.table, "intel", min(run.table.number("intel") + 1, 99))
        run.say(say("vital_intel" if jackpot else "found_intel"))
    elif jackpot:
        receive(run, run.actor, found, step.jackpot_amount)
    else:
        run.then(Find(counter=found, usual=step.usual))


@does
def find(step: Find, run: Run) -> None:
    amount = Number("amount", run.book.counters[step.counter].name, step.usual, most=MAX_COUNT)
    answer = run.ask(Form("find", say("ask_find", who=run.actor.ref), None, (amount,)))
    receive(run, run.actor, step.counter, answer["amount"])


@does_for_character
def give(step: effects.Give, run: Run) -> None:
    actor, taker = run.actor, next(iter(run.characters("target")), None)
    limits = {
        name: min(actor.number(f"counters.{name}"), room_for(run, taker, name) if taker else MAX_COUNT)
        for name in step.counters
    }
    if not any(limits.values()):
        raise Refusal("nothing_to_give")
    why_not = {n: say("no_room" if actor.has(f"counters.{n}") else "none_left") for n in limits if not limits[n]}
    what = one_of(
        "counter", say("what"), (Option(n, run.book.counters[n].name, off=why_not.get(n, "")) for n in limits)
    )
    amount = Number("amount", say("how_many"), 1, 1, limits[so_far(what, run.draft("give"))])
    answer = run.ask(Form("give", run.move.name, actor.key, (what, amount)))
    run.pay(actor, {answer["counter"]: answer["amount"]})
    if taker:
        run.gain(taker, answer["counter"], answer["amount"])
