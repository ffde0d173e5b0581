"""The terms of a move, settled before the roll: the player's question, the stat or stake, circumstances and perks."""

from collections import Counter

from rules.engine.attack_math import Line
from rules.engine.effects.counters import price_of
from rules.engine.forms import Answer, Choice, Flag, Form, FormOption, Input, Number, Writing, one_of, so_far
from rules.engine.run import Run
from rules.schema.moves import Roll, Stake
from rules.schema.sheet import Knack
from rules.sheet.derived import perks_of
from rules.sheet.fields import TEXT_LENGTH
from rules.state import Sheet
from rules.words import Words, say, series, signed

STAKE = "_stake"
"""The option that rolls on an amount spent instead of a stat."""
QUESTION_LENGTH = TEXT_LENGTH // 10


def knacks(run: Run) -> dict[str, Knack]:
    """What the actor's perks do to the present move, by perk."""
    found = {}
    for perk_id, perk in perks_of(run.book, run.actor).items():
        if perk.knack and run.frame.move in perk.knack.moves:
            found[perk_id] = perk.knack
    return found


def ask_terms(run: Run, notes: tuple[Words, ...]) -> None:
    """Ask for the terms in one form, and keep them in the frame. The form waits only if the roll needs a choice."""
    move = run.move
    required = _required_fields(run, move.roll) if move.roll else []
    fields = (*required, *_optional_fields(run))
    answer = run.ask(Form("terms", move.name, run.frame.actor or None, fields, notes=notes, auto=not required))
    if answer.get("question"):
        run.say(answer["question"], "quote")
    if move.roll:
        _keep_terms(run, move.roll, answer)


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
        label = series([run.book.stats[stat_id].name, signed(run.actor.stats[stat_id])], " ")
        options.append(FormOption(stat_id, label, hint))
    if roll.stake:
        can_stake = run.actor.counters[roll.stake.counter] or run.thread.waived
        options.append(FormOption(STAKE, _stake_label(run, roll.stake), off="" if can_stake else say("none_left")))
    has_hints = any(roll.stats.values())
    return one_of("stat", say("ask_stat"), options, style="list" if has_hints else "chips")


def _stake_label(run: Run, stake: Stake) -> Words:
    return say("spend", counter=run.book.counters[stake.counter].name)


def _stake_field(run: Run, stake: Stake) -> Number:
    most = stake.most
    if not run.thread.waived:
        most = min(most, run.actor.counters[stake.counter])
    return Number("stake", _stake_label(run, stake), suggested=1, least=1, most=max(most, 1))


def _optional_fields(run: Run) -> list[Input]:
    fields: list[Input] = []
    if run.move.question:
        fields.append(Writing("question", run.move.question, most=QUESTION_LENGTH))
    if not run.move.roll:
        return fields
    for perk_id, knack in knacks(run).items():
        if knack.cost and not run.shortfall(run.actor, knack.cost):
            hint = say("for_price", what=signed(knack.bonus), price=price_of(run, knack.cost))
            fields.append(Flag(f"perk_{perk_id}", run.book.perks[perk_id].name, hint=hint))
    fields.append(Number("modifier", say("other_modifier"), least=-20, tucked=True))
    fields.append(Writing("why", say("modifier_reason"), tucked=True))
    return fields


def _keep_terms(run: Run, roll: Roll, answer: Answer) -> None:
    lines: list[Line] = []
    due: Counter[str] = Counter()
    if roll.stake and "stake" in answer:
        due[roll.stake.counter] += answer["stake"]
        counter = run.book.counters[roll.stake.counter]
        lines.append(Line(label=counter.name, value=min(answer["stake"], roll.stake.cap)))
    else:
        run.frame.stat = answer.get("stat") or next(iter(roll.stats), "")
    for circumstance_id, circumstance in roll.circumstances.items():
        applies = answer[f"is_{circumstance_id}"]
        lines.append(Line(label=circumstance.name, value=circumstance.yes if applies else circumstance.no))
        if applies and circumstance.intel:
            _use_up_intel(run)
    for perk_id, knack in knacks(run).items():
        if not knack.cost or answer.get(f"perk_{perk_id}"):
            due.update(knack.cost)
            lines.append(Line(label=run.book.perks[perk_id].name, value=knack.bonus))
    lines.append(Line(label=answer["why"] or say("by_hand"), value=answer["modifier"]))
    run.frame.lines = tuple(line for line in lines if line.value)
    run.frame.due = dict(due)


def _use_up_intel(run: Run) -> None:
    """Vital intel is kept for as long as there is any other."""
    stock = Sheet.intel if run.table.intel else Sheet.vital_intel
    run.put(run.table, stock.path, max(run.table.number(stock.path) - 1, 0))
