"""Taking an item out of a rulebook, with whatever only makes sense beside it."""

from rules.authoring.drafts import Draft, keys_in, put
from rules.authoring.items import is_move
from rules.schema.introspection import Key, fields_of, is_within, key_of, shape_at, value_at
from rules.schema.modifiers import Modifier
from rules.schema.references import MOVE_SECTIONS
from rules.schema.sheet import Perk

PERK_KEYS_WITH_NO_RULE = ("name", "text", "starter", "personal")


def opened_by(draft: Draft, perk_id: str) -> list[Key]:
    """The moves, and the options of other moves, that are for a perk's owner alone."""
    keys: list[Key] = []
    for section in MOVE_SECTIONS:
        for move_id, move in draft[section].items():
            if move["perk"] == perk_id:
                keys.append((section, move_id))
                continue
            for option_id, option in move["options"].items():
                if option["perk"] == perk_id:
                    keys.append((section, move_id, "options", option_id))
    return keys


def going_with(draft: Draft, item: Key) -> list[Key]:
    """A perk's moves and options go with it, and a move's perk if it gives nothing else.

    A playbook takes the perks that nothing else offers, with their moves and options.
    """
    if item[0] == "playbooks":
        own = [perk_id for perk_id in value_at(draft, item)["perks"] if not _is_offered_beside(draft, perk_id, item)]
        return [key for perk_id in dict.fromkeys(own) for key in [("perks", perk_id), *opened_by(draft, perk_id)]]
    if item[0] == "perks":
        return opened_by(draft, str(item[1]))
    perk_id = value_at(draft, (*item, "perk")) if is_move(item) else None
    if perk_id and opened_by(draft, perk_id) == [item] and not _has_a_rule(draft["perks"][perk_id]):
        return [("perks", perk_id)]
    return []


def _is_offered_beside(draft: Draft, perk_id: str, playbook: Key) -> bool:
    """Whether another playbook lists the perk, or an effect names it."""
    offers = [use for use in uses_of(draft, ("perks", perk_id)) if use[-1] != "perk"]
    return any(not is_within(use, playbook) for use in offers)


def _has_a_rule(perk: Draft) -> bool:
    fields = [field for field in fields_of(Perk).values() if field.name not in PERK_KEYS_WITH_NO_RULE]
    return any(perk[field.name] != field.default for field in fields)


def uses_of(draft: Draft, item: Key) -> list[Key]:
    """The keys outside an item that hold its id."""
    is_option = is_move(item) and len(item) > 2
    if is_option:
        section: Key = ("options",)
    else:
        section = ("all_moves",) if is_move(item) else item[:-1]
    uses = []
    for key, shape in keys_in(draft):
        if key_of(shape.referred) != section or is_within(key, item) or isinstance(key[-1], int):
            continue
        if is_option and key[:2] != item[:2]:
            continue
        value = value_at(draft, key)
        ids = value if shape.inner else [value]
        if item[-1] in ids:
            uses.append(key)
    return uses


def delete(draft: Draft, item: Key) -> None:
    """Remove an item and all that goes with it."""
    for key in [item, *going_with(draft, item)]:
        remove(draft, key)


def remove(draft: Draft, item: Key) -> None:
    """Remove one item, and take its id out of the lists and sections that use it.

    A key whose only value is the id is left as it is, for the author to change.
    """
    item_id = item[-1]
    uses = uses_of(draft, item)
    put(draft, item, None)
    for key in uses:
        value = value_at(draft, key)
        if isinstance(value, dict):
            del value[item_id]
        elif isinstance(value, list) and not (value == [item_id] and _narrows_a_modifier(draft, key)):
            put(draft, key, [other for other in value if other != item_id])


def _narrows_a_modifier(draft: Draft, key: Key) -> bool:
    """With this list empty, the modifier would apply to every move or range."""
    holder = shape_at(key[:-1], draft)
    return holder is not None and issubclass(holder.model, Modifier)
