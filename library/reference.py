"""A rulebook as articles that a player can read and search."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.authoring import words
from rules.schema.base import Named, Text
from rules.schema.book import Book
from rules.schema.fire import FireTable, Weapon
from rules.schema.forces import Preset
from rules.schema.moves import Band, Move
from rules.schema.sheet import AdvanceOption, Playbook
from rules.words import fold, signed

MAX_QUERY = 100
BANDS = ("crit", "hit", "partial", "miss")

Line = tuple[str, str]


@dataclass(frozen=True)
class Article:
    name: str
    text: str = ""
    lines: list[Line] = field(default_factory=list)
    """Each a label and what it says."""
    ours: bool = False
    table: list[tuple[str, list[Line]]] = field(default_factory=list)
    """The fire table: each row's name, and each face's result with its word."""

    @property
    def folded(self) -> str:
        rows = [name for name, _cells in self.table]
        return fold(" ".join([self.name, self.text, *rows, *(part for line in self.lines for part in line)]))


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    articles: list[Article]


def context_for(book: Book, query: str) -> dict[str, Any]:
    query = query[:MAX_QUERY]
    found = search(chapters(book), query)
    about = {"book_name": _say(book.name), "about": _say(book.text), "credit": _say(book.credit)}
    return about | {"chapters": found, "query": query, "accent": book.accent}


def search(found: list[Chapter], query: str) -> list[Chapter]:
    """The articles that hold every word. A word that the book lacks stands for those spelt nearly like it."""
    whole = " ".join(article.folded for chapter in found for article in chapter.articles)
    for word in re.findall(r"\w+", fold(query)):
        spellings = [word] if word in whole else get_close_matches(word, set(re.findall(r"\w+", whole)), cutoff=0.8)
        found = [
            replace(chapter, articles=[a for a in chapter.articles if any(s in a.folded for s in spellings)])
            for chapter in found
        ]
    return [chapter for chapter in found if chapter.articles]


def mentions(book: Book, name: str) -> list[str]:
    """The articles whose text has a name, in any of the forms that its last letter may take."""
    stem = re.compile(rf"\b{re.escape(fold(name[:-1] if len(name) > 4 else name))}")
    return [article.name for chapter in chapters(book) for article in chapter.articles if stem.search(article.folded)]


def chapters(book: Book) -> list[Chapter]:
    # A personal move is on its owner's sheet, and its owner may be the GM's secret.
    perks = {name: perk for name, perk in book.perks.items() if not perk.personal}
    procedures = [move for move in book.procedures.values() if not move.perk or move.perk in perks]
    sheet = [*_plain(book.stats), *_plain(book.counters), *([_article(book.bonds)] if book.bonds else [])]
    return [
        Chapter("basics", _("How to play"), [*_plain(book.topics), *_section(book, "operations")]),
        Chapter("moves", _("Moves"), [_move(book, move) for move in book.moves.values()]),
        Chapter("procedures", _label("procedures"), [_move(book, move) for move in procedures]),
        Chapter("sheet", _("The sheet"), [*sheet, *_section(book, "creation"), *_advancement(book)]),
        Chapter("harm", _label("harm"), [*_harm(book), *_plain(book.conditions)]),
        Chapter("fire", _label("fire"), list(_fire(book.fire)) if book.fire else []),
        Chapter("weapons", _label("weapons"), [_weapon(book, weapon) for weapon in book.weapons.values()]),
        Chapter("tags", _label("tags"), _plain(book.tags)),
        Chapter("forces", _label("presets"), list(_forces(book))),
        Chapter(
            "playbooks",
            _say(book.creation.playbook_name) or _label("playbooks"),
            [_playbook(book, one) for one in book.playbooks.values()],
        ),
        Chapter("perks", _say(book.creation.perks_name) or _label("perks"), _plain(perks)),
        Chapter("rulings", _label("rulings"), [replace(ruling, ours=True) for ruling in _plain(book.rulings)]),
    ]


def _say(text: Text) -> str:
    return text.in_language(get_language())


def _label(name: str, model: Any = Book) -> str:
    return words.for_field(model, name, get_language()).label


def _choice(value: str) -> str:
    return words.for_choice("", value, get_language())


def _article(item: Named, *lines: Line) -> Article:
    return Article(_say(item.name), _say(item.text), [line for line in lines if line[1]], item.starter)


def _plain(table: Mapping[str, Named]) -> list[Article]:
    return [_article(item) for item in table.values()]


def _section(book: Book, name: str, *lines: Line) -> list[Article]:
    text = _say(getattr(book, name).text)
    return [Article(_label(name), text, list(lines))] if text or lines else []


def _names(table: Mapping[str, Named], ids: Any) -> str:
    return ", ".join(_say(table[name].name) for name in ids)


def _amounts(table: Mapping[str, Named], amounts: Mapping[str, int], show: Any = str) -> str:
    return ", ".join(f"{_say(table[name].name)} {show(amount)}" for name, amount in amounts.items())


def _line(item: Named) -> Line:
    return (_say(item.name), _say(item.text)) if item.text else ("•", _say(item.name))


def _move(book: Book, move: Move) -> Article:
    lines = [(_("Roll"), _roll(book, move)), (_label("cost"), _amounts(book.counters, move.cost)), *_bands(move.bands)]
    for way in move.ways.values():
        lines += [_line(way), *_bands(way.bands)]
    circumstances = move.roll.circumstances.values() if move.roll else ()
    lines += [(signed(asked.yes or asked.no), _say(asked.name)) for asked in circumstances]
    lines += [("•", _say(o.name) + (f" ({_say(o.text).rstrip('.')})" if o.text else "")) for o in move.options.values()]
    return _article(move, (_label("perk"), _names(book.perks, [move.perk] if move.perk else [])), *lines)


def _roll(book: Book, move: Move) -> str:
    if not (roll := move.roll):
        return ""
    ways = [_say(book.stats[s].name) + (f" ({_say(hint)})" if hint else "") for s, hint in roll.stats.items()]
    if roll.stake:
        ways.append(f"{_say(book.counters[roll.stake.counter].name)} (1–{roll.stake.cap})")
    return " + ".join(filter(None, ["2d6", " / ".join(ways), _choice(roll.add) if roll.add else ""]))


def _bands(bands: Mapping[Any, Band]) -> list[Line]:
    return [(_choice(band), _say(bands[band].text)) for band in BANDS if band in bands]


def _advancement(book: Book) -> list[Article]:
    return _section(book, "advancement", *map(_advance, book.advancement.options.values())) if book.advancement else []


def _advance(option: AdvanceOption) -> Line:
    level = _("from level %d") % option.level if option.level > 1 else ""
    return f"×{option.times}", ", ".join(filter(None, [_say(option.name), level]))


def _harm(book: Book) -> list[Article]:
    wounds = [(_label("wounds"), _names(book.harm.wounds, book.harm.wounds))] if book.harm.wounds else []
    stress = [(f"{_say(kind.name)} ×{kind.boxes}", _say(kind.text)) for kind in book.harm.stress.values()]
    return _section(book, "harm", *wounds, *stress)


def _fire(fire: FireTable) -> Iterator[Article]:
    table: list[tuple[str, list[Line]]] = [
        (_say(row.name), [(result, _choice(result)) for result in row.results]) for row in fire.rows.values()
    ]
    yield Article(_say(fire.name), _say(fire.text), ours=any(row.starter for row in fire.rows.values()), table=table)
    for factor in fire.factors.values():
        rows, dice = (signed(shift) if shift else "" for shift in (factor.rows, factor.dice))
        yield _article(factor, (_say(fire.name), rows), (_("Damage dice"), dice))
    lists = {
        "cover": [(f"{signed(level.dice)}d", _say(level.name)) for level in fire.cover],
        "suppression": list(map(_line, fire.suppression)),
        "ranges": list(map(_line, fire.ranges.values())),
        "sizes": list(map(_line, fire.sizes.values())),
    }
    yield from (Article(_label(name, FireTable), lines=lines) for name, lines in lists.items() if lines)


def _weapon(book: Book, weapon: Weapon) -> Article:
    damage = " / ".join(f"{dice}d" for dice in (weapon.damage, weapon.outer_damage) if dice is not None)
    ranges = _names(book.fire.ranges, weapon.ranges) if book.fire else ""
    tags = _names(book.tags, weapon.tags)
    return _article(weapon, (_label("harm"), damage), (_label("ranges"), ranges), (_label("tags"), tags))


def _forces(book: Book) -> Iterator[Article]:
    yield from _section(book, "units")
    if book.vehicles:
        weights = [weight for weight in (book.vehicles.heavy, book.vehicles.light) if weight.faults]
        faults = [(_say(weight.name), ", ".join(map(_say, weight.faults.values()))) for weight in weights]
        yield from _section(book, "vehicles", *faults)
    for preset in book.presets.values():
        numbers = [(name, getattr(preset, name)) for name in ("armour", "durability")]
        lines = [(_label(name, Preset), str(number)) for name, number in numbers if number is not None]
        yield _article(preset, *lines, (_label("weapons"), _names(book.weapons, preset.weapons)))


def _playbook(book: Book, playbook: Playbook) -> Article:
    counters = [_amounts(book.counters, playbook.counters, signed), _amounts(book.counters, playbook.start)]
    last = playbook.last_move
    return _article(
        playbook,
        (_label("stats"), _amounts(book.stats, playbook.stats, signed)),
        (_label("start"), ", ".join(filter(None, counters))),
        (_say(book.creation.perks_name) or _label("perks"), _names(book.perks, playbook.perks)),
        (_label("weapons"), _names(book.weapons, playbook.weapons)),
        (_label("last_move"), f"{_say(last.name)}. {_say(last.text)}" if last else ""),
    )
