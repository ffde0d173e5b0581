"""Reads a posted form of the editor back into a draft. Each input is named by its dotted key.

Nothing is refused here. A value that does not fit is kept as typed, and loading the result reports the fault.
"""

import re
from typing import Any

from django.http import QueryDict

from library.editor.keys import input_name, is_on_parents_form
from rules.authoring.drafts import Draft, blank, put, put_in_order
from rules.authoring.items import add_roll, free_id, remove_roll
from rules.schema.introspection import EFFECTS, Key, Shape, children_of, fields_of, key_of, settled, shape_at, value_at
from rules.schema.moves import Roll

STEPS = {"up": -1, "down": 1}


def read_value(form: QueryDict, key: Key, shape: Shape, old: Any = None) -> Any:
    """The value posted for a key. A section keeps from `old` the keys that are not on its form."""
    typed = _typed(form, key)
    match shape.kind:
        case "text":
            return {language: _typed(form, (*key, language)) for language in ("ru", "en")}
        case "flag":
            return bool(typed)
        case "cell":
            return _read_cell(typed)
        case "row":
            return [read_value(form, (*key, index), shape.item) for index in range(shape.most or 0)]
        case "list":
            return _read_list(form, key, shape.item)
        case "by_id":
            return _read_by_id(form, key, shape)
    if shape.optional and not typed:
        return None
    if shape.kind in ("part", "effect"):
        return _read_section(form, key, settled(shape, {"do": typed}), old)
    return _as_number(typed) if shape.kind == "number" else typed


def pressed_button(form: QueryDict) -> tuple[str, Key]:
    """The action of the button that was pressed, and the key that the button belongs to."""
    action, _, name = form.get("act", "save").partition(" ")
    return action, key_of(name)


def rearrange(draft: Draft, form: QueryDict, action: str, key: Key) -> Key:
    """Do what an Add, Remove, Move up or Move down button says. Returns the key that the author should see next."""
    shape = shape_at(key, draft)
    parent = key[:-1]
    if not shape or not key or value_at(draft, parent) is None:
        return ()
    if action == "add":
        # The common effects and the rare ones have a select each.
        kind = next(filter(None, form.getlist(f"+{input_name(key)}")), "").strip()
        return _add(draft, key, shape, kind)
    if value_at(draft, key) is None:
        return parent
    if action == "remove" and shape.model is Roll:
        remove_roll(value_at(draft, parent))
    elif action == "remove" and (shape.optional or _holds_items(draft, parent)):
        put(draft, key, None)
    elif action in STEPS and _holds_items(draft, parent):
        return _move(draft, key, STEPS[action])
    return parent


def _move(draft: Draft, key: Key, step: int) -> Key:
    """Swap an item with its neighbour, and give its new key."""
    items = value_at(draft, key[:-1])
    names = [name for name, _item in children_of(items)]
    index = names.index(key[-1])
    other = index + step
    if not 0 <= other < len(names):
        return key
    if isinstance(items, list):
        items.insert(other, items.pop(index))
        return (*key[:-1], other)
    names.insert(other, names.pop(index))
    put_in_order(draft, key[:-1], [str(name) for name in names])
    return key


def _holds_items(draft: Draft, key: Key) -> bool:
    shape = shape_at(key, draft)
    return shape is not None and shape.kind in ("list", "by_id")


def _add(draft: Draft, key: Key, shape: Shape, kind: str) -> Key:
    """Add an optional section or an item. `kind` is the effect or the result that the author chose to add."""
    value = value_at(draft, key)
    if shape.model is Roll and value is None:
        add_roll(value_at(draft, key[:-1]), draft)
    elif shape.kind == "part" and value is None:
        put(draft, key, blank(shape))
    elif shape.kind == "list":
        item_shape = settled(shape.item, {"do": kind})
        if item_shape.kind == "part":
            value.append(blank(item_shape))
            return (*key, len(value) - 1)
    elif shape.kind == "by_id" and kind in shape.keys.choices:
        value.setdefault(kind, blank(shape.item))
        return (*key, kind)
    elif shape.kind == "by_id" and shape.keys.kind == "word":
        singular = str(key[-1]).removesuffix("s")
        item_id = free_id(singular, value)
        value[item_id] = blank(shape.item)
        return (*key, item_id)
    return key


def _typed(form: QueryDict, key: Key) -> str:
    return form.get(input_name(key), "").replace("\r\n", "\n").strip()


def _as_number(typed: str) -> int | str:
    plain = re.sub("[−–]", "-", typed)
    return int(plain) if re.fullmatch(r"[-+]?\d{1,9}", plain) else typed


def _read_cell(typed: str) -> str | list[str]:
    return typed.split("+") if "+" in typed else typed


def _read_section(form: QueryDict, key: Key, shape: Shape, old: Any) -> Any:
    section = blank(shape) | (old or {})
    for name, field in fields_of(shape.model).items():
        if is_on_parents_form((*key, name), field.shape):
            section[name] = read_value(form, (*key, name), field.shape)
    return section


def _read_list(form: QueryDict, key: Key, item_shape: Shape) -> list[Any]:
    if item_shape.kind in ("choice", "reference"):
        return form.getlist(input_name(key))
    if item_shape.kind in ("word", "number"):
        words = re.findall(r"[^\s,;]+", _typed(form, key))
        return [_as_number(word) for word in words] if item_shape.kind == "number" else words
    items: list[Any] = []
    while _has_item(form, (*key, len(items)), item_shape):
        items.append(read_value(form, (*key, len(items)), item_shape))
    return items


def _has_item(form: QueryDict, key: Key, shape: Shape) -> bool:
    """Each item of a list posts a hidden input under its own key. An effect's has the kind of the effect."""
    posted = _typed(form, key)
    return posted in EFFECTS if shape.kind == "effect" else bool(posted)


def _read_by_id(form: QueryDict, key: Key, shape: Shape) -> dict[str, Any]:
    items = {}
    for item_id in form.getlist(input_name(key)):
        if not re.fullmatch(r"[a-z][a-z0-9_]*", item_id):
            continue
        if shape.keys.choices and item_id not in shape.keys.choices:
            continue
        item = read_value(form, (*key, item_id), shape.item)
        if item != "":
            items[item_id] = item
    return items
