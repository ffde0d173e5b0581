"""Turns what the parser and the validator report into faults, and faults into sentences."""

import re
import tomllib
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic_core import ErrorDetails

from rules.schema.base import Text
from rules.schema.introspection import EFFECTS, Key, Shape, fields_of, shape_at, value_at
from rules.schema.references import Fault

# The start of a parser's message, and the fault that it means.
SYNTAX = {
    ("Cannot ", "Duplicate"): "book_twice",
    ("Illegal character", "Unterminated", "Found invalid character", "Expected \"'", "Expected '\""): "book_quotes",
    ("Unescaped", "Invalid hex", "Escaped character"): "book_backslash",
    ("Unclosed", "Expected ']"): "book_brackets",
    ("Invalid value", "Expected newline"): "book_unquoted",
    ("Expected '='", "Invalid statement", "Invalid initial"): "book_not_a_key",
}
# The kind of a validator's error, and the fault that it means.
VALIDATION = {
    "missing": "book_missing",
    "empty_name": "book_empty_name",
    "string_pattern_mismatch": "book_bad_id",
    "string_too_long": "book_text_too_long",
    "greater_than_equal": "book_too_small",
    "less_than_equal": "book_too_large",
    "too_long": "book_too_many",
    "too_short": "book_too_few",
    "union_tag_not_found": "book_no_do",
}
MAX_QUOTED = 60
"""The most characters of an author's text that a message repeats."""


def syntax_fault(error: ValueError, source: str) -> Fault:
    message = str(error)
    code = next((code for starts, code in SYNTAX.items() if message.startswith(starts)), "book_syntax")
    if place := re.search(r"at line (\d+), column (\d+)\)$", message):
        line, column = map(int, place.groups())
        character = source.split("\n")[line - 1][column - 1 : column]
        if character == "\N{NO-BREAK SPACE}":
            code = "book_odd_space"
        return Fault(code, line=line)
    if message.endswith("end of document)"):
        last_line = source.rstrip().count("\n") + 1
        return Fault(code, line=last_line)
    return Fault(code)


def validation_fault(error: ErrorDetails, data: dict[str, Any]) -> Fault:
    key = _key_in_file(error["loc"], data)
    kind = error["type"]
    context = error.get("ctx", {})
    shape = shape_at(key, data) or Shape("word")
    if kind == "empty_name":
        key = (*key, "name")
    if kind in VALIDATION:
        limit = next((context[name] for name in ("ge", "le", "max_length", "min_length") if name in context), "")
        return Fault(VALIDATION[kind], key, {"limit": limit})
    if kind == "extra_forbidden":
        return _unknown_key_fault(key, data)
    if kind == "union_tag_invalid":
        return _choice_fault((*key, "do"), error["input"]["do"], ", ".join(EFFECTS))
    if kind == "literal_error":
        if key == ("format",) and type(error["input"]) is not int:
            return Fault("book_expects_number", key)
        known = [f'"{choice}"' if isinstance(choice, str) else str(choice) for choice in shape.choices]
        return _choice_fault(key, error["input"], ", ".join(known))
    if shape.kind == "by_id":
        return Fault("book_expects_table", key)
    return Fault(f"book_expects_{shape.kind}", key)


def _choice_fault(key: Key, found: object, known: str) -> Fault:
    """Only a word or a whole number is repeated: anything else would come out in Python's notation."""
    if isinstance(found, str) or type(found) is int:
        return Fault("book_not_a_choice", key, {"found": str(found), "known": known})
    return Fault("book_expects_choice", key, {"known": known})


def _unknown_key_fault(key: Key, data: dict[str, Any]) -> Fault:
    parent = shape_at(key[:-1], data)
    model = parent.model if parent and parent.kind == "part" else Text
    known = list(fields_of(model))
    typed = str(key[-1]).lower()[:MAX_QUOTED]
    if similar := get_close_matches(typed, known, n=1):
        return Fault("book_mistyped_key", key, {"known": similar[0]})
    return Fault("book_unknown_key", key, {"known": ", ".join(known)})


def cause(fault: Fault, language: str) -> str:
    values = {name: _clipped(value) if name in ("found", "id") else value for name, value in fault.values.items()}
    return _phrases()[fault.code].in_language(language).format(**values)


def sentence(fault: Fault, language: str) -> str:
    """The place of a fault, and then its cause."""
    line = _phrases()["line"].in_language(language).format(line=fault.line) if fault.line else ""
    place = ", ".join(filter(None, [line, dotted(fault.key)]))
    return f"{place}: {cause(fault, language)}" if place else cause(fault, language)


def warning_sentence(fault: Fault, language: str) -> str:
    return f"{_phrases()['warning'].in_language(language)}: {sentence(fault, language)}"


def dotted(key: Key) -> str:
    """A key as an author reads it, with a list's items counted from 1."""
    parts = [f"[{name + 1}]" if isinstance(name, int) else f".{_clipped(name)}" for name in key]
    return "".join(parts).removeprefix(".")


def _clipped(value: str | int) -> str:
    text = str(value)
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]}…"


def _key_in_file(location: Key, data: dict[str, Any]) -> Key:
    """The validator puts an effect's kind after its index, and a marker after a bad id. Neither is in the file."""
    key: Key = ()
    follows_index = False
    for name in location:
        is_effect_kind = follows_index and value_at(data, (*key, "do")) == name
        if not is_effect_kind and name != "[key]":
            key = (*key, name)
        follows_index = isinstance(name, int)
    return key


@cache
def _phrases() -> dict[str, Text]:
    phrases = tomllib.loads(files("rules.authoring").joinpath("faults.toml").read_text("utf-8"))
    return {code: Text.model_validate(words) for code, words in phrases.items()}
