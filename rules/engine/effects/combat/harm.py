"""Harm on its way to a sheet, and what follows once it lands."""

from rules.engine.effects.combat.forces import strike_unit, strike_vehicle
from rules.engine.effects.combat.placing import Placing, defences_against, own_points, reduced
from rules.engine.effects.combat.victims import tally_of
from rules.engine.effects.healing import unsettle
from rules.engine.forms import Form, Number, so_far
from rules.engine.run import Run, does
from rules.engine.steps import Allot, Doom, Strike, Withstand, Wound
from rules.engine.threads import Frame
from rules.schema import effects
from rules.schema.book import Book
from rules.state import Sheet
from rules.words import Words, say, series


def _does_harm(strike: Strike) -> bool:
    return bool(strike.stress or strike.wounds or strike.criticals)


@does
def hurt(step: effects.Hurt, run: Run) -> None:
    victims = run.subjects(step.who)
    amounts = {"stress": step.stress, "wounds": step.wounds, "criticals": step.criticals}
    if step.bond_stress:
        amounts["stress"] += max(run.actor.bonds[run.frame.target], 0)
    if step.ask and victims:
        fields = tuple(Number(harm, say(harm), min(amount, 20)) for harm, amount in amounts.items())
        title = say("ask_hurt", who=series(victim.ref for victim in victims))
        amounts = run.ask(Form("hurt", title, None, fields))
    if not victims or not any(amounts.values()):
        return
    strike = Strike(pierces=True, attack=step.ask, **amounts)
    if step.share != "each":
        run.fork(run.scope(Allot(strike=strike, who=step.who, share=step.share, by=step.by)))
        return
    for victim in victims:
        run.fork(run.scope(strike, target=victim.key))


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
    left = _after_standing_defences(run, victim, step)
    if victim.is_character:
        _explain_missing_boxes(run, left)
        run.then(Wound(strike=left))
    else:
        run.then(Withstand(strike=left))


def _explain_missing_boxes(run: Run, strike: Strike) -> None:
    for harm, boxes in (("stress", run.book.harm.stress), ("wounds", run.book.harm.wounds)):
        if getattr(strike, harm) and not boxes:
            run.explain(say("no_boxes", what=say(harm)))


@does
def withstand(step: Withstand, run: Run) -> None:
    """Whoever plays a unit or a vehicle spends its defences, if it has any, and the rest of the harm lands."""
    for victim in run.whom("target"):
        left = _after_spent_defences(run, victim, step.strike)
        if not _does_harm(left):
            return
        if victim.is_unit:
            strike_unit(run, victim, left)
            _queue_tag_effects(run, left)
        elif landed := strike_vehicle(run, victim, left):
            _queue_tag_effects(run, landed)


def _after_spent_defences(run: Run, victim: Sheet, strike: Strike) -> Strike:
    if victim.armoured and not strike.pierces:
        return strike
    defences = {harm: defence for harm, defence in defences_against(run.book, strike).items() if defence.spent}
    unspent = {defence.counter: own_points(run.book, victim, defence) for defence in defences.values()}
    fields = {}
    for harm, defence in defences.items():
        most = min(unspent[defence.counter], getattr(strike, harm))
        if most:
            label = say("spend_against", counter=run.book.counters[defence.counter].name, what=say(harm))
            fields[harm] = Number(f"spend_{harm}", label, most, most=most)
            unspent[defence.counter] -= so_far(fields[harm], run.draft("withstand"))
    if not fields:
        return strike
    title = say("ask_harm", who=victim.ref, what=tally_of(strike))
    answer = run.ask(Form("withstand", title, victim.key, tuple(fields.values())))
    for harm, field in fields.items():
        run.gain(victim, defences[harm].counter, -answer[field.name])
        strike = reduced(strike, harm, answer[field.name])
    return strike


def _after_standing_defences(run: Run, victim: Sheet, strike: Strike) -> Strike:
    """Subtract the defences that work without being spent."""
    for harm, defence in defences_against(run.book, strike).items():
        stopped = min(own_points(run.book, victim, defence), getattr(strike, harm))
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
