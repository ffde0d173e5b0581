"""The whole chronicle as one Markdown file, written event by event."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.chronicle.chapters import is_heading, whole_log
from campaigns.chronicle.fallen import fallen_of
from campaigns.chronicle.markdown_text import inert, portable_prose
from campaigns.chronicle.plain import line_of
from campaigns.events.description import Description
from campaigns.events.parts import ChangePart, DescriptionPart, TextPart
from campaigns.visibility import Viewer


def as_markdown(viewer: Viewer, with_talk: bool = True) -> Iterator[str]:
    yield f"# {inert(viewer.campaign_name)}\n"
    for event in whole_log(viewer, with_talk):
        for block in _blocks(event):
            yield f"\n{block}\n"
    fallen = fallen_of(viewer)
    if fallen:
        yield "\n## " + _("The fallen") + "\n\n"
    for character in fallen:
        summary = " · ".join(filter(None, (character.name, character.subtitle, character.where)))
        yield f"- {inert(summary)}\n"


def _blocks(event: Description) -> Iterator[str]:
    if event.last_map and (occupants := event.last_map.occupants()):
        yield "**" + _("The map at the end of the scene.") + "**"
        yield "\n".join(f"- {inert(zone)}: {inert(names)}" for zone, names in occupants)
    if is_heading(event):
        hashes = "###" if event.declaration.chapter == "scene" else "##"
        yield f"{hashes} {inert(event.title)}"
        return
    heading = event.heading or event.by or "—"
    marks = " · ".join(_marks(event))
    yield f"**{inert(heading)}** · {inert(marks)}"
    if event.mission_outcome:
        yield inert(event.mission_outcome)
    for part in event.parts:
        if not isinstance(part, ChangePart) or (part in event.changes and not event.is_chapter_mark):
            yield _block(part)


def _marks(event: Description) -> Iterator[str]:
    yield f"№{event.seq} · {event.at:%Y-%m-%d %H:%M} UTC"
    if event.secret:
        yield _("Secret")
    if event.post and event.post.edited_by:
        yield _("edited")
    if event.undone_by:
        yield _("Undone in №%(seq)s") % {"seq": event.undone_by}
    if event.corrected_by:
        yield _("Corrected in №%(seq)s") % {"seq": event.corrected_by}
    if event.imported:
        yield _("imported")


def _block(part: DescriptionPart) -> str:
    if not isinstance(part, TextPart):
        return f"- {inert(line_of(part))}"
    if part.markdown:
        return portable_prose(part.text)
    return "\n".join(f"> {inert(line)}  " for line in part.text.splitlines())
