"""All of a person's waiting notices as one message."""

from collections.abc import Iterator
from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.errors import Denied
from campaigns.visibility import viewer_for
from notices.links import absolute
from notices.message import Message, shortened
from notices.models import Channel, Mute, Notice, Preferences
from notices.transports import TRANSPORTS
from notices.wording.batch import Batch
from notices.wording.items import Item, Reader, urgency

MOST_LISTED = 10
LONGEST_EXCERPT = 300
LONGEST_HEADING = 200


def personal_batch(channel: Channel, notices: list[Notice]) -> Batch:
    assert channel.user
    preferences = Preferences.of(channel.user)
    wanted = [notice for notice in notices if notice.kind != Notice.Kind.POST or preferences.all_posts]
    items = sorted(_items(channel.user, wanted, preferences.time_zone), key=urgency)
    if not items:
        return Batch(None, notices)
    if preferences.without_text:
        items = [replace(item, text="") for item in items]

    listed = min(len(items), MOST_LISTED)
    while listed > 1 and not TRANSPORTS[channel.transport].fits(_text(channel, items, listed)):
        listed -= 1
    first = items[0]
    subject = f"{first.heading}: {first.headline}"
    if len(items) > 1:
        subject += f" (+{len(items) - 1})"
    message = Message(subject, _text(channel, items, listed), _summary(items[:listed]), absolute(channel, first.path))
    return Batch(message, notices)


def _items(user: User, notices: list[Notice], time_zone: str) -> Iterator[Item]:
    if not user.is_active:
        return
    muted = set(Mute.objects.filter(user=user).values_list("campaign", flat=True))
    for campaign_id in dict.fromkeys(str(notice.campaign_id) for notice in notices):
        if campaign_id in muted:
            continue
        try:
            viewer = viewer_for(user.pk, campaign_id)
        except Denied:
            continue
        of_campaign = [notice for notice in notices if notice.campaign_id == campaign_id]
        yield from Reader(viewer, of_campaign, time_zone).items()


def _text(channel: Channel, items: list[Item], listed: int) -> str:
    blocks = []
    heading = ""
    for item in items[:listed]:
        lines = [item.headline, shortened(item.text, LONGEST_EXCERPT), absolute(channel, item.path)]
        if item.heading != heading:
            heading = item.heading
            lines.insert(0, shortened(heading, LONGEST_HEADING))
        blocks.append("\n".join(filter(None, lines)))
    if listed < len(items):
        rest = _("And %(count)d more:") % {"count": len(items) - listed}
        blocks.append(f"{rest} {absolute(channel, reverse('home'))}")
    return "\n\n".join(blocks)


def _summary(items: list[Item]) -> str:
    """The subject has named the first."""
    first, *others = items
    lines = [shortened(first.text, LONGEST_EXCERPT)]
    for item in others:
        lines.append(item.headline if item.heading == first.heading else f"{item.heading}: {item.headline}")
    return "\n".join(filter(None, lines))
