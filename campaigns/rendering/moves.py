"""The list of moves that a sheet can make."""

from dataclasses import dataclass, replace

from django.utils.translation import get_language

from campaigns.rendering.regions import Region
from campaigns.rendering.view_model import ViewModel, shared
from campaigns.visibility import Directory, Viewer, VisibleSheet
from library import store
from rules.caching import interned
from rules.engine import Ledger
from rules.engine.effects.moves import obstacle
from rules.schema.book import Book
from rules.schema.moves import Move, Roll
from rules.state import TABLE, Sheet
from rules.words import Words, render, say, series

MOST_STATS_NAMED = 3


@dataclass(frozen=True)
class MoveButton:
    key: str
    name: str
    terms: str
    obstacle: str
    """Why the move cannot be made now. Empty if it can."""


@dataclass(frozen=True)
class MoveGroup:
    heading: str
    moves: tuple[MoveButton, ...]


@dataclass(frozen=True)
class MoveList(ViewModel):
    template = "room/moves.html"

    campaign_id: str
    actor_key: str
    title: str
    groups: tuple[MoveGroup, ...]


def move_list_region(viewer: Viewer, key: str, prefix: str = "moves", titled: bool = False) -> Region:
    """For a sheet that the viewer may edit."""
    return Region(f"{prefix}-{key}", move_list(viewer, key, titled))


def move_list(viewer: Viewer, key: str, titled: bool) -> MoveList:
    visible = viewer.visible_sheet(key)
    sheet = visible.sheet
    holding_kinds = {kind for counter in viewer.book.counters.values() for kind in counter.sheet_kinds}
    drawn_on = {"unit": sheet.unit, "vehicle": sheet.ride, "table": TABLE}
    keys = [other for kind, other in drawn_on.items() if kind in holding_kinds and other in viewer.sheet_keys(kind)]
    holders = tuple(map(viewer.visible_sheet, keys))
    return _move_list(viewer.directory.around(visible), visible, holders, titled)


@shared
def _move_list(
    directory: Directory, visible: VisibleSheet, holders: tuple[VisibleSheet, ...], titled: bool
) -> MoveList:
    """`holders` are the other sheets whose counters can pay for its moves."""
    book = directory.book
    sheet = visible.sheet
    ledger = Ledger(book, {each.sheet.key: each.sheet for each in (visible, *holders)})
    buttons_by_heading: dict[str, list[MoveButton]] = {}
    for heading, button in _all_buttons(directory.version):
        if not _is_offered(book.all_moves[button.key], sheet, directory.gm):
            continue
        refusal = obstacle(ledger, button.key, sheet)
        offered = replace(button, obstacle=directory.words(refusal.words)) if refusal else button
        buttons_by_heading.setdefault(heading, []).append(offered)
    groups = tuple(MoveGroup(heading, tuple(buttons)) for heading, buttons in buttons_by_heading.items())
    return MoveList(
        campaign_id=directory.campaign_id,
        actor_key="" if sheet.key == TABLE else sheet.key,
        title=sheet.name if titled else "",
        groups=tuple(map(interned, groups)),
    )


@shared
def _all_buttons(version: str) -> list[tuple[str, MoveButton]]:
    """Every move with the heading of its group, in the order of the groups."""
    book = store.book_of(version)
    language = get_language()
    buttons = []
    for group in (*book.groups, None):
        heading = render(book.groups[group], language) if group else ""
        for key, move in book.all_moves.items():
            if move.group == group:
                terms = render(_terms(book, move), language)
                buttons.append((heading, MoveButton(key, render(move.name, language), terms, obstacle="")))
    return buttons


def _is_offered(move: Move, sheet: Sheet, gm: bool) -> bool:
    if not move.listed or (move.gm_only and not gm):
        return False
    if move.perk and move.perk not in sheet.perks:
        return False
    if sheet.status and not move.posthumous:
        return False
    if sheet.key == TABLE:
        return not move.actors
    return sheet.kind in move.actors


def _terms(book: Book, move: Move) -> Words:
    """What a move rolls and costs, in a few words."""
    terms: list[Words] = []
    added = _added_to_roll(book, move.roll) if move.roll else []
    if added:
        terms.append(series(["+", series(added, "/")], ""))
    if move.cost:
        costs = [series([f"−{amount}", book.counters[key].name], " ") for key, amount in move.cost.items()]
        terms.append(series(costs))
    return series(terms, " · ")


def _added_to_roll(book: Book, roll: Roll) -> list[Words]:
    names: list[Words] = []
    if len(roll.stats) <= MOST_STATS_NAMED:
        names += [book.stats[stat].name for stat in roll.stats]
    if roll.stake:
        names.append(book.counters[roll.stake.counter].name)
    match roll.add:
        case "bond":
            names.append(book.bonds.name if book.bonds else "")
        case "wounds":
            names.append(say("wounds"))
        case "rating":
            names.append(book.units.rating)
    return names
