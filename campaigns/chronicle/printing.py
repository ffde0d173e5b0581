"""The whole chronicle as one HTML or Markdown file, written event by event."""

import re
from collections.abc import Iterator

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaigns.chronicle.chapters import operations_of
from campaigns.chronicle.fallen import fallen_of
from campaigns.chronicle.plain import line_of
from campaigns.events.batches import in_batches
from campaigns.events.description import Description, DescriptionPart, TextPart, describe
from campaigns.events.narration import inert, narration_html, narration_markdown
from campaigns.events.queries import events_of
from campaigns.rendering.cards import story_html
from campaigns.visibility import Viewer

STYLES = ("theme", "base", "log", "chronicle")
HEADINGS = {"operation": "##", "scene": "###"}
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
    yield from (f'<div id="e{story.seq}">{entry_html(story)}</div>\n' for story in _stories(viewer))
    yield bottom


def as_markdown(viewer: Viewer) -> Iterator[str]:
    yield f"# {inert(viewer.campaign_name)}\n"
    for story in _stories(viewer):
        yield from (f"\n{block}\n" for block in _blocks(story))
    if fallen := fallen_of(viewer):
        yield "\n## " + _("The fallen") + "\n\n"
        for one in fallen:
            yield f"- {inert(' · '.join(filter(None, (one.sheet.name, one.sheet.subtitle, one.where))))}\n"


def _stories(viewer: Viewer) -> Iterator[Description]:
    return map(describe, viewer.see_all(in_batches(events_of(viewer), "seq")))


def _styles() -> SafeString:
    """The site's own, with the reader's fonts in place of ours."""
    sheets = ((settings.STATIC_SOURCE / "css" / f"{name}.css").read_text("utf-8") for name in STYLES)
    return mark_safe(re.sub(r"@font-face\s*{[^}]*}\s*", "", "".join(sheets)))


def _blocks(story: Description) -> Iterator[str]:
    if story.kind in HEADINGS and not story.undone_by:
        yield f"{HEADINGS[story.kind]} {inert(story.title)}"
        return
    yield f"**{inert(story.heading or story.by or '—')}** · {inert(' · '.join(_marks(story)))}"
    yield from map(_block, story.parts)


def _marks(story: Description) -> Iterator[str]:
    yield f"№{story.seq} · {story.at:%Y-%m-%d %H:%M} UTC"
    if story.secret:
        yield _("Secret")
    if story.undone_by:
        yield _("Undone in №%(seq)s") % {"seq": story.undone_by}
    if story.corrected_by:
        yield _("Corrected in №%(seq)s") % {"seq": story.corrected_by}
    if story.imported:
        yield _("imported")


def _block(part: DescriptionPart) -> str:
    if not isinstance(part, TextPart):
        return f"- {inert(line_of(part))}"
    # Quoted, so that whatever a post leaves open ends with it.
    if part.tone == "post":
        return "\n".join(f"> {line}" for line in narration_markdown(part.text).splitlines())
    return "\n".join(f"> {inert(line)}  " for line in part.text.splitlines())
