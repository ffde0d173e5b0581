"""The rulebook that the editor's pages work on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language

from library import store
from library.editor.keys import input_name, label_of
from rules.authoring.drafts import Draft
from rules.schema.introspection import Key


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class EditTarget:
    """A rulebook that is open for editing."""

    digest: str
    url: str
    """The address of the contents page. The other pages are under it."""
    save: Callable[[str, str], HttpResponse | None]
    """Takes the new text and the address to go to next. Returns None if another edit was saved in the meantime."""
    context: dict[str, Any]
    """Has `layout`, the template that the pages extend."""
    consequences: Callable[[str], list[Any]] = lambda _source: []
    """What a new text would do to sheets, for library/consequences.html. If there is any, the author must confirm."""

    def edit_url(self, key: Key) -> str:
        return f"{self.url}edit/{input_name(key)}/" if key else f"{self.url}edit/"

    def delete_url(self, key: Key) -> str:
        return f"{self.url}delete/{input_name(key)}/"

    def order_url(self, section: Key) -> str:
        return f"{self.url}order/{input_name(section)}/"

    def edit_link(self, key: Key, draft: Draft) -> Link:
        return Link(label_of(key, draft), self.edit_url(key))

    def render(self, request: HttpRequest, template: str, status: int = 200, **context: Any) -> HttpResponse:
        book = store.book_of(self.digest)
        shared = {"contents_url": self.url, "book_name": book.name.in_language(get_language()), "accent": book.accent}
        return render(request, template, shared | self.context | context, status=status)
