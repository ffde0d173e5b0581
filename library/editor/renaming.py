"""What a new name leaves behind: the short name, the name in the other language, and rules written in prose."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from django.contrib import messages
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _

from library.reference import articles_mentioning
from rules.schema.book import Book
from rules.words import fold

LANGUAGES = ("ru", "en")
MAX_MENTIONS = 12
ALIKE = 0.8
"""Names as alike as this are one name with its spelling corrected."""


@dataclass(frozen=True)
class OldName:
    field: str
    language: str
    words: str


def names_left_behind(before: Any, after: Any) -> list[OldName]:
    """The other names of a renamed item that its author did not touch."""
    if not before or not any(_replaced_names(before, after)):
        return []
    left = []
    for field in ("name", "short"):
        for language, words in before.get(field, {}).items():
            if words and after[field][language] == words:
                left.append(OldName(field, language, words))
    return left


def clear(item: Any, names: list[OldName]) -> None:
    """The new name then stands in for each."""
    for name in names:
        item[name.field][name.language] = ""


def report_mentions(request: HttpRequest, before: Any, after: Any, book: Book) -> None:
    """Rules written in prose do not follow a new name, so the author is told where the old one remains."""
    if not before:
        return
    for language in LANGUAGES:
        old_name = before["name"][language]
        if not old_name or old_name in after["name"][language]:
            continue
        with translation.override(language):
            places = articles_mentioning(book, old_name)
        if places:
            message = _("The old name “%(name)s” is still in the text of: %(places)s.")
            messages.info(request, message % {"name": old_name, "places": ", ".join(places[:MAX_MENTIONS])})


def _replaced_names(before: Any, after: Any) -> Iterator[str]:
    for language in LANGUAGES:
        old = fold(before["name"][language])
        new = fold(after["name"][language])
        if old and new and old not in new and SequenceMatcher(None, old, new).ratio() < ALIKE:
            yield old
