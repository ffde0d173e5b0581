"""Effects made of words: notes, answers and the letter home."""

from rules.engine.effects.picks import chooser
from rules.engine.forms import Choice, Choices, Flag, Form, Input, Number, Writing, sheet_options
from rules.engine.run import Run, does, does_aside, does_for_character
from rules.schema import effects
from rules.sheet.fields import TEXT_LENGTH
from rules.state import Sheet
from rules.words import say

VALOUR = "_valour"
"""The id in a sheet's `used` that says that the character has had XP for valour in this operation."""


@does
def note(step: effects.Note, run: Run) -> None:
    run.say(step.text)


@does_aside
def tell(step: effects.Tell, run: Run) -> None:
    fields: list[Input] = [Writing("text", say("write_or_say"), most=TEXT_LENGTH)]
    if step.by == "gm" and run.actor.is_character:
        fields.append(Flag("whisper", say("whisper_to", who=run.actor.ref)))
    answer = run.ask(Form("tell", step.prompt, chooser(run, step.by), tuple(fields)))
    if not answer["text"]:
        run.say(say("said_aloud"))
    elif answer.get("whisper"):
        run.new_card(to=(run.actor.key,))
        run.say(answer["text"], "quote")
        run.new_card()
    else:
        run.say(answer["text"], "quote")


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
        fields.append(Number("missions", say("field_missions"), suggested=run.table.missions))
    if writer.in_play and comrades:
        fields.append(Choice("valour", say("ask_valour"), comrades, optional=say("nobody")))
        fields.append(Choices("trust", say("ask_trust"), comrades))
        fields.append(Choices("let_down", say("ask_let_down"), comrades))
    return Form("letter", run.move.name, writer.key, tuple(fields))


def _reward_valour(step: effects.Letter, run: Run, hero: Sheet) -> None:
    run.say(say("valour", who=hero.ref))
    if step.valour_once and VALOUR in hero.used:
        return
    run.put(hero, Sheet.used.at(VALOUR), "operation")
    run.mark_xp(hero, step.valour_xp)
