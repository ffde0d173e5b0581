"""Checks across a rulebook's tables: every id names something, and nothing leads back to itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from rules.schema import effects
from rules.schema.base import Part, Refers, Text
from rules.schema.book import Book
from rules.schema.moves import Move

type_hints = cache(lambda model: get_type_hints(model, include_extras=True))
Key = tuple[str | int, ...]

# The table that an effect cannot work without.
NEEDS = {
    "fire": (effects.Aim, effects.Attack, effects.ReturnFire, effects.GroupAttack, effects.Place, effects.Suppress),
    "fire.ranges": (effects.Distance,),
    "vehicles": (effects.Dent, effects.Repair),
    "bonds": (effects.Bond, effects.FirstBonds),
    "advancement": (effects.Advance,),
}


@dataclass(frozen=True)
class Fault:
    """One thing wrong with a rulebook: a phrase's code and values, at a key or a line."""

    code: str
    key: Key = ()
    values: Mapping[str, str | int] = field(default_factory=dict)
    line: int | None = None


def faults_in(book: Book) -> Iterator[Fault]:
    for key, part in parts_of(book):
        yield from _dangling(book, key, part)
        yield from _unsupported(book, key, part)
    yield from (Fault("book_same_id", ("procedures", move)) for move in book.moves.keys() & book.procedures.keys())
    yield from _counter_faults(book)
    yield from _loops(book)


def parts_of(value: object, key: Key = ()) -> Iterator[tuple[Key, Part]]:
    if isinstance(value, Part) and not isinstance(value, Text):
        yield key, value
        for name in type(value).model_fields:
            yield from parts_of(getattr(value, name), (*key, name))
    elif isinstance(value, dict | tuple):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from parts_of(item, (*key, name))


def referred_table(annotation: Any) -> str | None:
    """The table whose ids a field holds: as its value, its items or its keys."""
    if get_origin(annotation) is Annotated:
        for mark in annotation.__metadata__:
            if isinstance(mark, Refers):
                return mark.table
    return next(filter(None, map(referred_table, get_args(annotation)[:1])), None)


def table_of(book: Book, table: str, key: Key = ()) -> Any:
    """The table with this dotted name. `options` are those of the move at `key`."""
    if table == "options":
        move = book.all_moves.get(str(key[1])) if key and key[0] in {"moves", "procedures"} else None
        return move.options if move else {}
    found: Any = book
    for name in table.split("."):
        found = getattr(found, name, None)
    return found or {}


def _dangling(book: Book, key: Key, part: Part) -> Iterator[Fault]:
    for name in type(part).model_fields:
        if (value := getattr(part, name)) in (None, (), {}) or not (
            table := referred_table(type_hints(type(part))[name])
        ):
            continue
        known = table_of(book, table, key)
        for item in [value] if isinstance(value, str) else value:
            if item not in known:
                yield Fault("book_unknown_id", (*key, name), {"id": item, "known": ", ".join(known) or "-"})


def _unsupported(book: Book, key: Key, part: Part) -> Iterator[Fault]:
    for table, users in NEEDS.items():
        if isinstance(part, users) and not table_of(book, table):
            yield Fault("book_needs_table", key, {"table": table})
    if isinstance(part, effects.Pick) and not table_of(book, "options", key):
        yield Fault("book_no_options", key)
    if isinstance(part, Move) and not part.roll and (part.bands or any(way.bands for way in part.ways.values())):
        yield Fault("book_bands_without_roll", (*key, "bands"))


def _counter_faults(book: Book) -> Iterator[Fault]:
    for name, counter in book.counters.items():
        if counter.start > counter.max:
            yield Fault("book_start_above_max", ("counters", name, "start"))
        if counter.rollover and (into := book.counters.get(counter.rollover.into)) and into.rollover:
            yield Fault("book_loop", ("counters", name, "rollover"), {"path": f"{name} → {counter.rollover.into}"})
    if book.bonds and (book.bonds.rolls_over_to or 0) > book.bonds.max:
        yield Fault("book_start_above_max", ("bonds", "rolls_over_to"))


def _loops(book: Book) -> Iterator[Fault]:
    """A move or an option must not lead to itself."""
    leads: dict[str, set[str]] = {}
    for key, part in parts_of(book):
        if len(key) < 3 or key[0] not in {"moves", "procedures"}:
            continue
        source = f"{key[1]}.{key[3]}" if key[2] == "options" else str(key[1])
        if isinstance(part, effects.Chain):
            leads.setdefault(source, set()).add(part.move)
        elif isinstance(part, effects.Pick):
            options = part.among or table_of(book, "options", key)
            leads.setdefault(source, set()).update(f"{key[1]}.{option}" for option in options)
    try:
        TopologicalSorter(leads).prepare()
    except CycleError as error:
        yield Fault("book_loop", ("moves",), {"path": " → ".join(reversed(error.args[1]))})
