"""Which regions make up a player's room and the GM's dashboard."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.event_kinds.payloads import STREAMS
from campaigns.events.description import Description
from campaigns.events.open_decisions import late_writers
from campaigns.events.streams import STORY
from campaigns.events.unread import Unread
from campaigns.rendering.composer import composer
from campaigns.rendering.decisions import decision_regions
from campaigns.rendering.dossier import scene_entry_regions, stage_regions
from campaigns.rendering.fighter_lists import fighter_lists
from campaigns.rendering.maps import map_regions
from campaigns.rendering.moves import move_list_region
from campaigns.rendering.recap import recap_region
from campaigns.rendering.regions import Group, Region, Regions
from campaigns.rendering.room_forms import new_character_form, new_enemy_form
from campaigns.rendering.running_scene import next_scene_button, scene_secrets
from campaigns.rendering.scene import bond_grid, ranges, scene_heading
from campaigns.rendering.sheets import whole_sheet_group
from campaigns.rendering.story import Opening, StoryEvent, opening_of, stream_at
from campaigns.rendering.turns import own_turn_region
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer
from rules.state import TABLE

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
    openings: dict[str, Opening]
    """By stream."""
    opens_at_sheet: bool
    has_fire: bool
    has_ranges: bool


def page_of(viewer: Viewer) -> str:
    """Each role has a page of its own, so a change of role reloads it."""
    if viewer.gm:
        return DASHBOARD
    return ROOM if viewer.plays else SPECTATORS_ROOM


def live_page(viewer: Viewer, linked: Description | None = None) -> LivePage:
    """`linked` is the event that the page's address names."""
    unread = Unread(viewer)
    openings: dict[str, Opening] = {stream: opening_of(unread, stream, linked) for stream in STREAMS}
    streams = [stream_at(viewer, stream, opening.seq) for stream, opening in openings.items()]
    regions: Regions = [*regions_of(viewer), recap_region(unread, openings["story"]), *streams]
    fire = viewer.book.fire
    return LivePage(
        name=page_of(viewer),
        seq=viewer.seq,
        regions={region.id: region.element() for region in regions},
        openings=openings,
        opens_at_sheet=_opens_at_sheet(viewer, streams, openings),
        has_fire=bool(fire),
        has_ranges=bool(fire and fire.ranges),
    )


def _opens_at_sheet(viewer: Viewer, streams: list[Group], openings: dict[str, Opening]) -> bool:
    """A phone opens at the story where people write one. A table that only rolls dice begins at the sheet."""
    if page_of(viewer) != ROOM:
        return False
    if not _played_characters(viewer):
        return True
    if any(opening.unread_count for opening in openings.values()):
        return False
    models = [member.model for stream in streams for member in stream.members if isinstance(member, Region)]
    events = [model.story for model in models if isinstance(model, StoryEvent)]
    return not any(event.post and event.stream == STORY for event in events)


def regions_of(viewer: Viewer) -> Regions:
    """All but the streams."""
    title = Region("title", CampaignTitle(viewer.campaign_name))
    regions = _dashboard_regions(viewer) if viewer.gm else _room_regions(viewer)
    return [title, own_turn_region(viewer), *regions, *map_regions(viewer)]


def _played_characters(viewer: Viewer) -> list[str]:
    own = (viewer.visible_sheet(key).listed for key in viewer.own_characters())
    return [sheet.key for sheet in own if sheet.in_play and not sheet.enemy]


def _room_regions(viewer: Viewer) -> Regions:
    played = _played_characters(viewer)
    whole_sheets = [whole_sheet_group(viewer, key) for key in played]
    new_character = Region("muster", new_character_form(viewer, has_character=bool(played)))
    move_lists = [move_list_region(viewer, key, titled=len(played) > 1) for key in played]
    return [
        *_stage(viewer),
        *decision_regions(viewer),
        Group("mine", [*whole_sheets, new_character]),
        Group("moves", move_lists),
        *fighter_lists(viewer, played),
        Region("ranges", ranges(viewer)),
        Region("composer", composer(viewer)),
    ]


def _dashboard_regions(viewer: Viewer) -> Regions:
    return [
        *_stage(viewer),
        *decision_regions(viewer),
        *fighter_lists(viewer, played=[]),
        Region("secrets", scene_secrets(viewer)),
        Region("recruit", new_enemy_form(viewer.directory.of_characters)),
        Group("moves", [move_list_region(viewer, TABLE)]),
        Region("ranges", ranges(viewer)),
        Region("bonds", bond_grid(viewer)),
        Region("composer", composer(viewer)),
    ]


def _stage(viewer: Viewer) -> Regions:
    """The scene's heading, its clocks and notes, and its entries of the dossier."""
    table = viewer.visible_sheet(TABLE)
    heading = Region(
        "scene", scene_heading(viewer.directory, table, late_writers(viewer), next_scene_button(viewer), viewer.plays)
    )
    return [heading, Group("stage", stage_regions(viewer)), Group("scene_entries", scene_entry_regions(viewer))]
