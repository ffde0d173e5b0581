"""Sending a channel its next message, and recording what came of it."""

import logging
from datetime import timedelta

from django.db import close_old_connections
from django.db.models import Q, QuerySet
from django.utils import timezone, translation

from accounts.models import User
from campaigns.actions.idempotency import writing
from campaigns.models import Seat
from campaigns.roles import Role
from notices.models import PROBLEM_LENGTH, Channel, Notice, Preferences
from notices.transports import TRANSPORTS, turned_on
from notices.transports.errors import DeadAddress, Outage, RateLimited, Rejected
from notices.wording import SERVICE_KINDS, Batch, next_batch

FIRST_RETRY = timedelta(seconds=5)
LONGEST_RETRY = timedelta(minutes=10)

logger = logging.getLogger(__name__)


def due_channels() -> QuerySet[Channel]:
    """Once a channel's oldest notice has waited its time, the newer ones go with it."""
    now = timezone.now()
    waiting = Notice.objects.filter(due__lte=now).values("channel")
    ready = Channel.objects.filter(pk__in=waiting, rests_until__lte=now, retry_at__lte=now, transport__in=turned_on())
    return ready.order_by("rests_until")


def deliver(channel_id: int) -> None:
    """Notices leave the outbox only after the service has taken them, so a crash repeats a message and loses none."""
    channel = due_channels().select_related("user", "campaign").filter(pk=channel_id).first()
    if not channel:
        return
    try:
        _deliver(channel)
    except Exception as error:
        logger.exception("A notice for %s could not be made", channel)
        _record_failure(channel, type(error).__name__)


def _deliver(channel: Channel) -> None:
    notices = list(channel.notices.all())
    if not notices or _put_off_for_quiet_hours(channel, notices):
        return
    with translation.override(channel.spoken_language):
        batch = next_batch(channel, notices)
        if batch.message is None:
            _settle(batch)
            return
        # A slow service must not hold a connection of the pool.
        close_old_connections()
        try:
            rest = TRANSPORTS[channel.transport].send(channel, batch.message)
        except RateLimited as limit:
            _rest(channel, limit.seconds)
        except DeadAddress as error:
            switch_off(channel, str(error))
        except Rejected as error:
            _settle(batch)
            _record_failure(channel, str(error))
        except Outage as error:
            _record_failure(channel, str(error))
        else:
            _record_success(channel, batch, rest)


def _put_off_for_quiet_hours(channel: Channel, notices: list[Notice]) -> bool:
    if not channel.user or any(notice.kind in SERVICE_KINDS for notice in notices):
        return False
    end = Preferences.of(channel.user).end_of_quiet(timezone.now())
    if end:
        with writing():
            channel.notices.exclude(kind__in=SERVICE_KINDS).update(due=end)
    return end is not None


def _settle(batch: Batch) -> None:
    with writing():
        Notice.objects.filter(pk__in=[notice.pk for notice in batch.settled]).delete()
        if batch.begun:
            Notice.objects.filter(pk=batch.begun.pk).update(sent_length=batch.begun.sent_length)


def _record_success(channel: Channel, batch: Batch, rest: float) -> None:
    with writing():
        _settle(batch)
        working = Channel.objects.filter(pk=channel.pk).exclude(state=Channel.State.DEAD)
        working.update(address=channel.address, failures=0, failing_since=None, problem="")
        _rest(channel, rest)


def _rest(channel: Channel, seconds: float) -> None:
    """A limit is the address's, which several channels may share."""
    with writing():
        sharing = Channel.objects.filter(transport=channel.transport, address=channel.address)
        (sharing | Channel.objects.filter(pk=channel.pk)).update(
            rests_until=timezone.now() + timedelta(seconds=seconds)
        )


def back_off(failures: int) -> timedelta:
    """How long to wait after this many failures in a row."""
    return min(FIRST_RETRY * 2 ** min(failures - 1, 20), LONGEST_RETRY)


def _record_failure(channel: Channel, problem: str) -> None:
    now = timezone.now()
    failures = channel.failures + 1
    if failures == 1:
        logger.warning("Notices for %s are failing: %s", channel, problem)
    with writing():
        Channel.objects.filter(pk=channel.pk).update(
            failures=failures,
            retry_at=now + back_off(failures),
            failing_since=channel.failing_since or now,
            problem=problem[:PROBLEM_LENGTH],
        )


def switch_off(channel: Channel, problem: str) -> None:
    """The row stays, without its address, so that its owner can be told."""
    gms = Seat.objects.filter(campaign=channel.campaign_id, role=Role.GM).values("user")
    with writing():
        User.objects.filter(Q(pk=channel.user_id) | Q(pk__in=gms)).update(had_dead_channel=True)
        channel.notices.all().delete()
        Channel.objects.filter(pk=channel.pk).update(
            state=Channel.State.DEAD, address="", details={}, failing_since=timezone.now(), problem=problem
        )


def end_back_offs() -> None:
    """At a start. The host may just have mended what was wrong."""
    now = timezone.now()
    with writing():
        Channel.objects.filter(retry_at__gt=now).update(retry_at=now)
