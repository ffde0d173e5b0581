"""Reading zones from what a GM types: "Ditch, solid; Bridge; Tower, partial, hidden"."""

import re
from typing import Any

from rules.schema.book import Book
from rules.sheet.fields import NAME_LENGTH, TEXT_LENGTH
from rules.sheet.values import read_text
from rules.state import Sheet
from rules.words import Words, render, say

LANGUAGES = ("en", "ru")
HIDDEN_WORDS = ("hidden", "secret", "скрыта", "скрыт", "скрыто", "скрытая")
NO_COVER_WORDS = ("no cover", "без укрытия")
BULLET = re.compile(r"^(?:[-•*–—]|\d+\.)\s+")


def read_zones(book: Book, typed: str) -> list[dict[str, Any]]:
    """The values of each zone. After a comma or in brackets, a cover, a factor or "hidden" is the last zone's."""
    traits = _traits(book)
    zones: list[dict[str, Any]] = []
    for line in re.split(r"[;\n]", read_text(typed, say("field_zone"), TEXT_LENGTH)):
        first_of_line = len(zones)
        for part in BULLET.sub("", line.strip()).split(","):
            name, bracket, inside = part.partition("(")
            is_trait_in_brackets = bracket and _folded(inside) in traits
            for piece in (name, inside) if is_trait_in_brackets else (part,):
                if len(zones) > first_of_line and _folded(piece) in traits:
                    zones[-1] |= traits[_folded(piece)]
                elif piece.strip():
                    zones.append({Sheet.name.path: read_text(piece, say("field_name"), NAME_LENGTH)})
    return zones


def _traits(book: Book) -> dict[str, dict[str, Any]]:
    traits: dict[str, dict[str, Any]] = {word: {Sheet.hidden.path: True} for word in HIDDEN_WORDS}
    traits |= {word: {} for word in NO_COVER_WORDS}
    if not book.fire:
        return traits
    for level, cover in enumerate(book.fire.cover, 1):
        traits |= {word: {Sheet.cover.path: level} for word in _spellings(cover.name, cover.brief)}
    for factor_id, factor in book.fire.factors.items():
        traits |= {word: {Sheet.factors.at(factor_id): True} for word in _spellings(factor.name)}
    return traits


def _spellings(*names: Words) -> list[str]:
    return [_folded(render(name, language, str)) for name in names for language in LANGUAGES]


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("ё", "е").split()).strip(" .)")
