"""Remedies, stabilising and rest."""

from collections.abc import Iterable, Mapping

from rules.engine.effects.bonds import offer_back
from rules.engine.forms import Choices, Form, Input, Number, Option, one_of
from rules.engine.ledger import Ledger
from rules.engine.run import Run, does, does_for_character
from rules.schema import effects
from rules.schema.base import Abbreviated
from rules.schema.book import Book
from rules.sheet.derived import conditions_of, suppression_name
from rules.state import CROSSED, SLASHED, Sheet
from rules.words import say, series

# The boxes that each remedy treats, and the mark that it looks for.
BOX_REMEDIES = {
    "stress": ("stress", SLASHED),
    "critical_stress": ("stress", CROSSED),
    "wound": ("wounds", SLASHED),
    "critical_wound": ("wounds", CROSSED),
}


def boxes_of(book: Book, group: str) -> Mapping[str, Abbreviated]:
    if group == "wounds":
        return book.harm.wounds
    return {box: book.harm.stress[kind] for box, kind in book.stress_boxes.items()}


def marked(book: Book, sheet: Sheet, group: str, mark: int) -> dict[str, Abbreviated]:
    return {box: part for box, part in boxes_of(book, group).items() if sheet.number(f"{group}.{box}") == mark}


def cures(run: Run, patient: Sheet, remedies: Iterable[effects.Remedy]) -> list[Option]:
    """What these remedies could do, the most urgent first. An option's id is its remedy and what it acts on."""
    book, options = run.book, []
    for remedy in sorted(remedies, key=lambda remedy: ("critical" not in remedy, remedy != "stabilise")):
        if remedy in BOX_REMEDIES:
            boxes = marked(book, patient, *BOX_REMEDIES[remedy]).items()
            options += [Option(f"{remedy}:{box}", say(f"cure_{remedy}", box=part.name)) for box, part in boxes]
        elif remedy == "condition":
            if steps := patient.number("suppression"):
                options.append(Option("suppression:", say("cure_condition", what=suppression_name(book, steps))))
            treatable = ((name, c) for name, c in conditions_of(book, patient).items() if c.treatable)
            options += [Option(f"condition:{name}", say("cure_condition", what=c.name)) for name, c in treatable]
        elif (rule := book.harm.stabilising) and not patient.has(f"conditions.{rule.condition}"):
            options += [Option("stabilise:", say("cure_stabilise"))] if marked(book, patient, "wounds", CROSSED) else []
    return options


@does
def heal(step: effects.Heal, run: Run) -> None:
    patients = run.whom(step.who)
    if len(patients) > 1:
        for patient in patients:
            run.fork(run.scope(step.model_copy(update={"who": "target"}), target=patient.key))
        return
    if not patients or not step.times:
        return
    if not (options := cures(run, patients[0], step.remedies)):
        run.say(say("nothing_to_heal", who=patients[0].ref))
        return
    choice = one_of("cure", say("ask_cure", who=patients[0].ref), options, style="list")
    cure = run.ask(Form("cure", run.move.name, run.frame.actor or None, (choice,), auto=len(options) == 1))
    remedy, _, item = cure["cure"].partition(":")
    _apply(run, patients[0], remedy, item)
    if step.times > 1 and cures(run, patients[0], step.remedies):
        run.then(step.model_copy(update={"times": step.times - 1}))


def _apply(run: Run, patient: Sheet, remedy: str, item: str) -> None:
    if remedy == "stabilise":
        _stabilise(run, patient)
    elif remedy == "suppression":
        run.put(patient, "suppression", None)
    elif remedy == "condition":
        run.put(patient, f"conditions.{item}", None)
    else:
        run.put(patient, f"{BOX_REMEDIES[remedy][0]}.{item}", SLASHED if remedy == "critical_wound" else None)
    kind = patient.text("reaction")
    if not any(patient.has(f"stress.{box}") for box, of in run.book.stress_boxes.items() if of == kind):
        run.put(patient, "reaction", None)
    if remedy == "critical_wound" and not marked(run.book, patient, "wounds", CROSSED):
        for name, condition in conditions_of(run.book, patient).items():
            if condition.ends == "critical":
                run.put(patient, f"conditions.{name}", None)
        end_holds_on(run, patient)


