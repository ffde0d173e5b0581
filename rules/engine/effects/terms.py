"""The terms of a move, settled before the roll: the player's question, the stat or stake, circumstances and perks."""

from collections import Counter

from rules.engine.attack_math import Line
from rules.engine.effects.counters import count_line
from rules.engine.forms import Answer, Choice, Flag, Form, FormOption, Input, Number, Writing, one_of, so_far
from rules.engine.modifiers import Offer, changes_roll, hint_for, most_times, offers_for_move, price_of_taking, take
from rules.engine.run import Run
from rules.schema.moves import Roll, Stake
from rules.sheet.fields import TEXT_LENGTH
from rules.state import Sheet
from rules.words import Words, say, series, signed

STAKE = "_stake"
"""The option that rolls on an amount spent instead of a stat."""
QUESTION_LENGTH = TEXT_LENGTH // 10


def ask_terms(run: Run, notes: tuple[Words, ...], target_warnings: tuple[Words, ...]) -> None:
    """Ask for the terms in one form, and keep them in the frame. The form waits only if something must be answered."""
    move = run.move
    offers = offers_for_move(run)
    required = _required_fields(run, move.roll) if move.roll else []
    waits = bool(required) or any(offer.is_a_question and most_times(run, offer) for offer in offers)
    fields = (*required, *_optional_fields(run, offers))
    owner = run.frame.actor or None
    form = Form("terms", move.name, owner, fields, notes=notes, auto=not waits, target_warnings=target_warnings)
    answer = run.ask(form)
    if answer.get("question"):
        run.say(answer["question"], "quote")
    taken = [(offer, _times_taken(offer, answer)) for offer in offers]
    if move.roll:
        _keep_terms(run, move.roll, answer, taken)
    run.frame.due = dict(Counter(run.frame.due) + Counter(price_of_taking(taken)))
    run.frame.applied = tuple(offer.modifier for offer, times in taken for _each in range(times))
    take(run, run.actor, taken)


def _required_fields(run: Run, roll: Roll) -> list[Input]:
    fields: list[Input] = []
    stat_choice = _stat_choice(run, roll)
    if len(stat_choice.options) > 1:
        fields.append(stat_choice)
    if roll.stake and so_far(stat_choice, run.draft("terms")) == STAKE:
        fields.append(_stake_field(run, roll.stake))
    for circumstance_id, circumstance in roll.circumstances.items():
        suggested = bool(run.table.intel or run.table.vital_intel) if circumstance.intel else circumstance.yes == 0
        hint = say("yes_no", yes=signed(circumstance.yes), no=signed(circumstance.no))
        fields.append(Flag(f"is_{circumstance_id}", circumstance.text or circumstance.name, suggested, hint))
    return fields


def _stat_choice(run: Run, roll: Roll) -> Choice:
    options = []
    for stat_id, hint in roll.stats.items():
        options.append(FormOption(stat_id, _stat_label(run, stat_id), hint))
    if roll.stake:
        can_stake = run.spendable(run.actor, roll.stake.counter) or run.thread.waived
        options.append(FormOption(STAKE, _stake_label(run, roll.stake), off="" if can_stake else say("none_left")))
    has_hints = any(roll.stats.values())
    return one_of("stat", say("ask_stat"), options, style="list" if has_hints else "chips")


def _stat_label(run: Run, stat_id: str) -> Words:
    return series([run.book.stats[stat_id].name, signed(run.actor.stats[stat_id])], " ")


def _stake_label(run: Run, stake: Stake) -> Words:
    return say("spend", counter=run.book.counters[stake.counter].name)


def _stake_field(run: Run, stake: Stake) -> Number:
    most = stake.most
    if not run.thread.waived:
        most = min(most, run.spendable(run.actor, stake.counter))
    return Number("stake", _stake_label(run, stake), suggested=1, least=1, most=max(most, 1))


