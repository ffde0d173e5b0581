"""What is new to a reader. A marker is its owner's alone, so a GM who looks as a player gets nothing from here."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from django.utils.functional import cached_property

from campaigns.event_kinds.payloads import STREAMS, Stream
from campaigns.events import rows
from campaigns.events.queries import events_of
from campaigns.events.rows import POSTS, ROLLS, Span
from campaigns.models import Event, ReadMarker
from campaigns.visibility import Viewer, VisibleEvent

MOST_COUNTED = 100
"""Pages show this many as "99+", so a long absence costs them no more than a short one."""
CALLS_LISTED = 5
ROWS_AT_A_TIME = 5


def first_unread(viewer: Viewer, stream: Stream) -> int | None:
    return Unread(viewer).first(stream)


@dataclass(frozen=True)
class Unread:
    """It reads the markers once, so make one for each request."""

    viewer: Viewer

    @cached_property
    def _markers(self) -> dict[str, ReadMarker]:
        if not self.viewer.seat or self.viewer.borrowed:
            return {stream: ReadMarker(seq=self.viewer.seq) for stream in STREAMS}
        return {marker.stream: marker for marker in ReadMarker.objects.filter(seat=self.viewer.seat)}

    def marker(self, stream: str) -> int:
        """The seq up to which the stream has been read."""
        return self._markers[stream].seq if stream in self._markers else 0

    @property
    def last_visit(self) -> datetime | None:
        return max((marker.at for marker in self._markers.values()), default=None)

    def span(self, stream: str) -> Span:
        return Span(self.viewer.campaign_id, self.marker(stream), self.viewer.seq)

    def first(self, stream: Stream) -> int | None:
        """The seq of the first post or roll that is new."""
        later = events_of(self.viewer).filter(stream=stream, seq__gt=self.marker(stream), undone_by=None)
        for seen in self.viewer.see_all(later.exclude(seat=self.viewer.key).iterator(ROWS_AT_A_TIME)):
            if not seen.event.is_wholly_withdrawn:
                return seen.event.seq
        return None

    def count(self, stream: Stream, most: int | None = MOST_COUNTED) -> int:
        """Of others' posts that the reader may see."""
        return len(list(islice(self._readable(stream, POSTS), most)))

    def counts(self, most: int | None = MOST_COUNTED) -> dict[str, int]:
        return {stream: self.count(stream, most) for stream in STREAMS}

    def count_rolls(self) -> int:
        return len(list(islice(self._readable("story", ROLLS), MOST_COUNTED)))

    def _readable(self, stream: Stream, condition: str) -> Iterator[int]:
        """The seqs of those that pass the filter. A whole row is read only if its actor may be hidden in it."""
        viewer = self.viewer
        for seq, writer, actor, secret, to in rows.envelopes(self.span(stream), viewer.key, stream, condition):
            if viewer.gm:
                yield seq
            elif secret and viewer.key not in to:
                continue
            elif self._is_plainly_seen(writer, actor) or viewer.see(events_of(viewer).get(seq=seq)):
                yield seq

    def _is_plainly_seen(self, writer: str, actor: str) -> bool:
        if not actor:
            return True
        return self.viewer.knows(actor) and self.viewer.snapshot.world[actor].owner == writer

    def calls(self) -> list[VisibleEvent]:
        """The newest few unread posts whose present text calls the reader by name, the oldest first."""
        return list(islice(self.viewer.see_all(self._calling_posts()), CALLS_LISTED))[::-1]

    def _calling_posts(self) -> Iterator[Event]:
        longest_span = self.span(min(STREAMS, key=self.marker))
        for version in rows.calling(longest_span, self.viewer.key, CALLS_LISTED):
            post = events_of(self.viewer).filter(seq=version.revises).first() if version.revises else version
            if not post or post.is_withdrawn or post.undone_by:
                continue
            is_present_text = version.seq == (post.edited_by or post.seq)
            if is_present_text and post.seq > self.marker(post.stream):
                yield post
