"""The letter home. It belongs to the operation that it closes, however late it is written."""

from rules.engine.forms import Choice, Choices, Form, Input, Number, Writing, sheet_options
from rules.engine.ledger import Ledger
from rules.engine.run import Run, does_for_character
from rules.schema import effects
from rules.sheet.derived import running_operation, unwritten_operations
from rules.sheet.fields import TEXT_LENGTH
from rules.sheet.model import Operation
from rules.state import Sheet
from rules.words import Words, say, series

VALOUR = "_valour"
"""In `used`, on a sheet stored by version 0.1.0: the character has had XP for valour in the running operation."""


@does_for_character
def letter(step: effects.Letter, run: Run) -> None:
    writer = run.actor
    answer = run.ask(_letter_form(run))
    run.say(answer["text"] or say("said_aloud"), "letter")
    run.put(writer, Sheet.letter.path, None)
    run.mark_xp(writer, answer.get("missions", 0) * step.mission_xp)
    hero = run.sheet(answer.get("valour", ""))
    if hero:
        _reward_valour(step, run, hero)
    for key in answer.get("trust", ()):
        run.shift_bond(run.world[key], writer, 1)
    for key in answer.get("let_down", ()):
        run.shift_bond(writer, run.world[key], -1)


def _letter_form(run: Run) -> Form:
    """The letter of a character who is out of play has only its text."""
    writer = run.actor
    comrades = sheet_options(run.comrades())
    text = Writing("text", say("field_letter"), suggested=writer.letter, most=TEXT_LENGTH, draft_path=Sheet.letter.path)
    fields: list[Input] = [text]
    if writer.in_play:
        fields.append(Number("missions", say("field_missions"), suggested=_operation(run).missions))
    if writer.in_play and comrades:
        fields.append(Choice("valour", say("ask_valour"), comrades, optional=say("nobody")))
        fields.append(Choices("trust", say("ask_trust"), comrades))
        fields.append(Choices("let_down", say("ask_let_down"), comrades))
    return Form("letter", run.move.name, writer.key, tuple(fields))


def _operation(run: Run) -> Operation:
    """The closed operation that the letter is for, or else the running one."""
    running = running_operation(run.table)
    own = run.frame.operation
    return own if own and own.number != running.number else running


def closing_notes(run: Run) -> list[Words]:
    """Which operation the closing move would be for, and what it costs to make it before the close."""
    writer = run.actor
    if writer.status == "dead":
        return [say("last_letter", who=writer.ref)]
    owed = unwritten_operations(writer)
    if owed:
        return [say("letter_for", operation=owed[0].title)] if owed[0].title else []
    title = run.table.operation
    still_open = say("warn_operation_open", operation=title) if title else ""
    return [series([still_open, say("warn_early_letter")], " ")]


def _reward_valour(step: effects.Letter, run: Run, hero: Sheet) -> None:
    run.say(say("valour", who=hero.ref))
    number = _operation(run).number
    if step.valour_once and (number in (hero.honoured or ()) or VALOUR in hero.used):
        return
    honour(run, hero, number)
    run.mark_xp(hero, step.valour_xp)


def honour(ledger: Ledger, hero: Sheet, operation_number: int) -> None:
    """Note that the character has had XP for valour in this operation."""
    ledger.put(hero, Sheet.honoured.path, sorted({*(hero.honoured or ()), operation_number}))
