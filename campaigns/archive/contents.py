"""Checking what an archive holds against its own rulebooks, so that no page can later fail on it."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from string import Formatter
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, TypeAdapter

from campaigns.archive.faults import Place, fault, missing, repeated, too_many, unfit, unknown, validated
from campaigns.archive.records import Digest, PortraitRecord, RulebookRecord
from library import store
from rules.loading import BadBook, load
from rules.schema.base import MAX_COUNT, Part, Text
from rules.schema.book import Book
from rules.sheet.fields import Field, field_at
from rules.sheet.values import WORDS, read_value
from rules.state import Bonus, CarriedWeapon, Sheet, SheetKind
from rules.words import Phrase, Refusal, phrases, render

JPEG = b"\xff\xd8\xff"
MAX_PATHS = 2000
"""More than a sheet can be given by hand, since moves add their own."""
MAX_PORTRAIT = 1024 * 1024
LINKED_KINDS = {"unit": "unit", "ride": "vehicle"}


class LastShot(Part):
    weapon: str = ""
    targets: list[str] = []
    factors: list[str] = []


def _strictly(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape, config=ConfigDict(strict=True))


# What the engine keeps on sheets for itself, by the first part of the path.
RECORDS: dict[str, TypeAdapter[Any]] = {
    "portrait": _strictly(Digest),
    "rulebook": _strictly(Digest),
    "last_shot": TypeAdapter(LastShot),
    "lifted": _strictly(list[str]),
    "granted": _strictly(dict[str, int]),
    "rested": _strictly(int),
    "used": _strictly(str),
    "first_bonds": _strictly(str),
    "perks": _strictly(bool | str),
}
SHAPES: dict[str, TypeAdapter[Any]] = {"arm": TypeAdapter(CarriedWeapon), "bonus": TypeAdapter(Bonus), "words": WORDS}


def check_unique(keys: Iterable[tuple[Place, str]]) -> None:
    seen = set()
    for place, key in keys:
        if key in seen:
            raise repeated(place)
        seen.add(key)


def books_in(records: list[RulebookRecord]) -> dict[str, Book]:
    books = {}
    for index, record in enumerate(records):
        try:
            books[record.digest] = load(record.source)
        except BadBook as error:
            raise fault(("rulebooks", index, "source"), store.sentences(error)[0]) from None
        _check_digest(record.digest, record.source.encode(), ("rulebooks", index))
    return books


def check_portraits(records: list[PortraitRecord]) -> None:
    for index, record in enumerate(records):
        if not record.image.startswith(JPEG) or len(record.image) > MAX_PORTRAIT:
            raise unfit(("portraits", index, "image"))
        _check_digest(record.digest, record.image, ("portraits", index))


def _check_digest(digest: str, content: bytes, place: Place) -> None:
    """Rulebooks and portraits are shared between campaigns by digest, so a false one would reach the others."""
    if sha256(content).hexdigest() != digest:
        raise fault((*place, "digest"), _("It is not the SHA-256 of what stands beside it."))


def models_in(value: Any, place: Place) -> Iterator[tuple[Place, BaseModel]]:
    waiting = [(place, value)]
    while waiting:
        place, value = waiting.pop()
        if isinstance(value, tuple | list):
            inner: Any = enumerate(value)
        elif isinstance(value, dict):
            inner = value.items()
        elif isinstance(value, BaseModel):
            yield place, value
            inner = value.__dict__.items()
        else:
            continue
        waiting += [((*place, step), item) for step, item in inner if type(item) not in (str, int, bool, Text) and item]


@cache
def _blanks(code: str) -> set[str]:
    text = phrases()[code]
    return {re.split(r"[.\[]", name)[0] for _text, name, *_rest in Formatter().parse(text.en + text.ru) if name}


def check_phrase(phrase: Phrase, place: Place) -> None:
    if phrase.code not in phrases():
        raise unknown((*place, "code"), phrase.code)
    for name in _blanks(phrase.code) - phrase.values.keys():
        raise missing((*place, "values", name))


@dataclass(frozen=True)
class Contents:
    """What values may refer to."""

    books: Mapping[str, Book]
    kinds: Mapping[str, SheetKind]
    """Of each sheet, by key."""
    seats: Container[str]

    def check_sheet(self, sheet: Sheet, version: str, place: Place) -> None:
        if not sheet.has("name"):
            raise missing((*place, "name"))
        if len(sheet.values) > MAX_PATHS:
            raise too_many(place, MAX_PATHS)
        for path, value in sheet.values.items():
            self.check_value(sheet.kind, path, value, version, (*place, path))

    def check_value(self, kind: SheetKind, path: str, value: Any, version: str, at: Place, past: bool = False) -> None:
        """A value outlives the house rule that allowed it, so any of the rulebooks will do."""
        first = None
        for book in (self.books[version], *self.books.values()):
            if field := field_at(book, kind, path):
                try:
                    return self._check(book, _widened(field) if past else field, path, value, at)
                except Refusal as refusal:
                    first = first or refusal
        raise first or fault(at, _("There is no such field."))

    def _check(self, book: Book, field: Field, path: str, value: Any, place: Place) -> None:
        if field.other and field.other not in self.kinds:
            raise unknown(place, field.other)
        if value is None and path != "rulebook":
            return
        if shape := RECORDS.get(path.partition(".")[0]) or SHAPES.get(field.shape):
            for inner, model in models_in(validated(shape.validate_python, value, place), place):
                if isinstance(model, Phrase):
                    check_phrase(model, inner)
        elif field.shape != "record" and type(_read(book, field, value, place)) is not type(value):
            raise unfit(place)
        if not self._is_there(field, path, value):
            raise unknown(place, value)

    def _is_there(self, field: Field, path: str, value: Any) -> bool:
        if field.shape == "sheet":
            return self.kinds.get(value) == LINKED_KINDS.get(path, "character")
        if field.shape == "seat":
            return value in self.seats
        return path != "rulebook" or value in self.books


def _widened(field: Field) -> Field:
    """The log only prints an old number, and the rules may since have narrowed its range."""
    return replace(field, least=-MAX_COUNT, most=MAX_COUNT) if field.shape in ("number", "signed") else field


def _read(book: Book, field: Field, value: Any, place: Place) -> Any:
    try:
        return read_value(book, field, value)
    except Refusal as refusal:
        raise fault(place, render(refusal.words, get_language())) from None
