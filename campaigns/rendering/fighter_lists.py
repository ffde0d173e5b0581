"""The lists of friends and enemies. A long one has cards for its newest fighters, and names the rest."""

from dataclasses import dataclass

from django.urls import reverse

from campaigns.rendering.regions import LongGroup, Region, Regions
from campaigns.rendering.sheet_cards import MOST_CARDS, OFF_MAP, OnMap, sheet_card_region
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer, VisibleSheet
from rules import caching
from rules.sheet.derived import attack_move
from rules.state import FIGHTERS, TABLE


@dataclass(frozen=True)
class NameButton(ViewModel):
    """It opens the sheet."""

    template = "sheets/name_button.html"

    campaign_id: str
    key: str
    name: str
    is_hidden: bool
    is_out: bool


class Battlefield:
    """The running scene's map, as far as one reader's cards tell of it."""

    def __init__(self, viewer: Viewer, played: list[str]) -> None:
        scene_key = viewer.visible_sheet(TABLE).sheet.running_scene
        zones = viewer.scene_members(scene_key, "zone") if scene_key else ()
        self.zone_names = {zone.sheet.key: zone.sheet.name for zone in zones}
        self.attack_url = ""
        attacker = next((key for key in played if not viewer.visible_sheet(key).fate), None)
        move_id = attack_move(viewer.book, viewer.visible_sheet(attacker).sheet) if attacker and zones else ""
        if move_id:
            self.attack_url = f"{reverse('move', args=[viewer.campaign_id, move_id])}?actor={attacker}"

    def place_of(self, visible: VisibleSheet) -> OnMap:
        sheet = visible.sheet
        if visible.listed.absent or not self.zone_names:
            return OFF_MAP
        is_target = self.attack_url and sheet.enemy and not visible.fate
        attack_url = f"{self.attack_url}&target={sheet.key}" if is_target else ""
        return OnMap(self.zone_names.get(sheet.zone, ""), attack_url)


def fighter_lists(viewer: Viewer, played: list[str]) -> Regions:
    """Friends who are out of the scene are in the reserve, and such enemies are offstage.

    `played` are the reader's own characters, which are shown whole elsewhere.
    """
    lists: dict[str, list[VisibleSheet]] = {"friends": [], "reserve": [], "enemies": [], "offstage": []}
    for visible in viewer.visible_sheets(*FIGHTERS):
        if visible.listed.key not in played:
            lists[_list_of(visible)].append(visible)
    battlefield = Battlefield(viewer, played)
    return [_fighter_list(viewer, battlefield, list_id, fighters) for list_id, fighters in lists.items()]


def _list_of(visible: VisibleSheet) -> str:
    if visible.listed.enemy:
        return "offstage" if visible.listed.absent else "enemies"
    return "reserve" if visible.listed.absent else "friends"


def _fighter_list(viewer: Viewer, battlefield: Battlefield, list_id: str, fighters: list[VisibleSheet]) -> LongGroup:
    newest_first = fighters[::-1]
    with_cards = set(sorted(newest_first, key=_place_in_list)[:MOST_CARDS])
    members: Regions = []
    names: Regions = []
    campaign_id = viewer.campaign_id
    for visible in sorted(fighters, key=_place_in_list):
        if visible in with_cards:
            members.append(sheet_card_region(viewer.directory, visible, battlefield.place_of(visible)))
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
