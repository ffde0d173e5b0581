"""A campaign as the engine sees it: a world of sheets, and what a new sheet starts with."""

from collections.abc import Mapping
from typing import Any

from rules.schema.book import Book
from rules.sheet.kinds import FIGHTERS, KINDS
from rules.sheet.model import CROSSED, EMPTY, SLASHED, Bonus, CarriedWeapon, Sheet, SheetKind, World

__all__ = [
    "CROSSED",
    "EMPTY",
    "FIGHTERS",
    "SLASHED",
    "TABLE",
    "Bonus",
    "CarriedWeapon",
    "Sheet",
    "SheetKind",
    "World",
    "blank",
    "counter_path",
    "counter_values",
    "from_preset",
]

TABLE = "table"
"""The key of the one sheet that holds what belongs to nobody: the scene, the operation and the settings."""


def blank(book: Book, kind: SheetKind) -> dict[str, Any]:
    """What a new sheet starts with."""
    starts = {counter_id: counter.start for counter_id, counter in book.counters.items()}
    return without_empty(KINDS[kind].starts_with(book) | counter_values(book, kind, starts))


def counter_values(book: Book, kind: SheetKind, amounts: Mapping[str, int]) -> dict[str, int]:
    """By path, those of the amounts that this kind of sheet owns. A pool's base is the same as its amount."""
    owned = {key: book.counters[key] for key in amounts if kind in book.counters[key].sheet_kinds}
    values = {counter_path(book, key): amounts[key] for key in owned}
    pools = [key for key, counter in owned.items() if counter.pool and not counter.supply]
    return values | {Sheet.bases.at(key): amounts[key] for key in pools}


def counter_path(book: Book, counter_id: str) -> str:
    return Sheet.supply.path if book.counters[counter_id].supply else Sheet.counters.at(counter_id)


def from_preset(book: Book, preset_id: str) -> dict[str, Any]:
    preset = book.presets[preset_id]
    values = blank(book, preset.kind) | {
        Sheet.size.path: preset.size,
        Sheet.grade.path: preset.grade,
        Sheet.hits.path: preset.hits,
        Sheet.rating.path: preset.rating,
        Sheet.armoured.path: preset.armour is not None,
        Sheet.armour.path: preset.armour,
    }
    values |= counter_values(book, preset.kind, preset.counters)
    if preset.durability is not None:
        values[Sheet.durability.path] = preset.durability
    for number, weapon in enumerate(preset.weapons, 1):
        values[Sheet.weapons.at(number)] = {"base": weapon}
    return without_empty(values)


def without_empty(values: dict[str, Any]) -> dict[str, Any]:
    return {path: value for path, value in values.items() if value}
