"""What a move leaves on a sheet for a while: a modifier, or a gain that is taken back."""

from rules.engine.ledger import Ledger
from rules.engine.run import Run, does
from rules.schema import effects
from rules.schema.base import Text
from rules.schema.modifiers import Modifier, Span
from rules.sheet.fields import field_at
from rules.sheet.model import LastingModifier, Loan
from rules.state import CarriedWeapon, Sheet
from rules.words import say


def _label(run: Run, given: Text) -> Text:
    """Everyone who sees the sheet reads it, so a secret or personal move does not lend its name."""
    perk = run.book.perks.get(run.move.perk or "")
    is_secret = run.thread.secret or run.actor.is_secret or (perk and perk.personal and run.actor.enemy)
    if given or is_secret or not run.frame.move:
        return given
    return run.move.name


@does
def modify(step: effects.Modify, run: Run) -> None:
    values = {name: getattr(step, name) for name in Modifier.model_fields}
    against = {"target": run.frame.target, "actor": run.frame.actor}.get(step.against or "", "")
    values["label"] = _label(run, step.label)
    # Only the player can tell a target that has no sheet from any other.
    values["ask"] = step.ask or bool(step.against and not against)
    lasting = LastingModifier(**values, against=against, until=step.until, once=step.once)
    for sheet in run.subjects(step.who):
        _put_modifier(run, sheet, lasting)


def _put_modifier(run: Run, sheet: Sheet, lasting: LastingModifier) -> None:
    """The same modifier does not stack with itself, unless it is for one use."""
    stored = lasting.stored
    same = [key for key, other in sheet.modifiers.items() if other == stored]
    if same and not lasting.once:
        run.assign(sheet, Sheet.modifiers.at(same[0]), stored)
        run.say(say("modifier_stays", who=sheet.ref))
    else:
        run.put(sheet, sheet.free_path(Sheet.modifiers.path), stored)


@does
def lend(step: effects.Lend, run: Run) -> None:
    amounts = {Sheet.stats.at(stat_id): by for stat_id, by in step.stats.items()}
    amounts |= {Sheet.counters.at(counter_id): by for counter_id, by in step.counters.items()}
    for sheet in run.subjects(step.who):
        for weapon_id in step.weapons:
            run.put(sheet, sheet.free_path(Sheet.weapons.path), {"base": weapon_id, "until": step.until})
        for path, by in amounts.items():
            _lend_amount(run, sheet, path, by, step.until)


def _lend_amount(run: Run, sheet: Sheet, path: str, by: int, until: Span) -> None:
    field = field_at(run.book, sheet.kind, path)
    before = sheet.number(path)
    moved = min(max(before + by, field.least), field.most) - before if field else 0
    if moved * by <= 0:
        run.say(say("loan_does_not_fit", who=sheet.ref), "warn", about=((sheet.key, path),))
        return
    lent_earlier = sum(loan.by for loan in _loans(sheet).values() if loan.path == path)
    loan = Loan(path=path, by=moved, own=before - lent_earlier, until=until, label=_label(run, Text()))
    run.put(sheet, path, before + moved)
    run.put(sheet, sheet.free_path(Sheet.loans.path), loan.stored)


def _loans(sheet: Sheet) -> dict[str, Loan]:
    return {key: Loan.model_validate(stored) for key, stored in sheet.loans.items()}


def end_loan(ledger: Ledger, sheet: Sheet, key: str) -> None:
    """Lent points of a counter are the first to be spent, so only those that are left are taken back."""
    loan = _loans(sheet)[key]
    ledger.put(sheet, Sheet.loans.at(key), None)
    field = field_at(ledger.book, sheet.kind, loan.path)
    if not field:
        return
    now = sheet.number(loan.path)
    back = loan.by
    if back > 0 and field.path == Sheet.counters.path:
        back = min(back, max(now - loan.own, 0))
    # It is assigned, so that undoing the move that lent it does not take it back a second time.
    ledger.assign(sheet, loan.path, min(max(now - back, field.least), field.most))


def expire(ledger: Ledger, sheet: Sheet, *spans: Span) -> None:
    """Take off a sheet the modifiers, lent amounts and lent weapons that last for one of these spans."""
    for key, stored in sheet.modifiers.items():
        if LastingModifier.model_validate(stored).until in spans:
            ledger.put(sheet, Sheet.modifiers.at(key), None)
    for key, loan in _loans(sheet).items():
        if loan.until in spans:
            end_loan(ledger, sheet, key)
    for key, stored in sheet.weapons.items():
        if CarriedWeapon.model_validate(stored).until in spans:
            ledger.put(sheet, Sheet.weapons.at(key), None)
