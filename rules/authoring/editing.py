"""Changes values in a TOML text and leaves the rest of it, comments included, as its author wrote it.

tomlkit is given one statement at a time: it is slow on a whole rulebook, and cannot always add to a section that is
spread over dotted keys and several headers.
"""

from collections.abc import Iterator
from typing import Any

import tomlkit

from rules.authoring.outline import Statement, statements
from rules.schema.introspection import Key, is_within


def with_value(source: str, key: Key, value: Any) -> str:
    """The text with this value at a key, or without the key if the value is None."""
    if not source.endswith("\n"):
        source += "\n"
    outline = statements(source)
    for statement in outline:
        holds_key = not statement.is_header and is_within(key, statement.key)
        is_deleted = value is None and statement.key == key
        if holds_key and not is_deleted:
            edited = _edit_statement(source, statement, key, value)
            return source[: statement.start] + edited + source[statement.end :]

    old = [statement for statement in outline if is_within(statement.key, key)]
    rest = _without(source, old)
    if value is None:
        return _keep_section(rest, key[:-1])
    if _are_dotted_keys_of_one_section(old):
        first = old[0]
        lines = _lines(key[len(first.section) :], value)
        return rest[: first.start] + "".join(lines) + rest[first.start :]
    return _insert(rest, key, value)


def _are_dotted_keys_of_one_section(found: list[Statement]) -> bool:
    sections = {statement.section for statement in found}
    return len(sections) == 1 and not any(statement.is_header for statement in found)


def _edit_statement(source: str, statement: Statement, key: Key, value: Any) -> str:
    document = tomlkit.parse(source[statement.start : statement.end])
    *parents, last = key[len(statement.section) :]
    container: Any = document
    for name in parents:
        if isinstance(name, str) and name not in container:
            container[name] = tomlkit.inline_table()
        container = container[name]
    if value is None:
        container.pop(last, None)
    else:
        container[last] = tomlkit.value(_inline(value))
    return tomlkit.dumps(document)


def _without(source: str, old: list[Statement]) -> str:
    for statement in reversed(old):
        source = source[: statement.start] + source[statement.end :]
    return source


def _keep_section(source: str, key: Key) -> str:
    """Write a section as empty if no statement implies it any more."""
    if any(is_within(statement.key, key) for statement in statements(source)):
        return source
    return _insert(source, key, {})


def _insert(source: str, key: Key, value: Any) -> str:
    outline = statements(source)
    if _gets_header(key, value):
        # It goes after its last sibling, because the order of a section's items is their order on the page.
        siblings = [statement for statement in outline if is_within(statement.key, key[:-1])]
        section = (siblings or outline)[-1].section
        lines = ["\n", f"[{_dotted(key)}]\n"]
        for name, item in value.items():
            lines += _lines((name,), item)
    else:
        enclosing = [statement.section for statement in outline if is_within(key, statement.section)]
        section = max(enclosing, key=len, default=())
        lines = list(_lines(key[len(section) :], value))
    end_of_section = max((statement.end for statement in outline if statement.section == section), default=0)
    return source[:end_of_section] + "".join(lines) + source[end_of_section:]


def _gets_header(key: Key, value: Any) -> bool:
    """A named item and a top-level section do, unless they are in a list."""
    if not isinstance(value, dict) or any(isinstance(name, int) for name in key):
        return False
    is_text = bool(value) and value.keys() <= {"ru", "en"}
    return "name" in value or (len(key) == 1 and not is_text)


def _lines(key: Key, value: Any) -> Iterator[str]:
    """A flat value takes one line. A nested one takes a line with a dotted key for each of its parts."""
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
