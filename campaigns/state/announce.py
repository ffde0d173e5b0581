"""Waking the sockets of a campaign, in every worker. The message holds only a number: sockets fetch what is new."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextvars import Context
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer

from accounts.models import User
from campaigns.models import Seat

LAYER_TIMEOUT = 2.0

logger = logging.getLogger(__name__)
# The event loop holds its tasks only weakly.
_under_way: set[asyncio.Task[None]] = set()


def group_of(campaign_id: str) -> str:
    return f"room.{campaign_id}"


def announce(campaign_id: str, seq: int) -> None:
    """It does not wait for the channel layer, so a write is answered even while Redis hangs."""
    async_to_sync(_publish_from_loop)(campaign_id, {"type": "room.moved", "seq": seq})


def announce_sign_out(user: User) -> None:
    """One of the user's sessions or tokens has ended, so the hubs of their campaigns must check their sockets."""
    for campaign_id in Seat.objects.filter(user=user, left=False).values_list("campaign", flat=True):
        async_to_sync(_publish_from_loop)(campaign_id, {"type": "room.recheck"})


async def _publish_from_loop(campaign_id: str, message: dict[str, Any]) -> None:
    publish(campaign_id, message)


def publish(campaign_id: str, message: dict[str, Any]) -> None:
    in_background(lambda: get_channel_layer().group_send(group_of(campaign_id), message))


def in_background(call: Callable[[], Awaitable[None]]) -> None:
    """Start a call to the channel layer that nothing depends on."""

    async def attempt() -> None:
        try:
            async with asyncio.timeout(LAYER_TIMEOUT):
                await call()
        except Exception as error:
            logger.warning("The channel layer is out of reach, so rooms update only at each heartbeat: %r", error)

    task = asyncio.create_task(attempt(), context=Context())
    _under_way.add(task)
    task.add_done_callback(_under_way.discard)
