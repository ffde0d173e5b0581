"""The lists of friends and enemies. A long one has cards for its newest fighters, and names the rest."""

from dataclasses import dataclass

from campaigns.rendering.regions import LongGroup, Region, Regions
from campaigns.rendering.sheet_cards import MOST_CARDS, sheet_card_region
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer, VisibleSheet
from rules import caching
from rules.state import FIGHTERS


@dataclass(frozen=True)
class NameButton(ViewModel):
    """It opens the sheet."""

    template = "sheets/name_button.html"

    campaign_id: str
    key: str
    name: str
    is_hidden: bool
    is_out: bool


def fighter_lists(viewer: Viewer, left_out: list[str]) -> Regions:
    """Friends who are out of the scene are in the reserve, and such enemies are offstage."""
    lists: dict[str, list[VisibleSheet]] = {"friends": [], "reserve": [], "enemies": [], "offstage": []}
    for visible in viewer.visible_sheets(*FIGHTERS):
        if visible.listed.key not in left_out:
            lists[_list_of(visible)].append(visible)
    return [_fighter_list(viewer, list_id, fighters) for list_id, fighters in lists.items()]


def _list_of(visible: VisibleSheet) -> str:
    if visible.listed.enemy:
        return "offstage" if visible.listed.absent else "enemies"
    return "reserve" if visible.listed.absent else "friends"


def _fighter_list(viewer: Viewer, list_id: str, fighters: list[VisibleSheet]) -> LongGroup:
    newest_first = fighters[::-1]
    with_cards = set(sorted(newest_first, key=_place_in_list)[:MOST_CARDS])
    members: Regions = []
    names: Regions = []
    campaign_id = viewer.campaign_id
    for visible in sorted(fighters, key=_place_in_list):
        if visible in with_cards:
            members.append(sheet_card_region(viewer.directory, visible))
        else:
            names.append(_name_region(campaign_id, visible))
    if names:
        members.append(LongGroup(f"{list_id}-names", names))
    return LongGroup(list_id, members)


def _place_in_list(visible: VisibleSheet) -> tuple[bool, bool]:
    """Characters come first, and whoever is out of play comes last."""
    return not visible.listed.in_play, visible.listed.kind != "character"


@caching.derived.memoise
def _name_region(campaign_id: str, visible: VisibleSheet) -> Region:
    sheet = visible.sheet
    return Region(f"name-{sheet.key}", NameButton(campaign_id, sheet.key, sheet.name, sheet.hidden, bool(visible.fate)))
