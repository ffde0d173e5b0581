"""Which pattern a perk was made from.

A pattern is not stored. A perk has one if making it again from its own values gives the same rules.
"""

from typing import Any

from rules.authoring.deleting import opened_by
from rules.authoring.drafts import Draft
from rules.authoring.patterns import WORD_KEYS, Answers, Pattern, Rules, first_answers, patterns_for
from rules.schema.base import Part
from rules.schema.introspection import fields_of, value_at
from rules.schema.moves import Move, MoveOption
from rules.schema.sheet import Perk


def recognise(draft: Draft, perk_id: str) -> tuple[Pattern, Answers] | None:
    actual = _rules_of(draft, perk_id)
    if actual is None:
        return None
    found = _answers_in(actual)
    for pattern in patterns_for(draft):
        answers = first_answers(pattern, draft)
        answers |= {name: value for name, value in found.items() if name in answers}
        if _without_defaults(pattern.rules(answers, draft)) == actual:
            return pattern, answers
    return None


def _rules_of(draft: Draft, perk_id: str) -> Rules | None:
    """None if the perk opens more than one thing, or one that has an id or words of its own."""
    perk = draft["perks"][perk_id]
    opened = opened_by(draft, perk_id)
    if not opened:
        return _without_defaults(Rules(perk))
    key = opened[0]
    item = value_at(draft, key)
    if len(opened) > 1 or key[-1] != perk_id or not shares_words(item, perk):
        return None
    if len(key) > 2:
        return _without_defaults(Rules(perk, option=item, option_of=str(key[1])))
    return _without_defaults(Rules(perk, move=item)) if key[0] == "procedures" else None


def shares_words(item: Any, perk: Any) -> bool:
    return bool(item["name"] == perk["name"] and item["text"] == perk["text"])


def _without_defaults(rules: Rules) -> Rules:
    move = None if rules.move is None else _given(Move, rules.move)
    option = None if rules.option is None else _given(MoveOption, rules.option)
    return Rules(_given(Perk, rules.perk), move, option, rules.option_of)


def _given(model: type[Part], values: dict[str, Any]) -> dict[str, Any]:
    fields = fields_of(model)
    return {
        name: value
        for name, value in values.items()
        if name not in (*WORD_KEYS, "perk") and value != fields[name].default
    }


def _answers_in(rules: Rules) -> Answers:
    """The answers that these rules would have come from, whatever their pattern."""
    answers: Answers = {}
    for stat, bonus in rules.perk.get("stats", {}).items():
        answers |= {"stat": stat, "bonus": bonus}
    if knack := rules.perk.get("knack"):
        answers |= {"moves": knack["moves"], "bonus": knack["bonus"], "gain": "own_roll", "ask": False}
        if knack["stat"]:
            answers["stat"] = knack["stat"]
    if attack := rules.perk.get("attack"):
        answers |= {"bonus": attack["dice"], "gain": "damage_dice"}
    modifier = next(iter(rules.perk.get("modifiers", [])), None)
    if modifier:
        answers |= {name: modifier[name] for name in ("moves", "ask", "times")}
        answers |= {"bonus": modifier["dice"] or modifier["bonus"], "more": modifier["help"]}
        answers["gain"] = "damage_dice" if modifier["dice"] else "own_roll"
    for counter, amount in (knack or attack or modifier or rules.move or {}).get("cost", {}).items():
        answers |= {"counter": counter, "amount": amount}
    if rules.move is not None:
        answers |= _answers_in_effects(rules.move.get("before", []))
        answers |= {band_id: band["text"] for band_id, band in rules.move.get("bands", {}).items()}
        for stat in value_at(rules.move, ("roll", "stats")) or {}:
            answers["stat"] = stat
    if rules.option is not None:
        answers |= _answers_in_effects(rules.option.get("effects", [])) | {"move": rules.option_of}
    return answers


def _answers_in_effects(listed: list[dict[str, Any]]) -> Answers:
    match listed:
        case [{"do": "forward", "who": who, "value": bonus}]:
            return {"gain": "own_roll" if who == "actor" else "comrades_roll", "bonus": bonus}
        case [{"do": "assist", "value": bonus}]:
            return {"gain": "comrades_result", "bonus": bonus}
        case [{"do": "heal", "who": who}]:
            return {"gain": "own_wound" if who == "actor" else "comrades_wound"}
        case [{"do": "counter", "by": amount}]:
            return {"amount": amount}
    return {"gain": "as_written"}
