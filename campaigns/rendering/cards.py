"""A log card as HTML, rendered once for each audience and language."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.events.description import Description, describe
from campaigns.models import Event
from campaigns.rendering.regions import Region, cached_render
from campaigns.visibility import Viewer, filter_event


def story_html(story: Description) -> SafeString:
    """A card with no menu, for pages outside the room."""
    return render_to_string("log/card.html", {"story": story})


def card_region(viewer: Viewer, event: Event, prefix: str = "e") -> Region | None:
    if not (access := viewer.access_to(event)):
        return None

    def draw() -> str:
        if not (seen := filter_event(event, access)):
            return ""
        context = {"story": describe(seen), "campaign_id": viewer.campaign_id, "gm": access.gm and event.secret}
        # Most lenses leave an event alike, and telling it costs far less than drawing it.
        return cached_render(repr(context), lambda: render_to_string("log/card.html", context))

    key = (viewer.campaign_id, event.at, event.undone_by, event.corrected_by, access)
    region = Region(f"{prefix}{event.seq}", key, draw)
    return region if region.html() else None
