"""What one person has copied so far, and in which markup. A room's seats are cached, so this reads the rows."""

from typing import NamedTuple

from campaigns.forum.markup import DEFAULT_MARKUP, PROFILES
from campaigns.models import Seat
from campaigns.visibility import Viewer


class Marker(NamedTuple):
    posted: int
    posted_before: int
    markup: str


def marker_of(viewer: Viewer) -> Marker:
    """Until they choose a markup here, they have the one from their newest campaign that has any."""
    seat = Seat.objects.get(campaign=viewer.campaign_id, key=viewer.key)
    elsewhere = Seat.objects.filter(user=seat.user_id or 0, markup__in=PROFILES).values_list("markup", flat=True)
    markup = seat.markup if seat.markup in PROFILES else elsewhere.last()
    return Marker(seat.posted, seat.posted_before, markup or DEFAULT_MARKUP)
