"""The rows of a campaign."""

from campaigns.models.campaign import DIGEST_LENGTH, Campaign, Picture, Roster
from campaigns.models.keys import KEY_LENGTH, new_key, new_secret
from campaigns.models.log import STILL_AWAITED, Decision, Event, Receipt
from campaigns.models.seats import Invite, LostSeat, ReadMarker, Seat

__all__ = [
    "DIGEST_LENGTH",
    "KEY_LENGTH",
    "STILL_AWAITED",
    "Campaign",
    "Decision",
    "Event",
    "Invite",
    "LostSeat",
    "Picture",
    "ReadMarker",
    "Receipt",
    "Roster",
    "Seat",
    "new_key",
    "new_secret",
]
