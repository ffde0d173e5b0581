"""The chronicle as HTML: one entry for a page, and the whole of it as one file."""

import re
from collections.abc import Iterator

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.chronicle.chapters import is_heading, operations_of, whole_log
from campaigns.chronicle.fallen import fallen_of
from campaigns.events.description import Description
from campaigns.events.parts import TextPart
from campaigns.rendering.cards import story_html
from campaigns.visibility import Viewer

STYLES = ("theme", "base", "log", "chronicle")
EVENTS_GO_HERE = "<!-- events -->"


def entry_html(event: Description) -> SafeString:
    """A heading for a chapter, prose for narration, and the log's own card for the rest."""
    if is_heading(event):
        return render_to_string("chronicle/heading.html", {"event": event})
    posts = [part.html for part in event.parts if isinstance(part, TextPart) and part.tone == "post"]
    if posts and not event.undone_by:
        return render_to_string("chronicle/post.html", {"event": event, "posts": posts})
    return story_html(event)


def as_html(viewer: Viewer) -> Iterator[str]:
    context = {
        "name": viewer.campaign_name,
        "accent": viewer.book.accent,
        "styles": _styles(),
        "operations": operations_of(viewer),
        "fallen": fallen_of(viewer),
    }
    top, _marker, bottom = render_to_string("chronicle/file.html", context).partition(EVENTS_GO_HERE)
    yield top
    for event in whole_log(viewer):
        yield f'<div id="e{event.seq}">{entry_html(event)}</div>\n'
    yield bottom


def _styles() -> SafeString:
    """The site's style sheets without their fonts, which a single file cannot load."""
    folder = settings.STATIC_SOURCE / "css"
    css = "".join((folder / f"{name}.css").read_text("utf-8") for name in STYLES)
    return mark_safe(re.sub(r"@font-face\s*{[^}]*}\s*", "", css))
