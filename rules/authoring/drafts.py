"""A rulebook as plain data with every default filled in, which forms change and compare."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from rules.loading import load
from rules.schema.base import Part
from rules.schema.introspection import BOOK, Key, Shape, children_of, fields_of, settled, shape_at, value_at

Draft = dict[str, Any]


def draft_of(source: str) -> Draft:
    return load(source).model_dump(mode="json")


def blank(shape: Shape) -> Any:
    """What a new value of this shape starts as."""
    match shape.kind:
        case "part":
            fields = fields_of(shape.model).values()
            return {field.name: blank(field.shape) if field.required else deepcopy(field.default) for field in fields}
        case "row":
            return [blank(shape.item) for _ in range(shape.most or 0)]
        case "choice" | "cell":
            return shape.choices[0]
        case "number":
            return max(shape.least or 0, 0)
        case "text":
            return {"ru": "", "en": ""}
        case "list":
            return []
        case "by_id":
            return {}
    return ""


def blank_part(model: type[Part], **values: Any) -> dict[str, Any]:
    return dict(blank(Shape("part", model=model)), **values)


def put(draft: Draft, key: Key, value: Any) -> None:
    """Set a key. None removes an item from its section or list, and empties any other key."""
    if not key:
        draft.update(value)
        return
    parent = value_at(draft, key[:-1])
    parent_shape = shape_at(key[:-1], draft) or BOOK
    if value is not None or parent_shape.kind == "part":
        parent[key[-1]] = value
    elif value_at(draft, key) is not None:
        del parent[key[-1]]


def keys_in(value: Any, shape: Shape = BOOK, key: Key = ()) -> Iterator[tuple[Key, Shape]]:
    """Every key of a draft that holds something, with its shape. A section comes before its contents."""
    if value is None:
        return
    shape = settled(shape, value)
    yield key, shape
    if shape.kind == "part":
        for name, field in fields_of(shape.model).items():
            yield from keys_in(value.get(name), field.shape, (*key, name))
    elif shape.inner:
        for id_or_index, item in children_of(value):
            yield from keys_in(item, shape.item, (*key, id_or_index))


def ordered_sections(draft: Draft) -> list[Key]:
    """The sections whose items stand in their author's order. Two drafts that differ only in that are equal."""
    return [key for key, shape in keys_in(draft) if shape.kind == "by_id" and shape.keys.kind == "word"]


def put_in_order(draft: Draft, section: Key, ids: Sequence[str]) -> None:
    """The items with these ids change places among themselves. Any others stay where they are."""
    items = value_at(draft, section) or {}
    wanted = iter([item_id for item_id in dict.fromkeys(ids) if item_id in items])
    order = [next(wanted) if item_id in ids else item_id for item_id in items]
    for item_id in order:
        items[item_id] = items.pop(item_id)


def reordered(old: Draft, new: Draft) -> Iterator[Key]:
    """The sections in which the items that both drafts have stand in another order."""
    for key in ordered_sections(new):
        before = value_at(old, key) or {}
        after = value_at(new, key)
        if [item_id for item_id in before if item_id in after] != [item_id for item_id in after if item_id in before]:
            yield key


def differences(old: Any, new: Any, into_lists: bool = False, shape: Shape = BOOK, key: Key = ()) -> Iterator[Key]:
    """The keys at which two drafts differ.

    A list differs as a whole unless `into_lists` is set, since an index means nothing after someone else's edit.
    """
    if old == new:
        return
    parts = _comparable_parts(old, new, settled(shape, new), into_lists)
    if not parts:
        yield key
    for name, part_shape in parts.items():
        yield from differences(value_at(old, (name,)), value_at(new, (name,)), into_lists, part_shape, (*key, name))


def _comparable_parts(old: Any, new: Any, shape: Shape, into_lists: bool) -> dict[Any, Shape]:
    """The shape of each part that two values can be compared by. Empty if they are compared whole."""
    if old is None or new is None:
        return {}
    if shape.kind == "part" and old.get("do") == new.get("do"):
        return {name: field.shape for name, field in fields_of(shape.model).items()}
    if shape.kind == "by_id":
        return dict.fromkeys(old | new, shape.item)
    if into_lists and shape.kind == "list" and shape.item.kind in ("part", "effect") and len(old) == len(new):
        return dict.fromkeys(range(len(new)), shape.item)
    return {}
