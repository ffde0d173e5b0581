"""Reads a rulebook form back into a draft. Each input is named by its dotted key.

Nothing is refused here: what does not fit is kept as typed, and loading the result says what is wrong with it.
"""

import re
from typing import Any

from django.http import QueryDict

from rules.authoring.drafts import Draft, blank, put
from rules.authoring.items import free_id, listed_tables
from rules.schema.introspection import EFFECTS, Key, Shape, fields_of, key_of, settled, shape_at, value_at

LISTED = frozenset(listed_tables())


def name_of(key: Key) -> str:
    return ".".join(map(str, key))


def is_elsewhere(key: Key, shape: Shape) -> bool:
    """A field that its table's form leaves to another page, or to nobody."""
    return key in LISTED or key == ("format",) or key[-1] == "do" or (len(key) == 1 and shape.kind == "part")


def read(form: QueryDict, key: Key, shape: Shape, old: Any) -> Any:
    name = name_of(key)
    typed = _typed(form, name)
    match shape.kind:
        case "text":
            return {language: _typed(form, f"{name}.{language}") for language in ("ru", "en")}
        case "flag":
            return bool(typed)
        case "part" | "effect":
            return _part(form, key, shape, old) if typed or not shape.optional else None
        case "row":
            return [read(form, (*key, index), shape.item, None) for index in range(shape.most or 0)]
        case "list":
            return _list(form, key, shape.item)
        case "table":
            return _table(form, key, shape)
    if shape.optional and not typed:
        return None
    return _number(typed) if shape.kind == "number" else typed


def rearrange(draft: Draft, form: QueryDict, action: str, key: Key) -> Key:
    """Do what an Add, Remove or Up button says, and give the key to look at next."""
    shape, value = shape_at(key, draft), value_at(draft, key)
    if not shape or not key or value_at(draft, key[:-1]) is None:
        return ()
    if action == "add":
        return _add(draft, key, shape, _typed(form, f"+{name_of(key)}"))
    if action == "remove" and value is not None and (shape.optional or _is_item(key, draft)):
        put(draft, key, None)
    if action == "up" and isinstance(index := key[-1], int) and value is not None and index:
        items = value_at(draft, key[:-1])
        items[index - 1 : index + 1] = value, items[index - 1]
        return (*key[:-1], index - 1)
    return key[:-1]


def action_of(form: QueryDict) -> tuple[str, Key]:
    """The button that was pressed, and the key that it belongs to."""
    action, _, name = form.get("act", "save").partition(" ")
    return action, key_of(name)


def _is_item(key: Key, draft: Draft) -> bool:
    parent = shape_at(key[:-1], draft)
    return parent is not None and parent.kind in ("list", "table")


def _add(draft: Draft, key: Key, shape: Shape, kind: str) -> Key:
    items = value_at(draft, key)
    if shape.kind == "part" and items is None:
        put(draft, key, blank(shape))
    elif shape.kind == "list" and (item := settled(shape.item, {"do": kind})).kind == "part":
        items.append(blank(item))
        return (*key, len(items) - 1)
    elif shape.kind == "table" and (shape.keys.kind == "word" or kind in shape.keys.choices):
        name = kind if shape.keys.choices else free_id(str(key[-1]).removesuffix("s"), items)
        items.setdefault(name, blank(shape.item))
        return (*key, name)
    return key


def _typed(form: QueryDict, name: str) -> str:
    return form.get(name, "").replace("\r\n", "\n").strip()


def _number(typed: str) -> int | str:
    plain = re.sub("[−–]", "-", typed)
    return int(plain) if re.fullmatch(r"[-+]?\d{1,9}", plain) else typed


def _part(form: QueryDict, key: Key, shape: Shape, old: Any) -> Any:
    shape = settled(shape, {"do": _typed(form, name_of(key))})
    value = blank(shape) | (old or {})
    for name, field in fields_of(shape.model).items():
        if not is_elsewhere((*key, name), field.shape):
            value[name] = read(form, (*key, name), field.shape, None)
    return value


def _list(form: QueryDict, key: Key, item: Shape) -> list[Any]:
    if item.kind in ("choice", "reference"):
        return form.getlist(name_of(key))
    if item.kind in ("word", "number"):
        words = re.findall(r"[^\s,;]+", _typed(form, name_of(key)))
        return [_number(word) if item.kind == "number" else word for word in words]
    items: list[Any] = []
    while (kind := _typed(form, name_of((*key, len(items))))) and (item.kind == "part" or kind in EFFECTS):
        items.append(read(form, (*key, len(items)), item, None))
    return items


def _table(form: QueryDict, key: Key, shape: Shape) -> dict[str, Any]:
    names = [name for name in form.getlist(name_of(key)) if re.fullmatch(r"[a-z][a-z0-9_]*", name)]
    known = [name for name in names if name in shape.keys.choices or not shape.keys.choices]
    items = {name: read(form, (*key, name), shape.item, None) for name in known}
    return {name: item for name, item in items.items() if item != ""}
