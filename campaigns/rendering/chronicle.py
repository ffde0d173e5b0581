"""The chronicle as HTML: one entry for a page, and the whole of it as one file."""

import re
from collections.abc import Iterator

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from campaigns.chronicle.chapters import HEADINGS, operations_of, whole_log
from campaigns.chronicle.fallen import fallen_of
from campaigns.events.description import Description, TextPart
from campaigns.events.narration import narration_html
from campaigns.rendering.cards import story_html
from campaigns.visibility import Viewer

STYLES = ("theme", "base", "log", "chronicle")
EVENTS_GO_HERE = "<!-- events -->"


def entry_html(story: Description) -> SafeString:
    """A heading for a chapter, prose for narration, and the log's own card for the rest."""
    if story.kind in HEADINGS and not story.undone_by:
        return render_to_string("chronicle/heading.html", {"story": story})
    posts = [narration_html(part.text) for part in story.parts if isinstance(part, TextPart) and part.tone == "post"]
    if posts and not story.undone_by:
        return render_to_string("chronicle/post.html", {"story": story, "posts": posts})
    return story_html(story)


def as_html(viewer: Viewer) -> Iterator[str]:
    snapshot = viewer.snapshot
    context: dict[str, object] = {"name": snapshot.name, "accent": snapshot.book.accent, "styles": _styles()}
    context |= {"operations": operations_of(viewer), "fallen": fallen_of(viewer)}
    top, _events, bottom = render_to_string("chronicle/file.html", context).partition(EVENTS_GO_HERE)
    yield top
    yield from (f'<div id="e{story.seq}">{entry_html(story)}</div>\n' for story in whole_log(viewer))
    yield bottom


def _styles() -> SafeString:
    """The site's own, with the reader's fonts in place of ours."""
    sheets = ((settings.STATIC_SOURCE / "css" / f"{name}.css").read_text("utf-8") for name in STYLES)
    return mark_safe(re.sub(r"@font-face\s*{[^}]*}\s*", "", "".join(sheets)))
