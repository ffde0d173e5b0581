"""A rulebook as plain data with every default filled in, which forms change and which is then written back."""

import tomllib
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from rules.authoring.editing import with_value
from rules.authoring.ordering import with_order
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


@dataclass(frozen=True)
class Edit:
    """One of my changes, as it applies to their version."""

    key: Key
    value: Any
    conflicts: bool = False
    """It overrides a change of theirs."""
    reorders: bool = False
    """`value` is the ids of a section's items, in their new order."""


def merge(base: Draft, mine: Draft, theirs: Draft) -> tuple[Draft, list[Key]]:
    """Apply my changes of `base` to their version. Also returns the keys where mine overrode a change of theirs."""
    edits = edits_of(base, mine, theirs)
    return with_edits(theirs, edits), [edit.key for edit in edits if edit.conflicts]


def edits_of(base: Draft, mine: Draft, theirs: Draft) -> list[Edit]:
    # If they removed the item that I changed, the whole item comes back.
    keys = dict.fromkeys(_first_missing(theirs, changed) for changed in differences(base, mine))
    edits = []
    for key in keys:
        old, my_value, their_value = (value_at(draft, key) for draft in (base, mine, theirs))
        shape = shape_at(key, mine) or BOOK
        if their_value in (old, my_value):
            edits.append(Edit(key, my_value))
        elif shape.kind == "row":
            edits.append(_row_edit(key, old, my_value, their_value))
        elif shape.kind == "list" and (combined := _combined_list(shape, old, my_value, their_value)):
            edits.append(Edit(key, combined))
        else:
            edits.append(Edit(key, my_value, conflicts=True))
    return edits + list(_order_edits(base, mine, theirs))


def _order_edits(base: Draft, mine: Draft, theirs: Draft) -> Iterator[Edit]:
    """A new item comes last by itself. Any other order of mine is an edit."""
    for key in ordered_sections(mine):
        if value_at(base, key) is None or value_at(theirs, key) is None:
            continue
        ids = list(value_at(mine, key))
        old_ids = [item_id for item_id in value_at(base, key) if item_id in ids]
        if ids[: len(old_ids)] != old_ids:
            yield Edit(key, ids, reorders=True)


def with_edits(draft: Draft, edits: Iterable[Edit]) -> Draft:
    result = deepcopy(draft)
    for edit in edits:
        if edit.reorders:
            put_in_order(result, edit.key, edit.value)
        else:
            put(result, edit.key, deepcopy(edit.value))
    return result


def _row_edit(key: Key, old: list[Any], mine: list[Any], theirs: list[Any]) -> Edit:
    """Each face of a row is a value of its own."""
    changed = [index for index in range(len(old)) if mine[index] != old[index]]
    row = [mine[index] if index in changed else theirs[index] for index in range(len(old))]
    return Edit(key, row, conflicts=any(theirs[index] not in (old[index], mine[index]) for index in changed))


def _combined_list(shape: Shape, old: Any, mine: Any, theirs: Any) -> list[Any] | None:
    """A list with the changes of both, if they are to different items."""
    if shape.item.kind == "reference":
        removed = [item for item in old if item not in mine]
        added = [item for item in mine if item not in old and item not in theirs]
        return [item for item in theirs if item not in removed] + added
    if len(mine) != len(old):
        return None
    combined = list(theirs)
    for index, old_item in enumerate(old):
        if mine[index] == old_item:
            continue
        if len(theirs) == len(old) and theirs[index] in (old_item, mine[index]):
            combined[index] = mine[index]
        elif old.count(old_item) == theirs.count(old_item) == 1:
            combined[theirs.index(old_item)] = mine[index]
        else:
            return None
    return combined


def _first_missing(draft: Draft, key: Key) -> Key:
    """The outermost of a key's sections that the draft lacks, or the key itself."""
    for length in range(len(key)):
        if value_at(draft, key[:length]) is None:
            return key[:length]
    return key


def write_draft(source: str, draft: Draft) -> str:
    """The source, changed to say what a draft says. The result is not checked."""
    for key in differences(draft_of(source), draft, into_lists=True):
        shape = shape_at(key, draft) or BOOK
        source = with_value(source, key, _without_defaults(shape, value_at(draft, key)))
    for key in list(reordered(tomllib.loads(source), draft)):
        source = with_order(source, key, list(value_at(draft, key)))
    return source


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


def _without_defaults(shape: Shape, value: Any) -> Any:
    """A value as it is written in a file, with `name` first and no key that has its default."""
    if value is None:
        return None
    shape = settled(shape, value)
    match shape.kind:
        case "text":
            return {language: words for language, words in value.items() if words} or ""
        case "list":
            return [_without_defaults(shape.item, item) for item in value]
        case "by_id":
            return {name: _without_defaults(shape.item, item) for name, item in value.items()}
        case "part":
            fields = sorted(fields_of(shape.model).values(), key=lambda field: field.name not in ("do", "name"))
            given = [field for field in fields if field.name == "do" or value[field.name] not in (field.default, None)]
            return {field.name: _without_defaults(field.shape, value[field.name]) for field in given}
    return value
