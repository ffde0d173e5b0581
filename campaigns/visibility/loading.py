"""Getting the `Viewer` of a user."""

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.errors import forbidden, not_found
from campaigns.roles import Role
from campaigns.state.snapshot import CampaignSnapshot, cached_snapshot, load_snapshot
from campaigns.visibility.viewer import Viewer
from rules.words import Refusal, render


def viewer_for(user_id: int | None, campaign_id: str, as_seat: str = "") -> Viewer:
    """Load a campaign for a user. An outsider is told that it does not exist."""
    return viewer_in(load_snapshot(campaign_id), user_id, as_seat)


def viewer_in(snapshot: CampaignSnapshot, user_id: int | None, as_seat: str = "") -> Viewer:
    seat = snapshot.seat_of(user_id)
    if not seat:
        raise not_found()
    if not as_seat:
        return Viewer(snapshot, seat)
    if seat.role != Role.GM:
        raise forbidden()
    if as_seat not in snapshot.seats:
        raise not_found()
    return Viewer(snapshot, snapshot.seats[as_seat], borrowed=True)


def sentence_of(refusal: Refusal, user_id: int | None, campaign_id: str = "") -> str:
    """A refusal may name sheets, so it too passes the filter."""
    snapshot = cached_snapshot(campaign_id)
    if snapshot and snapshot.seat_of(user_id):
        return viewer_in(snapshot, user_id).words(refusal.words)
    return render(refusal.words, get_language(), lambda key: _("Someone unseen"))
