"""A rulebook as chapters of articles that a player can read."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rules.authoring import words
from rules.schema.base import Named, Part, Text
from rules.schema.book import Book
from rules.schema.cells import worst_in
from rules.schema.fire import FireTable, Weapon
from rules.schema.forces import Preset
from rules.schema.moves import Band, Move, MoveOption, Roll
from rules.schema.sheet import Advancement, AdvanceOption, Counter, Playbook, Trait
from rules.sheet.derived import opens_at
from rules.sheet.modifiers import measure_name
from rules.words import render, signed

BANDS = ("crit", "hit", "partial", "miss")

Line = tuple[str, str]
"""A label, and the text after it."""


@dataclass(frozen=True)
class ResultsRow:
    name: str
    results: list[tuple[str, str]]
    """For each face of a die: the result's id and name."""


@dataclass(frozen=True)
class Article:
    name: str
    text: str = ""
    lines: list[Line] = field(default_factory=list)
    ours: bool = False
    """It is not in the game's own text."""
    fire_table: list[ResultsRow] = field(default_factory=list)


@dataclass(frozen=True)
class Chapter:
    id: str
    title: str
    articles: list[Article]


def chapters_of(book: Book) -> list[Chapter]:
    # A personal move is left out, because its owner may be the GM's secret.
    perks = {perk_id: perk for perk_id, perk in book.perks.items() if not perk.personal}
    procedures = [move for move in book.procedures.values() if not move.perk or move.perk in perks]
    playbooks_title = _local(book.creation.playbook_name) or _label("playbooks")
    return [
        Chapter("basics", _("How to play"), [*_articles(book.topics), *_section(book, "operations")]),
        Chapter("moves", _("Moves"), [_move(book, move) for move in book.moves.values()]),
        Chapter("procedures", _label("procedures"), [_move(book, move) for move in procedures]),
        Chapter("sheet", _("The sheet"), list(_sheet(book))),
        Chapter("harm", _label("harm"), [*_harm(book), *_articles(book.conditions)]),
        Chapter("fire", _label("fire"), list(_fire(book.fire)) if book.fire else []),
        Chapter("weapons", _label("weapons"), [_weapon(book, weapon) for weapon in book.weapons.values()]),
        Chapter("tags", _label("tags"), _articles(book.tags)),
        Chapter("forces", _label("presets"), list(_forces(book))),
        Chapter("playbooks", playbooks_title, [_playbook(book, playbook) for playbook in book.playbooks.values()]),
        Chapter("perks", _perks_title(book), _articles(perks)),
        Chapter("rulings", _label("rulings"), [replace(ruling, ours=True) for ruling in _articles(book.rulings)]),
    ]


def _local(text: Text) -> str:
    return text.in_language(get_language())


def _label(name: str, model: type[Part] = Book) -> str:
    return words.for_field(model, name, get_language()).label


def _choice(value: str) -> str:
    return words.for_choice("", value, get_language())


def _perks_title(book: Book) -> str:
    return _local(book.creation.perks_name) or _label("perks")


def _article(item: Named, lines: Iterable[Line] = ()) -> Article:
    """A line with no text is left out."""
    with_text = [(label, text) for label, text in lines if text]
    return Article(_local(item.name), _local(item.text), with_text, ours=item.starter)


def _articles(items: Mapping[str, Named]) -> list[Article]:
    return [_article(item) for item in items.values()]


def _section(book: Book, name: str, lines: Iterable[Line] = ()) -> Iterator[Article]:
    """The article of a general section, if it has anything to say."""
    article = Article(_label(name), _local(getattr(book, name).text), list(lines))
    if article.text or article.lines:
        yield article


def _names(items: Mapping[str, Named], ids: Iterable[str]) -> str:
    return ", ".join(_local(items[item_id].name) for item_id in ids)


def _amounts(items: Mapping[str, Named], amounts: Mapping[str, int], show: Callable[[int], str] = str) -> str:
    return ", ".join(f"{_local(items[item_id].name)} {show(amount)}" for item_id, amount in amounts.items())


def _line(item: Named) -> Line:
    if item.text:
        return _local(item.name), _local(item.text)
    return "•", _local(item.name)


def _move(book: Book, move: Move) -> Article:
    lines = []
    if move.perk:
        lines.append((_label("perk"), _local(book.perks[move.perk].name)))
    if move.roll:
        lines.append((_("Roll"), _roll(book, move.roll)))
    lines.append((_label("cost"), _amounts(book.counters, move.cost)))
    lines += _band_lines(move.bands)
    for way in move.ways.values():
        lines.append(_line(way))
        lines += _band_lines(way.bands)
    if move.roll:
        for circumstance in move.roll.circumstances.values():
            lines.append((signed(circumstance.yes or circumstance.no), _local(circumstance.name)))
    for option in move.options.values():
        if not option.perk or not book.perks[option.perk].personal:
            lines.append(_option_line(option))
    return _article(move, lines)


def _option_line(option: MoveOption) -> Line:
    if option.text:
        explanation = _local(option.text).rstrip(".")
        return "•", f"{_local(option.name)} ({explanation})"
    return "•", _local(option.name)


