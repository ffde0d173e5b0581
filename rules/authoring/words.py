"""What forms call each key, choice and effect of a rulebook, for a GM who is no programmer."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from rules.schema.base import Part, Text
from rules.schema.cells import RESULTS, Cell, results_in
from rules.schema.introspection import BOOK, EFFECTS, Key, Shape, fields_of, key_of, settled, value_at
from rules.schema.references import NEEDS


@dataclass(frozen=True)
class Caption:
    label: str
    hint: str = ""


def for_field(model: type[Part], name: str, language: str) -> Caption:
    """A model that adds keys to another has the other's words for the rest."""
    entries = [f"{each.__name__}.{name}" for each in model.__mro__]
    specific = next((entry for entry in entries if entry in _words_file()["fields"]), name)
    return _caption("fields", specific, name, language)


def for_choice(field: str, value: str, language: str) -> str:
    return _caption("choices", f"{field}.{value}", value, language).label


def for_cell(cell: Cell, language: str) -> str:
    """A form may hold a word that is no result, which then reads as it was typed."""
    names = []
    for result, times in Counter(results_in(cell)).items():
        name = for_choice("", result, language) if result in RESULTS else result
        names.append(f"{name} ×{times}" if times > 1 else name)
    return " + ".join(names)


def for_effect(do: str, language: str) -> Caption:
    return _caption("effects", do, do, language)


def for_pattern(name: str, language: str) -> Caption:
    return _caption("patterns", name, name, language)


def effects_for(draft: Any, language: str) -> list[tuple[str, str]]:
    """The effects that can work in this rulebook, with their labels."""
    barred: list[type[Part]] = []
    for section, models in NEEDS.items():
        if not value_at(draft, key_of(section)):
            barred += models
    return [(do, for_effect(do, language).label) for do in _words_file()["effects"] if EFFECTS[do] not in barred]


def is_common_effect(do: str) -> bool:
    return do in _words_file()["common_effects"]


def is_rare(model: type[Part], name: str) -> bool:
    """Whether few rulebooks set this key. A form tucks such a key away while it has its default."""
    rare = _words_file()["rare"]
    return name in rare["any"] or any(name in rare.get(each.__name__, ()) for each in model.__mro__)


def name_of(item: Any, language: str) -> str:
    """The name of a draft's item, which either has a `name` or is a text itself."""
    text = item.get("name", item) if isinstance(item, dict) else {}
    return Text.model_construct(ru=text.get("ru", ""), en=text.get("en", "")).in_language(language)


def referred_items(key: Key, shape: Shape, draft: Any) -> dict[str, Any]:
    """The items whose ids the reference at this key can hold."""
    if shape.section == "all_moves":
        return draft["moves"] | draft["procedures"]
    if shape.section == "options":
        move_key = key[:2]
        return value_at(draft, (*move_key, "options")) or {}
    return value_at(draft, key_of(shape.section)) or {}


def breadcrumbs(key: Key, draft: Any, language: str) -> list[str]:
    """A label for each part of a key. A part that the format does not have gets none."""
    labels = []
    shape = BOOK
    value = draft
    for name in key:
        value = value_at(value, (name,))
        if shape.kind == "part" and name in fields_of(shape.model):
            labels.append(for_field(shape.model, str(name), language).label)
            shape = fields_of(shape.model)[str(name)].shape
        elif shape.kind == "list" and shape.item.kind == "effect" and value:
            labels.append(for_effect(value["do"], language).label)
            shape = settled(shape.item, value)
        elif shape.kind == "by_id" and name in shape.keys.choices:
            labels.append(for_choice("", str(name), language))
            shape = shape.item
        elif shape.kind == "by_id" and shape.keys.kind == "reference":
            labels.append(name_of(referred_items(key, shape.keys, draft).get(str(name)), language) or str(name))
            shape = shape.item
        elif shape.inner:
            labels.append(name_of(value, language) or _label_of_unnamed(name, value, language))
            shape = shape.item
    return labels


def _label_of_unnamed(id_or_index: str | int, item: Any, language: str) -> str:
    can_have_name = isinstance(item, dict) and ("name" in item or "ru" in item)
    if can_have_name:
        return for_choice("", "unnamed", language)
    return str(id_or_index + 1) if isinstance(id_or_index, int) else id_or_index


def _caption(section: str, specific: str, general: str, language: str) -> Caption:
    entries = _words_file()[section]
    russian, english = entries.get(specific) or entries[general]
    entry = russian if language == "ru" else english
    label, _, hint = entry.partition(" | ")
    return Caption(label, hint)


@cache
def _words_file() -> dict[str, Any]:
    return tomllib.loads(files("rules.authoring").joinpath("words.toml").read_text("utf-8"))
