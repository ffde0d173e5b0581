"""Where each key stands in a TOML text, which no parser tells."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass

from rules.schema.introspection import Key

# A string that is never closed runs to the end of its line or of the text, so no match is ever tried twice.
TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.?|"(?!""))*+(?:"{3,5})?|"(?:[^"\\\n]|\\[^\n]?)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+(?:'{3,5})?|'[^'\n]*+'?"""
    r"|\#[^\n]*|[][{}=,.\n]",
    re.DOTALL,
)


@dataclass(frozen=True)
class Statement:
    """A table's header, or a key with its value."""

    key: Key
    table: Key
    """The header that it stands under; for a header, its own key."""
    start: int
    end: int

    @property
    def is_header(self) -> bool:
        return self.key == self.table


def too_deep_at(source: str, limit: int) -> int | None:
    """The line at which brackets or a dotted key first go deeper than the limit. The text need not be valid."""
    depth = dots = 0
    for token in TOKEN.finditer(source):
        mark = token[0][0]
        depth = max(0, depth + (mark in "[{") - (mark in "]}"))
        dots = 0 if mark in "=,\n" else dots + (mark == ".")
        if max(depth, dots) > limit:
            return line_at(source, token.start())
    return None


def line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def statements(source: str) -> list[Statement]:
    """The statements of a valid text. Items of an array of tables have their index in the key."""
    found: list[Statement] = []
    table: Key = ()
    arrays: dict[Key, int] = {}
    for start, equals, end in _spans(source):
        text = source[start:end].strip()
        if text.startswith("["):
            table = _header_key(_names(tomllib.loads(text)), text.startswith("[["), arrays)
            found.append(Statement(table, table, start, end))
        elif equals is not None:
            found.append(Statement((*table, *_names(tomllib.loads(source[start:equals] + "=0"))), table, start, end))
    return found


def nearest(outline: list[Statement], key: Key) -> Statement | None:
    """The first statement that shares the most with a key."""
    for length in range(len(key), 0, -1):
        for statement in outline:
            if statement.key[:length] == key[:length]:
                return statement
    return None


def _spans(source: str) -> Iterator[tuple[int, int | None, int]]:
    """The start, first equals sign and end of each line, with the lines of one value taken together."""
    start = depth = 0
    equals = None
    for token in TOKEN.finditer(source + "\n"):
        mark = token[0][0]
        depth += (mark in "[{") - (mark in "]}")
        if mark == "=" and equals is None:
            equals = token.start()
        elif mark == "\n" and not depth:
            yield start, equals, token.end()
            start, equals = token.end(), None


def _names(nested: object) -> Iterator[str]:
    while isinstance(nested, dict) and nested:
        [(name, nested)] = nested.items()
        yield name


def _header_key(names: Iterator[str], appends: bool, arrays: dict[Key, int]) -> Key:
    key: Key = ()
    for name in names:
        key = (*key, arrays[key], name) if key in arrays else (*key, name)
    if not appends:
        return key
    arrays[key] = arrays.get(key, -1) + 1
    return (*key, arrays[key])
