"""Remembering why someone lost a seat: to tell them, and to keep a removed member out."""

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.models import Invite, LostSeat, Seat


def record_loss(seat: Seat, reason: LostSeat.Reason) -> None:
    if seat.user_id and not seat.left:
        columns = {"reason": reason, "at": timezone.now()}
        LostSeat.objects.update_or_create(user_id=seat.user_id, campaign_id=seat.campaign_id, defaults=columns)


def forget_loss(user_id: int, campaign_id: str) -> None:
    LostSeat.objects.filter(user=user_id, campaign_id=campaign_id).delete()


def why_seat_was_lost(user_id: int | None, campaign_id: str) -> str:
    """Empty for a member and for a stranger, who learns nothing of a campaign."""
    if not user_id or not campaign_id:
        return ""
    loss = LostSeat.objects.filter(user=user_id, campaign_id=campaign_id).first()
    match loss and loss.reason:
        case LostSeat.Reason.LEFT:
            return _("You have left this campaign. An invite link lets you back in.")
        case LostSeat.Reason.REMOVED:
            return _("A GM has removed you from this campaign. To come back, ask them for a new link.")
        case LostSeat.Reason.HANDED_OVER:
            return _("Your seat was handed over by a link. If it was not you who used it, ask a GM for the seat back.")
        case LostSeat.Reason.DELETED:
            return _("A GM or the host has deleted this campaign.")
    return ""


def refuse_if_removed(link: Invite, user_id: int | None) -> None:
    """Someone who was removed comes back only by a link that a GM has made since."""
    removals = LostSeat.objects.filter(campaign_id=link.campaign_id, reason=LostSeat.Reason.REMOVED)
    if user_id and removals.filter(user=user_id, at__gte=link.created).exists():
        raise Denied("removed", "forbidden", why_seat_was_lost(user_id, link.campaign_id))
