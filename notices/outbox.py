"""Putting notices into the outbox, and clearing it."""

from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone

from campaigns.state.snapshot import CampaignSnapshot
from campaigns.visibility import Viewer
from notices.models import Channel, Notice, Preferences, TelegramLink
from notices.occasions import Occasion, is_for_feed, occasions
from notices.transports import turned_on

GIVEN_UP_AFTER = timedelta(days=7)
# Every move asks this, and the ORM takes several times longer to build it than the database does to answer.
CHANNELS_OF_CAMPAIGN = """
    SELECT id, user_id, transport FROM notices_channel
    WHERE state = %s AND (campaign_id = %s OR user_id IN (SELECT user_id FROM campaigns_seat WHERE campaign_id = %s))
"""


def store_notices(writer: Viewer, after: CampaignSnapshot) -> None:
    """A unit of work calls this in its transaction. Where nobody has a channel, it looks for one and stops."""
    by_user = _occasions_by_user(writer, after)
    for_feed = [event.seq for event in after.latest if is_for_feed(event)]
    if not by_user and not for_feed:
        return
    channels = _working_channels(after.id)
    if not channels:
        return

    due = timezone.now() + timedelta(seconds=settings.NOTICE_DELAY)
    new = list(_notices(channels, by_user, for_feed))
    for notice in new:
        notice.campaign_id = after.id
        notice.due = due
    Notice.objects.bulk_create(new)


def _working_channels(campaign_id: str) -> dict[int, int | None]:
    """Those of the campaign and its members, each with its user, or None for a feed."""
    with connection.cursor() as cursor:
        cursor.execute(CHANNELS_OF_CAMPAIGN, [Channel.State.ON.value, campaign_id, campaign_id])
        return {pk: user for pk, user, transport in cursor.fetchall() if transport in turned_on()}


def _occasions_by_user(writer: Viewer, after: CampaignSnapshot) -> dict[int, list[Occasion]]:
    """Nobody is told of what they have done themselves."""
    by_user: dict[int, list[Occasion]] = {}
    for occasion in occasions(writer.snapshot, after):
        seat = after.seats.get(occasion.seat)
        if seat and seat.user_id and not seat.left and seat.key != writer.key:
            by_user.setdefault(seat.user_id, []).append(occasion)
    return by_user


def _notices(
    channels: dict[int, int | None], by_user: dict[int, list[Occasion]], for_feed: list[int]
) -> Iterator[Notice]:
    want_posts = set(Preferences.objects.filter(user__in=by_user, all_posts=True).values_list("user", flat=True))
    for channel, user in channels.items():
        if user is None:
            for seq in for_feed:
                yield Notice(channel_id=channel, kind=Notice.Kind.FEED, seq=seq)
            continue
        for each in by_user.get(user, ()):
            if each.kind != Notice.Kind.POST or user in want_posts:
                yield Notice(channel_id=channel, kind=each.kind, seq=each.seq, decision=each.decision, cause=each.cause)


def send_at_once(channel: Channel, kind: Notice.Kind) -> None:
    """For a message about the channel itself. Asking again while one waits adds none."""
    if not channel.notices.filter(kind=kind).exists():
        Notice.objects.create(channel=channel, kind=kind)
    Channel.objects.filter(pk=channel.pk).update(retry_at=timezone.now())


def forget_pending() -> None:
    """After a restore. What the backup had waiting has been sent since, and its codes may have been used."""
    Notice.objects.all().delete()
    TelegramLink.objects.all().delete()


def sweep() -> None:
    now = timezone.now()
    Notice.objects.filter(created__lt=now - GIVEN_UP_AFTER).delete()
    TelegramLink.objects.filter(expires__lt=now).delete()
