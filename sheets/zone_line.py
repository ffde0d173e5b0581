"""Reading zones from what a GM types: "Ditch, solid; Bridge; Tower, partial, hidden"."""

import re
from typing import Any

from rules.schema.book import Book
from rules.sheet.fields import NAME_LENGTH, TEXT_LENGTH
from rules.sheet.values import read_text
from rules.state import Sheet
from rules.words import Refusal, Words, render, say, series

LANGUAGES = ("en", "ru")
HIDDEN_WORDS = ("hidden", "secret", "скрыта", "скрыт", "скрыто", "скрытая")
NO_COVER_WORDS = ("no cover", "без укрытия")
BULLET = re.compile(r"^(?:[-•*–—]|\d+\.)\s+")


def read_zones(book: Book, typed: str) -> list[dict[str, Any]]:
    """The values of each zone. After a comma or in brackets, a cover, a factor or "hidden" is the last zone's."""
    traits = _traits(book)
    zones: list[dict[str, Any]] = []
    lines = re.split(r"[;\n]", read_text(typed, say("field_zone"), TEXT_LENGTH))
    for line in lines:
        first_of_line = len(zones)
        for part in BULLET.sub("", line.strip()).split(","):
            name, bracket, inside = part.partition("(")
            is_trait_in_brackets = bracket and _folded(inside) in traits
            for piece in (name, inside) if is_trait_in_brackets else (part,):
                follows_a_name = len(zones) > first_of_line
                if follows_a_name and _folded(piece) in traits:
                    zones[-1] |= traits[_folded(piece)]
                elif follows_a_name and len(lines) > 1 and piece.strip().islower():
                    # Commas do not part the zones of this list, so the word was meant as a trait.
                    word = read_text(piece, say("field_name"), NAME_LENGTH)
                    raise Refusal("not_a_zone_trait", "malformed", word=word, known=_trait_names(book))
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


def _trait_names(book: Book) -> Words:
    names: list[Words] = [say("hidden")]
    if book.fire:
        names += [cover.brief for cover in book.fire.cover]
        names += [factor.name for factor in book.fire.factors.values()]
    return series(names)


def _spellings(*names: Words) -> list[str]:
    return [_folded(render(name, language, str)) for name in names for language in LANGUAGES]


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("ё", "е").split()).strip(" .)")
