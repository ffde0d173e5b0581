"""Effects made of words: notes and answers."""

from rules.engine.effects.picks import chooser
from rules.engine.forms import Flag, Form, Input, Writing
from rules.engine.run import Run, does, does_aside
from rules.schema import effects
from rules.sheet.fields import TEXT_LENGTH
from rules.words import say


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
        run.say(say("said_in_whisper"))
        run.new_card(to=(run.actor.key,))
        run.say(answer["text"], "quote")
        run.new_card()
    else:
        run.say(answer["text"], "quote")
