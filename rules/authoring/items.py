"""Adding an item to a section of a rulebook, and taking one out."""

import re
from collections.abc import Container, Iterator
from typing import Any

from rules.authoring.drafts import Draft, blank, put
from rules.schema.book import Book
from rules.schema.introspection import BOOK, Key, Shape, fields_of, is_within, key_of, value_at
from rules.schema.references import MOVE_SECTIONS, parts_of

NEW = "_new"
"""Stands for the id of an item that is not saved yet. No real id can start with an underscore."""
MAX_ID_STEM = 34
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
        fields = fields_of(shape.model)
        first_stat = next(iter(draft["stats"]))
        item["roll"] = blank(fields["roll"].shape)
        item["roll"]["stats"] = {first_stat: blank(Shape("text"))}
        item["bands"] = {band: blank(fields["bands"].shape.item) for band in ("hit", "partial", "miss")}
    return item


def drop_unused_bands(move: Any) -> None:
    """A move with no roll loses its results, unless something is written in them."""
    if not move["roll"] and all(map(_is_blank_band, move["bands"].values())):
        move["bands"] = {}


def _is_blank_band(band: Any) -> bool:
    return not band["effects"] and not any(band["text"].values())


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


def add_perk_for(draft: Draft, move_id: str, playbook_id: str | None) -> None:
    """Add a perk with a procedure's id that gives the procedure. With no playbook, only a GM can give the perk."""
    move = draft["procedures"][move_id]
    move["perk"] = move_id
    perk = blank(fields_of(Book)["perks"].shape.item)
    draft["perks"][move_id] = perk | {"name": move["name"], "text": move["text"], "personal": playbook_id is None}
    if playbook_id:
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


def uses_of(book: Book, item: Key) -> list[Key]:
    """The keys outside an item that hold its id."""
    section = ("all_moves",) if is_move(item) else item[:-1]
    uses = []
    for key, part in parts_of(book):
        if is_within(key, item):
            continue
        for name, field in fields_of(type(part)).items():
            if key_of(field.shape.referred) != section:
                continue
            value = getattr(part, name)
            ids = value if field.shape.inner else [value]
            if item[-1] in ids:
                uses.append((*key, name))
    return uses


def remove(draft: Draft, item: Key, uses: list[Key]) -> None:
    """Delete an item, and take its id out of the lists and sections that use it.

    A key whose only value is the id is left as it is, for the author to change.
    """
    item_id = item[-1]
    put(draft, item, None)
    for key in uses:
        value = value_at(draft, key)
        if isinstance(value, dict):
            del value[item_id]
        elif isinstance(value, list):
            put(draft, key, [other for other in value if other != item_id])
