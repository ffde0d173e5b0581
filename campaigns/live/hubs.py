"""This process's hubs, and the pulse that checks them all against the database with one query."""

import asyncio
import logging
import time
from contextvars import Context

from django.db import Error

from campaigns.live.hub import Hub, in_thread
from campaigns.live.listeners import GONE, TOO_SLOW, Listener, signed_out
from campaigns.models import Campaign

PULSE = 3.0
"""The longest wait for a change whose push was lost, or that a management command made."""
HEARTBEAT = 15.0
STALL = 60.0

logger = logging.getLogger(__name__)
_hubs: dict[str, Hub] = {}
_pulse: asyncio.Task[None] | None = None


def join(campaign_id: str, listener: Listener, seq: int) -> None:
    global _pulse
    if not _hubs:
        _pulse = asyncio.create_task(_keep_pulse(), context=Context())
    if not (hub := _hubs.get(campaign_id)):
        hub = _hubs[campaign_id] = Hub(campaign_id)
    hub.add(listener)
    hub.wake(seq)


def leave(campaign_id: str, listener: Listener) -> None:
    listener.hang_up()
    if hub := _hubs.get(campaign_id):
        hub.remove(listener)
        if not hub.listeners:
            hub.stop()
            del _hubs[campaign_id]
    if _pulse and not _hubs:
        _pulse.cancel()


async def _keep_pulse() -> None:
    next_beat = time.monotonic() + HEARTBEAT
    while True:
        await asyncio.sleep(PULSE)
        try:
            await _find_missed_changes()
            if time.monotonic() >= next_beat:
                next_beat = time.monotonic() + HEARTBEAT
                await _beat()
        except Error as error:
            logger.warning("The database is out of reach, so rooms wait for it: %s", error)


def _seqs_of(campaign_ids: list[str]) -> dict[str, int]:
    return dict(Campaign.objects.filter(id__in=campaign_ids).values_list("id", "seq"))


async def _find_missed_changes() -> None:
    hubs = dict(_hubs)
    seqs = await in_thread(_seqs_of)(list(hubs))
    for campaign_id, hub in hubs.items():
        if seqs.get(campaign_id) != hub.seq:
            hub.doubt()
        elif any(listener.feed.cursor < hub.seq for listener in hub.listeners):
            hub.wake()


async def _beat() -> None:
    hubs = {listener: hub for hub in _hubs.values() for listener in hub.listeners}
    gone, long_ago = await in_thread(signed_out)(list(hubs)), time.monotonic() - STALL
    for listener, hub in hubs.items():
        if listener in gone:
            hub.post(listener, [GONE])
        elif listener.sender and listener.sending_since < long_ago:
            hub.post(listener, [TOO_SLOW])
    for hub in _hubs.values():
        hub.beat()
