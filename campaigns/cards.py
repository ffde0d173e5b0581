"""A log card as HTML, rendered once for each audience and language."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.live.regions import Region, recall
from campaigns.models import Event
from campaigns.story import Story, tell
from campaigns.visibility import Viewer, look


def story_html(story: Story) -> SafeString:
    """A card with no menu, for pages outside the room."""
    return render_to_string("log/card.html", {"story": story})


def card_region(viewer: Viewer, event: Event, prefix: str = "e") -> Region | None:
    if not (lens := viewer.lens(event)):
        return None

    def draw() -> str:
        if not (seen := look(event, lens)):
            return ""
        context = {"story": tell(seen), "campaign_id": viewer.room.id, "gm": lens.gm and event.secret}
        # Most lenses leave an event alike, and telling it costs far less than drawing it.
        return recall(repr(context), lambda: render_to_string("log/card.html", context))

    region = Region(f"{prefix}{event.seq}", (viewer.room.id, event.undone_by, event.corrected_by, lens), draw)
    return region if region.html() else None
