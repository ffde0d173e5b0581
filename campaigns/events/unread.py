"""What is new to a reader. A marker is its owner's alone, so a GM who looks as a player gets nothing from here."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import islice

from django.db.models import QuerySet

from campaigns import event_kinds
from campaigns.event_kinds.payloads import STREAMS, Stream
from campaigns.events.queries import events_of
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

    def events(self, stream: Stream) -> QuerySet[Event]:
        """Others' events after the marker, unfiltered."""
        later = events_of(self.viewer).filter(stream=stream, seq__gt=self.marker(stream), undone_by=None)
        return later.exclude(seat=self.viewer.key)

    def first(self, stream: Stream) -> int | None:
        """The seq of the first post or roll that is new."""
        for seen in self.viewer.see_all(self.events(stream).iterator(ROWS_AT_A_TIME)):
            if not seen.event.is_wholly_withdrawn:
                return seen.event.seq
        return None

    def count(self, stream: Stream, most: int | None = MOST_COUNTED) -> int:
        """Of others' posts that the reader may see."""
        posts = self.events(stream).filter(has_post=True, withdrawn_by=None)
        return len(list(islice(self._readable(posts), most)))

    def counts(self, most: int | None = MOST_COUNTED) -> dict[str, int]:
        return {stream: self.count(stream, most) for stream in STREAMS}

    def count_rolls(self) -> int:
        rolls = self.events("story").filter(has_roll=True).exclude(kind=event_kinds.CORRECTION.name)
        return len(list(islice(self._readable(rolls), MOST_COUNTED)))

    def _readable(self, events: QuerySet[Event]) -> Iterator[int]:
        """The seqs of those that pass the filter. A whole row is read only if its actor may be hidden in it."""
        viewer = self.viewer
        rows = events.values_list("seq", "secret", "to", "seat", "actor")
        for seq, secret, to, writer, actor in rows.iterator(MOST_COUNTED):
            if viewer.gm:
                yield seq
            elif secret and viewer.key not in to:
                continue
            elif self._is_plainly_seen(writer, actor) or viewer.see(events.get(seq=seq)):
                yield seq

    def _is_plainly_seen(self, writer: str, actor: str) -> bool:
        if not actor:
            return True
        return self.viewer.knows(actor) and self.viewer.snapshot.world[actor].owner == writer

    def calls(self) -> list[VisibleEvent]:
        """The newest few unread posts whose present text calls the reader by name, the oldest first."""
        return list(islice(self.viewer.see_all(self._calling_posts()), CALLS_LISTED))[::-1]

    def _calling_posts(self) -> Iterator[Event]:
        events = events_of(self.viewer)
        oldest_marker = min(self.marker(stream) for stream in STREAMS)
        versions = events.filter(seq__gt=oldest_marker, called__isnull=False, called__contains=f" {self.viewer.key} ")
        for version in versions.order_by("-seq").iterator(ROWS_AT_A_TIME):
            post = events.filter(seq=version.revises).first() if version.revises else version
            if not post or post.is_withdrawn or post.undone_by:
                continue
            is_present_text = version.seq == (post.edited_by or post.seq)
            if is_present_text and post.seq > self.marker(post.stream):
                yield post
