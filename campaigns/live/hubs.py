"""This process's hubs, and the poll that checks them all against the database with one query."""

import asyncio
import logging
import time
from contextvars import Context

from django.db import Error

from campaigns.live.frames import in_thread
from campaigns.live.hub import Hub
from campaigns.live.listeners import CloseCode, Listener, signed_out
from campaigns.models import Campaign

POLL_SECONDS = 3.0
"""The longest wait for a change whose announcement was lost, or that a management command made."""
HEARTBEAT_SECONDS = 15.0
SEND_TIMEOUT_SECONDS = 60.0

logger = logging.getLogger(__name__)
_hubs: dict[str, Hub] = {}
_poll_task: asyncio.Task[None] | None = None


def join(campaign_id: str, listener: Listener, seq: int) -> None:
    global _poll_task
    if not _hubs:
        _poll_task = asyncio.create_task(_poll(), context=Context())
    if campaign_id not in _hubs:
        _hubs[campaign_id] = Hub(campaign_id)
    hub = _hubs[campaign_id]
    hub.add(listener)
    hub.wake(seq)


def leave(campaign_id: str, listener: Listener) -> None:
    listener.stop_sending()
    if hub := _hubs.get(campaign_id):
        hub.remove(listener)
        if not hub.listeners:
            hub.stop()
            del _hubs[campaign_id]
    if _poll_task and not _hubs:
        _poll_task.cancel()


async def _poll() -> None:
    next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
    while True:
        await asyncio.sleep(POLL_SECONDS)
        try:
            await _find_missed_changes()
            if time.monotonic() >= next_heartbeat:
                next_heartbeat = time.monotonic() + HEARTBEAT_SECONDS
                await _close_dead_sockets()
                for hub in _hubs.values():
                    hub.heartbeat()
        except Error as error:
            logger.warning("The database is out of reach, so rooms wait for it: %s", error)


def _stored_seqs(campaign_ids: list[str]) -> dict[str, int]:
    return dict(Campaign.objects.filter(id__in=campaign_ids).values_list("id", "seq"))


async def _find_missed_changes() -> None:
    hubs = dict(_hubs)
    stored_seqs = await in_thread(_stored_seqs)(list(hubs))
    for campaign_id, hub in hubs.items():
        if stored_seqs.get(campaign_id) != hub.seq:
            hub.reload()
        elif any(hub.is_behind(listener) for listener in hub.listeners):
            hub.wake()


async def _close_dead_sockets() -> None:
    """Close those whose user has signed out, and those that have stopped reading."""
    hub_of = {listener: hub for hub in _hubs.values() for listener in hub.listeners}
    without_access = await in_thread(signed_out)(list(hub_of))
    stalled_before = time.monotonic() - SEND_TIMEOUT_SECONDS
    for listener, hub in hub_of.items():
        if listener in without_access:
            hub.send(listener, [CloseCode.NO_ACCESS])
        elif listener.is_sending and listener.sending_since < stalled_before:
            hub.send(listener, [CloseCode.TOO_SLOW])
