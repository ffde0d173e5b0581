"""A unit or vehicle typed in one line: `Gun nest, 3d, automatic, fire team, elite, x2`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.schema.base import Named
from rules.schema.book import Book
from rules.state import Sheet
from rules.words import Refusal, fold, phrases

# Patterns cover both languages, and the Cyrillic letters that people type for d and x.
DAMAGE = re.compile(r"(\d{1,2}) ?[dдк]6?(?: (.+))?")
COUNT = re.compile(r"[x×х*] ?(\d{1,2})")
ARMOUR = re.compile(r"(?:броня|armou?r) ?(\d{0,2})")
KEYWORDS: dict[re.Pattern[str], dict[str, Any]] = {
    re.compile(r"элит\w*|elite"): {Sheet.grade.path: "elite"},
    re.compile(r"скрыт\w*|hidden"): {Sheet.hidden.path: True},
    re.compile(r"сво[ийя]|союзник\w*|friendly|ally"): {Sheet.enemy.path: False},
}
USUAL_DAMAGE = 3
SHORTEST_PREFIX = 3


@dataclass
class Described:
    values: dict[str, Any]
    kind: str = "unit"
    count: int = 1
    weapon: dict[str, Any] = field(default_factory=dict)


def read_line(book: Book, line: str, language: str) -> Described:
    name, *parts = (part.strip() for part in re.split(r"[,;]", line))
    described = Described({Sheet.name.path: name})
    for part in parts:
        if part and not _read_part(book, described, fold(part)):
            raise Refusal("unknown_words", "malformed", words=part[:60])
    if weapon := described.weapon:
        if "base" not in weapon:
            weapon.setdefault("name", phrases()["field_weapon"].in_language(language))
            weapon.setdefault("damage", USUAL_DAMAGE)
        described.values[Sheet.weapons.at("+")] = weapon
    return described


def _read_part(book: Book, described: Described, part: str) -> bool:
    """Add what this part of the line says. Returns whether it was understood."""
    if damage := DAMAGE.fullmatch(part):
        dice, rest = damage.groups()
        described.weapon["damage"] = int(dice)
        return not rest or _read_part(book, described, rest)
    if count := COUNT.fullmatch(part):
        described.count = max(int(count[1]), 1)
    elif book.vehicles and (armour := ARMOUR.fullmatch(part)):
        described.kind = "vehicle"
        if book.vehicles.crew_hit:
            described.values.setdefault(Sheet.grade.path, "regular")
        described.values[Sheet.armoured.path] = True
        described.values[Sheet.armour.path] = int(armour[1] or 0)
    elif values := _keyword_values(part):
        described.values |= values
    elif book.fire and (size := _find(book.fire.sizes, part)):
        described.values[Sheet.size.path] = size
    elif tag := _find(book.tags, part):
        described.weapon.setdefault("tags", []).append(tag)
    elif weapon := _find(book.weapons, part):
        described.weapon["base"] = weapon
    else:
        return False
    return True


def _keyword_values(part: str) -> dict[str, Any]:
    for pattern, values in KEYWORDS.items():
        if pattern.fullmatch(part):
            return values
    return {}


def _find(section: Mapping[str, Named], typed: str) -> str:
    """The id of the item with this name, or else of the only one whose name begins with it."""
    prefix = typed.rstrip(".")
    near = []
    for item_id, item in section.items():
        names = (fold(item.name.ru), fold(item.name.en))
        if typed in names:
            return item_id
        if len(typed) >= SHORTEST_PREFIX and any(name.startswith(prefix) for name in names):
            near.append(item_id)
    return near[0] if len(near) == 1 else ""
