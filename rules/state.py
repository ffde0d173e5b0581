"""A campaign as the engine sees it: a world of sheets, and what a new sheet starts with."""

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
    "from_preset",
]

TABLE = "table"
"""The key of the one sheet that holds what belongs to nobody: the scene, the operation and the settings."""


def blank(book: Book, kind: SheetKind) -> dict[str, Any]:
    """What a new sheet starts with."""
    return _without_empty(KINDS[kind].starts_with(book))


def from_preset(book: Book, preset_id: str) -> dict[str, Any]:
    preset = book.presets[preset_id]
    values = blank(book, preset.kind) | {
        Sheet.size.path: preset.size,
        Sheet.grade.path: preset.grade,
        Sheet.rating.path: preset.rating,
        Sheet.armoured.path: preset.armour is not None,
        Sheet.armour.path: preset.armour,
    }
    if preset.durability is not None:
        values[Sheet.durability.path] = preset.durability
    for number, weapon in enumerate(preset.weapons, 1):
        values[Sheet.weapons.at(number)] = {"base": weapon}
    return _without_empty(values)


def _without_empty(values: dict[str, Any]) -> dict[str, Any]:
    return {path: value for path, value in values.items() if value}
