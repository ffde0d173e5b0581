"""What a rulebook may say, but that cannot do anything in play. Such a book loads, and its author is told."""

from collections.abc import Iterator

from rules.schema import effects
from rules.schema.base import Part
from rules.schema.book import Book
from rules.schema.forces import Preset
from rules.schema.introspection import Key, fields_of
from rules.schema.modifiers import Measure, Modifier
from rules.schema.moves import Move, Roll, Stake
from rules.schema.reach import (
    CHARACTERS,
    FIGHTERS,
    FOR_CHARACTERS,
    UNITS,
    Cast,
    cast_at,
    casts_of,
    users_of,
    works_on,
)
from rules.schema.references import Fault, parts_of
from rules.schema.sheet import Counter, Defence, Grant, Knack, Marksmanship, Rollover


def warnings_in(book: Book) -> Iterator[Fault]:
    """For a rulebook that has no faults. A part gets one warning at most from each kind of check."""
    casts = casts_of(book)
    for key, part in parts_of(book):
        cast = cast_at(casts, key)
        if isinstance(part, Move):
            yield from _move_warnings(key, part)
        if _is_empty(part):
            yield Fault("idle_empty", key)
        elif table := _missing_table(book, part, cast):
            yield Fault("idle_needs_table", key, {"table": table})
        elif _needs_target(part) and not cast.targets:
            yield Fault("idle_no_target", key)
        elif not _reaches_anyone(book, part, cast):
            yield Fault("idle_wrong_sheet", key)
        for name, needed in _keys_without_their_key(book, part):
            yield Fault("idle_needs_key", (*key, name), {"key": needed})
        for name, counter_id in _counters_out_of_reach(book, part, cast):
            yield Fault("idle_counter", (*key, name), {"id": counter_id})


def _move_warnings(key: Key, move: Move) -> Iterator[Fault]:
    inside = [part for _key, part in parts_of(move)]
    picks = [part for part in inside if isinstance(part, effects.Pick)]
    has_effects = any(hasattr(part, "do") for part in inside)
    if not (has_effects or move.text or move.roll or move.cost or move.question or move.ways or move.options):
        yield Fault("idle_move", key)
    for option_id in move.options:
        if not any(option_id in (pick.among or move.options) for pick in picks):
            yield Fault("idle_option", (*key, "options", option_id))
    if move.after_dice and not any(isinstance(part, effects.Assist) for part in inside):
        yield Fault("idle_needs_key", (*key, "after_dice"), {"key": 'do = "assist"'})
    if not picks and any(isinstance(part, effects.Recall) for part in inside):
        yield Fault("idle_needs_key", key, {"key": 'do = "pick"'})
    for name in ("perk", "once", "posthumous"):
        if getattr(move, name) and "character" not in move.actors:
            yield Fault("idle_wrong_sheet", (*key, name))


def _is_empty(part: Part) -> bool:
    match part:
        case Modifier():
            return part.does_nothing
        case Knack() | Marksmanship():
            return part.as_modifier.does_nothing
        case Measure():
            return not (part.each and part.most and (part.counters or part.conditions))
        case effects.Gain():
            return not (part.by or part.dice)
        case effects.Pay():
            return not part.amount
        case effects.Bond():
            return not (part.by or part.zero)
        case effects.Forward() | effects.Assist():
            return not part.value
        case effects.Lend():
            return not (part.weapons or any(part.stats.values()) or any(part.counters.values()))
        case effects.Place():
            return not (part.factor or part.cover or part.expose or part.ask)
        case effects.Hurt():
            return not (part.stress or part.wounds or part.criticals or part.bond_stress or part.ask)
        case effects.Heal():
            return not part.times
        case effects.Dent():
            return not (part.heavy or part.light)
        case effects.Train():
            return not part.by
        case effects.Note():
            return not part.text
    return False


def _missing_table(book: Book, part: Part, cast: Cast) -> str:
    """The dotted name of a section that the part needs, and that the rulebook lacks."""
    match part:
        case effects.Hurt():
            return _missing_boxes(book, part, cast)
        case effects.Heal():
            return _missing_ailments(book, part)
        case effects.Place() if part.cover and book.fire and not book.fire.cover:
            return "fire.cover"
        case effects.Enlist() if not book.playbooks:
            return "playbooks"
        case effects.Learn() if not book.perks:
            return "perks"
        case effects.Refill() if not any(counter.pool for counter in book.counters.values()):
            return "counters.*.pool"
        case Modifier() if part.changes_damage and not book.fire:
            return "fire"
        case Marksmanship() if not book.fire:
            return "fire"
    if getattr(part, "who", "") in ("ride", "crew") and not book.vehicles:
        return "vehicles"
    return ""


