"""What another version of a rulebook does to the sheets that were filled in under this one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from rules.authoring import words
from rules.authoring.drafts import differences
from rules.schema.base import Text
from rules.schema.book import Book
from rules.schema.introspection import Key, value_at
from rules.sheet.fields import Field, field_at
from rules.sheet.values import shown
from rules.state import Sheet, blank
from rules.words import Words

Fate = Literal["hidden", "returns", "out_of_range", "unarmed", "starts"]
MAX_STEP = 80


@dataclass(frozen=True)
class Consequence:
    fate: Fate
    label: Words
    value: Words


def consequences(old: Book, new: Book, sheet: Sheet, known: Collection[str]) -> Iterator[Consequence]:
    """`known` holds the counters that the campaign has ever had."""
    for path, value in sheet.values.items():
        before, after = _holder(old, sheet, path), _holder(new, sheet, path)
        if before and not after:
            yield Consequence("hidden", before.label, shown(old, before, path, value))
        elif after and not before:
            yield Consequence("returns", after.label, shown(new, after, path, value))
        elif before and after and _fits(before, value) and not _fits(after, value):
            yield Consequence("out_of_range", after.label, shown(old, before, path, value))
        elif before and before.shape == "arm" and value.get("base") in old.weapons.keys() - new.weapons.keys():
            yield Consequence("unarmed", before.label, shown(old, before, path, value))
    for path, value in openings(new, sheet, known).items():
        if field := field_at(new, sheet.kind, path):
            yield Consequence("starts", field.label, value)


def openings(new: Book, sheet: Sheet, known: Collection[str]) -> dict[str, int]:
    """The starting values of counters that are new. One that comes back keeps what it had, even if that is 0."""
    starts = blank(new, "character").items() if sheet.kind == "character" else ()
    return {path: start for path, start in starts if path.partition(".")[2] not in known and not sheet.has(path)}


def changed_places(old: Book, new: Book) -> list[Text]:
    """Where two versions differ, down to the item. Personal moves are left out: their owners may be secret."""
    before, after = old.model_dump(mode="json"), new.model_dump(mode="json")
    places: list[Text] = []
    for key in dict.fromkeys(_item(key) for key in differences(before, after)):
        draft = after if value_at(after, key) is not None else before
        if not _is_personal(draft, key):
            trails = {language: words.trail(key, draft, language) for language in ("ru", "en")}
            places.append(Text(**{language: " › ".join(s[:MAX_STEP] for s in t) for language, t in trails.items()}))
    return places


def _holder(book: Book, sheet: Sheet, path: str) -> Field | None:
    """The field that shows this value, if the book has one."""
    field = field_at(book, sheet.kind, path)
    if not field or field.quiet or (field.shape == "choice" and sheet.values[path] not in field.choices):
        return None
    return field


def _fits(field: Field, value: Any) -> bool:
    return field.shape not in ("number", "signed") or field.least <= value <= field.most


def _item(key: Key) -> Key:
    return key[: 3 if key[0] in ("harm", "fire", "advancement") else 2]


def _is_personal(draft: Any, key: Key) -> bool:
    perk = key[-1] if key[0] == "perks" else value_at(draft, (*key, "perk"))
    return bool(perk and value_at(draft, ("perks", perk, "personal")))
