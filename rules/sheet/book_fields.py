"""The fields whose label, range or existence depends on the rulebook. Each function is some field's `in_book`."""

from collections.abc import Mapping
from dataclasses import replace

from rules.schema.base import Named
from rules.schema.book import Book
from rules.sheet.field_types import ANY_FIGHTER, Field
from rules.words import Name, Words, say, series

ORDERS = ("spend_wounds", "spend_stress", "accept_boxes", "no_reaction")
"""A player's standing orders, which answer a question for them."""


def _names(section: Mapping[str, Named]) -> dict[str, Words]:
    return {item_id: item.name for item_id, item in section.items()}


def _named_after(field: Field, item: Named | None) -> Field | None:
    return replace(field, label=item.name) if item else None


# Characters


def stat(field: Field, book: Book, item: str) -> Field | None:
    if rule := book.stats.get(item):
        return replace(field, label=rule.name, least=rule.min, most=rule.max)
    return None


def counter(field: Field, book: Book, item: str, kind: str = "character") -> Field | None:
    rule = book.counters.get(item)
    if not rule or rule.supply or kind not in rule.sheet_kinds:
        return None
    return replace(field, label=rule.name, least=rule.min, most=rule.max, shape="signed" if rule.min else "number")


def counter_base(field: Field, book: Book, item: str, kind: str = "character") -> Field | None:
    held = counter(field, book, item, kind)
    if held and book.counters[item].pool:
        return replace(held, label=say("field_base", counter=held.label))
    return None


def trait(field: Field, book: Book, item: str) -> Field | None:
    rule = book.traits.get(item)
    if not rule:
        return None
    return replace(field, label=rule.name, choices=rule.choices, shape="choice" if rule.choices else "text")


def wound(field: Field, book: Book, item: str) -> Field | None:
    return _named_after(field, book.harm.wounds.get(item))


def stress_box(field: Field, book: Book, item: str) -> Field | None:
    if item not in book.stress_boxes:
        return None
    return _named_after(field, book.harm.stress[book.stress_boxes[item]])


def bond(field: Field, book: Book, item: str) -> Field | None:
    if not book.bonds:
        return None
    label = say("field_bond", bond=book.bonds.name, other=Name(sheet=item))
    links_to = ANY_FIGHTER if book.bonds.with_anyone else field.links_to
    return replace(field, label=label, least=book.bonds.min, most=book.bonds.max, links_to=links_to)


def reaction(field: Field, book: Book, item: str) -> Field:
    return replace(field, label=say("field_reaction"), choices=_names(book.harm.stress))


def playbook(field: Field, book: Book, item: str) -> Field:
    label = book.creation.playbook_name or say("field_playbook")
    return replace(field, label=label, choices=_names(book.playbooks))


def perk(field: Field, book: Book, item: str) -> Field | None:
    if rule := book.perks.get(item):
        return replace(field, label=rule.name, writer="gm" if rule.personal else "keeper")
    return None


def advance(field: Field, book: Book, item: str) -> Field | None:
    if not book.advancement or item not in book.advancement.options:
        return None
    return replace(field, label=say("field_taken", what=book.advancement.options[item].name))


def order(field: Field, book: Book, item: str) -> Field | None:
    if item not in ORDERS:
        return None
    defences = {"spend_wounds": book.harm.wound_defence, "spend_stress": book.harm.stress_defence}
    if item not in defences:
        return replace(field, label=say(f"order_{item}"))
    defence = defences[item]
    spent = book.counters[defence.counter].name if defence else ""
    return replace(field, label=say("order_spend", counter=spent))


# Units and vehicles


def size(field: Field, book: Book, item: str) -> Field | None:
    if not book.fire:
        return None
    return replace(field, label=say("field_size"), choices=_names(book.fire.sizes))


def rating(field: Field, book: Book, item: str) -> Field:
    return replace(field, label=book.units.rating or say("field_rating"))


def supply(field: Field, book: Book, item: str) -> Field:
    label = book.units.supply or say("field_supply")
    for rule in book.counters.values():
        if rule.supply:
            return replace(field, label=rule.name, least=rule.min, most=rule.max)
    return replace(field, label=label)


def heavy_damage(field: Field, book: Book, item: str) -> Field | None:
    return replace(field, label=book.vehicles.heavy.name) if book.vehicles else None


def light_damage(field: Field, book: Book, item: str) -> Field | None:
    return replace(field, label=book.vehicles.light.name) if book.vehicles else None


def fault(field: Field, book: Book, item: str) -> Field | None:
    """The id is a weight and a fault of that weight, such as `heavy.engine`."""
    if not book.vehicles:
        return None
    weight, _, fault_id = item.partition(".")
    severity = {"heavy": book.vehicles.heavy, "light": book.vehicles.light}.get(weight)
    if not severity or not severity.faults.get(fault_id):
        return None
    return replace(field, label=severity.faults[fault_id])


# Anyone who fights


def condition(field: Field, book: Book, item: str) -> Field | None:
    if rule := book.conditions.get(item):
        return replace(field, label=rule.name, cleared_with_scene=rule.ends == "scene")
    return None


def suppression(field: Field, book: Book, item: str) -> Field:
    if not book.fire:
        return field
    return replace(field, label=series(level.name for level in book.fire.suppression[:1]))


def suppression_name(book: Book, steps: int) -> Words:
    levels = book.fire.suppression if book.fire else ()
    if not steps or not levels:
        return steps
    if steps <= len(levels):
        return levels[steps - 1].name
    return say("times", what=levels[-1].name, count=steps - len(levels) + 1)


def cover(field: Field, book: Book, item: str) -> Field | None:
    if not book.fire:
        return None
    return replace(field, label=say("field_cover"), most=len(book.fire.cover))


def cover_name(book: Book, level: int) -> Words:
    if not book.fire or level > len(book.fire.cover):
        return level
    return book.fire.cover[level - 1].name if level else say("no_cover")


def factor(field: Field, book: Book, item: str) -> Field | None:
    return _named_after(field, book.fire.factors.get(item)) if book.fire else None


def path_to(field: Field, book: Book, item: str) -> Field:
    return replace(field, label=say("field_path", other=Name(sheet=item)))


def hidden_path_to(field: Field, book: Book, item: str) -> Field:
    return replace(field, label=say("field_hidden_path", other=Name(sheet=item)))


def range_to(field: Field, book: Book, item: str) -> Field | None:
    if not book.fire:
        return None
    return replace(field, label=say("field_range", other=Name(sheet=item)), choices=_names(book.fire.ranges))
