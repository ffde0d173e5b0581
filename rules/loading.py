"""From a rulebook's TOML to a `Book`, or to the list of what is wrong with it."""

import re
import tomllib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import islice
from threading import Lock
from typing import Any
from unicodedata import normalize

from pydantic import ValidationError

from rules import caching
from rules.authoring.faults import sentence, syntax_fault, validation_fault
from rules.authoring.outline import line_at, nearest, statements, too_deep_at
from rules.schema.book import FORMAT, Book
from rules.schema.introspection import Key, children_of
from rules.schema.references import Fault, faults_in
from rules.schema.warnings import warnings_in

MAX_BYTES = 512 * 1024
MAX_DEPTH = 12
MAX_ITEMS = 300
MAX_FAULTS = 50
TOO_BIG = Fault("book_too_big", values={"limit": MAX_BYTES // 1024})
# No database stores a NUL, even one written as an escape, or half of a surrogate pair.
UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]|(?<!\\)(?:\\\\)*+\\(?:u0000|U00000000)")

# Parsing a large file takes tens of megabytes, so a process parses one at a time.
_parsing = Lock()


class BadBook(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def sentences(self, language: str) -> list[str]:
        return [sentence(fault, language) for fault in self.faults]


@cache
def shipped() -> dict[str, str]:
    """The TOML of each rulebook that comes with Muster, by id."""
    paths = sorted(files("rules").joinpath("books").iterdir(), key=lambda path: path.name)
    return {path.name.removesuffix(".toml"): path.read_text("utf-8") for path in paths if path.name.endswith(".toml")}


def decode(content: bytes) -> str:
    """The text of a rulebook's file, the same whether or not it was saved with a BOM and CRLF."""
    if content.removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
        raise BadBook(Fault("book_is_json"))
    if len(content) > MAX_BYTES:
        raise BadBook(TOO_BIG)
    if b"\0" in content:
        raise BadBook(Fault("book_utf16"))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadBook(Fault("book_not_utf8", line=content.count(b"\n", 0, error.start) + 1)) from None
    return normalize("NFC", re.sub(r"\r\n?", "\n", text))


@caching.rulebooks.memoise
def load(source: str) -> Book:
    with _parsing:
        return _load(source)


def _load(source: str) -> Book:
    data = _parse(source)
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise _located(source, [Fault("book_newer_format", ("format",), {"found": version, "known": FORMAT})])
    checked = _checked(data)
    if isinstance(checked, Book):
        return checked
    raise _located(source, checked)


def warnings_of(source: str) -> tuple[Fault, ...]:
    """What cannot do anything in a rulebook that loads, each with its line."""
    warnings = list(islice(warnings_in(load(source)), MAX_FAULTS))
    return _located(source, warnings).faults if warnings else ()


def faults_of(data: dict[str, Any]) -> list[Fault]:
    """What is wrong with a rulebook that is given as plain data."""
    checked = _checked(data)
    return [] if isinstance(checked, Book) else checked


def _checked(data: dict[str, Any]) -> Book | list[Fault]:
    if crowded := next(_crowded(data), None):
        return [crowded]
    try:
        book = Book.model_validate(data)
    except ValidationError as error:
        return [validation_fault(details, data) for details in _causes(error)]
    return list(islice(faults_in(book), MAX_FAULTS)) or book


def _parse(source: str) -> dict[str, Any]:
    if len(source.encode(errors="replace")) > MAX_BYTES:
        raise BadBook(TOO_BIG)
    if found := UNSTORABLE.search(source):
        raise BadBook(Fault("book_bad_character", line=line_at(source, found.start())))
    # Before parsing, which recurses on brackets and is quadratic in the length of a dotted key.
    if line := too_deep_at(source, MAX_DEPTH):
        raise BadBook(Fault("book_too_deep", values={"limit": MAX_DEPTH}, line=line))
    try:
        data = tomllib.loads(source)
    except ValueError as error:
        raise BadBook(syntax_fault(error, source)) from None
    if not data:
        raise BadBook(Fault("book_empty"))
    return data


def _crowded(value: object, key: Key = ()) -> Iterator[Fault]:
    """Every page of a campaign walks its rulebook's sections, so none may be huge."""
    if isinstance(value, dict | list):
        if len(value) > MAX_ITEMS:
            yield Fault("book_too_many", key, {"limit": MAX_ITEMS})
        for name, item in children_of(value):
            yield from _crowded(item, (*key, name))


def _causes(error: ValidationError) -> list[Any]:
    """The errors worth showing. Pydantic also reports a list with a bad item as too short, which would mislead."""
    errors = error.errors(include_url=False)[:MAX_FAULTS]
    parents: set[Key] = set()
    for details in errors:
        key = details["loc"]
        parents.update(key[:length] for length in range(len(key)))
    return [details for details in errors if details["type"] != "too_short" or details["loc"] not in parents]


def _located(source: str, faults: Iterable[Fault]) -> BadBook:
    """The faults, each with the line of the statement nearest to its key."""
    outline = statements(source)
    located = []
    for fault in faults:
        statement = nearest(outline, fault.key)
        located.append(replace(fault, line=line_at(source, statement.start)) if statement else fault)
    return BadBook(*located)
