"""Adding an item to one of a rulebook's tables, and taking one out."""

import re
from collections.abc import Container, Iterator
from itertools import count
from typing import Any

from rules.authoring.drafts import Draft, blank, put
from rules.schema.book import Book
from rules.schema.introspection import BOOK, Key, Shape, fields_of, key_of, value_at
from rules.schema.references import MOVE_TABLES, parts_of

# Stands for the id of an item that is not saved yet. No real id can start with an underscore.
NEW = "_new"
LATIN = str.maketrans(
    dict(zip("абвгдеёзийклмнопрстуфхцыэ", "abvgdeeziyklmnoprstufhcye", strict=True))
    | {"ж": "zh", "ч": "ch", "ш": "sh", "щ": "sch", "ъ": "", "ь": "", "ю": "yu", "я": "ya"}
)


def listed_tables(shape: Shape = BOOK, key: Key = ()) -> Iterator[Key]:
    """The tables whose items are each edited on their own: those that are not inside another table's item."""
    if shape.kind == "table" and shape.item.kind == "part":
        yield key
    elif shape.kind == "part":
        for name, field in fields_of(shape.model).items():
            yield from listed_tables(field.shape, (*key, name))


def item_of(shape: Shape, table: Key, draft: Draft) -> Any:
    """A new item. A move starts with a roll, since most have one."""
    item = blank(shape)
    if table[0] in MOVE_TABLES:
        fields = fields_of(shape.model)
        item["roll"] = blank(fields["roll"].shape) | {"stats": {next(iter(draft["stats"])): blank(Shape("text"))}}
        item["bands"] = {band: blank(fields["bands"].shape.item) for band in ("hit", "partial", "miss")}
    return item


def drop_unused_bands(move: Any) -> None:
    """Taking a move's roll away takes the results with it, unless something is written in them."""
    if not move["roll"] and not any(band["effects"] or any(band["text"].values()) for band in move["bands"].values()):
        move["bands"] = {}


def free_id(name: str, taken: Container[str]) -> str:
    stem = re.sub(r"^[0-9_]+", "", re.sub(r"[^a-z0-9]+", "_", name.lower().translate(LATIN)))[:34].strip("_") or "item"
    return next(found for found in (f"{stem}_{n}" if n > 1 else stem for n in count(1)) if found not in taken)


def name_new(draft: Draft, table: Key, wanted: str = "") -> str:
    """Give the new item of a table its id, made from its name unless one is wanted."""
    items = value_at(draft, table)
    item = items.pop(NEW)
    taken = {*draft["moves"], *draft["procedures"], *draft["perks"]} if table[0] in MOVE_TABLES else items
    found = free_id(wanted or item["name"]["en"] or item["name"]["ru"], taken)
    items[found] = item
    return found


def reserve(draft: Draft, move_id: str, playbook_id: str | None) -> None:
    """Make a procedure the move of a perk with the same id: a playbook's perk, or else one that only a GM gives."""
    move = draft["procedures"][move_id]
    move["perk"] = move_id
    perk = blank(fields_of(Book)["perks"].shape.item)
    draft["perks"][move_id] = perk | {"name": move["name"], "text": move["text"], "personal": playbook_id is None}
    if playbook_id:
        draft["playbooks"][playbook_id]["perks"].append(move_id)


def describe_perk(draft: Draft, before: Book, move_id: str) -> None:
    """A perk that only repeats its move's name and text goes on repeating them."""
    move, perk = before.procedures.get(move_id), before.perks.get(move_id)
    if move and perk and (move.perk, move.name, move.text) == (move_id, perk.name, perk.text):
        draft["perks"][move_id] |= {name: draft["procedures"][move_id][name] for name in ("name", "text")}


def uses_of(book: Book, item: Key) -> list[Key]:
    """The keys outside an item that name it."""
    table = ("all_moves",) if item[0] in MOVE_TABLES else item[:-1]
    return [
        (*key, name)
        for key, part in parts_of(book)
        for name, field in fields_of(type(part)).items()
        if key[: len(item)] != item
        and key_of(field.shape.referred) == table
        and item[-1] in (getattr(part, name) if field.shape.inner else [getattr(part, name)])
    ]


def remove(draft: Draft, item: Key, uses: list[Key]) -> None:
    """Take an item out, and out of the lists that hold it. Where it is the only value, the author must choose."""
    put(draft, item, None)
    for key in uses:
        if isinstance(holder := value_at(draft, key), dict):
            del holder[item[-1]]
        elif isinstance(holder, list):
            put(draft, key, [other for other in holder if other != item[-1]])
