"""A three-way merge of drafts: my changes of one version, applied to somebody else's."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from rules.authoring.drafts import Draft, differences, ordered_sections, put, put_in_order
from rules.schema.introspection import BOOK, Key, Shape, shape_at, value_at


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