def _roll(book: Book, roll: Roll) -> str:
    alternatives = []
    for stat_id, hint in roll.stats.items():
        name = _local(book.stats[stat_id].name)
        alternatives.append(f"{name} ({_local(hint)})" if hint else name)
    if roll.stake:
        counter = book.counters[roll.stake.counter]
        alternatives.append(f"{_local(counter.name)} (1–{roll.stake.cap})")
    terms = ["2d6"]
    if alternatives:
        terms.append(" / ".join(alternatives))
    if roll.add:
        terms.append(_choice(roll.add))
    if roll.count:
        counted = render(measure_name(book, roll.count), get_language())
        terms.append(counted if roll.count.each == 1 else f"({signed(roll.count.each)} × {counted})")
    return " + ".join(terms)


def _band_lines(bands: Mapping[Any, Band]) -> list[Line]:
    return [(_choice(band), _local(bands[band].text)) for band in BANDS if band in bands]


def _sheet(book: Book) -> Iterator[Article]:
    yield from _articles(book.stats)
    for counter in book.counters.values():
        yield _article(counter, _counter_lines(book, counter))
    for trait in book.traits.values():
        choices = ", ".join(map(_local, trait.choices.values()))
        only_for = _names(book.playbooks, trait.playbooks)
        yield _article(trait, [(_label("choices"), choices), (_label("playbooks", Trait), only_for)])
    if book.bonds:
        yield _article(book.bonds)
    yield from _section(book, "creation")
    if book.advancement:
        advances = [_advance_line(book.advancement, option) for option in book.advancement.options.values()]
        yield from _section(book, "advancement", advances)


def _counter_lines(book: Book, counter: Counter) -> Iterator[Line]:
    owners = ("unit",) if counter.supply else counter.owners
    if owners != ("character",):
        yield _label("owners"), ", ".join(words.for_choice("owners", owner, get_language()) for owner in owners)
    yield _label("playbooks", Counter), _names(book.playbooks, counter.playbooks)


def _advance_line(rules: Advancement, option: AdvanceOption) -> Line:
    text = _local(option.name)
    if option.level > rules.first_level:
        text += ", " + render(opens_at(rules, option.level), get_language())
    return f"×{option.times}", text


def _harm(book: Book) -> Iterator[Article]:
    lines = []
    if book.harm.wounds:
        lines.append((_label("wounds"), _names(book.harm.wounds, book.harm.wounds)))
    for stress in book.harm.stress.values():
        lines.append((f"{_local(stress.name)} ×{stress.boxes}", _local(stress.text)))
    return _section(book, "harm", lines)


def _fire(fire: FireTable) -> Iterator[Article]:
    rows = []
    for row in fire.rows.values():
        results: list[tuple[str, str]] = [
            (worst_in(cell), words.for_cell(cell, get_language())) for cell in row.results
        ]
        rows.append(ResultsRow(_local(row.name), results))
    ours = any(row.starter for row in fire.rows.values())
    yield Article(_local(fire.name), _local(fire.text), ours=ours, fire_table=rows)

    for factor in fire.factors.values():
        shifts = [(_local(fire.name), factor.rows), (_("Damage dice"), factor.dice)]
        yield _article(factor, [(label, signed(shift)) for label, shift in shifts if shift])

    lines_by_key = {
        "cover": [(f"{signed(level.dice)}d", _local(level.name)) for level in fire.cover],
        "suppression": [_line(step) for step in fire.suppression],
        "ranges": [_line(distance) for distance in fire.ranges.values()],
        "sizes": [_line(size) for size in fire.sizes.values()],
    }
    for name, lines in lines_by_key.items():
        if lines:
            yield Article(_label(name, FireTable), lines=lines)


def _weapon(book: Book, weapon: Weapon) -> Article:
    damage = " / ".join(f"{dice}d" for dice in (weapon.damage, weapon.outer_damage) if dice is not None)
    lines = [
        (_label("harm"), damage),
        (_label("ranges"), _names(book.fire.ranges, weapon.ranges) if book.fire else ""),
        (_label("tags"), _names(book.tags, weapon.tags)),
    ]
    return _article(weapon, lines)


def _forces(book: Book) -> Iterator[Article]:
    yield from _section(book, "units")
    if book.vehicles:
        lines = []
        for damage in (book.vehicles.heavy, book.vehicles.light):
            if damage.faults:
                lines.append((_local(damage.name), ", ".join(map(_local, damage.faults.values()))))
        yield from _section(book, "vehicles", lines)
    for preset in book.presets.values():
        yield _preset(book, preset)


def _preset(book: Book, preset: Preset) -> Article:
    lines = []
    if preset.armour is not None:
        lines.append((_label("armour", Preset), str(preset.armour)))
    if preset.durability is not None:
        lines.append((_label("durability", Preset), str(preset.durability)))
    if preset.hits:
        lines.append((_label("hits"), str(preset.hits)))
    lines.append((_label("counters"), _amounts(book.counters, preset.counters)))
    lines.append((_label("weapons"), _names(book.weapons, preset.weapons)))
    return _article(preset, lines)


def _playbook(book: Book, playbook: Playbook) -> Article:
    counters = [_amounts(book.counters, playbook.counters, signed), _amounts(book.counters, playbook.start)]
    lines = [
        (_label("stats"), _amounts(book.stats, playbook.stats, signed)),
        (_label("start"), ", ".join(filter(None, counters))),
        (_label("fixed_perks"), _names(book.perks, playbook.fixed_perks)),
        (_perks_title(book), _names(book.perks, playbook.perks)),
        (_label("loadout"), _names(book.weapons, playbook.loadout)),
        (_label("weapons"), _names(book.weapons, playbook.weapons)),
    ]
    if last_move := playbook.last_move:
        lines.append((_label("last_move"), f"{_local(last_move.name)}. {_local(last_move.text)}"))
    return _article(playbook, lines)
