"""A campaign's place on the channel layer: news of writes, and of who is at the table on other workers."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import get_channel_layer
from django.conf import settings

from campaigns.state.announce import LAYER_PATIENCE, group_of, in_background, publish

# A worker repeats its seats on every heartbeat, so one that is silent for this long has died.
PRESENCE_LIFE = 40.0


class Subscription:
    def __init__(self, campaign_id: str, seats_here: Callable[[], set[str]], wake: Callable[[int], None]) -> None:
        self.campaign_id, self.seats_here, self.wake = campaign_id, seats_here, wake
        self.layer, self.channel, self.name = get_channel_layer(), "", uuid4().hex
        self.workers: dict[str, tuple[list[str], float]] = {}
        """The seats on each other worker, and until when to believe it."""

    def seats_elsewhere(self) -> set[str]:
        now = time.monotonic()
        self.workers = {name: heard for name, heard in self.workers.items() if heard[1] > now}
        return {seat for seats, _ in self.workers.values() for seat in seats}

    def tell_presence(self, ask: bool = False) -> None:
        # Without Redis there is no other worker to tell.
        if settings.REDIS_URL:
            seats = sorted(self.seats_here())
            publish(self.campaign_id, {"type": "room.presence", "from": self.name, "seats": seats, "ask": ask})

    def renew(self) -> None:
        """The in-memory layer forgets a member after a day. Redis's subscribes again by itself after an outage."""
        if self.channel:
            in_background(self._subscribe)

    async def _subscribe(self) -> None:
        self.channel = self.channel or await self.layer.new_channel()
        await self.layer.group_add(group_of(self.campaign_id), self.channel)

    async def listen(self, subscribed: Callable[[], None]) -> None:
        try:
            while True:
                with suppress(Exception):
                    await self._subscribe()
                    break
                await asyncio.sleep(LAYER_PATIENCE)
            self.tell_presence(ask=True)
            subscribed()
            while True:
                self._hear(await self.layer.receive(self.channel))
        finally:
            if self.channel:
                in_background(lambda: self.layer.group_discard(group_of(self.campaign_id), self.channel))

    def _hear(self, message: dict[str, Any]) -> None:
        if message["type"] == "room.moved":
            self.wake(message["seq"])
        elif message["from"] != self.name:
            self.workers[message["from"]] = (message["seats"], time.monotonic() + PRESENCE_LIFE)
            if message["ask"]:
                self.tell_presence()
            self.wake(0)