def _missing_boxes(book: Book, hurt: effects.Hurt, cast: Cast) -> str:
    if hurt.bond_stress and not book.bonds:
        return "bonds"
    kinds = cast.kinds_of(hurt.who)
    can_mark_a_track = book.units.tracked and kinds & UNITS
    if can_mark_a_track or not kinds & CHARACTERS:
        return ""
    if (hurt.stress or hurt.bond_stress) and not book.harm.stress:
        return "harm.stress"
    return "harm.wounds" if hurt.wounds and not book.harm.wounds else ""


def _missing_ailments(book: Book, heal: effects.Heal) -> str:
    """It is enough that one of its remedies can work."""
    missing = []
    for remedy in heal.remedies:
        if remedy == "condition":
            is_possible = bool(book.fire) or any(condition.treatable for condition in book.conditions.values())
            missing.append("" if is_possible else "conditions.*.treatable")
        elif remedy in ("stress", "critical_stress"):
            missing.append("" if book.harm.stress else "harm.stress")
        else:
            missing.append("" if book.harm.wounds else "harm.wounds")
    return missing[0] if all(missing) else ""


def _needs_target(part: Part) -> bool:
    match part:
        case effects.Bond() | effects.Distance() | Roll(add="bond") | effects.Modify(against="target"):
            return True
        case effects.Hurt(bond_stress=True) | effects.Pick(players_only=True) | effects.Pick(price="bond"):
            return True
    return "target" in (getattr(part, "who", ""), getattr(part, "by", ""))


def _reaches_anyone(book: Book, part: Part, cast: Cast) -> bool:
    if isinstance(part, FOR_CHARACTERS):
        return bool(cast.actors & CHARACTERS)
    match part:
        case effects.Bond():
            return _can_bond(book, cast, part.of)
        case Roll(add="bond"):
            return _can_bond(book, cast, "actor")
        case Roll() if part.stats or part.add == "wounds":
            return bool(cast.actors & CHARACTERS)
        case effects.Distance():
            return bool(cast.actors & FIGHTERS)
        case effects.Attack() if part.damage is not None and part.at != "target":
            return bool(cast.kinds_of(part.at))
    if hasattr(part, "who"):
        return bool(cast.kinds_of(part.who) & works_on(book, part))
    return True


def _can_bond(book: Book, cast: Cast, whose: str) -> bool:
    others = FIGHTERS if book.bonds and book.bonds.with_anyone else CHARACTERS
    the_actors = whose != "target" and cast.actors & CHARACTERS and cast.targets & others
    the_targets = whose != "actor" and cast.targets & CHARACTERS and cast.actors & others
    return bool(the_actors or the_targets)


def _keys_without_their_key(book: Book, part: Part) -> Iterator[tuple[str, str]]:
    """Each key that counts only beside another, which is missing."""
    match part:
        case Modifier() if part.times > 1 and not part.cost:
            yield "times", "cost"
        case effects.Gain(lasting=True) if not book.counters[part.counter].pool:
            yield "lasting", f"counters.{part.counter}.pool"
        case effects.Attack(damage=None) if part.at != "target":
            yield "at", "damage"
        case effects.Suppress(stacks=True, at_least=0):
            yield "stacks", "at_least"
        case effects.Hurt(share="each") if part.by != "gm":
            yield "by", "share"
        case Counter() if part.playbooks and "character" not in part.sheet_kinds:
            yield "playbooks", 'owners = ["character"]'
        case Counter(supply=True, pool=True):
            yield "pool", "supply = false"
        case Counter(rollover=Rollover(into=into)) if not set(part.sheet_kinds) <= users_of(book, into):
            yield "rollover", f"counters.{into}.owners"


def _counters_out_of_reach(book: Book, part: Part, cast: Cast) -> Iterator[tuple[str, str]]:
    """Each key that names a counter which the sheets in question cannot have, with the counter's id."""
    for name, declared in fields_of(type(part)).items():
        value = getattr(part, name)
        if declared.shape.referred != "counters" or not value:
            continue
        for counter_id in [value] if isinstance(value, str) else value:
            if not _can_use(book, part, name, counter_id, cast):
                yield name, counter_id


def _can_use(book: Book, part: Part, name: str, counter_id: str, cast: Cast) -> bool:
    counter = book.counters[counter_id]
    own = frozenset() if counter.supply else frozenset(counter.sheet_kinds)
    match part:
        case Preset():
            return part.kind in counter.sheet_kinds
        case Defence() | effects.Lend():
            return bool(own & FIGHTERS)
        case effects.Resupply():
            return "character" in own
        case Grant() if name == "counters":
            return "character" in own
        case Move() | Stake() | effects.Pay() | effects.Loot():
            return bool(cast.actors & users_of(book, counter_id))
    return True
