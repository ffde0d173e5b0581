"""Remedies, stabilising, and holding a comrade's wound."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.engine.forms import Form, FormOption, one_of
from rules.engine.ledger import Ledger
from rules.engine.run import Run, does
from rules.schema import effects
from rules.schema.base import Abbreviated
from rules.schema.book import Book
from rules.sheet.book_fields import suppression_name
from rules.sheet.derived import conditions_of, critical_wounds, has_stress_of_kind
from rules.sheet.field_types import NumberGroup
from rules.state import CROSSED, EMPTY, SLASHED, Sheet
from rules.words import say


@dataclass(frozen=True)
class BoxRemedy:
    boxes: NumberGroup
    treats: int
    """The mark that a box must have."""
    leaves: int = EMPTY
    """The mark that it has afterwards."""


BOX_REMEDIES = {
    "stress": BoxRemedy(Sheet.stress, treats=SLASHED),
    "critical_stress": BoxRemedy(Sheet.stress, treats=CROSSED),
    "wound": BoxRemedy(Sheet.wounds, treats=SLASHED),
    "critical_wound": BoxRemedy(Sheet.wounds, treats=CROSSED, leaves=SLASHED),
}


def boxes_of(book: Book, group: str) -> Mapping[str, Abbreviated]:
    """The wound or stress boxes by id, each with the body part or the kind of stress that it stands for."""
    if group == Sheet.wounds.path:
        return book.harm.wounds
    return {box: book.harm.stress[kind] for box, kind in book.stress_boxes.items()}


def treatable_boxes(book: Book, patient: Sheet, remedy_id: str) -> dict[str, Abbreviated]:
    remedy = BOX_REMEDIES[remedy_id]
    marks = remedy.boxes.read(patient.values)
    boxes = boxes_of(book, remedy.boxes.path)
    return {box: part for box, part in boxes.items() if marks[box] == remedy.treats}


def cures(run: Run, patient: Sheet, remedies: Iterable[effects.Remedy]) -> list[FormOption]:
    """What these remedies could do, the most urgent first. An option's id is `REMEDY:ITEM`, such as `wound:head`."""
    options = []
    for remedy in sorted(remedies, key=_urgency):
        if remedy in BOX_REMEDIES:
            for box, part in treatable_boxes(run.book, patient, remedy).items():
                options.append(FormOption(f"{remedy}:{box}", say(f"cure_{remedy}", box=part.name)))
        elif remedy == "condition":
            options += _condition_cures(run.book, patient)
        elif _can_stabilise(run.book, patient):
            options.append(FormOption("stabilise:", say("cure_stabilise")))
    return options


def _urgency(remedy: effects.Remedy) -> int:
    if remedy in ("critical_stress", "critical_wound"):
        return 0
    return 1 if remedy == "stabilise" else 2


def _condition_cures(book: Book, patient: Sheet) -> list[FormOption]:
    options = []
    if patient.suppression:
        name = suppression_name(book, patient.suppression)
        options.append(FormOption("suppression:", say("cure_condition", what=name)))
    for condition_id, condition in conditions_of(book, patient).items():
        if condition.treatable:
            options.append(FormOption(f"condition:{condition_id}", say("cure_condition", what=condition.name)))
    return options


def _can_stabilise(book: Book, patient: Sheet) -> bool:
    rule = book.harm.stabilising
    if not rule or rule.condition in patient.conditions:
        return False
    return bool(critical_wounds(book, patient))


@does
def heal(step: effects.Heal, run: Run) -> None:
    patients = run.subjects(step.who)
    if len(patients) > 1:
        heal_target = step.model_copy(update={"who": "target"})
        for patient in patients:
            run.fork(run.scope(heal_target, target=patient.key))
        return
    if not patients or not step.times:
        return
    patient = patients[0]
    options = cures(run, patient, step.remedies)
    if not options:
        run.say(say("nothing_to_heal", who=patient.ref))
        return
    choice = one_of("cure", say("ask_cure", who=patient.ref), options, style="list")
    answer = run.ask(Form("cure", run.move.name, run.frame.actor or None, (choice,), auto=len(options) == 1))
    remedy, _colon, item = answer["cure"].partition(":")
    apply_remedy(run, patient, remedy, item)
    if step.times > 1 and cures(run, patient, step.remedies):
        run.then(step.model_copy(update={"times": step.times - 1}))


def apply_remedy(run: Run, patient: Sheet, remedy: str, item: str) -> None:
    """`item` is the box or the condition that the remedy acts on."""
    if remedy == "stabilise":
        _stabilise(run, patient)
    elif remedy == "suppression":
        run.put(patient, Sheet.suppression.path, None)
    elif remedy == "condition":
        run.put(patient, Sheet.conditions.at(item), None)
    else:
        box_remedy = BOX_REMEDIES[remedy]
        run.put(patient, box_remedy.boxes.at(item), box_remedy.leaves)
    _end_reaction_if_healed(run, patient)
    if remedy == "critical_wound" and not critical_wounds(run.book, patient):
        _end_critical_conditions(run, patient)


def _end_reaction_if_healed(run: Run, patient: Sheet) -> None:
    """A reaction to stress ends when no box of that kind of stress is marked."""
    if not has_stress_of_kind(run.book, patient, patient.reaction):
        run.put(patient, Sheet.reaction.path, None)


def _end_critical_conditions(run: Run, patient: Sheet) -> None:
    for condition_id, condition in conditions_of(run.book, patient).items():
        if condition.ends == "critical":
            run.put(patient, Sheet.conditions.at(condition_id), None)
    end_holds_on(run, patient)


def _stabilise(run: Run, patient: Sheet) -> None:
    rule = run.book.harm.stabilising
    assert rule
    lifted = [condition_id for condition_id in rule.suspends if condition_id in patient.conditions]
    for condition_id in lifted:
        run.put(patient, Sheet.conditions.at(condition_id), None)
    run.put(patient, Sheet.conditions.at(rule.condition), True)
    if rule.holds and run.actor.is_character:
        let_go(run, run.actor)
        run.put(run.actor, Sheet.holding.path, patient.key)
        run.put(run.actor, Sheet.lifted.path, lifted)


def let_go(ledger: Ledger, helper: Sheet) -> None:
    """The helper stops holding a wound. The patient is no longer stable, and the lifted conditions return."""
    patient = ledger.world.get(helper.holding)
    rule = ledger.book.harm.stabilising
    if patient and rule and patient.in_play and rule.condition in patient.conditions:
        ledger.put(patient, Sheet.conditions.at(rule.condition), None)
        for condition_id in helper.lifted or ():
            ledger.put(patient, Sheet.conditions.at(condition_id), True)
    ledger.put(helper, Sheet.holding.path, None)
    ledger.put(helper, Sheet.lifted.path, None)


def end_holds_on(ledger: Ledger, patient: Sheet) -> None:
    """Everyone who holds this patient's wound lets go."""
    for helper in ledger.world.values():
        if helper.holding == patient.key:
            let_go(ledger, helper)


def unsettle(ledger: Ledger, patient: Sheet) -> None:
    """After a new critical wound, the patient is no longer stable, and can no longer hold anyone else's wound."""
    let_go(ledger, patient)
    end_holds_on(ledger, patient)
    rule = ledger.book.harm.stabilising
    if rule:
        ledger.put(patient, Sheet.conditions.at(rule.condition), None)
