"""The chronicle as HTML: one entry for a page, and the whole of it as one file."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import replace

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.chronicle.chapters import is_heading, operations_of, whole_log
from campaigns.chronicle.fallen import fallen_of
from campaigns.chronicle.markdown_file import as_markdown
from campaigns.events.description import Description
from campaigns.events.prose import ProseLinks, prose_html
from campaigns.rendering.cards import story_html
from campaigns.rendering.kept_map import kept_map
from campaigns.visibility import Viewer
from campaigns.visibility.pictures import image_of, stored_pictures

STYLES = ("theme", "base", "cards", "log", "pictures", "map", "chronicle")
EVENTS_GO_HERE = "<!-- events -->"
WITHIN_FILE = ProseLinks(event="#e{}")


def entry_html(event: Description, links: ProseLinks, picture_address: Callable[[str], str]) -> SafeString:
    """A heading for a chapter, prose for a post, and the log's own card for the rest."""
    if is_heading(event):
        return render_to_string("chronicle/heading.html", {"event": event})
    if event.last_map and not event.undone_by:
        return format_html("<div>{}{}</div>", kept_map(event.last_map, picture_address).render(), story_html(event))
    event = _with_picture_addresses(event, picture_address)
    post = event.post
    if post and post.markdown and not event.parts_after_post and not event.undone_by:
        prose = prose_html(post.text, links, post.pictures)
        return render_to_string("chronicle/post.html", {"event": event, "prose": prose})
    return story_html(event)


def _with_picture_addresses(event: Description, address_of: Callable[[str], str]) -> Description:
    """A description has the members' addresses, which serve neither the public nor a file."""
    post = event.post
    if not post or not post.pictures:
        return event
    pictures = tuple(replace(picture, address=address_of(picture.id)) for picture in post.pictures)
    return replace(event, parts=(replace(post, pictures=pictures), *event.parts_after_post))


class _EmbeddedPictures:
    """Each goes into the file once, so that the file is never much larger than the campaign's pictures."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.embedded: set[str] = set()

    def address_of(self, picture_id: str) -> str:
        """For a picture of a post that has passed the filter."""
        picture = stored_pictures(self.viewer, [picture_id]).first()
        if not picture or picture_id in self.embedded:
            return ""
        self.embedded.add(picture_id)
        return f"data:image/jpeg;base64,{b64encode(image_of(picture)).decode()}"


def as_html(viewer: Viewer, with_talk: bool = True) -> Iterator[str]:
    context = {
        "name": viewer.campaign_name,
        "accent": viewer.book.accent,
        "styles": _styles(),
        "operations": operations_of(viewer),
        "fallen": fallen_of(viewer),
    }
    top, _marker, bottom = render_to_string("chronicle/file.html", context).partition(EVENTS_GO_HERE)
    yield top
    pictures = _EmbeddedPictures(viewer)
    for event in whole_log(viewer, with_talk):
        yield f'<div id="e{event.seq}">{entry_html(event, WITHIN_FILE, pictures.address_of)}</div>\n'
    yield bottom


def _styles() -> SafeString:
    """The site's style sheets without their fonts, which a single file cannot load."""
    folder = settings.STATIC_SOURCE / "css"
    css = "".join((folder / f"{name}.css").read_text("utf-8") for name in STYLES)
    return mark_safe(re.sub(r"@font-face\s*{[^}]*}\s*", "", css))


FILE_WRITERS = {"html": as_html, "md": as_markdown}
"""By the file's ending."""
