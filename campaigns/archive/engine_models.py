"""Checking the engine's own models in an archive: entries, stored steps and phrases.

Their types allow values that the rules never give, and the engine trusts what it has stored.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from string import Formatter
from typing import Any

from pydantic import BaseModel

from campaigns.archive.faults import Place, missing, unknown, wrong_value
from rules.engine import steps, threads
from rules.engine.attack_math import MAX_POOL, AttackSum, Situation, Solution
from rules.engine.entries import Checked, Fired
from rules.schema.base import MAX_DICE, Text
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.schema.introspection import EFFECTS, fields_of
from rules.schema.modifiers import Measure, Modifier
from rules.schema.references import section_of
from rules.state import World
from rules.words import Phrase, phrases

FACES = {1, 2, 3, 4, 5, 6}
MAX_HARM = 10 * MAX_POOL
HOLD_NO_MODELS = (str, int, bool, Text)


def _declared_references(model: type[BaseModel]) -> dict[str, str]:
    return {name: field.shape.referred for name, field in fields_of(model).items() if field.shape.referred}


SHEETS = "sheets"
# For each model, the fields that hold ids. Each id must be in that table of the rulebook, or among the sheets.
REFERENCES: dict[object, dict[str, str]] = {
    **{effect: _declared_references(effect) for effect in EFFECTS.values()},
    Weapon: _declared_references(Weapon),
    Measure: {"counters": "counters"},
    Modifier: {"cost": "counters", "discount": "counters", "stat": "stats"},
    threads.Frame: {"move": "all_moves", "stat": "stats", "due": "counters", "actor": SHEETS, "target": SHEETS},
    steps.Finish: {"factors": "fire.factors", "conditions": "conditions"},
    steps.Share: {"counter": "counters"},
    steps.Find: {"counter": "counters"},
    steps.Toll: {"counters": "counters"},
    steps.Quote: {"money": "counters"},
    steps.Bill: {"cost": "counters"},
    steps.Deliver: {"weapon": "weapons"},
    steps.Ease: {"boxes": "harm.wounds", "counter": "counters"},
    steps.Pool: {"counter": "counters", "shares": SHEETS, "asking": SHEETS},
    steps.Shot: {"situations": SHEETS},
    steps.Bestow: {"perk": "perks"},
    AttackSum: {"start": "fire.rows"},
    Situation: {"factors": "fire.factors", "mode": "tags", "range": "fire.ranges"},
}


def check_models(value: Any, book: Book, world: World, start: Place) -> None:
    for place, model in _models_in(value, start):
        if type(model) is Phrase:
            _check_phrase(model, place)
            continue
        impossible = _impossible_field(model)
        if impossible:
            raise wrong_value((*place, impossible))
        for name, source in REFERENCES.get(type(model), {}).items():
            _check_ids(getattr(model, name), source, book, world, (*place, name))


def check_phrases(value: Any, start: Place) -> None:
    for place, model in _models_in(value, start):
        if isinstance(model, Phrase):
            _check_phrase(model, place)


def _models_in(value: Any, start: Place) -> Iterator[tuple[Place, BaseModel]]:
    """Every model in the value, at any depth."""
    stack = [(start, value)]
    while stack:
        place, value = stack.pop()
        if isinstance(value, BaseModel):
            yield place, value
        for step, item in _children(value):
            if item and type(item) not in HOLD_NO_MODELS:
                stack.append(((*place, step), item))


def _children(value: Any) -> Iterable[tuple[str | int, Any]]:
    if isinstance(value, tuple | list):
        return enumerate(value)
    if isinstance(value, dict):
        return value.items()
    if isinstance(value, BaseModel):
        return vars(value).items()
    return ()


def _check_phrase(phrase: Phrase, place: Place) -> None:
    if phrase.code not in phrases():
        raise unknown((*place, "code"), phrase.code)
    for name in _placeholders(phrase.code):
        if name not in phrase.values:
            raise missing((*place, "values", name))


@cache
def _placeholders(code: str) -> set[str]:
    """The names of the values that a phrase needs. `{roll.total}` and `{roll[0]}` both need `roll`."""
    text = phrases()[code]
    names = set()
    for _literal, placeholder, _format, _conversion in Formatter().parse(text.en + text.ru):
        if placeholder:
            names.add(re.split(r"[.\[]", placeholder)[0])
    return names


def _check_ids(value: Any, source: str, book: Book, world: World, place: Place) -> None:
    """`value` is one id or several."""
    # Options belong to a move, and the engine looks each one up before it trusts it.
    if not value or source == "options":
        return
    known = world if source == SHEETS else section_of(book, source)
    ids = [value] if isinstance(value, str) else value
    for name in ids:
        if name and name not in known:
            raise unknown(place, name)


def _impossible_field(model: BaseModel) -> str:
    """The name of a field whose value the rules never give, or an empty string."""
    # The `dice` of an attack's sum are its modifiers, not faces.
    if not isinstance(model, AttackSum):
        for name in ("dice", "faces"):
            if _are_impossible_faces(vars(model).get(name)):
                return name
    match model:
        case threads.Thread() if not model.frames or not model.frames[-1].steps:
            return "frames"
        case Solution() if len(model.results) != len(FACES):
            return "results"
        case steps.Loose() if not 0 < model.count <= MAX_DICE:
            return "count"
        case steps.Strike() if not _is_possible_harm(model):
            return "wounds"
        case Checked() if len(model.dice) not in (0, 2):
            return "dice"
        case Checked() if not _adds_up(model):
            return "total"
        case Checked() | Fired() if model.resume and not _resumes_at_dice(model.resume):
            return "resume"
    return ""


def _are_impossible_faces(value: Any) -> bool:
    if not isinstance(value, tuple):
        return False
    return len(value) > 2 * MAX_POOL or not FACES.issuperset(value)


def _is_possible_harm(strike: steps.Strike) -> bool:
    return all(0 <= amount <= MAX_HARM for amount in (strike.stress, strike.wounds, strike.criticals))


def _adds_up(check: Checked) -> bool:
    dice_sum = check.total - sum(line.value for line in check.lines)
    if check.dice:
        return dice_sum == sum(check.dice)
    return 2 <= dice_sum <= 12


def _resumes_at_dice(thread: threads.Thread) -> bool:
    if not thread.frames or not thread.frames[-1].steps:
        return False
    return isinstance(thread.frames[-1].steps[0], steps.RollCheck | steps.Volley)
