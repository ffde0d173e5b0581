"""Changes values in a TOML text and leaves the rest of it, comments included, as its author wrote it.

tomlkit is given one statement at a time: it is slow on a whole rulebook, and cannot always add to a table that is
spread over dotted keys and several headers.
"""

from collections.abc import Iterator
from typing import Any

import tomlkit

from rules.authoring.outline import Statement, statements
from rules.schema.introspection import Key


def with_value(source: str, key: Key, value: Any) -> str:
    """The text with this value at a key; without the key if the value is None."""
    source = source if source.endswith("\n") else f"{source}\n"
    outline = statements(source)
    for holder in outline:
        if not holder.is_header and _under(holder.key, key) and (value is not None or holder.key != key):
            return source[: holder.start] + _restated(source, holder, key, value) + source[holder.end :]
    old = [statement for statement in outline if _under(key, statement.key)]
    if value is None:
        return _with_parent(_without(source, old), key[:-1])
    if old and not any(statement.is_header for statement in old) and len({s.table for s in old}) == 1:
        rest = _without(source, old)
        return rest[: old[0].start] + "".join(_lines(key[len(old[0].table) :], value)) + rest[old[0].start :]
    return _inserted(_without(source, old), key, value)


def _under(table: Key, key: Key) -> bool:
    return key[: len(table)] == table


def _restated(source: str, statement: Statement, key: Key, value: Any) -> str:
    document = tomlkit.parse(source[statement.start : statement.end])
    *parents, last = key[len(statement.table) :]
    table: Any = document
    for name in parents:
        if isinstance(name, str) and name not in table:
            table[name] = tomlkit.inline_table()
        table = table[name]
    if value is None:
        table.pop(last, None)
    else:
        table[last] = tomlkit.value(_inline(value))
    return tomlkit.dumps(document)


def _without(source: str, old: list[Statement]) -> str:
    for statement in reversed(old):
        source = source[: statement.start] + source[statement.end :]
    return source


def _with_parent(source: str, key: Key) -> str:
    """A table that was only implied by its last key must not vanish with it."""
    return source if any(_under(key, found.key) for found in statements(source)) else _inserted(source, key, {})


def _inserted(source: str, key: Key, value: Any) -> str:
    outline = statements(source)
    is_section = isinstance(value, dict) and ("name" in value or (len(key) == 1 and not _is_text(value)))
    if is_section and all(isinstance(name, str) for name in key):
        # After its last sibling, because the order of a table's items is their order on the page.
        sibling = next((s for s in reversed(outline) if _under(key[:-1], s.key)), outline[-1])
        at = max(statement.end for statement in outline if statement.table == sibling.table)
        lines = ["\n", f"[{_dotted(key)}]\n", *(line for name in value for line in _lines((name,), value[name]))]
    else:
        table = max((s.table for s in outline if _under(s.table, key)), key=len, default=())
        at = max((statement.end for statement in outline if statement.table == table), default=0)
        lines = list(_lines(key[len(table) :], value))
    return source[:at] + "".join(lines) + source[at:]


def _lines(key: Key, value: Any) -> Iterator[str]:
    if isinstance(value, dict) and any(isinstance(item, dict | list) and item for item in value.values()):
        for name, item in value.items():
            yield from _lines((*key, name), item)
    else:
        yield f"{_dotted(key)} = {_inline(value)}\n"


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_dotted((name,))} = {_inline(item)}" for name, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())


def _dotted(key: Key) -> str:
    return ".".join(tomlkit.key(str(name)).as_string() for name in key)


def _is_text(value: dict[str, Any]) -> bool:
    return bool(value) and value.keys() <= {"ru", "en"}
