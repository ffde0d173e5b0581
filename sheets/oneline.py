"""A unit or vehicle typed in one line: `Gun nest, 3d, automatic, fire team, elite, x2`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.schema.base import MAX_DICE, Named, Text
from rules.schema.book import Book
from rules.sheet.values import read_number, read_text
from rules.state import Sheet
from rules.words import Refusal, fold, render, say, series
from sheets.numbering import MAX_COPIES

MAX_LINE = 300
MAX_TERM_WORDS = 8
USUAL_DAMAGE = 3
SHORTEST_PREFIX = 3

# Patterns cover both languages, and the Cyrillic letters that people type for d and x.
DAMAGE = r"([0-9]{1,4}) ?(?:[dдкk]6?|куб(?:ик)?(?:а|ов)?|dice|die)"
COUNT = r"[x×х*] ?([0-9]{1,4})|([0-9]{1,4}) ?(?:[x×х]|шт(?:ук[аи]?)?|pcs)"
ARMOUR = r"(?:броня|armou?r):? ?([0-9]{1,4})?"
CALIBRE = re.compile(r"[0-9]{1,3}(?:[.,][0-9]{1,2})?[ -]?(?:мм|mm)")
# A comma between digits is a decimal one, as in "12,7 мм", unless dice or a count follow it.
SEPARATOR = re.compile(rf";|(?<![0-9]),|,(?![0-9])|,(?=(?:{DAMAGE}|{COUNT})\b)", re.IGNORECASE)
ADJECTIVE_ENDING = re.compile(r"(?<=\w{4})(?:ый|ий|ой|ая|ое|ые|ие)$")


class Fact(NamedTuple):
    """One thing that the line says."""

    topic: str
    value: Any
    typed: str


NUMBERS = {"damage": re.compile(DAMAGE), "count": re.compile(COUNT), "armour": re.compile(ARMOUR)}
KEYWORDS = {
    "elite": re.compile(r"элит\w*|elite"),
    "hidden": re.compile(r"скрыт\w*|hidden"),
    "friendly": re.compile(r"сво[ийя]|союзник\w*|friendly|ally"),
}


@dataclass(frozen=True)
class Described:
    values: dict[str, Any]
    kind: str
    count: int


def read_line(book: Book, line: str, language: str) -> Described:
    first, *parts = _parts(read_text(line, Sheet.name.label, MAX_LINE))
    name, facts = _read_first_part(book, first)
    for words in parts:
        facts += _read_facts(book, words)
    said = _by_topic(facts)
    tags = list(dict.fromkeys(fact.value for fact in facts if fact.topic == "tag"))

    values = {Sheet.name.path: name} | _sheet_values(book, said)
    if weapon := _weapon(book, said, tags, language):
        values[Sheet.weapons.at("+")] = weapon
    count = read_number(said.get("count", 1), say("how_many"), 1, MAX_COPIES)
    return Described(values, "vehicle" if "armour" in said else "unit", count)


def _parts(line: str) -> Iterator[list[str]]:
    """The words of each part between commas."""
    start = 0
    for separator in SEPARATOR.finditer(line):
        yield line[start : separator.start()].split()
        start = separator.end()
    yield line[start:].split()


def _read_first_part(book: Book, words: list[str]) -> tuple[str, list[Fact]]:
    """The name, and what is said beside it with no comma. "Heavy machine gun" is all a name, and "Nest 3d" is not."""
    facts = []
    leading = _number_at(book, words)
    if leading and leading.topic == "count":
        facts.append(leading)
        words = words[len(leading.typed.split()) :]
    end = next((place for place in range(1, len(words)) if _number_at(book, words[place:])), None)
    if end is None:
        return " ".join(words), facts
    while end > 1 and _keyword(fold(words[end - 1])) in ("elite", "hidden"):
        end -= 1
    return " ".join(words[:end]), facts + _read_facts(book, words[end:])


def _number_at(book: Book, words: list[str]) -> Fact | None:
    """The dice, count or armour with which these words begin, if it has a digit."""
    for typed in (" ".join(words[:2]), " ".join(words[:1])):
        if re.search("[0-9]", typed) and (fact := _number(book, typed)):
            return fact
    return None


def _read_facts(book: Book, words: list[str]) -> list[Fact]:
    facts = []
    while words:
        fact = _longest_fact(book, words)
        facts.append(fact)
        words = words[len(fact.typed.split()) :]
    return facts


def _longest_fact(book: Book, words: list[str]) -> Fact:
    for length in range(min(len(words), MAX_TERM_WORDS), 0, -1):
        if fact := _fact(book, " ".join(words[:length])):
            return fact
    raise Refusal("unknown_words", "malformed", words=" ".join(words)[:60])


def _fact(book: Book, typed: str) -> Fact | None:
    term = fold(typed).rstrip(".")
    if number := _number(book, typed):
        return number
    if keyword := _keyword(term):
        return Fact(keyword, True, typed)
    if CALIBRE.fullmatch(term):
        return Fact("calibre", term, typed)
    return _rulebook_fact(book, typed)


def _number(book: Book, typed: str) -> Fact | None:
    for topic, pattern in NUMBERS.items():
        found = pattern.fullmatch(fold(typed).rstrip("."))
        if found and (topic != "armour" or book.vehicles):
            digits = next(filter(None, found.groups()), 0)
            return Fact(topic, int(digits), typed)
    return None


def _keyword(term: str) -> str:
    return next((topic for topic, pattern in KEYWORDS.items() if pattern.fullmatch(term)), "")


def _rulebook_fact(book: Book, typed: str) -> Fact | None:
    """The weapon, size or tag with this name, or else the only one whose name begins with it."""
    term = _comparable(typed)
    prefix = ADJECTIVE_ENDING.sub("", term)
    near: dict[Fact, Text] = {}
    for topic, item_id, item in _named_items(book):
        names = [_comparable(name) for name in f"{item.name.ru},{item.name.en}".split(",") if name]
        if term in names:
            return Fact(topic, item_id, typed)
        if len(prefix) >= SHORTEST_PREFIX and any(name.startswith(prefix) for name in names):
            near[Fact(topic, item_id, typed)] = item.name
    if len(near) > 1:
        raise Refusal("ambiguous_words", "malformed", words=typed, names=series(near.values()))
    return next(iter(near), None)


def _named_items(book: Book) -> Iterator[tuple[str, str, Named]]:
    sections: dict[str, Mapping[str, Named]] = {
        "weapon": book.weapons,
        "size": book.fire.sizes if book.fire else {},
        "tag": book.tags,
    }
    for topic, section in sections.items():
        for item_id, item in section.items():
            yield topic, item_id, item


def _comparable(name: str) -> str:
    return fold(name.replace("-", " ")).rstrip(".")


def _by_topic(facts: list[Fact]) -> dict[str, Any]:
    """A weapon may have many tags. Anything else has one value, so a second one is refused."""
    first_facts: dict[str, Fact] = {}
    for fact in facts:
        first = first_facts.setdefault(fact.topic, fact)
        if fact.topic != "tag" and first.value != fact.value:
            raise Refusal("conflicting_words", "malformed", one=first.typed, other=fact.typed)
    return {topic: fact.value for topic, fact in first_facts.items()}


def _sheet_values(book: Book, said: dict[str, Any]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    if "armour" in said:
        if book.vehicles and book.vehicles.crew_hit:
            values[Sheet.grade.path] = "regular"
        values[Sheet.armoured.path] = True
        values[Sheet.armour.path] = said["armour"]
    if "size" in said:
        values[Sheet.size.path] = said["size"]
    if "elite" in said:
        values[Sheet.grade.path] = "elite"
    if "hidden" in said:
        values[Sheet.hidden.path] = True
    if "friendly" in said:
        values[Sheet.enemy.path] = False
    return values


def _weapon(book: Book, said: dict[str, Any], tags: list[str], language: str) -> dict[str, Any]:
    if not said.keys() & {"weapon", "damage", "tag", "calibre"}:
        return {}
    weapon: dict[str, Any]
    if "weapon" in said:
        name = book.weapons[said["weapon"]].name.in_language(language)
        weapon = {"base": said["weapon"]}
    else:
        name = render(Sheet.weapons.label, language)
        weapon = {"name": name, "damage": USUAL_DAMAGE}
    if "calibre" in said:
        weapon["name"] = f"{name} {said['calibre']}"
    if "damage" in said:
        weapon["damage"] = read_number(said["damage"], say("damage_dice"), 0, MAX_DICE)
    if tags:
        weapon["tags"] = tags
    return weapon
