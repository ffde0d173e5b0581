"""Finds where each key is in a TOML text. The parsers do not report positions."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass

from rules.schema.introspection import Key, is_within

# A string that is never closed runs to the end of its line or of the text, so no match is ever tried twice.
TOKEN = re.compile(
    r'''"""(?:[^"\\]|\\.?|"(?!""))*+(?:"{3,5})?|"(?:[^"\\\n]|\\[^\n]?)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+(?:'{3,5})?|'[^'\n]*+'?"""
    r"|\#[^\n]*|[][{}=,.\n]",
    re.DOTALL,
)


@dataclass(frozen=True)
class Statement:
    """A section's header, or a key with its value."""

    key: Key
    section: Key
    """The key of the header above it. For a header, its own key."""
    start: int
    end: int

    @property
    def is_header(self) -> bool:
        return self.key == self.section


def too_deep_at(source: str, limit: int) -> int | None:
    """The line at which brackets or a dotted key first go deeper than the limit. The text need not be valid."""
    depth = 0
    dots = 0
    for token in TOKEN.finditer(source):
        mark = token[0][0]
        if mark in "[{":
            depth += 1
        elif mark in "]}":
            depth = max(depth - 1, 0)
        elif mark == ".":
            dots += 1
        elif mark in "=,\n":
            dots = 0
        if max(depth, dots) > limit:
            return line_at(source, token.start())
    return None


def line_at(source: str, offset: int) -> int:
    return source.count("\n", 0, offset) + 1


def statements(source: str) -> list[Statement]:
    """The statements of a valid text. Under a `[[header]]`, keys include the index of the item."""
    found: list[Statement] = []
    section: Key = ()
    arrays: dict[Key, int] = {}
    for start, equals, end in _spans(source):
        text = source[start:end].strip()
        if text.startswith("["):
            section = _header_key(_names(text), text.startswith("[["), arrays)
            found.append(Statement(section, section, start, end))
        elif equals is not None:
            names = _names(source[start:equals] + "= 0")
            found.append(Statement((*section, *names), section, start, end))
    return found


def nearest(outline: list[Statement], key: Key) -> Statement | None:
    """The first statement whose key has the longest beginning in common with this key."""
    for length in range(len(key), 0, -1):
        for statement in outline:
            if is_within(statement.key, key[:length]):
                return statement
    return None


def _spans(source: str) -> Iterator[tuple[int, int | None, int]]:
    """The start, first equals sign and end of each line, with the lines of one value taken together."""
    start = 0
    depth = 0
    equals = None
    for token in TOKEN.finditer(source + "\n"):
        mark = token[0][0]
        if mark in "[{":
            depth += 1
        elif mark in "]}":
            depth -= 1
        elif mark == "=" and equals is None:
            equals = token.start()
        elif mark == "\n" and not depth:
            yield start, equals, token.end()
            start = token.end()
            equals = None


def _names(statement: str) -> Iterator[str]:
    """The parts of the dotted key of one statement, without their quotes."""
    nested: object = tomllib.loads(statement)
    while isinstance(nested, dict) and nested:
        [(name, nested)] = nested.items()
        yield name


def _header_key(names: Iterator[str], appends: bool, arrays: dict[Key, int]) -> Key:
    """`arrays` has the index of the last item of each `[[header]]` so far. `appends` adds an item to this one."""
    key: Key = ()
    for name in names:
        if key in arrays:
            key = (*key, arrays[key])
        key = (*key, name)
    if not appends:
        return key
    arrays[key] = arrays.get(key, -1) + 1
    return (*key, arrays[key])
