"""Making what follows from a sheet's boxes, bases and owner agree with them again, after an undo or a correction.

Only what the amendment itself has put out of step is mended, so whatever a GM had set by hand stays. A unit's or a
vehicle's fate needs nothing here: it is never stored.
"""

from rules.engine.ledger import Ledger
from rules.schema import effects
from rules.schema.book import Book
from rules.sheet.derived import conditions_of, critical_wounds, has_stress_of_kind
from rules.state import Sheet


def rederive(ledger: Ledger, sheet: Sheet, was: Sheet) -> None:
    """`was` is the same sheet before the amendment."""
    _end_loan_with_ownership(ledger, sheet, was)
    _keep_pools_within_bases(ledger, sheet, was)
    if not sheet.is_character:
        return
    _follow_critical_wounds(ledger, sheet, was)
    _follow_stress(ledger, sheet, was)


def _end_loan_with_ownership(ledger: Ledger, sheet: Sheet, was: Sheet) -> None:
    if sheet.owner != was.owner and sheet.deputy and sheet.deputy == was.deputy:
        ledger.assign(sheet, Sheet.deputy.path, None)


def _follow_critical_wounds(ledger: Ledger, sheet: Sheet, was: Sheet) -> None:
    book = ledger.book
    criticals = critical_wounds(book, sheet)
    earlier = critical_wounds(book, was)
    if criticals == earlier or sheet.status:
        return
    if not criticals:
        _end_critical_conditions(ledger, sheet)
        return
    for condition_id in _conditions_of_any_critical(book):
        was_lifted = bool(earlier) and condition_id not in was.conditions
        if not was_lifted and condition_id not in sheet.conditions:
            ledger.assign(sheet, Sheet.conditions.at(condition_id), True)


def _conditions_of_any_critical(book: Book) -> list[str]:
    marks = [effect for effect in book.harm.on_critical if isinstance(effect, effects.Mark)]
    return [mark.condition for mark in marks if mark.on and mark.who == "actor" and not mark.unless]


def _end_critical_conditions(ledger: Ledger, patient: Sheet) -> None:
    for condition_id, condition in conditions_of(ledger.book, patient).items():
        if condition.ends == "critical":
            ledger.assign(patient, Sheet.conditions.at(condition_id), None)
    for helper in ledger.world.values():
        if helper.holding == patient.key:
            ledger.assign(helper, Sheet.holding.path, None)
            ledger.assign(helper, Sheet.lifted.path, None)


def _follow_stress(ledger: Ledger, sheet: Sheet, was: Sheet) -> None:
    """A reaction ends with the last marked box of its kind."""
    kind = sheet.reaction
    if has_stress_of_kind(ledger.book, was, kind) and not has_stress_of_kind(ledger.book, sheet, kind):
        ledger.assign(sheet, Sheet.reaction.path, None)


def _keep_pools_within_bases(ledger: Ledger, sheet: Sheet, was: Sheet) -> None:
    """A pool that was refilled to a base which has now been lowered falls with it. A move may raise one higher."""
    for counter_id, counter in ledger.book.counters.items():
        base = sheet.bases[counter_id]
        was_within = was.counters[counter_id] <= was.bases[counter_id]
        is_lowered = base < was.bases[counter_id]
        if counter.pool and is_lowered and was_within and sheet.counters[counter_id] > base:
            ledger.assign(sheet, Sheet.counters.at(counter_id), base)
