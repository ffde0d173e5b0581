"""Puts the items of a section of a TOML text in another order. Each item takes its comments along."""

import tomllib
from collections.abc import Sequence

from rules.authoring.editing import with_value
from rules.authoring.outline import Statement, statements
from rules.schema.introspection import Key, is_within, value_at

Span = tuple[int, int]


def with_order(source: str, section: Key, ids: Sequence[str]) -> str:
    """`ids` has every item of the section."""
    if not source.endswith("\n"):
        source += "\n"
    spans = _spans_of_items(source, section, ids)
    if spans is None:
        return _with_items_written_again(source, section, ids)
    places = sorted(spans.values())
    result = source
    for (start, end), item_id in reversed(list(zip(places, ids, strict=True))):
        item_start, item_end = spans[item_id]
        result = result[:start] + source[item_start:item_end] + result[end:]
    return result


def _spans_of_items(source: str, section: Key, ids: Sequence[str]) -> dict[str, Span] | None:
    """Where each item is, if all are written in one piece and in one style, so that they can change places."""
    outline = statements(source)
    spans = {}
    styles: set[Key | None] = set()
    for item_id in ids:
        key = (*section, item_id)
        indexes = [index for index, statement in enumerate(outline) if is_within(statement.key, key)]
        if not indexes or indexes[-1] - indexes[0] + 1 != len(indexes):
            return None
        item = outline[indexes[0] : indexes[-1] + 1]
        if item[0].is_header:
            styles.add(None)
        else:
            styles.update(statement.section for statement in item)
        spans[item_id] = (_start_with_comments(source, item[0]), item[-1].end)
    return spans if len(styles) == 1 else None


def _start_with_comments(source: str, statement: Statement) -> int:
    start = statement.start
    for line in reversed(source[:start].splitlines(keepends=True)):
        if not line.lstrip().startswith("#"):
            break
        start -= len(line)
    return start


def _with_items_written_again(source: str, section: Key, ids: Sequence[str]) -> str:
    """A new item comes last, so each is taken out and put back in turn."""
    items = value_at(tomllib.loads(source), section)
    for item_id in ids:
        key = (*section, item_id)
        source = with_value(with_value(source, key, None), key, items[item_id])
    return source
