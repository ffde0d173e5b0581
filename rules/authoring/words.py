"""What forms call each key, choice and effect of a rulebook, for a GM who is no programmer."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from rules.schema.base import Part, Text
from rules.schema.introspection import BOOK, EFFECTS, Key, fields_of, key_of, settled, value_at
from rules.schema.references import NEEDS


@dataclass(frozen=True)
class Caption:
    label: str
    hint: str


def for_field(model: type[Part], name: str, language: str) -> Caption:
    return _words("fields", f"{model.__name__}.{name}", name, language)


def for_choice(field: str, value: str, language: str) -> str:
    return _words("choices", f"{field}.{value}", value, language).label


def for_effect(do: str, language: str) -> Caption:
    return _words("effects", do, do, language)


def effects_for(draft: Any, language: str) -> list[tuple[str, str]]:
    """The effects that can work in this rulebook, with their labels."""
    barred = [model for table, users in NEEDS.items() if not value_at(draft, key_of(table)) for model in users]
    return [(do, for_effect(do, language).label) for do in _tables()["effects"] if EFFECTS[do] not in barred]


def is_rare(model: type[Part], name: str) -> bool:
    """Few books set it, so a form tucks it away until one does."""
    rare = _tables()["rare"]
    return name in rare["any"] or name in rare.get(model.__name__, ())


def name_of(item: Any, language: str) -> str:
    """The name of a draft's item, which is a text or has one."""
    text = item.get("name", item) if isinstance(item, dict) else {}
    return Text.model_construct(ru=text.get("ru", ""), en=text.get("en", "")).in_language(language)


def trail(key: Key, draft: Any, language: str) -> list[str]:
    """A key in the words of the forms that lead to it, as far as the format has it."""
    shape, steps = BOOK, []
    for name in key:
        draft = value_at(draft, (name,))
        if shape.kind == "part" and name in fields_of(shape.model):
            steps.append(for_field(shape.model, str(name), language).label)
            shape = fields_of(shape.model)[str(name)].shape
        elif shape.kind == "list" and shape.item.kind == "effect" and draft:
            steps.append(for_effect(draft["do"], language).label)
            shape = settled(shape.item, draft)
        elif shape.kind == "table" and name in shape.keys.choices:
            steps.append(for_choice("", str(name), language))
            shape = shape.item
        elif shape.inner:
            steps.append(name_of(draft, language) or _unnamed(name, draft, language))
            shape = shape.item
    return steps


def _unnamed(step: str | int, item: Any, language: str) -> str:
    if isinstance(item, dict) and ("name" in item or "ru" in item):
        return for_choice("", "unnamed", language)
    return str(step + 1 if isinstance(step, int) else step)


def _words(table: str, special: str, general: str, language: str) -> Caption:
    entry = _tables()[table].get(special) or _tables()[table][general]
    label, _, hint = entry[language != "ru"].partition(" | ")
    return Caption(label, hint)


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(files("rules.authoring").joinpath("words.toml").read_text("utf-8"))
