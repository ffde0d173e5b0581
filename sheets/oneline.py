"""A unit or vehicle typed in one line: `Gun nest, 3d, automatic, fire team, elite, x2`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rules.schema.base import Named
from rules.schema.book import Book
from rules.words import Refusal, fold, phrases

# Patterns cover both languages, and the Cyrillic letters that people type for d and x.
DAMAGE = re.compile(r"(\d{1,2}) ?[dдк]6?(?: (.+))?")
COUNT = re.compile(r"[x×х*] ?(\d{1,2})")
ARMOUR = re.compile(r"(?:броня|armou?r) ?(\d{0,2})")
WORDS: dict[re.Pattern[str], dict[str, Any]] = {
    re.compile(r"элит\w*|elite"): {"grade": "elite"},
    re.compile(r"скрыт\w*|hidden"): {"hidden": True},
    re.compile(r"сво[ийя]|союзник\w*|friendly|ally"): {"enemy": False},
}


@dataclass
class Described:
    values: dict[str, Any]
    kind: str = "unit"
    count: int = 1
    arm: dict[str, Any] = field(default_factory=dict)


def _find(table: Mapping[str, Named], typed: str) -> str:
    """The item so named, or else the only one whose name begins so."""
    names = {key: (fold(item.name.ru), fold(item.name.en)) for key, item in table.items()}
    near = [
        key
        for key, both in names.items()
        if len(typed) > 2 and any(name.startswith(typed.rstrip(".")) for name in both)
    ]
    return next((key for key, both in names.items() if typed in both), near[0] if len(near) == 1 else "")


def read_line(book: Book, line: str, language: str) -> Described:
    name, *parts = (part.strip() for part in re.split(r"[,;]", line))
    described = Described({"name": name})
    for part in filter(None, parts):
        if not _read_part(book, described, fold(part)):
            raise Refusal("unknown_words", "malformed", words=part[:60])
    if described.arm:
        unnamed = (
            {} if "base" in described.arm else {"name": phrases()["field_weapon"].in_language(language), "damage": 3}
        )
        described.values["weapons.+"] = unnamed | described.arm
    return described


def _read_part(book: Book, described: Described, part: str) -> bool:
    if damage := DAMAGE.fullmatch(part):
        described.arm["damage"] = int(damage[1])
        return not damage[2] or _read_part(book, described, damage[2])
    if count := COUNT.fullmatch(part):
        described.count = max(int(count[1]), 1)
    elif (armour := ARMOUR.fullmatch(part)) and book.vehicles:
        described.kind = "vehicle"
        if book.vehicles.crew_hit:
            described.values.setdefault("grade", "regular")
        described.values |= {"armoured": True, "armour": int(armour[1] or 0)}
    elif word := next((values for pattern, values in WORDS.items() if pattern.fullmatch(part)), None):
        described.values |= word
    elif book.fire and (size := _find(book.fire.sizes, part)):
        described.values["size"] = size
    elif tag := _find(book.tags, part):
        described.arm["tags"] = [*described.arm.get("tags", ()), tag]
    elif weapon := _find(book.weapons, part):
        described.arm["base"] = weapon
    else:
        return False
    return True
