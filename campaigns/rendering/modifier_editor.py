"""The GM's forms for the modifiers and loans on one sheet."""

from dataclasses import dataclass
from typing import get_args

from campaigns.rendering.view_model import Named, ViewModel
from rules.schema.modifiers import Span
from rules.sheet.kinds import kind_of
from rules.state import Sheet
from rules.words import say
from sheets.display import Display
from sheets.items import Item


@dataclass(frozen=True)
class LastingRow:
    item: Item
    until: str
    is_loan: bool
    bonus: int
    dice: int


@dataclass(frozen=True)
class ModifierEditor(ViewModel):
    template = "sheets/modifier_editor.html"

    key: str
    edit_url: str
    rows: tuple[LastingRow, ...]
    spans: tuple[Named, ...]
    moves: tuple[Named, ...]
    """Those with a check that this sheet can make."""
    can_shoot: bool


def modifier_editor(display: Display, edit_url: str) -> ModifierEditor | None:
    sheet = display.sheet
    if not kind_of(sheet).fights:
        return None
    moves = {
        move_id: move
        for move_id, move in display.book.all_moves.items()
        if move.roll and sheet.kind in move.actors and (not move.perk or move.perk in sheet.perks)
    }
    return ModifierEditor(
        key=sheet.key,
        edit_url=edit_url,
        rows=tuple(_row(sheet, item) for item in display.lasting),
        spans=tuple(Named(span, display.words(say(f"until_{span}"))) for span in get_args(Span)),
        moves=tuple(Named(move_id, display.words(move.name)) for move_id, move in moves.items()),
        can_shoot=bool(display.book.fire),
    )


def _row(sheet: Sheet, item: Item) -> LastingRow:
    stored = sheet.values[item.path]
    return LastingRow(
        item=item,
        until=stored.get("until", "scene"),
        is_loan=item.path.startswith(Sheet.loans.at("")),
        bonus=stored.get("bonus", 0),
        dice=stored.get("dice", 0),
    )
