"""How far one member has copied the log, and in which markup. These log no event, so they are read from the row."""

from typing import NamedTuple

from campaigns.forum.markup import DEFAULT_MARKUP, PROFILES
from campaigns.models import Seat
from campaigns.visibility import Viewer


class Marker(NamedTuple):
    posted: int
    """The seq at which the last copy ended."""
    posted_before: int
    """The seq at which the copy before that one ended."""
    markup: str


def marker_of(viewer: Viewer) -> Marker:
    seat = Seat.objects.get(campaign=viewer.campaign_id, key=viewer.key)
    return Marker(seat.posted, seat.posted_before, _markup_of(seat))


def _markup_of(seat: Seat) -> str:
    """The one chosen in this campaign, or else in the user's newest campaign where they chose one."""
    if seat.markup in PROFILES:
        return seat.markup
    if not seat.user_id:
        return DEFAULT_MARKUP
    newest = Seat.objects.filter(user=seat.user_id, markup__in=PROFILES).last()
    return newest.markup if newest else DEFAULT_MARKUP
