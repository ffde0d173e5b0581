"""Writes a draft back into the TOML text that it came from."""

import tomllib
from typing import Any

from rules.authoring.drafts import (
    Draft,
    differences,
    draft_of,
    reordered,
)
from rules.authoring.editing import with_value
from rules.authoring.ordering import with_order
from rules.schema.introspection import BOOK, Shape, fields_of, settled, shape_at, value_at


def write_draft(source: str, draft: Draft) -> str:
    """The source, changed to say what a draft says. The result is not checked."""
    for key in differences(draft_of(source), draft, into_lists=True):
        shape = shape_at(key, draft) or BOOK
        source = with_value(source, key, _without_defaults(shape, value_at(draft, key)))
    for key in list(reordered(tomllib.loads(source), draft)):
        source = with_order(source, key, list(value_at(draft, key)))
    return source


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
