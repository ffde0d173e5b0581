"""A playbook's move is a perk, with the procedures and options that the perk opens. This keeps them in step."""

import re
from copy import deepcopy
from typing import Any

from rules.authoring import deleting
from rules.authoring.drafts import Draft, blank_part, keys_in, put
from rules.authoring.items import free_id
from rules.authoring.patterns import WORD_KEYS, Rules, move_key, own_picks, picks_of
from rules.schema.introspection import Key, value_at
from rules.schema.moves import Move, MoveOption
from rules.schema.sheet import Perk


def is_unsaved(perk_id: object) -> bool:
    """A move that is not saved yet has a numbered placeholder for an id."""
    return bool(re.fullmatch(r"_new_[0-9]{1,3}", str(perk_id)))


def add_perk(draft: Draft, perk_id: str = "") -> str:
    """Add a blank perk, by default under the next placeholder."""
    number = 1
    while not perk_id or perk_id in draft["perks"]:
        perk_id = f"_new_{number}"
        number += 1
    draft["perks"][perk_id] = blank_part(Perk)
    return perk_id


def set_rules(draft: Draft, perk_id: str, rules: Rules) -> None:
    """Make a perk do this and nothing else."""
    words = {name: draft["perks"][perk_id][name] for name in WORD_KEYS}
    draft["perks"][perk_id] = blank_part(Perk, **words, **rules.perk)
    wanted: dict[Key, dict[str, Any]] = {}
    if rules.move is not None:
        wanted["procedures", perk_id] = rules.move
    if rules.option is not None:
        wanted[(*move_key(draft, rules.option_of), "options", perk_id)] = rules.option
    for key in deleting.opened_by(draft, perk_id):
        if key not in wanted:
            deleting.remove(draft, key)
    for key, values in wanted.items():
        open_with(draft, perk_id, key, values)


def open_with(draft: Draft, perk_id: str, key: Key, values: dict[str, Any]) -> None:
    """Put a procedure or an option at this key, for the perk's owner alone and under the perk's name."""
    is_option = len(key) > 2
    if is_option and value_at(draft, key) is None:
        _offer(value_at(draft, key[:2]), str(key[-1]))
    starter = draft["perks"][perk_id]["starter"]
    put(draft, key, blank_part(MoveOption if is_option else Move, perk=perk_id, starter=starter, **values))
    copy_words(draft, perk_id, key)


def _offer(move: Any, option_id: str) -> None:
    """The actor's own picks offer a new option, and no other pick does."""
    own = own_picks(move)
    for key, pick in picks_of(move):
        if key in own and pick["among"]:
            pick["among"].append(option_id)
        elif key not in own and not pick["among"]:
            pick["among"] = list(move["options"])


def copy_words(draft: Draft, perk_id: str, key: Key) -> None:
    perk = draft["perks"][perk_id]
    value_at(draft, key).update(name=deepcopy(perk["name"]), text=deepcopy(perk["text"]))


def assign_ids(draft: Draft) -> dict[str, str]:
    """Give each unsaved move an id that is made from its name. Returns the id for each placeholder."""
    moves = draft["moves"] | draft["procedures"]
    taken = {*moves, *draft["perks"]}
    for move in moves.values():
        taken.update(move["options"])
    ids = {}
    for placeholder in filter(is_unsaved, draft["perks"]):
        name = draft["perks"][placeholder]["name"]
        ids[placeholder] = free_id(name["en"] or name["ru"], taken)
        taken.add(ids[placeholder])
    _replace_ids(draft, ids)
    return ids


def _replace_ids(draft: Draft, ids: dict[str, str]) -> None:
    # From the inside out, so that each key is still valid when its turn comes.
    for key, shape in reversed(list(keys_in(draft))):
        value = value_at(draft, key)
        if shape.kind == "reference" and value in ids:
            value_at(draft, key[:-1])[key[-1]] = ids[value]
        elif shape.kind == "by_id":
            value_at(draft, key[:-1])[key[-1]] = {ids.get(item_id, item_id): item for item_id, item in value.items()}
