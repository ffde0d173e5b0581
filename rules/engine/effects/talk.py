"""Effects made of words: notes, answers, the GM's price, the letter home."""

from rules.engine.effects.checks import price_of
from rules.engine.effects.picks import chooser
from rules.engine.forms import (
    Answer,
    Choice,
    Choices,
    Flag,
    Form,
    Input,
    Number,
    Option,
    Writing,
    one_of,
    sheet_options,
)
from rules.engine.run import Run, does, does_aside, does_for_character
from rules.engine.steps import Strike, Toll
from rules.schema import effects
from rules.sheet.fields import TEXT_LENGTH
from rules.state import Sheet
from rules.words import say, series


@does
def note(step: effects.Note, run: Run) -> None:
    run.say(step.text)


@does_aside
def tell(step: effects.Tell, run: Run) -> None:
    fields: list[Input] = [Writing("text", say("write_or_say"), most=TEXT_LENGTH, draft_path="letter")]
    if step.by == "gm" and run.actor.kind == "character":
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


@does_aside
def price(step: effects.Price, run: Run) -> None:
    for payer in run.whom(step.who)[:1]:
        earned = {run.book.advancement.xp, *run.book.advancement.cost} if run.book.advancement else set()
        held = {name: payer.number(f"counters.{name}") for name in run.book.counters if name not in earned}
        fields: list[Input] = [Writing("text", say("write_or_say"), most=TEXT_LENGTH // 10)]
        fields += [Number("stress", say("stress"))] if run.book.harm.stress else []
        fields += [Number("wounds", say("wounds"))] if run.book.harm.wounds else []
        fields += [
            Number(f"pay_{n}", run.book.counters[n].name, most=most, tucked=True) for n, most in held.items() if most
        ]
        answer = run.ask(Form("price", step.prompt, None, tuple(fields)))
        counters = {name: answer[f"pay_{name}"] for name in held if answer.get(f"pay_{name}")}
        stress, wounds = answer.get("stress", 0), answer.get("wounds", 0)
        toll = Toll(words=answer["text"], counters=counters, stress=stress, wounds=wounds, instead=step.instead or "")
        run.within(run.scope(toll, actor=payer.key))


@does
def toll(step: Toll, run: Run) -> None:
    harm = [
        say("amount", count=n, what=say(name)) for name, n in (("stress", step.stress), ("wounds", step.wounds)) if n
    ]
    named = series([step.words, price_of(run, step.counters) if step.counters else "", *harm])
    terms = named if named.items else say("said_aloud")
    if step.instead:
        options = (Option("pay", say("pay_the_price"), terms), Option("instead", step.instead))
        choice = one_of("choice", "", options, style="list")
        if run.ask(Form("toll", say("ask_toll"), run.frame.actor, (choice,)))["choice"] == "instead":
            run.say(step.instead)
            return
    run.say(say("the_price", what=terms))
    for name, amount in step.counters.items():
        run.gain(run.actor, name, -amount)
    if step.stress or step.wounds:
        run.within(run.scope(Strike(stress=step.stress, wounds=step.wounds, pierces=True), target=run.frame.actor))


@does_for_character
def letter(step: effects.Letter, run: Run) -> None:
    writer, others = run.actor, sheet_options(run.comrades())
    fields: list[Input] = [Writing("text", say("field_letter"), writer.text("letter"), TEXT_LENGTH)]
    if writer.in_play:
        fields.append(Number("missions", say("field_missions"), run.table.number("missions")))
    if writer.in_play and others:
        fields.append(Choice("valour", say("ask_valour"), others, optional=say("nobody")))
        fields += [Choices("trust", say("ask_trust"), others), Choices("let_down", say("ask_let_down"), others)]
    answer = run.ask(Form("letter", run.move.name, writer.key, tuple(fields)))
    run.say(answer["text"] or say("said_aloud"), "letter")
    run.put(writer, "letter", None)
    run.mark_xp(writer, answer.get("missions", 0) * step.mission_xp)
    _settle_accounts(step, run, writer, answer)


def _settle_accounts(step: effects.Letter, run: Run, writer: Sheet, answer: Answer) -> None:
    if hero := run.sheet(answer.get("valour", "")):
        run.say(say("valour", who=hero.ref))
        if not (step.valour_once and hero.has("used._valour")):
            run.put(hero, "used._valour", "operation")
            run.mark_xp(hero, step.valour_xp)
    for key in answer.get("trust", ()):
        run.shift_bond(run.world[key], writer, 1)
    for key in answer.get("let_down", ()):
        run.shift_bond(writer, run.world[key], -1)
