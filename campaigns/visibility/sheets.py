"""Filtering a sheet. The result depends only on the sheet's contents and a `SheetAccess`, so readers can share it."""

from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from campaigns.state.mentions import Exposure, exposure_of
from campaigns.state.snapshot import CampaignSnapshot
from campaigns.visibility.fields import field_in, may_see, names_hidden_sheet, without_hidden_source
from library import store
from rules import caching
from rules.sheet.derived import fate
from rules.state import Sheet, SheetKind
from rules.words import Words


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
    holding: str
    unit: str
    ride: str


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


@dataclass(frozen=True)
class SheetContents:
    """An unfiltered sheet as a cache key: two are equal if they hold the same."""

    text: str
    sheet: Sheet = field(compare=False)


_contents: WeakKeyDictionary[CampaignSnapshot, dict[str, SheetContents]] = WeakKeyDictionary()


def contents_of_sheets(snapshot: CampaignSnapshot) -> dict[str, SheetContents]:
    """They are kept for as long as the snapshot is, whose size allows for them."""
    if snapshot not in _contents:
        _contents[snapshot] = {key: SheetContents(repr(sheet), sheet) for key, sheet in snapshot.world.items()}
    return _contents[snapshot]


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
    filtered = filter_sheet(contents.sheet, access)
    return VisibleSheet(
        sheet=filtered,
        listed=_listed(filtered),
        editable=access.gm or access.keeps,
        detailed=shows_detail(contents.sheet, access),
        fate=fate(store.book_of(access.version), contents.sheet),
    )


def _listed(sheet: Sheet) -> ListedSheet:
    return ListedSheet(
        key=sheet.key,
        kind=sheet.kind,
        name=sheet.name,
        removed=sheet.removed,
        prepared=sheet.prepared,
        in_play=sheet.in_play,
        enemy=sheet.enemy,
        holding=sheet.holding,
        unit=sheet.unit,
        ride=sheet.ride,
    )
