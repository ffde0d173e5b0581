"""Moving read markers. That logs nothing, and no snapshot holds them."""

from collections.abc import Iterable

from django.utils import timezone

from campaigns.actions.idempotency import writing
from campaigns.event_kinds.payloads import STREAMS, Stream
from campaigns.models import ReadMarker, Seat
from campaigns.visibility import Viewer


def mark_read(viewer: Viewer, stream: Stream, seq: int) -> None:
    """Never back, and never past the end of the log. A GM who looks as a player moves nothing."""
    if not viewer.seat or viewer.borrowed:
        return
    reached = min(seq, viewer.seq)
    behind = ReadMarker.objects.filter(seat=viewer.seat, stream=stream, seq__lt=reached)
    with writing():
        behind.update(seq=reached, at=timezone.now())


def start_reading_at(seats: Iterable[Seat], seq: int) -> None:
    """Call this whenever a seat is made or gets a new holder: all that came before counts as read."""
    markers = [ReadMarker(seat=seat, stream=stream, seq=seq) for seat in seats for stream in STREAMS]
    ReadMarker.objects.bulk_create(
        markers, update_conflicts=True, unique_fields=["seat", "stream"], update_fields=["seq", "at"]
    )
