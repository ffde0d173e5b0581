"""What differs between two versions of a rulebook, in words for the table: the place, the old value and the new."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from rules.authoring import words
from rules.authoring.drafts import Draft, differences, reordered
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

    @property
    def section(self) -> str:
        """The first label of its place, such as "Weapons"."""
        return self.place.partition(" › ")[0]


def changes(old: Draft, new: Draft, language: str) -> list[Change]:
    found = [_change_at(key, old, new, language) for key in _changed_keys(old, new)]
    for key in reordered(old, new):
        place = f"{place_of(key, new, language)} › {words.for_choice('', 'order', language)}"
        found.append(Change(key, place, order_in_words(key, old, language), order_in_words(key, new, language)))
    return found


def order_in_words(section: Key, draft: Draft, language: str) -> str:
    return ", ".join(words.name_of(item, language) for item in (value_at(draft, section) or {}).values())


def place_of(key: Key, draft: Draft, language: str) -> str:
    """The labels of all that leads to a key, such as "Weapons › Knife › Damage dice"."""
    return " › ".join(label[:MAX_LABEL] for label in words.breadcrumbs(key, draft, language))


def _changed_keys(old: Draft, new: Draft) -> Iterator[Key]:
    for key in differences(old, new, into_lists=True):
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
        case "cell":
            return words.for_cell(value, language)
        case "list" | "row":
            gap = "; " if shape.item.kind in ("part", "effect") else ", "
            return gap.join(value_in_words((*key, index), draft, language) for index in range(len(value)))
        case "by_id":
            return "; ".join(_item_in_words((*key, item_id), shape, draft, language) for item_id in value)
        case "part":
            return _section_in_words(key, draft, language)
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


def _section_in_words(key: Key, draft: Draft, language: str) -> str:
    section = value_at(draft, key)
    name = words.for_effect(section["do"], language).label if "do" in section else words.name_of(section, language)
    heading = ": ".join(filter(None, [name, words.name_of(section.get("text"), language)]))
    settings = settings_in_words(key, draft, language)
    return f"{heading} ({settings})" if heading and settings else heading or settings


def settings_in_words(key: Key, draft: Draft, language: str, without: Collection[str] = ()) -> str:
    """The keys of a section that differ from their defaults, besides its name and text."""
    section = value_at(draft, key)
    model = _shape(key, draft).model
    settings = []
    for field in fields_of(model).values():
        if field.name in (*UNTOLD_KEYS, *without) or section[field.name] == field.default:
            continue
        label = words.for_field(model, field.name, language).label
        value = value_in_words((*key, field.name), draft, language) or NOTHING
        settings.append(f"{label} ({value})" if field.shape.kind == "part" else f"{label}: {value}")
    return "; ".join(settings)