def _stabilise(run: Run, patient: Sheet) -> None:
    rule = run.book.harm.stabilising
    assert rule
    lifted = [name for name in rule.suspends if patient.has(f"conditions.{name}")]
    for name in lifted:
        run.put(patient, f"conditions.{name}", None)
    run.put(patient, f"conditions.{rule.condition}", True)
    if rule.holds and run.actor.kind == "character":
        let_go(run, run.actor)
        run.put(run.actor, "holding", patient.key)
        run.put(run.actor, "lifted", lifted)


def let_go(ledger: Ledger, helper: Sheet) -> None:
    """The helper turns to something else, and what they held off returns."""
    patient, rule = ledger.world.get(helper.text("holding")), ledger.book.harm.stabilising
    if patient and rule and patient.in_play and patient.has(f"conditions.{rule.condition}"):
        ledger.put(patient, f"conditions.{rule.condition}", None)
        for name in helper.values.get("lifted", ()):
            ledger.put(patient, f"conditions.{name}", True)
    ledger.put(helper, "holding", None)
    ledger.put(helper, "lifted", None)


def end_holds_on(ledger: Ledger, patient: Sheet) -> None:
    for helper in ledger.world.values():
        if helper.text("holding") == patient.key:
            let_go(ledger, helper)


def unsettle(ledger: Ledger, patient: Sheet) -> None:
    """A fresh critical undoes the stabilising of an earlier one, and its victim can hold nobody else."""
    let_go(ledger, patient)
    end_holds_on(ledger, patient)
    if rule := ledger.book.harm.stabilising:
        ledger.put(patient, f"conditions.{rule.condition}", None)


@does_for_character
def rest(step: effects.Rest, run: Run) -> None:
    actor, book = run.actor, run.book
    allowance = {"stress": step.free_stress, "wound": step.free_wounds, "critical_wound": 0}
    free = {remedy: max(amount - actor.number(f"rested.{remedy}"), 0) for remedy, amount in allowance.items()}
    fields: list[Input] = []
    for remedy in free:
        mark = BOX_REMEDIES[remedy][1]
        if boxes := marked(book, actor, *BOX_REMEDIES[remedy]):
            options = tuple(Option(box, part.brief, mark=mark) for box, part in boxes.items())
            fields.append(Choices(remedy, say(f"rest_{remedy}"), options, tuple(boxes)[: free[remedy]], style="boxes"))
    comrades = run.comrades() if book.bonds else []
    bond = book.bonds.name if book.bonds else ""
    fields += [Number(f"bond_{s.key}", say("field_bond", bond=bond, other=s.ref), most=9) for s in comrades]
    counter = book.counters[step.counter].name
    note = say("rest_terms", stress=free["stress"], wounds=free["wound"], price=step.price, counter=counter)
    purse = series([counter, actor.number(f"counters.{step.counter}")], ": ")
    answer = run.ask(Form("rest", run.move.name, actor.key, tuple(fields), notes=(note, purse)))
    bought = sum(max(len(answer.get(remedy, ())) - free[remedy], 0) for remedy in free)
    run.charge(actor, {step.counter: step.price * (bought + sum(answer[f"bond_{s.key}"] for s in comrades))})
    for remedy in free:
        boxes_treated = answer.get(remedy, ())
        run.put(actor, f"rested.{remedy}", actor.number(f"rested.{remedy}") + min(len(boxes_treated), free[remedy]))
        for box in boxes_treated:
            _apply(run, actor, remedy, box)
    for comrade in comrades:
        for _ in range(answer[f"bond_{comrade.key}"]):
            run.shift_bond(actor, comrade, 1)
            offer_back(run, comrade, 1)


def renew_span(ledger: Ledger, span: str) -> None:
    """What can be done once a rest, or once an operation, can be done again."""
    for sheet in ledger.world.values():
        for move, used in sheet.under("used").items():
            if used in (span, "rest"):
                ledger.put(sheet, f"used.{move}", None)
        ledger.clear(sheet, "rested")


@does
def renew(step: effects.Renew, run: Run) -> None:
    renew_span(run, "rest")
