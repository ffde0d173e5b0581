"""Harm on its way to a sheet, and what follows once it lands."""

from rules.engine.effects.combat.forces import strike_unit, strike_vehicle
from rules.engine.effects.combat.placing import Placing, defences_against, reduced
from rules.engine.effects.healing import unsettle
from rules.engine.forms import Form, Number
from rules.engine.run import Run, does
from rules.engine.steps import Doom, Frame, Strike, Wound
from rules.schema import effects
from rules.schema.book import Book
from rules.state import Sheet
from rules.words import Words, say, series


def tally_of(strike: Strike) -> Words:
    counts = {"stress": strike.stress, "wounds": strike.wounds, "criticals": strike.criticals}
    return series(series([say(harm), count], " ") for harm, count in counts.items() if count)


def _does_harm(strike: Strike) -> bool:
    return bool(strike.stress or strike.wounds or strike.criticals)


@does
def hurt(step: effects.Hurt, run: Run) -> None:
    victims = run.whom(step.who)
    amounts = {"stress": step.stress, "wounds": step.wounds, "criticals": step.criticals}
    if step.bond_stress:
        amounts["stress"] += run.actor.bonds[run.frame.target]
    if step.ask and victims:
        fields = tuple(Number(harm, say(harm), min(amount, 20)) for harm, amount in amounts.items())
        title = say("ask_hurt", who=series(victim.ref for victim in victims))
        amounts = run.ask(Form("hurt", title, None, fields))
    if not any(amounts.values()):
        return
    for victim in victims:
        run.fork(run.scope(Strike(pierces=True, attack=step.ask, **amounts), target=victim.key))


@does
def strike(step: Strike, run: Run) -> None:
    victim = run.target
    if not _does_harm(step):
        run.say(say("no_harm"))
        return
    if not victim or not victim.in_play:
        run.say(tally_of(step), "result")
        return
    run.say(say("takes", who=victim.ref, what=tally_of(step)), "result")
    if victim.is_character:
        run.then(Wound(strike=_after_standing_defences(run, victim, step)))
    elif victim.is_vehicle:
        if landed := strike_vehicle(run, victim, step):
            _queue_tag_effects(run, landed)
    else:
        strike_unit(run, victim, step)
        _queue_tag_effects(run, step)


def _after_standing_defences(run: Run, victim: Sheet, strike: Strike) -> Strike:
    """Subtract the defences that work without being spent."""
    for harm, defence in defences_against(run.book, strike).items():
        stopped = min(victim.counters[defence.counter], getattr(strike, harm))
        if defence.spent or not stopped:
            continue
        words = say("stopped", defence=run.book.counters[defence.counter].name, what=say(harm), count=stopped)
        run.say(words, about=((victim.key, Sheet.counters.at(defence.counter)),))
        strike = reduced(strike, harm, stopped)
    return strike


def _queue_tag_effects(run: Run, landed: Strike) -> None:
    for tag_id in landed.tags:
        tag = run.book.tags[tag_id]
        if landed.wounds or landed.criticals:
            run.then(*tag.on_hit, *tag.on_wound)
        else:
            run.then(*tag.on_hit)


@does
def wound(step: Wound, run: Run) -> None:
    """The victim places the harm. If a player's placing is fatal, the GM is asked to confirm it."""
    victims = run.characters("target")
    if not victims:
        return
    victim = victims[0]
    placing = Placing(run.book, victim.copy(), run.draft("harm"), step.proposal or {})
    landed = placing.place(step.strike)

    confirming = step.proposal is not None
    by_standing_order = not placing.needs_answer and not placing.fatal
    form = Form(
        "harm",
        say("ask_fatal_harm" if confirming else "ask_harm", who=victim.ref, what=tally_of(step.strike)),
        None if confirming else victim.key,
        tuple(placing.fields),
        "harm",
        _notes(run.book, placing, landed),
        auto=by_standing_order or not placing.fields,
    )
    answer = run.ask(form)
    if placing.fatal and placing.fields and not run.caller.gm and not confirming:
        run.acknowledge(say("fatal_placing", who=victim.ref), "warn")
        run.then(Wound(strike=step.strike, proposal=answer))
        return
    if by_standing_order and placing.fields:
        run.say(say("by_standing_order"))
    _apply(run, victim, placing, landed)


def _notes(book: Book, placing: Placing, landed: Strike) -> tuple[Words, ...]:
    tags = [book.tags[tag_id] for tag_id in landed.tags]
    notes: list[Words] = [series([tag.name, tag.text], ": ") for tag in tags if tag.shown_with_harm]
    reaction = book.harm.stress.get(placing.victim.reaction)
    if landed.stress and reaction:
        notes.append(series([reaction.name, reaction.text], ": "))
    if placing.fatal:
        notes.append(say("would_be_fatal"))
    elif placing.critical:
        notes.append(say("would_be_critical"))
    return tuple(notes)


def _apply(run: Run, victim: Sheet, placing: Placing, landed: Strike) -> None:
    reaction_before = victim.reaction
    for path, value in placing.victim.values.items():
        run.put(victim, path, value)
    if landed.stress and victim.reaction == reaction_before:
        run.assign(victim, Sheet.reaction.path, victim.reaction)
    if _does_harm(landed):
        _queue_tag_effects(run, landed)
    if placing.critical:
        unsettle(run, victim)
    if placing.fatal:
        lethal = all(run.book.tags[tag_id].lethal for tag_id in landed.tags)
        run.within(Frame(actor=victim.key, steps=[Doom(lethal=lethal, from_harm=True)]))
    elif placing.critical:
        run.within(Frame(actor=victim.key, steps=list(run.book.harm.on_critical)))
