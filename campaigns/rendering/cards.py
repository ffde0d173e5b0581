"""The log's cards."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.events.description import Description
from campaigns.events.log import read_log
from campaigns.rendering.regions import Region, Regions
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer

# The panel opens beside the log, so the ids of its cards need a prefix of their own.
IN_LOG = "e"
IN_PANEL = "h"


@dataclass(frozen=True)
class LogCard(ViewModel):
    template = "log/card.html"

    story: Description
    campaign_id: str = ""
    """Empty outside the room, where a card has no menu."""
    can_reveal: bool = False


@dataclass(frozen=True)
class OlderButton(ViewModel):
    template = "log/older.html"

    campaign_id: str
    before: int
    sheet_key: str


def story_html(story: Description) -> SafeString:
    """A card with no menu, for pages outside the room."""
    return LogCard(story).render()


def can_reveal(viewer: Viewer, story: Description) -> bool:
    return viewer.gm and story.secret and not story.undone_by and not story.revealed_by


def card_region(viewer: Viewer, story: Description, prefix: str = IN_LOG) -> Region:
    return Region(f"{prefix}{story.seq}", LogCard(story, viewer.campaign_id, can_reveal(viewer, story)))


def log_regions(viewer: Viewer, before: int | None = None, sheet_key: str = "") -> Regions:
    """A page of the log or of one sheet's history, and a button for the next."""
    page = read_log(viewer, before, sheet_key)
    prefix = IN_PANEL if sheet_key else IN_LOG
    regions: Regions = [card_region(viewer, story, prefix) for story in page.descriptions]
    if page.older:
        regions.append(Region(f"{prefix}-older", OlderButton(viewer.campaign_id, page.older, sheet_key)))
    return regions
