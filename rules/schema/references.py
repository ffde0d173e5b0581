"""Checks across a rulebook's tables: every id names something, and nothing leads back to itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import islice, takewhile
from typing import Any

from rules.schema import effects
from rules.schema.base import Part, Text
from rules.schema.book import Book, Ruling
from rules.schema.introspection import Key, fields_of, key_of, shape_at
from rules.schema.moves import Move, Roll
from rules.schema.sheet import Condition

MAX_CHAIN = 8
MAX_EFFECTS = 200
MAX_IDS_NAMED = 30
MOVE_TABLES = ("moves", "procedures")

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
    if not book.name:
        yield Fault("book_empty_name", ("name",))
    for key, part in parts_of(book):
        yield from _dangling(book, key, part)
        yield from _unsupported(book, key, part)
        yield from _senseless(book, key, part)
    yield from (Fault("book_same_id", ("procedures", move)) for move in book.moves.keys() & book.procedures.keys())
    yield from _counter_faults(book)
    yield from _chain_faults(book)


def parts_of(value: object, key: Key = ()) -> Iterator[tuple[Key, Part]]:
    if isinstance(value, Part) and not isinstance(value, Text):
        yield key, value
        for name in type(value).model_fields:
            yield from parts_of(getattr(value, name), (*key, name))
    elif isinstance(value, dict | tuple):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from parts_of(item, (*key, step))


def table_of(book: Book, table: str, key: Key = ()) -> Any:
    """The table with this dotted name. `options` are those of the move at `key`."""
    if table == "options":
        move = book.all_moves.get(str(key[1])) if key and key[0] in MOVE_TABLES else None
        return move.options if move else {}
    found: Any = book
    for name in table.split("."):
        found = getattr(found, name, None)
    return found or {}


def _dangling(book: Book, key: Key, part: Part) -> Iterator[Fault]:
    for name, declared in fields_of(type(part)).items():
        table = declared.shape.referred
        if not table or (value := getattr(part, name)) is None:
            continue
        known = table_of(book, table, key)
        for item in [value] if isinstance(value, str) else value:
            if item not in known:
                named = ", ".join(islice(known, MAX_IDS_NAMED)) + (", …" if len(known) > MAX_IDS_NAMED else "")
                yield Fault("book_unknown_id", (*key, name), {"id": item, "known": named or "–"})


def _unsupported(book: Book, key: Key, part: Part) -> Iterator[Fault]:
    needed = [table for table, users in NEEDS.items() if isinstance(part, users)]
    if isinstance(part, effects.Heal) and "stabilise" in part.remedies:
        needed.append("harm.stabilising")
    if (isinstance(part, Roll) and part.add == "bond") or (isinstance(part, effects.Pick) and part.price):
        needed.append("bonds")
    yield from (Fault("book_needs_table", key, {"table": table}) for table in needed if not table_of(book, table))


def _senseless(book: Book, key: Key, part: Part) -> Iterator[Fault]:
    match part:
        case effects.Pick() if not table_of(book, "options", key):
            yield Fault("book_no_options", key)
        case effects.Pick() if part.at_least > (
            part.count if part.repeat else min(part.count, len(_offered(book, key, part)))
        ):
            yield Fault("book_pick_too_few", (*key, "at_least"))
        case Move(roll=None) if part.bands or any(way.bands for way in part.ways.values()):
            yield Fault("book_bands_without_roll", (*key, "bands"))
        case Condition(after_action=str(move)) if move in book.all_moves and book.all_moves[move].action:
            yield Fault("book_follows_itself", (*key, "after_action"), {"id": move})
        case Ruling():
            # A key may outlive the item or effect that it names, so only what the format itself lacks is a fault.
            unknown = [dotted for dotted in part.keys if not shape_at(tuple(takewhile(_is_name, key_of(dotted))))]
            yield from (Fault("book_unknown_rule", (*key, "keys"), {"id": dotted}) for dotted in unknown)


def _is_name(step: str | int) -> bool:
    return isinstance(step, str)


def _offered(book: Book, key: Key, pick: effects.Pick) -> list[str]:
    return list(pick.among or table_of(book, "options", key))


def _counter_faults(book: Book) -> Iterator[Fault]:
    for name, counter in book.counters.items():
        if counter.start > counter.max:
            yield Fault("book_start_above_max", ("counters", name, "start"))
        if counter.rollover and (into := book.counters.get(counter.rollover.into)) and into.rollover:
            yield Fault("book_loop", ("counters", name, "rollover"), {"path": f"{name} → {counter.rollover.into}"})
    if book.bonds and (book.bonds.rolls_over_to or 0) > book.bonds.max:
        yield Fault("book_start_above_max", ("bonds", "rolls_over_to"))


def _chain_faults(book: Book) -> Iterator[Fault]:
    """No rule may lead back to itself, or set off more than a table could follow."""
    rules = _effects_by_rule(book)
    leads = {rule: {led for _, group in found for led in group} for rule, found in rules.items()}
    try:
        order = list(TopologicalSorter(leads).static_order())
    except CycleError as error:
        loop = error.args[1][::-1]
        yield Fault(
            "book_loop", loop[0], {"path": " → ".join(".".join(map(str, rule)) for rule in loop[: MAX_CHAIN + 1])}
        )
        return
    length: dict[Key, int] = {}
    weight: dict[Key, int] = {}
    for rule in order:
        length[rule] = max((length[led] + 1 for led in leads.get(rule, ())), default=0)
        weight[rule] = sum(
            1 + times * max(map(weight.__getitem__, group), default=0) for times, group in rules.get(rule, ())
        )
        if length[rule] > MAX_CHAIN:
            yield Fault("book_chain_too_long", rule, {"limit": MAX_CHAIN})
            return
        if weight[rule] > MAX_EFFECTS:
            yield Fault("book_too_many_effects", rule, {"limit": MAX_EFFECTS})
            return


def _effects_by_rule(book: Book) -> dict[Key, list[tuple[int, list[Key]]]]:
    """For each effect of each rule: the rules of which it can start one, and how many times."""
    rules: dict[Key, list[tuple[int, list[Key]]]] = {}
    for key, part in parts_of(book):
        if hasattr(part, "do"):
            rules.setdefault(_rule_at(key), []).append(_started_by(book, key, part))
    return rules


def _rule_at(key: Key) -> Key:
    if key[0] in MOVE_TABLES:
        return key[:4] if key[2] == "options" else key[:2]
    # Any weapon can be given any tag on a sheet, so together they are what an attack leads to.
    return (key[0],) if key[0] in ("tags", "weapons") else key[:-1]


def _started_by(book: Book, key: Key, effect: Part) -> tuple[int, list[Key]]:
    match effect:
        case effects.Chain(move=move):
            return 1, [("moves" if move in book.moves else "procedures", move)]
        case effects.Pick():
            options: list[Key] = [(*key[:2], "options", option) for option in _offered(book, key, effect)]
            return len(options) if effect.take_all else effect.count, options
        case effects.Attack() | effects.GroupAttack():
            return 1, [("tags",), ("weapons",)]
    return 0, []
