"""What the pages of the apps under this one show of notices."""

from typing import Any

from django import template
from django.db.models import Q

from accounts.models import User
from campaigns.models import Seat
from campaigns.roles import Role
from notices.models import Channel
from notices.transports import TRANSPORTS, email

register = template.Library()


@register.simple_tag
def mail_is_on() -> bool:
    return email.is_on()


@register.inclusion_tag("notices/dead_channels.html")
def dead_channels(user: User) -> dict[str, Any]:
    """The user's own, and the feeds of the campaigns that they run."""
    if not user.had_dead_channel:
        return {}
    run_by_user = Seat.objects.filter(user=user, role=Role.GM, left=False).values("campaign")
    dead = Channel.objects.filter(Q(user=user) | Q(campaign__in=run_by_user), state=Channel.State.DEAD)
    return {"dead": [(TRANSPORTS[each.transport].label(), each.campaign) for each in dead.select_related("campaign")]}
