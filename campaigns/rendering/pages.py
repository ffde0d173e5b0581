"""Which regions make up a player's room and the GM's dashboard."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.events.open_decisions import late_writers
from campaigns.rendering.cards import log_regions
from campaigns.rendering.decisions import decision_regions
from campaigns.rendering.moves import move_list_region
from campaigns.rendering.regions import Group, Region, Regions
from campaigns.rendering.room_forms import composer, new_character_form, new_enemy_form
from campaigns.rendering.scene import bond_grid, ranges, scene_heading
from campaigns.rendering.sheet_cards import sheet_card_region
from campaigns.rendering.sheets import whole_sheet_group
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer, VisibleSheet
from rules.sheet.kinds import stage_kinds
from rules.state import FIGHTERS, TABLE

# The names by which a page introduces itself in the address of its socket.
ROOM = "room"
SPECTATORS_ROOM = "spectator"
DASHBOARD = "table"


@dataclass(frozen=True)
class CampaignTitle(ViewModel):
    template = "room/title.html"

    name: str


@dataclass(frozen=True)
class LivePage:
    name: str
    seq: int
    regions: dict[str, SafeString]
    """The HTML of each region, by its id."""
    has_fire: bool
    has_ranges: bool


def page_of(viewer: Viewer) -> str:
    """Each role has a page of its own, so a change of role reloads it."""
    if viewer.gm:
        return DASHBOARD
    return ROOM if viewer.plays else SPECTATORS_ROOM


def live_page(viewer: Viewer) -> LivePage:
    regions: Regions = [*regions_of(viewer), Group("log", log_regions(viewer))]
    fire = viewer.book.fire
    return LivePage(
        name=page_of(viewer),
        seq=viewer.seq,
        regions={region.id: region.element() for region in regions},
        has_fire=bool(fire),
        has_ranges=bool(fire and fire.ranges),
    )


def regions_of(viewer: Viewer) -> Regions:
    """All but the log."""
    title = Region("title", CampaignTitle(viewer.campaign_name))
    regions = _dashboard_regions(viewer) if viewer.gm else _room_regions(viewer)
    return [title, *regions]


def _room_regions(viewer: Viewer) -> Regions:
    own = (viewer.visible_sheet(key).listed for key in viewer.own_characters())
    played = [sheet.key for sheet in own if sheet.in_play and not sheet.enemy]
    whole_sheets = [whole_sheet_group(viewer, key) for key in played]
    new_character = Region("muster", new_character_form(viewer, has_character=bool(played)))
    move_lists = [move_list_region(viewer, key, titled=len(played) > 1) for key in played]
    return [
        _stage(viewer),
        *decision_regions(viewer),
        Group("mine", [*whole_sheets, new_character]),
        Group("moves", move_lists),
        *_friends_and_enemies(viewer, left_out=played),
        Region("ranges", ranges(viewer)),
        Region("composer", composer(viewer)),
    ]


def _dashboard_regions(viewer: Viewer) -> Regions:
    return [
        _stage(viewer),
        *decision_regions(viewer),
        *_friends_and_enemies(viewer, left_out=[]),
        Region("recruit", new_enemy_form(viewer.directory)),
        Group("moves", [move_list_region(viewer, TABLE)]),
        Region("ranges", ranges(viewer)),
        Region("bonds", bond_grid(viewer)),
        Region("composer", composer(viewer)),
    ]


def _stage(viewer: Viewer) -> Group:
    """The scene's heading, with its clocks and notes under it."""
    heading = Region("scene", scene_heading(viewer.directory, viewer.visible_sheet(TABLE), late_writers(viewer)))
    cards = [sheet_card_region(viewer.directory, visible) for visible in viewer.visible_sheets(*stage_kinds())]
    return Group("stage", [heading, *cards])


def _friends_and_enemies(viewer: Viewer, left_out: list[str]) -> tuple[Group, Group]:
    friends = []
    enemies = []
    for visible in sorted(viewer.visible_sheets(*FIGHTERS), key=_place_in_list):
        if visible.listed.key in left_out:
            continue
        card = sheet_card_region(viewer.directory, visible)
        if visible.listed.enemy:
            enemies.append(card)
        else:
            friends.append(card)
    return Group("friends", friends), Group("enemies", enemies)


def _place_in_list(visible: VisibleSheet) -> tuple[bool, bool, bool]:
    """Characters come first, and whoever is out of the scene or out of play comes last."""
    sheet = visible.sheet
    return not visible.listed.in_play, sheet.absent, not sheet.is_character