def _optional_fields(run: Run, offers: list[Offer]) -> list[Input]:
    fields: list[Input] = []
    if run.move.question:
        fields.append(Writing("question", run.move.question, most=QUESTION_LENGTH))
    for offer in offers:
        fields += _modifier_field(run, offer)
    if run.move.roll:
        fields.append(Number("modifier", say("other_modifier"), least=-20, tucked=True))
        fields.append(Writing("why", say("modifier_reason"), tucked=True))
    return fields


def _modifier_field(run: Run, offer: Offer) -> list[Input]:
    """One that applies by itself has none, unless it lets the player swap the stat."""
    held = offer.held
    most = most_times(run, offer)
    if offer.is_a_choice and most > 1:
        return [Number(_field_name(offer), series([held.name, hint_for(run, offer)], ": "), most=most)]
    if offer.is_a_choice and most:
        return [Flag(_field_name(offer), held.name, hint=hint_for(run, offer))]
    stat = offer.modifier.stat
    own_stat = so_far(_stat_choice(run, run.move.roll), run.draft("terms")) if run.move.roll else ""
    if not offer.unasked_times or not stat or own_stat in ("", STAKE, stat):
        return []
    is_higher = run.actor.stats[stat] > run.actor.stats[own_stat]
    hint = say("modifier_stat", stat=_stat_label(run, stat))
    return [Flag(_field_name(offer), held.name, suggested=is_higher, hint=hint)]


def _field_name(offer: Offer) -> str:
    return f"perk_{offer.held.id}"


def _times_taken(offer: Offer, answer: Answer) -> int:
    """A swap that does nothing else is not taken, and so not used up, unless it is ticked."""
    is_only_a_swap = offer.modifier.model_copy(update={"stat": None}).does_nothing
    if offer.is_a_choice or is_only_a_swap:
        return int(answer.get(_field_name(offer), 0))
    return offer.unasked_times


def _keep_terms(run: Run, roll: Roll, answer: Answer, taken: list[tuple[Offer, int]]) -> None:
    lines: list[Line] = []
    due: Counter[str] = Counter()
    if roll.stake and "stake" in answer:
        due[roll.stake.counter] += answer["stake"]
        counter = run.book.counters[roll.stake.counter]
        lines.append(Line(label=counter.name, value=min(answer["stake"], roll.stake.cap)))
    else:
        run.frame.stat = _stat_rolled(run, roll, answer, taken)
    for circumstance_id, circumstance in roll.circumstances.items():
        applies = answer[f"is_{circumstance_id}"]
        lines.append(Line(label=circumstance.name, value=circumstance.yes if applies else circumstance.no))
        if applies and circumstance.intel:
            _use_up_intel(run)
    for offer, times in taken:
        if times and changes_roll(offer.modifier, run.move):
            lines.append(_modifier_line(run, offer, times))
    lines.append(Line(label=answer["why"] or say("by_hand"), value=answer["modifier"]))
    run.frame.lines = tuple(line for line in lines if line.value)
    run.frame.due = dict(due)


def _stat_rolled(run: Run, roll: Roll, answer: Answer, taken: list[tuple[Offer, int]]) -> str:
    """The move's own stat, or the highest of those that the player has chosen in its place."""
    swaps = [offer.modifier.stat for offer, _times in taken if offer.modifier.stat and answer.get(_field_name(offer))]
    if swaps and roll.stats:
        return max(swaps, key=lambda stat_id: run.actor.stats[stat_id])
    return answer.get("stat") or next(iter(roll.stats), "")


def _modifier_line(run: Run, offer: Offer, times: int) -> Line:
    count = offer.modifier.count
    if not count:
        return Line(label=offer.held.name, value=offer.modifier.bonus * times)
    counted = count_line(run, count)
    return Line(label=offer.held.name, value=(offer.modifier.bonus + counted.value) * times, about=counted.about)


def _use_up_intel(run: Run) -> None:
    """Vital intel is kept for as long as there is any other."""
    stock = Sheet.intel if run.table.intel else Sheet.vital_intel
    run.put(run.table, stock.path, max(run.table.number(stock.path) - 1, 0))
