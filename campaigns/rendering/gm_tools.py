"""The forms that a GM opens in the dashboard's panel."""

from dataclasses import dataclass

from campaigns.events.open_decisions import late_writers, open_titles
from campaigns.events.preview_tokens import operation_token, scene_token
from campaigns.rendering.scene import range_bands
from campaigns.rendering.view_model import Named, ViewModel
from campaigns.visibility import Viewer
from rules.engine.scenes import closing_move_makers
from rules.schema.moves import Move
from rules.state import FIGHTERS, TABLE, Sheet

TOOLS = ("scene", "scene_end", "operation", "harm", "ask", "clock", "range")
OPEN_TITLES_LISTED = 10


@dataclass(frozen=True)
class Fighter:
    key: str
    name: str
    is_character: bool
    is_enemy: bool
    is_absent: bool
    is_hidden: bool


@dataclass(frozen=True)
class GmTool(ViewModel):
    name: str
    """One of `TOOLS`."""
    campaign_id: str
    scene_title: str
    scene_token: str
    operation: str
    operation_token: str
    is_between_operations: bool
    has_mission: bool
    missions: int
    fighters: tuple[Fighter, ...]
    askable_moves: tuple[Named, ...]
    open_titles: tuple[str, ...]
    closing_move_name: str
    closing_names: tuple[str, ...]
    """Who would be asked for the closing move if the operation were closed now."""
    late_names: tuple[str, ...]
    """Who has yet to make it for an earlier operation."""
    pool_names: tuple[str, ...]
    range_bands: tuple[Named, ...]
    has_stress: bool

    def template_name(self) -> str:
        return f"room/tools/{self.name}.html"

    def context(self) -> dict[str, object]:
        return vars(self) | {"in_scene": [fighter for fighter in self.fighters if not fighter.is_absent]}


def gm_tool(viewer: Viewer, name: str) -> GmTool:
    book = viewer.book
    table = viewer.sheet(TABLE)
    world = {TABLE: table} | {sheet.key: sheet for sheet in viewer.sheets("character")}
    closing_move = book.all_moves.get(book.operations.closing_move or "")
    askable = (Named(key, viewer.words(move.name)) for key, move in book.all_moves.items() if _is_askable(move))
    return GmTool(
        name=name,
        campaign_id=viewer.campaign_id,
        scene_title=table.scene_title,
        scene_token=scene_token(table),
        operation=table.operation,
        operation_token=operation_token(table),
        is_between_operations=bool(table.operation_number and not table.operation),
        has_mission=bool(table.mission),
        missions=table.missions,
        fighters=tuple(_fighter(sheet) for sheet in viewer.sheets(*FIGHTERS) if sheet.in_play),
        askable_moves=tuple(askable),
        open_titles=open_titles(viewer, OPEN_TITLES_LISTED),
        closing_move_name=viewer.words(closing_move.name) if closing_move else "",
        closing_names=tuple(sheet.name for sheet in closing_move_makers(book, world)),
        late_names=late_writers(viewer),
        pool_names=tuple(viewer.words(counter.name) for counter in book.counters.values() if counter.pool),
        range_bands=range_bands(viewer),
        has_stress=bool(book.harm.stress),
    )


def _is_askable(move: Move) -> bool:
    """Any character can make it."""
    return move.listed and not move.gm_only and not move.perk and "character" in move.actors


def _fighter(sheet: Sheet) -> Fighter:
    return Fighter(
        key=sheet.key,
        name=sheet.name,
        is_character=sheet.is_character,
        is_enemy=sheet.enemy,
        is_absent=sheet.absent,
        is_hidden=sheet.hidden,
    )
