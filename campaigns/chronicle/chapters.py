"""The log in reading order: its operations and scenes, and its pages."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from campaigns.events.batches import in_batches
from campaigns.events.description import Description, describe
from campaigns.events.queries import events_of
from campaigns.visibility import Viewer

PAGE = 40
HEADINGS = {"operation": "##", "scene": "###"}


@dataclass(frozen=True)
class Chapter:
    """An operation or a scene. Scenes between operations are held by one with no title."""

    seq: int
    title: str
    scenes: list["Chapter"] = field(default_factory=list)


@dataclass(frozen=True)
class Page:
    stories: list[Description]
    earlier: int
    """The seq that the page before ends in front of, or 0 at the log's start."""
    later: int
    """The seq that the next page starts from, or 0 at the log's end."""


def operations_of(viewer: Viewer) -> list[Chapter]:
    marks = events_of(viewer).filter(kind__in=("operation", "operation_end", "scene"), secret=False, undone_by=None)
    operations = [Chapter(1, "")]
    # Sorted here: asked for an order, SQLite would walk the whole log and not the index of kinds.
    for seq, kind, data in sorted(marks.order_by().values_list("seq", "kind", "data")):
        (operations[-1].scenes if kind == "scene" else operations).append(Chapter(seq, data.get("name", "")))
    return [operation for operation in operations if operation.title or operation.scenes]


def chapter_at(chapters: list[Chapter], seq: int) -> Chapter | None:
    return next((chapter for chapter in reversed(chapters) if chapter.seq <= seq), None)


def whole_log(viewer: Viewer) -> Iterator[Description]:
    return map(describe, viewer.see_all(in_batches(events_of(viewer), "seq")))


def page_from(viewer: Viewer, start: int) -> Page:
    stories = _stories(viewer, "seq", seq__gte=start)
    has_earlier = bool(_stories(viewer, "-seq", 1, seq__lt=start))
    return Page(stories[:PAGE], start if has_earlier else 0, stories[PAGE].seq if len(stories) > PAGE else 0)


def page_until(viewer: Viewer, end: int) -> Page:
    stories = _stories(viewer, "-seq", seq__lt=end)
    has_later = bool(_stories(viewer, "seq", 1, seq__gte=end))
    return Page(stories[:PAGE][::-1], stories[PAGE - 1].seq if len(stories) > PAGE else 0, end if has_later else 0)


def _stories(viewer: Viewer, order: str, most: int = PAGE + 1, **bound: int) -> list[Description]:
    events = in_batches(events_of(viewer).filter(**bound), order, most + 9)
    return [describe(seen) for seen in islice(viewer.see_all(events), most)]
