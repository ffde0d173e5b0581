"""Which keys of a rulebook have a page of their own, and what the pages call them."""

from django.utils.translation import get_language

from rules.authoring import changes, words
from rules.authoring.drafts import Draft
from rules.authoring.items import NEW, item_sections
from rules.schema.book import Book
from rules.schema.introspection import Key, Shape, fields_of

ITEM_SECTIONS = tuple(item_sections())
"""Sections such as `weapons`, in which each item has a page."""
GENERAL_SECTIONS = tuple((name,) for name, field in fields_of(Book).items() if field.shape.kind == "part")
"""Sections such as `harm`, which have one page each."""
FIRE_TABLE = ("fire",)


def input_name(key: Key) -> str:
    """The dotted key that names an input, and a page in its address."""
    return ".".join(map(str, key))


def is_item(key: Key) -> bool:
    return key[:-1] in ITEM_SECTIONS


def is_new(key: Key) -> bool:
    return key[-1:] == (NEW,)


def is_editable(key: Key) -> bool:
    """The version of the format and the kind of an effect are not."""
    return key[-1] not in ("format", "do")


def is_on_parents_form(key: Key, shape: Shape) -> bool:
    """Whether the form of the section that holds a key has a control for it."""
    has_own_page = key in ITEM_SECTIONS or (len(key) == 1 and shape.kind == "part")
    return is_editable(key) and not has_own_page


def page_of(key: Key) -> Key:
    """The key whose page has the control for this key."""
    for section in ITEM_SECTIONS:
        if key[: len(section)] == section and key != section:
            return key[: len(section) + 1]
    return key[:1] if len(key) > 1 else ()


def label_of(key: Key, draft: Draft) -> str:
    return words.breadcrumbs(key, draft, get_language())[-1]


def place_of(key: Key, draft: Draft) -> str:
    return changes.place_of(key, draft, get_language())
