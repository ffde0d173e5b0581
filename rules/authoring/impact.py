"""What another version of a rulebook does to the sheets that were filled in under this one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from rules.authoring.drafts import Draft
from rules.schema.book import Book
from rules.schema.introspection import Key, value_at
from rules.sheet.fields import Field, field_at
from rules.sheet.values import shown
from rules.state import Sheet, counter_values
from rules.words import Words

ConsequenceKind = Literal["hidden", "returns", "out_of_range", "unarmed", "starts"]


@dataclass(frozen=True)
class Consequence:
    kind: ConsequenceKind
    label: Words
    value: Words


def consequences(old: Book, new: Book, sheet: Sheet, known: Collection[str]) -> Iterator[Consequence]:
    """`known` holds the counters that the campaign has ever had."""
    for path in sheet.values:
        if consequence := _consequence_for(old, new, sheet, path):
            yield consequence
    for path, value in new_counter_values(new, sheet, known).items():
        if field := field_at(new, sheet.kind, path):
            yield Consequence("starts", field.label, value)


def new_counter_values(new: Book, sheet: Sheet, known: Collection[str]) -> dict[str, int]:
    """The starting values of new counters, by path. A counter that comes back keeps what it had, even if that is 0."""
    starts = {key: counter.start for key, counter in new.counters.items() if key not in known and not counter.supply}
    values = counter_values(new, sheet.kind, starts)
    return {path: start for path, start in values.items() if start and not sheet.has(path)}


def _consequence_for(old: Book, new: Book, sheet: Sheet, path: str) -> Consequence | None:
    value = sheet.values[path]
    before = _field_showing(old, sheet, path)
    after = _field_showing(new, sheet, path)
    if not before:
        return Consequence("returns", after.label, shown(new, after, value)) if after else None
    if not after:
        return Consequence("hidden", before.label, shown(old, before, value))
    if _fits(before, value) and not _fits(after, value):
        return Consequence("out_of_range", after.label, shown(old, before, value))
    if before.shape == "arm" and value.get("base") in old.weapons and value["base"] not in new.weapons:
        return Consequence("unarmed", before.label, shown(old, before, value))
    return None


def _field_showing(book: Book, sheet: Sheet, path: str) -> Field | None:
    """The field that shows this value, if the rulebook has one."""
    field = field_at(book, sheet.kind, path)
    if not field or field.quiet:
        return None
    if field.shape == "choice" and sheet.values[path] not in field.choices:
        return None
    return field


def _fits(field: Field, value: Any) -> bool:
    return field.shape not in ("number", "signed") or field.least <= value <= field.most


def is_personal_item(draft: Draft, key: Key) -> bool:
    """Whether the key names a personal perk, or the move that one gives."""
    perk = key[-1] if key[:1] == ("perks",) else value_at(draft, (*key, "perk"))
    return bool(perk and value_at(draft, ("perks", perk, "personal")))
