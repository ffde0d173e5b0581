"""A campaign's link to the other workers, over Redis: their writes, and who is at the table there."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import get_channel_layer

from campaigns.live.announce import LAYER_PATIENCE, group_of, in_background, publish

# A worker repeats its seats on every heartbeat, so one that is silent for this long has died.
PRESENCE_LIFE = 40.0


class Relay:
    def __init__(self, campaign_id: str, seats_here: Callable[[], set[str]], wake: Callable[[int], None]) -> None:
        self.campaign_id, self.seats_here, self.wake = campaign_id, seats_here, wake
        self.name = uuid4().hex
        self.workers: dict[str, tuple[list[str], float]] = {}
        """The seats on each other worker, and until when to believe it."""

    def seats_elsewhere(self) -> set[str]:
        now = time.monotonic()
        self.workers = {name: heard for name, heard in self.workers.items() if heard[1] > now}
        return {seat for seats, _ in self.workers.values() for seat in seats}

    def tell_presence(self, ask: bool = False) -> None:
        seats = sorted(self.seats_here())
        publish(self.campaign_id, {"type": "room.presence", "from": self.name, "seats": seats, "ask": ask})

    async def listen(self, subscribed: Callable[[], None]) -> None:
        """Once subscribed, the layer itself subscribes again whenever Redis comes back."""
        layer, group, channel = get_channel_layer(), group_of(self.campaign_id), ""
        try:
            while True:
                with suppress(Exception):
                    channel = channel or await layer.new_channel()
                    await layer.group_add(group, channel)
                    break
                await asyncio.sleep(LAYER_PATIENCE)
            self.tell_presence(ask=True)
            subscribed()
            while True:
                self._hear(await layer.receive(channel))
        finally:
            in_background(lambda: layer.group_discard(group, channel))

    def _hear(self, message: dict[str, Any]) -> None:
        if message["type"] == "room.moved":
            self.wake(message["seq"])
        elif message["from"] != self.name:
            self.workers[message["from"]] = (message["seats"], time.monotonic() + PRESENCE_LIFE)
            if message["ask"]:
                self.tell_presence()
            self.wake(0)
