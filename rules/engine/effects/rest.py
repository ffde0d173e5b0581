"""Resting, and what a rest makes possible again."""

from typing import Literal

from rules.engine.effects.bonds import offer_back
from rules.engine.effects.healing import BOX_REMEDIES, apply_remedy, treatable_boxes
from rules.engine.effects.lasting import expire
from rules.engine.forms import Choices, Form, FormOption, Input, Number, one_of
from rules.engine.ledger import Ledger
from rules.engine.run import Run, does, does_for_character
from rules.engine.steps import Ease
from rules.schema import effects
from rules.sheet.derived import conditions_of
from rules.state import Sheet
from rules.words import Words, say, series

MAX_BOND_RAISE = 9


@does_for_character
def rest(step: effects.Rest, run: Run) -> None:
    actor = run.actor
    free_boxes = _free_boxes_left(step, actor)
    comrades = run.comrades() if run.book.bonds else []
    answer = run.ask(_rest_form(step, run, free_boxes, comrades))
    treated = {remedy: answer.get(remedy, ()) for remedy in free_boxes}
    bond_raises = {comrade.key: answer[f"bond_{comrade.key}"] for comrade in comrades}

    purchases = sum(bond_raises.values())
    for remedy, boxes in treated.items():
        purchases += max(len(boxes) - free_boxes[remedy], 0)
    refusal = run.shortfall(actor, {step.counter: step.price * purchases})
    if refusal and not run.thread.waived:
        raise refusal
    if treated["critical_wound"] and _needs_gms_word(run):
        criticals = treated.pop("critical_wound")
        purchases -= len(criticals)
        run.then(Ease(boxes=criticals, counter=step.counter, price=step.price))
    run.charge(actor, {step.counter: step.price * purchases})

    for remedy, boxes in treated.items():
        used_before = actor.rested[remedy] or 0
        used_now = min(len(boxes), free_boxes[remedy])
        run.put(actor, Sheet.rested.at(remedy), used_before + used_now)
        for box in boxes:
            apply_remedy(run, actor, remedy, box)
    for comrade in comrades:
        for _ in range(bond_raises[comrade.key]):
            run.shift_bond(actor, comrade, 1)
            offer_back(run, comrade, 1)


def _needs_gms_word(run: Run) -> bool:
    """A character who must be stabilised to live does not rest their way out of it unless the GM says so."""
    rule = run.book.harm.stabilising
    if not rule or run.caller.gm:
        return False
    conditions = conditions_of(run.book, run.actor)
    return any(condition.tone == "bad" and key in rule.suspends for key, condition in conditions.items())


@does
def ease(step: Ease, run: Run) -> None:
    actor = run.actor
    boxes = [box for box in step.boxes if box in treatable_boxes(run.book, actor, "critical_wound")]
    if not boxes or not actor.in_play:
        return
    options = (FormOption("allow", say("ease_allowed")), FormOption("refuse", say("ease_refused")))
    choice = one_of("choice", "", options, style="list")
    answer = run.ask(Form("ease", say("ask_ease", who=actor.ref), None, (choice,)))
    if answer["choice"] == "refuse":
        run.say(say("ease_refused"), "result")
        return
    run.charge(actor, {step.counter: step.price * len(boxes)})
    for box in boxes:
        apply_remedy(run, actor, "critical_wound", box)


def _free_boxes_left(step: effects.Rest, actor: Sheet) -> dict[str, int]:
    """For each remedy that a rest offers, how many more boxes it treats for free in this rest."""
    allowances = {"stress": step.free_stress, "wound": step.free_wounds, "critical_wound": 0}
    left = {}
    for remedy, allowance in allowances.items():
        used = actor.rested[remedy] or 0
        left[remedy] = max(allowance - used, 0)
    return left


def _rest_form(step: effects.Rest, run: Run, free_boxes: dict[str, int], comrades: list[Sheet]) -> Form:
    book = run.book
    fields: list[Input] = []
    for remedy, free in free_boxes.items():
        boxes = treatable_boxes(book, run.actor, remedy)
        if boxes:
            mark = BOX_REMEDIES[remedy].treats
            options = tuple(FormOption(box, part.brief, mark=mark) for box, part in boxes.items())
            suggested = tuple(boxes)[:free]
            fields.append(Choices(remedy, say(f"rest_{remedy}"), options, suggested, style="boxes"))
    if book.bonds:
        for comrade in comrades:
            label = say("field_bond", bond=book.bonds.name, other=comrade.ref)
            fields.append(Number(f"bond_{comrade.key}", label, most=MAX_BOND_RAISE))
    currency = book.counters[step.counter].name
    terms = say(
        "rest_terms", stress=free_boxes["stress"], wounds=free_boxes["wound"], price=step.price, counter=currency
    )
    balance = series([currency, run.held(run.actor, step.counter)], ": ")
    notes: list[Words] = [terms, balance]
    if _needs_gms_word(run):
        notes.append(say("warn_dying_rest"))
    return Form("rest", run.move.name, run.actor.key, tuple(fields), notes=tuple(notes))


@does
def renew(step: effects.Renew, run: Run) -> None:
    renew_span(run, "rest")


def renew_span(ledger: Ledger, span: Literal["rest", "operation"]) -> None:
    """Allow again what may be done once in this span. A new operation is also a new rest. The dead get nothing back."""
    for sheet in ledger.world.values():
        if sheet.status == "dead":
            continue
        for move_id, once_per in sheet.used.items():
            if once_per in (span, "rest"):
                ledger.put(sheet, Sheet.used.at(move_id), None)
        ledger.clear(sheet, Sheet.rested.path)
        if not sheet.prepared:
            expire(ledger, sheet, "rest")


@does
def refill(step: effects.Refill, run: Run) -> None:
    pools = [counter_id for counter_id, counter in run.book.counters.items() if counter.pool and not counter.supply]
    sheets = run.subjects(step.who)
    places = dict.fromkeys(place for sheet in sheets for place in run.places_of(sheet, pools))
    if sheets and not places:
        run.explain(say("does_not_apply", who=sheets[0].ref))
    for key, path in places:
        holder = run.world[key]
        run.raise_to(holder, path, holder.bases[path.partition(".")[2]])
