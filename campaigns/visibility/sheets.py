"""Filtering a sheet. The result depends only on the sheet's contents and a `SheetAccess`, so readers can share it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from campaigns.state.contents import SheetContents
from campaigns.state.mentions import Exposure, exposure_of
from campaigns.visibility.fields import field_in, may_see, names_hidden_sheet, without_hidden_source
from library import store
from rules import caching
from rules.sheet.derived import fate
from rules.sheet.entry_links import linked_entries
from rules.state import Sheet, SheetKind
from rules.words import Words

WORD = re.compile(r"\w+")


class SheetAccess(NamedTuple):
    """Everything that the filter knows of a reader when it filters one sheet."""

    version: str
    """The digest of the rulebook that declares the sheet's fields."""
    gm: bool
    keeps: bool
    hidden: frozenset[str]
    """The keys of the sheets that the reader may not know of."""
    confided: bool = False
    """The sheet is hidden, but shown to this reader."""


class ListedSheet(NamedTuple):
    """What the views of other sheets may show of this one. It is made from the filtered sheet."""

    key: str
    kind: SheetKind
    name: str
    removed: bool
    prepared: bool
    in_play: bool
    enemy: bool
    absent: bool
    holding: str
    unit: str
    ride: str
    owner: str
    hidden: bool


@dataclass(frozen=True, eq=False)
class VisibleSheet:
    """A sheet after the filter. Equal inputs to the filter give the same object, so it is compared by identity."""

    sheet: Sheet
    listed: ListedSheet
    editable: bool
    detailed: bool
    """False where the filter has left only the name and the conditions."""
    fate: Words
    """Why it is out of the fight. Everyone is told, even those who may not see the numbers behind it."""
    linked_keys: tuple[str, ...]
    """The other sheets that its values name."""


def filter_sheet(sheet: Sheet, access: SheetAccess) -> Sheet:
    if access.gm:
        return sheet
    exposure: Exposure = "detail" if access.confided else exposure_of(sheet)
    values = {}
    for path, value in sheet.values.items():
        declared = field_in(access.version, sheet.kind, path)
        if not declared or not may_see(declared, exposure, access.keeps):
            continue
        if not names_hidden_sheet(declared, value, access.hidden):
            values[path] = without_hidden_source(value, access.hidden)
    return Sheet(sheet.key, sheet.kind, values)


def shows_detail(sheet: Sheet, access: SheetAccess) -> bool:
    return access.gm or access.keeps or access.confided or exposure_of(sheet) == "detail"


@caching.derived.memoise
def visible_sheet(contents: SheetContents, access: SheetAccess) -> VisibleSheet:
    """A hidden sheet matters only to those that hold its key, so hiding one leaves the rest the same objects."""
    words = {*WORD.findall(contents.text), *linked_entries(contents.text)} if access.hidden else set()
    return _visible_sheet(contents, access._replace(hidden=access.hidden & words))


@caching.derived.memoise
def _visible_sheet(contents: SheetContents, access: SheetAccess) -> VisibleSheet:
    filtered = filter_sheet(contents.sheet, access)
    return VisibleSheet(
        sheet=filtered,
        listed=caching.interned(_listed(filtered)),
        editable=access.gm or access.keeps,
        detailed=shows_detail(contents.sheet, access),
        fate=fate(store.book_of(access.version), contents.sheet),
        linked_keys=tuple(dict.fromkeys(filter(None, _linked_keys(filtered, access.version)))),
    )


def _linked_keys(sheet: Sheet, version: str) -> Iterator[str]:
    for path, value in sheet.values.items():
        declared = field_in(version, sheet.kind, path)
        if declared and declared.links_to:
            yield declared.other or str(value)
        if isinstance(value, dict):
            yield value.get("source") or value.get("against", "")


def _listed(sheet: Sheet) -> ListedSheet:
    return ListedSheet(
        key=sheet.key,
        kind=sheet.kind,
        name=sheet.name,
        removed=sheet.removed,
        prepared=sheet.prepared,
        in_play=sheet.in_play,
        enemy=sheet.enemy,
        absent=sheet.absent,
        holding=sheet.holding,
        unit=sheet.unit,
        ride=sheet.ride,
        owner=sheet.owner,
        hidden=sheet.hidden,
    )
