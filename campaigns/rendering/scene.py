"""The regions that show the state of play: the scene's heading, the ranges, and the GM's grid of bonds."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.rendering.sheet_parts import Counter
from campaigns.rendering.view_model import Named, ViewModel, shared
from campaigns.visibility import Directory, Viewer, VisibleSheet
from rules import caching
from rules.sheet.derived import range_between
from rules.sheet.values import WORDS
from rules.state import FIGHTERS, TABLE, Sheet
from sheets.display import Display

# A bond's menu offers one more than the highest bond, and never stops short of this.
LEAST_BOND_OFFERED = 5
# The grid grows with the square of this. A larger party has its bonds only on its sheets.
MOST_IN_BOND_GRID = 12


@dataclass(frozen=True)
class IntelBadge:
    path: str
    label: str
    count: int


@dataclass(frozen=True)
class SceneHeading(ViewModel):
    template = "room/scene.html"

    campaign_id: str
    gm: bool
    operation: str
    title: str
    mission: str
    pins: tuple[Named, ...]
    intel: tuple[IntelBadge, ...]
    counters: tuple[Counter, ...]
    """The party's."""
    missions: int
    """0 in a game that does not count them."""
    closing_move_name: str
    late_names: tuple[str, ...]
    """For a GM: who has yet to make the closing move."""
    next_button: ViewModel | None


@shared
def scene_heading(
    directory: Directory,
    visible_table: VisibleSheet,
    late_names: tuple[str, ...],
    next_button: ViewModel | None,
    plays: bool,
) -> SceneHeading:
    table = visible_table.sheet
    closing_move = directory.book.all_moves.get(directory.book.operations.closing_move or "")
    pins = (Named(key, directory.words(WORDS.validate_python(words))) for key, words in table.pins.items())
    edit_url = reverse("edit_sheet", args=[directory.campaign_id, TABLE]) if plays else ""
    counters = Display(directory.book, table, directory.words).counters
    return SceneHeading(
        campaign_id=directory.campaign_id,
        gm=directory.gm,
        operation=table.operation,
        title=table.scene_title,
        mission=table.mission,
        pins=tuple(pins),
        intel=_intel_badges(directory, table),
        counters=tuple(Counter(item, edit_url) for item in counters),
        missions=table.missions if closing_move else 0,
        closing_move_name=directory.words(closing_move.name) if closing_move else "",
        late_names=late_names,
        next_button=next_button,
    )


def _intel_badges(directory: Directory, table: Sheet) -> tuple[IntelBadge, ...]:
    held = [stock for stock in (Sheet.intel, Sheet.vital_intel) if table.has(stock.path)]
    return tuple(IntelBadge(stock.path, directory.words(stock.label), table.number(stock.path)) for stock in held)


@dataclass(frozen=True)
class RangeRow:
    one: Named
    other: Named
    band: str


@dataclass(frozen=True)
class Ranges(ViewModel):
    """The chase tracker: each pair that has a range, on the ladder of bands."""

    template = "room/ranges.html"

    campaign_id: str
    gm: bool
    bands: tuple[Named, ...]
    rows: tuple[RangeRow, ...]


def range_bands(viewer: Viewer) -> tuple[Named, ...]:
    fire = viewer.book.fire
    if not fire:
        return ()
    return tuple(Named(key, viewer.words(band.name)) for key, band in fire.ranges.items())


def ranges(viewer: Viewer) -> Ranges:
    bands = range_bands(viewer)
    return Ranges(viewer.campaign_id, viewer.gm, bands, _range_rows(viewer) if bands else ())


def _range_rows(viewer: Viewer) -> tuple[RangeRow, ...]:
    fighters = {visible.listed.key: visible for visible in viewer.visible_sheets(*FIGHTERS)}
    rows = []
    for visible in fighters.values():
        for other_key in _keys_at_a_range(visible):
            if other_key in fighters:
                one = visible.sheet
                other = fighters[other_key].sheet
                rows.append(RangeRow(_named(one), _named(other), range_between(viewer.book, one, other)))
    return tuple(rows)


@caching.derived.memoise
def _keys_at_a_range(visible: VisibleSheet) -> tuple[str, ...]:
    return tuple(visible.sheet.ranges)


@dataclass(frozen=True)
class BondCell:
    other: Named
    value: int


@dataclass(frozen=True)
class BondRow:
    character: Named
    cells: tuple[BondCell, ...]


@dataclass(frozen=True)
class BondGrid(ViewModel):
    template = "room/bonds.html"

    campaign_id: str
    title: str = ""
    offered_values: range = range(0)
    rows: tuple[BondRow, ...] = ()


def bond_grid(viewer: Viewer) -> BondGrid:
    rules = viewer.book.bonds
    characters = [visible.sheet for visible in viewer.visible_sheets("character")]
    party = [sheet for sheet in characters if sheet.in_play and not sheet.enemy]
    if not rules or not 2 <= len(party) <= MOST_IN_BOND_GRID:
        return BondGrid(viewer.campaign_id)
    columns = [_named(sheet) for sheet in party]
    rows = []
    for sheet in party:
        bonds = sheet.bonds
        rows.append(BondRow(_named(sheet), tuple(BondCell(other, bonds[other.key]) for other in columns)))
    highest = max(cell.value for row in rows for cell in row.cells)
    lowest = min(cell.value for row in rows for cell in row.cells)
    lowest_offered = max(min(lowest - 1, -LEAST_BOND_OFFERED), rules.min)
    highest_offered = min(max(highest + 1, LEAST_BOND_OFFERED), rules.max)
    return BondGrid(
        campaign_id=viewer.campaign_id,
        title=_("%(bond)s: who with whom") % {"bond": viewer.words(rules.name)},
        offered_values=range(lowest_offered, highest_offered + 1),
        rows=tuple(rows),
    )


def _named(sheet: Sheet) -> Named:
    return Named(sheet.key, sheet.name)
