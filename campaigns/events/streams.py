"""Pages of the two streams, in reading order. The story's pages also hold the bookkeeping."""

from dataclasses import dataclass

from campaigns.event_kinds.payloads import Stream
from campaigns.events import rows
from campaigns.events.description import Description, describe
from campaigns.events.queries import MAX_SEQ, PAGE
from campaigns.visibility import Viewer

STORY: Stream = "story"
TALK: Stream = "talk"
LEAD_IN = 8
"""A page that opens at an event has room for this many before it."""


@dataclass(frozen=True)
class StreamPage:
    descriptions: list[Description]
    """The oldest first."""
    older: int = 0
    """The `before` that gives the previous page, or 0 at the stream's start."""
    newer: int = 0
    """The `after` that gives the next page, or 0 at the stream's end."""


def stream_of(description: Description) -> Stream:
    return TALK if description.stream == TALK else STORY


def read_before(viewer: Viewer, stream: str, before: int = MAX_SEQ, size: int = PAGE) -> StreamPage:
    span = rows.Span(viewer.campaign_id, after=0, last=min(before - 1, viewer.seq))
    descriptions, stop = _read(viewer, stream, span, size, newest_first=True)
    return StreamPage(descriptions[::-1], older=stop)


def read_after(viewer: Viewer, stream: str, after: int, size: int = PAGE) -> StreamPage:
    span = rows.Span(viewer.campaign_id, after, last=viewer.seq)
    descriptions, stop = _read(viewer, stream, span, size, newest_first=False)
    return StreamPage(descriptions, newer=stop)


def read_around(viewer: Viewer, stream: str, seq: int) -> StreamPage:
    """No longer than any other page, however much follows."""
    later = read_after(viewer, stream, seq - 1, PAGE - LEAD_IN)
    earlier = read_before(viewer, stream, seq, PAGE - len(later.descriptions))
    return StreamPage(earlier.descriptions + later.descriptions, earlier.older, later.newer)


def _read(viewer: Viewer, stream: str, span: rows.Span, size: int, newest_first: bool) -> tuple[list[Description], int]:
    """The first events that the viewer may see, and the seq at which the reading stopped, or 0 if none are left.

    It takes one query however much is secret, so a page may come out short.
    """
    batch = rows.cards(span, stream == TALK, newest_first, most=size * 2 + 1)
    descriptions: list[Description] = []
    for count, event in enumerate(batch, start=1):
        if seen := viewer.see(event):
            descriptions.append(describe(seen))
        is_full = len(descriptions) == size or count == size * 2
        if is_full:
            return descriptions, event.seq if next(batch, None) else 0
    return descriptions, 0
