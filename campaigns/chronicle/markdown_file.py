"""The whole chronicle as one Markdown file, written event by event."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.chronicle.chapters import HEADINGS, whole_log
from campaigns.chronicle.fallen import fallen_of
from campaigns.chronicle.plain import line_of
from campaigns.events.description import Description, DescriptionPart, TextPart
from campaigns.events.narration import inert, narration_markdown
from campaigns.visibility import Viewer


def as_markdown(viewer: Viewer) -> Iterator[str]:
    yield f"# {inert(viewer.campaign_name)}\n"
    for story in whole_log(viewer):
        yield from (f"\n{block}\n" for block in _blocks(story))
    if fallen := fallen_of(viewer):
        yield "\n## " + _("The fallen") + "\n\n"
        for one in fallen:
            yield f"- {inert(' · '.join(filter(None, (one.sheet.name, one.sheet.subtitle, one.where))))}\n"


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
