"""What the room's panel shows of one sheet."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.rendering.cards import log_regions
from campaigns.rendering.moves import move_list_region
from campaigns.rendering.regions import Group
from campaigns.rendering.sheets import whole_sheet_group
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer
from rules.sheet.kinds import kind_of


@dataclass(frozen=True)
class SheetPanel(ViewModel):
    template = "sheets/panel.html"

    campaign_id: str
    key: str
    sheet: SafeString
    moves: SafeString | None


@dataclass(frozen=True)
class HistoryPanel(ViewModel):
    template = "sheets/history.html"

    name: str
    cards: SafeString


@dataclass(frozen=True)
class TextConflict(ViewModel):
    """Someone else changed a text while the reader was typing it."""

    template = "sheets/conflict.html"

    sentence: str
    theirs: str


def sheet_panel(viewer: Viewer, key: str) -> SheetPanel:
    visible = viewer.visible_sheet(key)
    moves = None
    if visible.editable and kind_of(visible.sheet).fights:
        moves = move_list_region(viewer, key, "open-moves").element()
    return SheetPanel(viewer.campaign_id, key, whole_sheet_group(viewer, key, "open").element(), moves)


def history_panel(viewer: Viewer, key: str) -> HistoryPanel:
    name = viewer.sheet(key).name
    return HistoryPanel(name, Group("history", log_regions(viewer, sheet_key=key)).element())
