"""A rulebook's contents page, with a link to each form."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language

from library import store
from library.editor.keys import FIRE_TABLE, GENERAL_SECTIONS, ITEM_SECTIONS, input_name, label_of, page_of, place_of
from library.editor.target import EditTarget, Link
from rules.authoring.drafts import Draft
from rules.authoring.faults import cause
from rules.authoring.items import NEW
from rules.loading import warnings_of
from rules.schema.introspection import Key, value_at

FIRST_SECTIONS = (
    "playbooks",
    "moves",
    "stats",
    "counters",
    "traits",
    "perks",
    "procedures",
    "weapons",
    "tags",
    "presets",
)
FIRE_TABLE_SECTIONS = ("weapons", "tags")
"""A rulebook with no fire table has no use for these."""


@dataclass(frozen=True)
class ItemSection:
    id: str
    label: str
    links: list[Link]
    new_url: str
    order_url: str


@dataclass(frozen=True)
class GeneralSection:
    link: Link
    absent: bool


@dataclass(frozen=True)
class IdlePart:
    link: Link
    cause: str
    line: int | None


def contents(
    request: HttpRequest, target: EditTarget, template: str = "library/contents.html", **context: Any
) -> HttpResponse:
    draft = store.draft_of(target.digest)
    return target.render(
        request,
        template,
        idle_parts=list(_idle_parts(target, draft)),
        item_sections=list(_item_sections(target, draft)),
        general_sections=list(_general_sections(target, draft)),
        add_fire_table_url="" if draft["fire"] else target.edit_url(FIRE_TABLE),
        **context,
    )


def _idle_parts(target: EditTarget, draft: Draft) -> Iterator[IdlePart]:
    for warning in warnings_of(store.source_of(target.digest)):
        link = Link(place_of(warning.key, draft), target.edit_url(page_of(warning.key)))
        yield IdlePart(link, cause(warning, get_language()), warning.line)


def _item_sections(target: EditTarget, draft: Draft) -> Iterator[ItemSection]:
    for key in sorted(ITEM_SECTIONS, key=_position):
        items = value_at(draft, key)
        if items is None:
            continue
        if key[0] in FIRE_TABLE_SECTIONS and not items and not draft["fire"]:
            continue
        links = [target.edit_link((*key, item_id), draft) for item_id in items]
        order_url = target.order_url(key) if len(items) > 1 else ""
        yield ItemSection(input_name(key), label_of(key, draft), links, target.edit_url((*key, NEW)), order_url)


def _position(key: Key) -> int:
    return FIRST_SECTIONS.index(key[0]) if key[0] in FIRST_SECTIONS else len(FIRST_SECTIONS)


def _general_sections(target: EditTarget, draft: Draft) -> Iterator[GeneralSection]:
    for key in GENERAL_SECTIONS:
        absent = value_at(draft, key) is None
        if key == FIRE_TABLE and absent:
            continue
        yield GeneralSection(target.edit_link(key, draft), absent)
