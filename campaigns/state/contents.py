"""A sheet as a cache key. A snapshot takes these over from the one before it, so a write costs only what it changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rules import caching
from rules.state import Sheet, World


@dataclass(frozen=True, slots=True)
class SheetContents:
    """Unfiltered. Two are equal if their sheets hold the same."""

    text: str
    sheet: Sheet = field(compare=False)
    is_secret: bool = field(compare=False)
    seats: tuple[str, ...] = field(compare=False)
    """Its owner, borrower and author."""


@caching.derived.memoise
def without_counters(contents: SheetContents) -> SheetContents:
    sheet = contents.sheet
    prefix = Sheet.counters.at("")
    values = {path: value for path, value in sheet.values.items() if not path.startswith(prefix)}
    uncounted = Sheet(sheet.key, sheet.kind, values)
    return replace(contents, text=repr(uncounted), sheet=uncounted)


def contents_of(world: World, earlier: Mapping[str, SheetContents]) -> dict[str, SheetContents]:
    contents = {}
    for key, sheet in world.items():
        known = earlier.get(key)
        if known is None or known.sheet is not sheet:
            known = SheetContents(repr(sheet), sheet, sheet.is_secret, (sheet.owner, sheet.deputy, sheet.author))
        contents[key] = known
    return contents
