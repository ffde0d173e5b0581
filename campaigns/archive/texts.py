"""Names and texts in a file are tidied as if they had been typed, since a file may have been edited by hand."""

from typing import Any

from rules.schema.book import Book
from rules.sheet.fields import field_at
from rules.sheet.values import UNSTORABLE, read_text
from rules.state import SheetKind, without_empty


def one_line(text: Any) -> Any:
    """Anything but a text is left for the checks to refuse."""
    if not isinstance(text, str):
        return text
    return " ".join(UNSTORABLE.sub("", text).split())


def with_tidy_texts(book: Book, kind: SheetKind, values: dict[str, Any]) -> dict[str, Any]:
    tidied = {path: _tidied(book, kind, path, value) for path, value in values.items()}
    return without_empty(tidied)


def _tidied(book: Book, kind: SheetKind, path: str, value: Any) -> Any:
    field = field_at(book, kind, path)
    if not field:
        return value
    if field.is_long_text and isinstance(value, str) and len(value) <= field.most:
        return read_text(value, field.label, field.most)
    if field.shape == "text" and not field.is_long_text:
        return one_line(value)
    if field.shape == "arm" and isinstance(value, dict) and "name" in value:
        return value | {"name": one_line(value["name"])}
    return value
