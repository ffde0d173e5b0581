"""What differs between two versions of a rulebook, in words for the table: the place, the old value and the new."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.authoring import words
from rules.authoring.drafts import Draft, differences
from rules.schema.introspection import BOOK, Key, Shape, fields_of, settled, shape_at, value_at

NOTHING = "–"
MAX_LABEL = 80
UNTOLD_KEYS = ("do", "name", "text", "starter")
"""A section's description starts with its name and text, and then lists its other keys."""


@dataclass(frozen=True)
class Change:
    key: Key
    place: str
    old: str
    new: str
    """Either value is empty where that version has nothing at this place."""


def changes(old: Draft, new: Draft, language: str, within: Key = ()) -> list[Change]:
    return [_change_at(key, old, new, language) for key in _changed_keys(old, new, within)]


def place_of(key: Key, draft: Draft, language: str) -> str:
    """The labels of all that leads to a key, such as "Weapons › Knife › Damage dice"."""
    return " › ".join(label[:MAX_LABEL] for label in words.breadcrumbs(key, draft, language))


def _changed_keys(old: Draft, new: Draft, within: Key) -> Iterator[Key]:
    shape = shape_at(within, new) or BOOK
    for key in differences(value_at(old, within), value_at(new, within), into_lists=True, shape=shape, key=within):
        if _shape(key, new).kind == "row":
            faces = zip(value_at(old, key), value_at(new, key), strict=True)
            yield from ((*key, index) for index, (before, after) in enumerate(faces) if before != after)
        else:
            yield key


def _change_at(key: Key, old: Draft, new: Draft, language: str) -> Change:
    place = place_of(key, old if value_at(new, key) is None else new, language)
    before = value_in_words(key, old, language)
    after = value_in_words(key, new, language)
    if before == after:
        # Only the words for readers of the other language have changed.
        other_language = "en" if language == "ru" else "ru"
        before = value_in_words(key, old, other_language)
        after = value_in_words(key, new, other_language)
    return Change(key, place, before, after)


def value_in_words(key: Key, draft: Draft, language: str) -> str:
    value = value_at(draft, key)
    if value is None:
        return ""
    shape = _shape(key, draft)
    match shape.kind:
        case "text":
            return words.name_of(value, language)
        case "flag":
            return words.for_choice("", "yes" if value else "no", language)
        case "number":
            return str(value).replace("-", "−")
        case "choice" | "reference":
            return _label(key, shape, value, draft, language)
        case "list" | "row":
            gap = "; " if shape.item.kind in ("part", "effect") else ", "
            return gap.join(value_in_words((*key, index), draft, language) for index in range(len(value)))
        case "by_id":
            return "; ".join(_item_in_words((*key, item_id), shape, draft, language) for item_id in value)
        case "part":
            return _section_in_words(key, shape, draft, language)
    return str(value)


def _shape(key: Key, draft: Draft) -> Shape:
    return settled(shape_at(key, draft) or BOOK, value_at(draft, key))


def _label(key: Key, shape: Shape, value: str, draft: Draft, language: str) -> str:
    """What a choice, or the item that an id refers to, is called."""
    if shape.kind == "choice":
        return words.for_choice(str(key[-1]), value, language)
    return words.name_of(words.referred_items(key, shape, draft).get(value), language) or value


def _item_in_words(key: Key, section: Shape, draft: Draft, language: str) -> str:
    value = value_in_words(key, draft, language)
    if section.keys.kind == "word":
        return value
    return f"{_label(key, section.keys, str(key[-1]), draft, language)} {value}".strip()


def _section_in_words(key: Key, shape: Shape, draft: Draft, language: str) -> str:
    section = value_at(draft, key)
    name = words.for_effect(section["do"], language).label if "do" in section else words.name_of(section, language)
    heading = ": ".join(filter(None, [name, words.name_of(section.get("text"), language)]))
    settings = []
    for field in fields_of(shape.model).values():
        if field.name not in UNTOLD_KEYS and section[field.name] != field.default:
            label = words.for_field(shape.model, field.name, language).label
            settings.append(f"{label}: {value_in_words((*key, field.name), draft, language) or NOTHING}")
    if not settings:
        return heading
    return f"{heading} ({'; '.join(settings)})".strip()
