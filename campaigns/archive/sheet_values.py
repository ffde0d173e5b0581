"""Checking the values of an archive's sheets against its own rulebooks, so that no page can later fail on them."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from typing import Any

from django.utils.translation import get_language
from pydantic import ConfigDict, TypeAdapter

from campaigns.archive.engine_models import check_phrases
from campaigns.archive.faults import Place, fault, missing, no_such_field, too_many, unknown, validated, wrong_value
from rules.schema.base import MAX_COUNT, Part
from rules.schema.book import Book
from rules.sheet.fields import Field, field_at, linked_kinds
from rules.sheet.values import read_value
from rules.state import CarriedWeapon, Sheet, SheetKind
from rules.words import Refusal, render

MAX_PATHS = 2000
"""More than a sheet can be given by hand, since moves add their own."""


@cache
def _adapter_for(stored_as: Any) -> TypeAdapter[Any]:
    """A plain type is checked strictly. A model has its own settings, which no adapter may override."""
    if isinstance(stored_as, type) and issubclass(stored_as, Part):
        return TypeAdapter(stored_as)
    return TypeAdapter(stored_as, config=ConfigDict(strict=True))


@dataclass(frozen=True)
class ValueChecker:
    """Holds all that a value may refer to."""

    books: Mapping[str, Book]
    """By digest."""
    kinds: Mapping[str, SheetKind]
    """Of each sheet, by key."""
    seats: Container[str]

    def check_sheet(self, sheet: Sheet, version: str, place: Place) -> None:
        if not sheet.name:
            raise missing((*place, Sheet.name.path))
        if len(sheet.values) > MAX_PATHS:
            raise too_many(place, MAX_PATHS)
        for path, value in sheet.values.items():
            self.check_value(sheet.kind, path, value, version, (*place, path))

    def check_value(
        self, kind: SheetKind, path: str, value: Any, version: str, place: Place, in_log: bool = False
    ) -> None:
        """A value stays when the house rule that allowed it is dropped, so it passes if any rulebook allows it."""
        refusals = []
        for book in chain([self.books[version]], self.books.values()):
            field = field_at(book, kind, path)
            if not field:
                continue
            if in_log:
                field = _with_widest_range(field)
            try:
                self._check_field(book, field, path, value, place)
            except Refusal as refusal:
                refusals.append(refusal)
            else:
                return
        if refusals:
            raise refusals[0]
        raise no_such_field(place)

    def _check_field(self, book: Book, field: Field, path: str, value: Any, place: Place) -> None:
        if field.other and field.other not in self.kinds:
            raise unknown(place, field.other)
        if value is None and path != Sheet.rulebook.path:
            return
        _check_type(book, field, value, place)
        if not self._reference_exists(field, path, value):
            raise unknown(place, value)

    def _reference_exists(self, field: Field, path: str, value: Any) -> bool:
        if field.shape == "sheet":
            return self.kinds.get(value) in linked_kinds(field)
        if field.shape == "seat":
            return value in self.seats
        if path == Sheet.rulebook.path:
            return value in self.books
        return True


def check_weapons(book: Book, sheet: Sheet, place: Place) -> None:
    """A campaign may still hold a weapon that its rules have dropped, but a newcomer may not bring one."""
    for number, stored in sheet.weapons.items():
        weapon = CarriedWeapon.model_validate(stored)
        its_place = (*place, Sheet.weapons.at(number))
        if weapon.base and weapon.base not in book.weapons:
            raise unknown(its_place, weapon.base)
        if not weapon.base and not weapon.name:
            raise missing((*its_place, "name"))
        for tag in weapon.tags:
            if tag not in book.tags:
                raise unknown(its_place, tag)


def _with_widest_range(field: Field) -> Field:
    """The log only prints an old number, and the rules may since have narrowed its range."""
    if field.shape in ("number", "signed"):
        return replace(field, least=-MAX_COUNT, most=MAX_COUNT)
    return field


def _check_type(book: Book, field: Field, value: Any, place: Place) -> None:
    if field.stored_as:
        adapter = _adapter_for(field.stored_as)
        check_phrases(validated(adapter.validate_python, value, place), place)
        return
    if field.shape == "record":
        return
    try:
        read = read_value(book, field, value)
    except Refusal as refusal:
        raise fault(place, render(refusal.words, get_language())) from None
    # `read_value` also takes what a form sends, such as "2" for 2. A file must hold the stored type.
    if type(read) is not type(value):
        raise wrong_value(place)
