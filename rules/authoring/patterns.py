"""The plain patterns of a playbook's move. Each makes a perk, and its move or option, from a few answers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.authoring.drafts import Draft, blank, blank_part, keys_in
from rules.schema import effects
from rules.schema.base import Count, CounterId, MoveId, Part, Shift, StatId, Text
from rules.schema.introspection import Key, Shape, fields_of, value_at
from rules.schema.modifiers import Modifier
from rules.schema.moves import Band, Move, Roll, Target
from rules.schema.references import MOVE_SECTIONS
from rules.schema.sheet import Knack, Marksmanship

Answers = dict[str, Any]
Gain = Literal[
    "own_roll", "comrades_roll", "comrades_result", "own_wound", "comrades_wound", "damage_dice", "as_written"
]
GAINS_OF_A_COMRADE = ("comrades_roll", "comrades_result", "comrades_wound")
BONUS_EFFECTS = (effects.Forward, effects.Assist)
WORD_KEYS = ("name", "text", "starter", "personal")
"""A pattern leaves these to the author."""


class RollAStat(Part):
    stat: StatId
    hit: Text
    partial: Text
    miss: Text


class StatBonus(Part):
    stat: StatId
    bonus: Shift = 1


class StatSwap(Part):
    stat: StatId
    moves: Annotated[tuple[MoveId, ...], Field(min_length=1)]


class BonusWhen(Part):
    bonus: Shift = 1
    moves: tuple[MoveId, ...] = ()
    ask: bool = True


class BetterHelp(Part):
    more: Annotated[int, Field(ge=1, le=20)] = 1
    moves: Annotated[tuple[MoveId, ...], Field(min_length=1)]


class Spend(Part):
    counter: CounterId
    amount: Count = 1
    gain: Gain
    bonus: Shift = 1
    times: Annotated[int, Field(ge=1, le=20)] = 1
    moves: tuple[MoveId, ...] = ()


class MarkXp(Part):
    amount: Count = 1


class NewOption(Part):
    move: MoveId
    gain: Gain
    bonus: Shift = 1


class TextOnly(Part):
    pass


@dataclass(frozen=True)
class Rules:
    """What a perk does. Each part has only the keys that differ from their defaults, and none of `WORD_KEYS`."""

    perk: dict[str, Any] = field(default_factory=dict)
    move: dict[str, Any] | None = None
    """A procedure for the perk's owner."""
    option: dict[str, Any] | None = None
    """An option for the perk's owner, in the move `option_of`."""
    option_of: str = ""


@dataclass(frozen=True)
class Pattern:
    name: str
    form: type[Part]
    rules: Callable[[Answers, Draft], Rules]

    @property
    def shape(self) -> Shape:
        return Shape("part", model=self.form)


def _roll_a_stat(answers: Answers, draft: Draft) -> Rules:
    roll = blank_part(Roll, stats={answers["stat"]: blank(Shape("text"))})
    bands = {band: blank_part(Band, text=answers[band]) for band in ("hit", "partial", "miss")}
    return Rules(move={"roll": roll, "bands": bands})


def _stat_bonus(answers: Answers, draft: Draft) -> Rules:
    return Rules(perk={"stats": {answers["stat"]: answers["bonus"]}})


def _stat_swap(answers: Answers, draft: Draft) -> Rules:
    return Rules(perk={"knack": blank_part(Knack, moves=answers["moves"], stat=answers["stat"])})


def _with_modifier(**values: Any) -> Rules:
    return Rules(perk={"modifiers": [blank_part(Modifier, **values)]})


def _bonus_when(answers: Answers, draft: Draft) -> Rules:
    if answers["moves"] and not answers["ask"]:
        return Rules(perk={"knack": blank_part(Knack, moves=answers["moves"], bonus=answers["bonus"])})
    return _with_modifier(moves=answers["moves"], bonus=answers["bonus"], ask=answers["ask"])


def _better_help(answers: Answers, draft: Draft) -> Rules:
    return _with_modifier(moves=answers["moves"], help=answers["more"])


def _spend(answers: Answers, draft: Draft) -> Rules:
    """What a knack or `attack` can say is written so, as the shipped rulebooks write it."""
    cost = {answers["counter"]: answers["amount"]}
    gain = answers["gain"]
    times = answers["times"]
    if gain == "damage_dice" and times == 1:
        return Rules(perk={"attack": blank_part(Marksmanship, dice=answers["bonus"], cost=cost)})
    if gain == "damage_dice":
        return _with_modifier(dice=answers["bonus"], cost=cost, times=times)
    if gain == "own_roll" and answers["moves"] and times == 1:
        return Rules(perk={"knack": blank_part(Knack, moves=answers["moves"], bonus=answers["bonus"], cost=cost)})
    if gain == "own_roll":
        return _with_modifier(moves=answers["moves"], bonus=answers["bonus"], cost=cost, times=times)
    move: dict[str, Any] = {"cost": cost, "before": _effects_of_gain(answers)}
    if gain == "comrades_result":
        move |= {"action": False, "after_dice": True}
    if gain in GAINS_OF_A_COMRADE:
        move["target"] = blank_part(Target, kind="comrade")
    return Rules(move=move)


