"""Adding an item to a section of a rulebook."""

import re
from collections.abc import Container, Iterator
from importlib.resources import files
from typing import Any

from rules.authoring.drafts import Draft, blank, blank_part, draft_of
from rules.schema.book import Book
from rules.schema.introspection import BOOK, Key, Shape, fields_of, value_at
from rules.schema.moves import Band, Roll
from rules.schema.references import MOVE_SECTIONS

NEW = "_new"
"""Stands for the id of an item that is not saved yet. No real id can start with an underscore."""
MAX_ID_STEM = 34
USUAL_BANDS = ("hit", "partial", "miss")
CYRILLIC_TO_LATIN = str.maketrans(
    dict(zip("абвгдеёзийклмнопрстуфхцыэ", "abvgdeeziyklmnoprstufhcye", strict=True))
    | {"ж": "zh", "ч": "ch", "ш": "sh", "щ": "sch", "ъ": "", "ь": "", "ю": "yu", "я": "ya"}
)


def item_sections(shape: Shape = BOOK, key: Key = ()) -> Iterator[Key]:
    """The sections that hold items by id, such as `weapons`, except those that are inside an item."""
    if shape.kind == "by_id" and shape.item.kind == "part":
        yield key
    elif shape.kind == "part":
        for name, field in fields_of(shape.model).items():
            yield from item_sections(field.shape, (*key, name))


def is_move(key: Key) -> bool:
    """Whether the key is in a section of moves."""
    return bool(key) and key[0] in MOVE_SECTIONS


def new_item(shape: Shape, key: Key, draft: Draft) -> Any:
    """A blank item. A move starts with a roll, since most have one."""
    item = blank(shape)
    if is_move(key):
        add_roll(item, draft)
    return item


def add_roll(move: Any, draft: Draft) -> None:
    """A roll on the first stat, with the three usual results."""
    first_stat = next(iter(draft["stats"]))
    move["roll"] = blank_part(Roll, stats={first_stat: blank(Shape("text"))})
    move["bands"] = {band: blank_part(Band) for band in USUAL_BANDS} | move["bands"]


def remove_roll(move: Any) -> None:
    """The results go too. What a full success did, the move now always does."""
    for owner in (move, *move["ways"].values()):
        owner["before"] += value_at(owner, ("bands", "hit", "effects")) or []
        owner["bands"] = {}
    move["roll"] = None


def free_id(name: str, taken: Container[str]) -> str:
    """An id made from a name, with a number after it if it is taken."""
    latin = name.lower().translate(CYRILLIC_TO_LATIN)
    stem = re.sub(r"[^a-z0-9]+", "_", latin).lstrip("0123456789_")
    stem = stem[:MAX_ID_STEM].rstrip("_") or "item"
    item_id = stem
    number = 1
    while item_id in taken:
        number += 1
        item_id = f"{stem}_{number}"
    return item_id


def assign_id(draft: Draft, section: Key, wanted: str = "") -> str:
    """Give the new item of a section its id, which is made from its name unless one is wanted."""
    items = value_at(draft, section)
    item = items.pop(NEW)
    # Moves and procedures share their ids, and a move may get a perk with the same id.
    taken = {*draft["moves"], *draft["procedures"], *draft["perks"]} if is_move(section) else items
    item_id = free_id(wanted or item["name"]["en"] or item["name"]["ru"], taken)
    items[item_id] = item
    return item_id


def add_perk_for(draft: Draft, move_id: str, playbook_id: str) -> None:
    """Add a perk with a procedure's id that gives the procedure. The playbook offers it."""
    move = draft["procedures"][move_id]
    move["perk"] = move_id
    perk = blank(fields_of(Book)["perks"].shape.item)
    draft["perks"][move_id] = perk | {"name": move["name"], "text": move["text"]}
    draft["playbooks"][playbook_id]["perks"].append(move_id)


def copy_words_to_perk(draft: Draft, before: Book, move_id: str) -> None:
    """If a procedure's perk had the same name and text before the edit, give it the procedure's new ones."""
    move = before.procedures.get(move_id)
    perk = before.perks.get(move_id)
    if not move or not perk or move.perk != move_id:
        return
    if move.name == perk.name and move.text == perk.text:
        edited = draft["procedures"][move_id]
        draft["perks"][move_id] |= {"name": edited["name"], "text": edited["text"]}


def add_fire_table(draft: Draft) -> None:
    """A small table, with the move that attacks on it: a rulebook cannot have the one without the other."""
    first = draft_of(files("rules.authoring").joinpath("first_fire_table.toml").read_text("utf-8"))
    move_id = free_id("attack", {*draft["moves"], *draft["procedures"]})
    draft["moves"][move_id] = first["moves"]["attack"]
    draft["fire"] = first["fire"] | {"move": move_id, "npc_move": move_id}
    if not draft["harm"]["stress"]:
        for row in draft["fire"]["rows"].values():
            row["results"] = ["none" if result == "stress" else result for result in row["results"]]
