"""A hub's subscription to the channel layer: it hears of writes, sign-outs, and who is online on other workers."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from channels.layers import get_channel_layer
from django.conf import settings

from campaigns.state.announce import group_of, in_background, publish

# A worker repeats its seats on every heartbeat, so one that is silent for this long has died.
PRESENCE_SECONDS = 40.0
RETRY_SECONDS = 2.0


@dataclass(frozen=True)
class Presence:
    """The seats that are online on one other worker."""

    seats: list[str]
    expires: float


class Subscription:
    def __init__(
        self,
        campaign_id: str,
        seats_here: Callable[[], set[str]],
        wake: Callable[[int], None],
        reload: Callable[[], None],
    ) -> None:
        self.campaign_id = campaign_id
        self.seats_here = seats_here
        self.wake = wake
        self.reload = reload
        self.layer = get_channel_layer()
        self.channel = ""
        self.sender_id = uuid4().hex
        self.presence_by_sender: dict[str, Presence] = {}

    def seats_elsewhere(self) -> set[str]:
        now = time.monotonic()
        seats: set[str] = set()
        for sender_id, presence in list(self.presence_by_sender.items()):
            if presence.expires > now:
                seats.update(presence.seats)
            else:
                del self.presence_by_sender[sender_id]
        return seats

    def publish_presence(self, ask_for_theirs: bool = False) -> None:
        # Without Redis there is no other worker to tell.
        if settings.REDIS_URL:
            seats = sorted(self.seats_here())
            message = {"type": "room.presence", "from": self.sender_id, "seats": seats, "ask": ask_for_theirs}
            publish(self.campaign_id, message)

    def renew(self) -> None:
        """The in-memory layer forgets a subscriber after a day. The Redis layer needs no renewal."""
        if self.channel:
            in_background(self._subscribe)

    async def listen(self) -> None:
        try:
            await self._subscribe_with_retries()
            self.publish_presence(ask_for_theirs=True)
            self.reload()
            while True:
                self._handle(await self.layer.receive(self.channel))
        finally:
            if self.channel:
                in_background(self._unsubscribe)

    async def _subscribe(self) -> None:
        if not self.channel:
            self.channel = await self.layer.new_channel()
        await self.layer.group_add(group_of(self.campaign_id), self.channel)

    async def _subscribe_with_retries(self) -> None:
        while True:
            try:
                await self._subscribe()
            except Exception:
                await asyncio.sleep(RETRY_SECONDS)
            else:
                return

    async def _unsubscribe(self) -> None:
        await self.layer.group_discard(group_of(self.campaign_id), self.channel)

    def _handle(self, message: dict[str, Any]) -> None:
        if message["type"] == "room.moved":
            self.wake(message["seq"])
        elif message["type"] == "room.recheck":
            self.reload()
        elif message["from"] != self.sender_id:
            expires = time.monotonic() + PRESENCE_SECONDS
            self.presence_by_sender[message["from"]] = Presence(message["seats"], expires)
            if message["ask"]:
                self.publish_presence()
            self.wake(0)
