"""Checks across a rulebook's sections: every id names something, and nothing leads back to itself."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import islice, takewhile
from typing import Any, NamedTuple

from rules.schema import effects
from rules.schema.base import Part, Text
from rules.schema.book import Book, Ruling
from rules.schema.introspection import Key, children_of, fields_of, key_of, shape_at
from rules.schema.moves import Move, Roll
from rules.schema.sheet import Condition

MAX_CHAIN = 8
MAX_EFFECTS = 200
MAX_IDS_NAMED = 30
MOVE_SECTIONS = ("moves", "procedures")

# The section that an effect cannot work without.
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
        yield from _unknown_ids(book, key, part)
        yield from _missing_sections(book, key, part)
        yield from _contradictions(book, key, part)
    for move_id in book.procedures:
        if move_id in book.moves:
            yield Fault("book_same_id", ("procedures", move_id))
    yield from _counter_faults(book)
    yield from _chain_faults(book)


def parts_of(value: object, key: Key = ()) -> Iterator[tuple[Key, Part]]:
    """Every part within a value, with its key."""
    if isinstance(value, Part) and not isinstance(value, Text):
        yield key, value
        for name in type(value).model_fields:
            yield from parts_of(getattr(value, name), (*key, name))
    elif isinstance(value, dict | tuple):
        for step, item in children_of(value):
            yield from parts_of(item, (*key, step))


def section_of(book: Book, section: str, key: Key = ()) -> Any:
    """The section with this dotted name. `options` are those of the move at `key`."""
    if section == "options":
        if not key or key[0] not in MOVE_SECTIONS:
            return {}
        move = book.all_moves.get(str(key[1]))
        return move.options if move else {}
    found: Any = book
    for name in section.split("."):
        found = getattr(found, name, None)
    return found or {}


def _unknown_ids(book: Book, key: Key, part: Part) -> Iterator[Fault]:
    for name, declared in fields_of(type(part)).items():
        section = declared.shape.referred
        value = getattr(part, name)
        if not section or value is None:
            continue
        known = section_of(book, section, key)
        ids = [value] if isinstance(value, str) else value
        for item_id in ids:
            if item_id not in known:
                yield Fault("book_unknown_id", (*key, name), {"id": item_id, "known": _listed(known)})


def _listed(ids: Mapping[str, Any]) -> str:
    names = list(islice(ids, MAX_IDS_NAMED))
    if len(ids) > MAX_IDS_NAMED:
        names.append("…")
    return ", ".join(names) or "–"


def _missing_sections(book: Book, key: Key, part: Part) -> Iterator[Fault]:
    needed = [section for section, users in NEEDS.items() if isinstance(part, users)]
    if isinstance(part, effects.Heal) and "stabilise" in part.remedies:
        needed.append("harm.stabilising")
    if isinstance(part, Roll) and part.add == "bond":
        needed.append("bonds")
    if isinstance(part, effects.Pick) and part.price:
        needed.append("bonds")
    for section in needed:
        if not section_of(book, section):
            yield Fault("book_needs_table", key, {"table": section})


def _contradictions(book: Book, key: Key, part: Part) -> Iterator[Fault]:
    match part:
        case effects.Pick() if not section_of(book, "options", key):
            yield Fault("book_no_options", key)
        case effects.Pick() if part.at_least > _most_picked(book, key, part):
            yield Fault("book_pick_too_few", (*key, "at_least"))
        case Move(roll=None) if part.bands or any(way.bands for way in part.ways.values()):
            yield Fault("book_bands_without_roll", (*key, "bands"))
        case Condition(after_action=str(move)) if move in book.all_moves and book.all_moves[move].action:
            yield Fault("book_follows_itself", (*key, "after_action"), {"id": move})
        case Ruling():
            for dotted in part.keys:
                if not _is_in_format(dotted):
                    yield Fault("book_unknown_rule", (*key, "keys"), {"id": dotted})


def _is_in_format(dotted: str) -> bool:
    """A ruling may outlive the item or effect that it names, so its key is checked only up to the first index."""
    names = takewhile(lambda step: isinstance(step, str), key_of(dotted))
    return shape_at(tuple(names)) is not None


def _offered(book: Book, key: Key, pick: effects.Pick) -> list[str]:
    return list(pick.among or section_of(book, "options", key))


def _most_picked(book: Book, key: Key, pick: effects.Pick) -> int:
    return pick.count if pick.repeat else min(pick.count, len(_offered(book, key, pick)))


def _counter_faults(book: Book) -> Iterator[Fault]:
    for name, counter in book.counters.items():
        if counter.start > counter.max:
            yield Fault("book_start_above_max", ("counters", name, "start"))
        if counter.start < counter.min:
            yield Fault("book_too_small", ("counters", name, "start"), {"limit": counter.min})
        if counter.rollover:
            into = book.counters.get(counter.rollover.into)
            if into and into.rollover:
                yield Fault("book_loop", ("counters", name, "rollover"), {"path": f"{name} → {counter.rollover.into}"})
    if book.bonds and (book.bonds.rolls_over_to or 0) > book.bonds.max:
        yield Fault("book_start_above_max", ("bonds", "rolls_over_to"))


class _Starts(NamedTuple):
    """What one effect can set off: any one of these rules, this many times."""

    rules: list[Key]
    times: int


def _chain_faults(book: Book) -> Iterator[Fault]:
    """No rule may lead back to itself, or set off more than players could follow."""
    effects_of: dict[Key, list[_Starts]] = {}
    leads_to: dict[Key, set[Key]] = {}
    for key, part in parts_of(book):
        if hasattr(part, "do"):
            rule = _rule_at(key)
            starts = _started_by(book, key, part)
            effects_of.setdefault(rule, []).append(starts)
            leads_to.setdefault(rule, set()).update(starts.rules)
    try:
        order = list(TopologicalSorter(leads_to).static_order())
    except CycleError as error:
        yield _loop_fault(error)
        return

    # Each rule comes after all those that it leads to.
    chain_length: dict[Key, int] = {}
    effect_count: dict[Key, int] = {}
    for rule in order:
        chain_length[rule] = max((chain_length[other] + 1 for other in leads_to.get(rule, ())), default=0)
        effect_count[rule] = 0
        for starts in effects_of.get(rule, ()):
            largest = max((effect_count[other] for other in starts.rules), default=0)
            effect_count[rule] += 1 + starts.times * largest
        if chain_length[rule] > MAX_CHAIN:
            yield Fault("book_chain_too_long", rule, {"limit": MAX_CHAIN})
            return
        if effect_count[rule] > MAX_EFFECTS:
            yield Fault("book_too_many_effects", rule, {"limit": MAX_EFFECTS})
            return


def _loop_fault(error: CycleError) -> Fault:
    loop = list(reversed(error.args[1]))
    names = [".".join(map(str, rule)) for rule in loop[: MAX_CHAIN + 1]]
    return Fault("book_loop", loop[0], {"path": " → ".join(names)})


def _rule_at(key: Key) -> Key:
    """The key of the move, option or other rule that holds the effect at this key."""
    if key[0] in MOVE_SECTIONS:
        return key[:4] if key[2] == "options" else key[:2]
    if key[0] in ("tags", "weapons"):
        # An attack can be made with any weapon and any tags, so each section counts as one rule.
        return key[:1]
    return key[:-1]


def _started_by(book: Book, key: Key, effect: Part) -> _Starts:
    match effect:
        case effects.Chain(move=move):
            section = "moves" if move in book.moves else "procedures"
            return _Starts([(section, move)], times=1)
        case effects.Pick():
            options: list[Key] = [(*key[:2], "options", option) for option in _offered(book, key, effect)]
            return _Starts(options, times=len(options) if effect.take_all else effect.count)
        case effects.Attack() | effects.GroupAttack():
            return _Starts([("tags",), ("weapons",)], times=1)
    return _Starts([], times=0)
