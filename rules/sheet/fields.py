"""Finding the field at a path. A path that has no field is secret, and nobody can set it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from rules.schema.book import Book
from rules.sheet.book_fields import ORDERS
from rules.sheet.field_types import ANY_FIGHTER, LINE_LENGTH, NAME_LENGTH, TEXT_LENGTH, Field, Group, Privacy
from rules.sheet.kinds import FIGHTERS, KINDS, kind_of
from rules.sheet.model import Sheet, SheetKind

__all__ = [
    "LINE_LENGTH",
    "NAME_LENGTH",
    "ORDERS",
    "TEXT_LENGTH",
    "Field",
    "cloned_values",
    "declared_at",
    "field_at",
    "linked_kinds",
    "long_text_fields",
    "pictures_on",
    "possible_scene_paths",
    "scene_paths",
]

ID = re.compile(r"[a-z0-9_]{1,40}")
PICTURE_IN_TEXT = re.compile(r"(?<=\]\(image:)[a-z0-9]{1,64}")


def declared_at(kind: SheetKind, path: str) -> Field | None:
    """The field or group that a path belongs to, as it is declared. The rulebook may have no such field."""
    return KINDS[kind].by_path.get(path.partition(".")[0])


def field_at(book: Book, kind: SheetKind, path: str) -> Field | None:
    """The field at a path, with the label and range that this rulebook gives it."""
    head, dot, item = path.partition(".")
    field = KINDS[kind].by_path.get(head)
    if field is None:
        return None
    if isinstance(field, Group):
        if not ID.fullmatch(item.replace(".", "_", field.id_parts - 1)):
            return None
        if field.links_to:
            field = replace(field, other=item)
    elif dot:
        return None
    return field.in_book(field, book, item) if field.in_book else field


def linked_kinds(field: Field) -> tuple[SheetKind, ...]:
    """The kinds of sheet that a link may name."""
    return FIGHTERS if field.links_to == ANY_FIGHTER else (field.links_to,)


def cloned_values(sheet: Sheet) -> dict[str, Any]:
    """What a fresh copy of the sheet starts with."""
    values = {}
    for path, value in sheet.values.items():
        field = declared_at(sheet.kind, path)
        if field is None or field.cloned:
            values[path] = value
    return values


def long_text_fields(sheet: Sheet) -> list[Field]:
    """The long texts that this sheet holds, from the most public to the most secret."""
    fields = [field for field in kind_of(sheet).fields if field.is_long_text and sheet.has(field.path)]
    return sorted(fields, key=lambda field: get_args(Privacy).index(field.privacy))


def scene_paths(book: Book, sheet: Sheet) -> list[str]:
    """The paths of this sheet whose values last only as long as the scene, in the order of the kind's fields."""
    paths = []
    for declared in kind_of(sheet).fields:
        for path in _paths_held(sheet, declared):
            field = field_at(book, sheet.kind, path) or declared
            is_scene_bonus = field.shape == "bonus" and sheet.values[path].get("scene")
            if field.cleared_with_scene or is_scene_bonus:
                paths.append(path)
    return paths


def possible_scene_paths(book: Book, sheet: Sheet) -> list[str]:
    """The single values and the conditions that last only as long as the scene, whether the sheet has them or not."""
    paths = [declared.path for declared in kind_of(sheet).fields]
    paths += map(Sheet.conditions.at, book.conditions)
    fields = {path: field_at(book, sheet.kind, path) for path in paths}
    return [path for path, field in fields.items() if field and field.cleared_with_scene and not field.quiet]


def _paths_held(sheet: Sheet, field: Field) -> list[str]:
    if isinstance(field, Group):
        return [field.at(item) for item in field.read(sheet.values)]
    return [field.path] if sheet.has(field.path) else []


def pictures_on(sheet: Sheet) -> list[str]:
    """The ids in its picture fields, and in a scene's text to read aloud."""
    paths = (field.path for field in kind_of(sheet).fields if field.shape == "picture")
    in_text = PICTURE_IN_TEXT.findall(sheet.body) if sheet.kind == "scene" else []
    return [*(sheet.text(path) for path in paths if sheet.has(path)), *in_text]


def pictures_named_in_texts(sheet: Sheet) -> list[str]:
    return [found for field in long_text_fields(sheet) for found in PICTURE_IN_TEXT.findall(sheet.text(field.path))]


def with_picture_ids(sheet: Sheet, new_ids: Mapping[str, str]) -> Sheet:
    """A copy whose picture fields and texts name each picture by its new id, if it has one."""
    copy = sheet.copy()
    for field in kind_of(sheet).fields:
        text = sheet.text(field.path)
        if text and field.shape == "picture":
            copy.values[field.path] = new_ids.get(text, text)
        elif text and field.is_long_text:
            copy.values[field.path] = PICTURE_IN_TEXT.sub(lambda found: new_ids.get(found[0], found[0]), text)
    return copy
