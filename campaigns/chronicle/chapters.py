"""The log in reading order: its operations and scenes, and its pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from django.db.models import QuerySet

from campaigns.event_kinds import names_where
from campaigns.events.batches import in_batches
from campaigns.events.description import Description, describe
from campaigns.events.queries import events_of, events_with_cards
from campaigns.models import Event
from campaigns.visibility import Viewer

PAGE = 40
SPARE_ROWS = 9
"""Fetched beyond what a page needs, so that a few secret events seldom cost another query."""


@dataclass(frozen=True)
class Chapter:
    """An operation or a scene. The scenes between two operations are held by a chapter with no title."""

    seq: int
    title: str
    scenes: tuple["Chapter", ...] = ()


@dataclass(frozen=True)
class Page:
    events: tuple[Description, ...]
    earlier: int
    """The previous page ends before this seq. It is 0 at the log's start."""
    later: int
    """The next page starts from this seq. It is 0 at the log's end."""


def operations_of(viewer: Viewer) -> list[Chapter]:
    kinds = names_where(lambda kind: kind.chapter)
    starts = events_of(viewer).filter(kind__in=kinds, secret=False, undone_by=None).only("seq", "kind", "data")
    operations = [Chapter(1, "")]
    # Sorted here: asked for an order, SQLite would walk the whole log and not the index of kinds.
    for event in sorted(starts.order_by(), key=lambda event: event.seq):
        chapter = Chapter(event.seq, event.payload.title_values().get("name", ""))
        if event.declaration.chapter == "scene":
            operation = operations[-1]
            operations[-1] = replace(operation, scenes=(*operation.scenes, chapter))
        else:
            operations.append(chapter)
    return [operation for operation in operations if operation.title or operation.scenes]


def chapter_at(chapters: Sequence[Chapter], seq: int) -> Chapter | None:
    for chapter in reversed(chapters):
        if chapter.seq <= seq:
            return chapter
    return None


def is_heading(event: Description) -> bool:
    """The chronicle prints it as the heading of an operation or a scene."""
    return event.declaration.chapter in ("operation", "scene") and not event.undone_by


def whole_log(viewer: Viewer, with_talk: bool) -> Iterator[Description]:
    log = events_with_cards(viewer)
    if not with_talk:
        log = log.exclude(stream="talk")
    return map(describe, viewer.see_all(in_batches(log, "seq")))


def page_from(viewer: Viewer, start: int) -> Page:
    log = events_with_cards(viewer)
    events = _first_visible(viewer, log.filter(seq__gte=start), "seq", PAGE + 1)
    has_earlier = bool(_first_visible(viewer, log.filter(seq__lt=start), "-seq", 1))
    has_later = len(events) > PAGE
    return Page(
        events=tuple(events[:PAGE]),
        earlier=start if has_earlier else 0,
        later=events[PAGE].seq if has_later else 0,
    )


def page_until(viewer: Viewer, end: int) -> Page:
    log = events_with_cards(viewer)
    newest_first = _first_visible(viewer, log.filter(seq__lt=end), "-seq", PAGE + 1)
    has_earlier = len(newest_first) > PAGE
    has_later = bool(_first_visible(viewer, log.filter(seq__gte=end), "seq", 1))
    events = tuple(reversed(newest_first[:PAGE]))
    return Page(
        events=events,
        earlier=events[0].seq if has_earlier else 0,
        later=end if has_later else 0,
    )


def _first_visible(viewer: Viewer, events: QuerySet[Event], order: str, count: int) -> list[Description]:
    visible = viewer.see_all(in_batches(events, order, count + SPARE_ROWS))
    return [describe(seen) for seen in islice(visible, count)]
