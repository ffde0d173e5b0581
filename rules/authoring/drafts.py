"""A rulebook as plain data with every default filled in, which forms change and which is then written back."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from rules.authoring.editing import with_value
from rules.loading import load
from rules.schema.introspection import BOOK, Key, Shape, fields_of, settled, shape_at, value_at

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
            return [blank(shape.item)] * (shape.most or 0)
        case "choice":
            return shape.choices[0]
        case "number":
            return max(shape.least or 0, 0)
    return {"text": {"ru": "", "en": ""}, "list": [], "table": {}}.get(shape.kind, "")


def put(draft: Draft, key: Key, value: Any) -> None:
    """Set a key; None takes an item out of its table or list."""
    parent = value_at(draft, key[:-1])
    if not key:
        draft.update(value)
    elif value is not None or (shape_at(key[:-1], draft) or BOOK).kind == "part":
        parent[key[-1]] = value
    elif value_at(draft, key) is not None:
        del parent[key[-1]]


def merged(base: Draft, mine: Draft, theirs: Draft) -> tuple[Draft, list[Key]]:
    """What was done to `base` in `mine`, done to `theirs`; and the keys where that overrode a change of theirs."""
    result, conflicts = deepcopy(theirs), []
    for changed in differences(base, mine):
        # If they removed what holds the key, all of that comes back.
        removed = (changed[:length] for length in range(len(changed)) if value_at(theirs, changed[:length]) is None)
        key = next(removed, changed)
        if value_at(theirs, key) not in (value_at(base, key), value_at(mine, key)) and key not in conflicts:
            conflicts.append(key)
        put(result, key, deepcopy(value_at(mine, key)))
    return result, conflicts


def written(source: str, draft: Draft) -> str:
    """The source changed to say what a draft says. It is not checked."""
    for key in differences(draft_of(source), draft, into_lists=True):
        source = with_value(source, key, _compact(shape_at(key, draft) or BOOK, value_at(draft, key)))
    return source


def differences(old: Any, new: Any, into_lists: bool = False, shape: Shape = BOOK, key: Key = ()) -> Iterator[Key]:
    """The keys at which two drafts differ. Places in a list mean nothing once another editor has changed it."""
    if old == new:
        return
    shape = settled(shape, new)
    inner: dict[Any, Shape]
    if old is None or new is None or (shape.kind == "part" and old.get("do") != new.get("do")):
        inner = {}
    elif shape.kind == "part":
        inner = {name: field.shape for name, field in fields_of(shape.model).items()}
    elif shape.kind == "table":
        inner = dict.fromkeys(old | new, shape.item)
    elif into_lists and shape.kind == "list" and shape.item.kind in ("part", "effect") and len(old) == len(new):
        inner = dict.fromkeys(range(len(new)), shape.item)
    else:
        inner = {}
    if not inner:
        yield key
    for name, item in inner.items():
        yield from differences(value_at(old, (name,)), value_at(new, (name,)), into_lists, item, (*key, name))


def _compact(shape: Shape, value: Any) -> Any:
    """A value without what is only a default."""
    shape = settled(shape, value)
    if value is None:
        return None
    match shape.kind:
        case "text":
            return {language: words for language, words in value.items() if words} or ""
        case "list":
            return [_compact(shape.item, item) for item in value]
        case "table":
            return {name: _compact(shape.item, item) for name, item in value.items()}
        case "part":
            fields = sorted(fields_of(shape.model).values(), key=lambda field: field.name != "name")
            given = [field for field in fields if field.name == "do" or value[field.name] not in (field.default, None)]
            return {field.name: _compact(field.shape, value[field.name]) for field in given}
    return value