def _mark_xp(answers: Answers, draft: Draft) -> Rules:
    gain = blank_part(effects.Gain, counter=value_at(draft, ("advancement", "xp")), by=answers["amount"])
    return Rules(move={"action": False, "before": [gain]})


def _new_option(answers: Answers, draft: Draft) -> Rules:
    names_a_comrade = answers["gain"] in GAINS_OF_A_COMRADE and not _aims_at_comrade(draft, answers["move"])
    return Rules(option={"effects": _effects_of_gain(answers), "comrade": names_a_comrade}, option_of=answers["move"])


def _aims_at_comrade(draft: Draft, move_id: str) -> bool:
    return bool(value_at(draft, (*move_key(draft, move_id), "target", "kind")) == "comrade")


def _text_only(answers: Answers, draft: Draft) -> Rules:
    return Rules()


def _effects_of_gain(answers: Answers) -> list[dict[str, Any]]:
    who = "target" if answers["gain"] in GAINS_OF_A_COMRADE else "actor"
    match answers["gain"]:
        case "own_roll" | "comrades_roll":
            return [blank_part(effects.Forward, who=who, value=answers["bonus"])]
        case "comrades_result":
            return [blank_part(effects.Assist, value=answers["bonus"])]
        case "own_wound" | "comrades_wound":
            return [blank_part(effects.Heal, who=who, remedies=["wound"])]
    return []


PATTERNS = {
    pattern.name: pattern
    for pattern in (
        Pattern("roll", RollAStat, _roll_a_stat),
        Pattern("stat_bonus", StatBonus, _stat_bonus),
        Pattern("stat_swap", StatSwap, _stat_swap),
        Pattern("bonus_when", BonusWhen, _bonus_when),
        Pattern("better_help", BetterHelp, _better_help),
        Pattern("spend", Spend, _spend),
        Pattern("mark_xp", MarkXp, _mark_xp),
        Pattern("new_option", NewOption, _new_option),
        Pattern("text_only", TextOnly, _text_only),
    )
}


def patterns_for(draft: Draft) -> list[Pattern]:
    """Those that can work in this rulebook."""
    needs = {
        "stat_swap": offered(StatSwap, "moves", draft),
        "better_help": offered(BetterHelp, "moves", draft),
        "spend": draft["counters"],
        "mark_xp": draft["advancement"],
        "new_option": offered(NewOption, "move", draft),
    }
    return [pattern for pattern in PATTERNS.values() if needs.get(pattern.name, True)]


def offered(form: type[Part], name: str, draft: Draft) -> list[str]:
    """The values that make sense for one answer."""
    moves = draft["moves"] | draft["procedures"]
    match name:
        case "stat":
            return list(draft["stats"])
        case "counter":
            return sorted(draft["counters"], key=lambda counter: _buys_advances(counter, draft))
        case "moves" if form is BetterHelp:
            return [move_id for move_id, move in moves.items() if _gives_others_a_bonus(move)]
        case "moves":
            rolled = [move_id for move_id, move in moves.items() if move["roll"] and "character" in move["actors"]]
            return [move_id for move_id in rolled if form is not StatSwap or moves[move_id]["roll"]["stats"]]
        case "move":
            return [move_id for move_id, move in moves.items() if not move["perk"] and own_picks(move)]
        case "gain":
            needs = {
                "own_wound": draft["harm"]["wounds"],
                "comrades_wound": draft["harm"]["wounds"],
                "comrades_result": form is Spend,
                "damage_dice": draft["fire"] and form is Spend,
            }
            return [gain for gain in fields_of(form)["gain"].shape.choices if needs.get(gain, True)]
    return []


def _gives_others_a_bonus(move: Any) -> bool:
    keys = [key for key, shape in keys_in(move, Shape("part", model=Move)) if shape.model in BONUS_EFFECTS]
    return any(value_at(move, key)["who"] != "actor" and value_at(move, key)["value"] > 0 for key in keys)


def _buys_advances(counter: str, draft: Draft) -> bool:
    """A move rarely spends such a counter, so it is not the first choice."""
    advancement = draft["advancement"]
    return bool(advancement) and (counter == advancement["xp"] or counter in advancement["cost"])


def picks_of(move: Any) -> Iterator[tuple[Key, dict[str, Any]]]:
    for key, shape in keys_in(move, Shape("part", model=Move)):
        if shape.model is effects.Pick:
            yield key, value_at(move, key)


def own_picks(move: Any) -> list[Key]:
    """Where the move itself lets its actor choose among its options."""
    return [
        key for key, pick in picks_of(move) if pick["by"] == "actor" and not pick["take_all"] and key[0] != "options"
    ]


def move_key(draft: Draft, move_id: str) -> Key:
    section = next((section for section in MOVE_SECTIONS if move_id in draft[section]), "procedures")
    return (section, move_id)


def first_answers(pattern: Pattern, draft: Draft) -> Answers:
    answers: Answers = blank(pattern.shape)
    for name, declared in fields_of(pattern.form).items():
        if declared.shape.kind in ("choice", "reference"):
            answers[name] = next(iter(offered(pattern.form, name, draft)), "")
    if pattern.form is BetterHelp:
        helping = offered(BetterHelp, "moves", draft)
        answers["moves"] = [move_id for move_id in helping if _aims_at_comrade(draft, move_id)]
    return answers
