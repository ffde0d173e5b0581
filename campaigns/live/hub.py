"""One task for each campaign with sockets in this process. A push only wakes it; it then brings each socket up to date.

So a lost, late or repeated push does no harm, and the heartbeat covers one that never comes.
"""

import asyncio
import contextvars
import logging
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Protocol

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer
from django.contrib.sessions.models import Session
from django.utils import translation

from accounts.models import Token
from campaigns.live.announce import group_of
from campaigns.live.feed import JsonFeed, PageFeed, events_after
from campaigns.models import Event
from campaigns.room import Room, kept, load_room
from campaigns.visibility import seated
from rules.words import Refusal

HEARTBEAT = 15.0
LAYER_PATIENCE = 2.0
BACKLOG = 500
GONE, TOO_SLOW = 4403, 1013

logger = logging.getLogger(__name__)


class Socket(Protocol):
    async def send(self, text_data: str) -> None: ...
    async def close(self, code: int) -> None: ...


@dataclass(eq=False)
class Listener:
    """Each has its own outbox, so that one that stops reading holds up no other."""

    socket: Socket
    feed: JsonFeed | PageFeed
    user_id: int
    language: str
    as_seat: str = ""
    token_id: int | None = None
    session_key: str | None = None
    seat: str = ""
    behind: bool = False
    outbox: deque[str | int] = field(default_factory=deque)
    """Frames to send, and last of all a code to close with."""
    sender: asyncio.Task[None] | None = None


class Hub:
    def __init__(self, campaign_id: str) -> None:
        self.campaign_id, self.group = campaign_id, group_of(campaign_id)
        self.listeners: set[Listener] = set()
        self.elsewhere: dict[str, tuple[list[str], float]] = {}
        """The seats on other workers, by their hub's channel, with when that was last heard."""
        self.channel = ""
        self.heard = 0
        self.woken = asyncio.Event()
        self.layer = get_channel_layer()
        # Its own context: it outlives the connection that started it.
        self.tasks = [
            asyncio.create_task(work(), context=contextvars.Context()) for work in (self._serve, self._listen)
        ]

    async def _listen(self) -> None:
        while True:
            try:
                self.channel = await self.layer.new_channel()
                await self.layer.group_add(self.group, self.channel)
                await self.tell_presence(ask=True)
                self.wake(check=True)
                while True:
                    await self._hear(await self.layer.receive(self.channel))
            except Exception as error:
                logger.warning("The channel layer is out of reach, so rooms update on their heartbeat: %s", error)
                await asyncio.sleep(LAYER_PATIENCE)

    async def _hear(self, message: dict[str, Any]) -> None:
        if message["type"] == "room.moved":
            self.heard = max(self.heard, message["seq"]) if self.heard >= 0 else self.heard
        elif message["from"] != self.channel:
            self.elsewhere[message["from"]] = (message["seats"], time.monotonic())
            if message["ask"]:
                await self.tell_presence()
        else:
            return
        self.woken.set()

    def wake(self, check: bool = False) -> None:
        """With `check`, ask the database even if no push has come."""
        self.heard = -1 if check else self.heard
        self.woken.set()

    async def tell_presence(self, ask: bool = False) -> None:
        message = {"type": "room.presence", "from": self.channel, "seats": sorted(self._seats_here()), "ask": ask}
        with suppress(Exception):
            await asyncio.wait_for(self.layer.group_send(self.group, message), LAYER_PATIENCE)

    def _seats_here(self) -> set[str]:
        return {listener.seat for listener in self.listeners if isinstance(listener.feed, PageFeed)}

    async def _serve(self) -> None:
        next_beat = time.monotonic() + HEARTBEAT
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(next_beat - time.monotonic()):
                    await self.woken.wait()
            self.woken.clear()
            if beat := time.monotonic() >= next_beat:
                next_beat = time.monotonic() + HEARTBEAT
            try:
                await self._round(beat)
            except Exception:
                logger.exception("A room could not be updated, and will try again on its heartbeat")

    async def _round(self, beat: bool) -> None:
        heard, self.heard = self.heard, 0
        fresh = (seats for seats, at in self.elsewhere.values() if time.monotonic() - at < 2.5 * HEARTBEAT)
        online = frozenset(self._seats_here().union(*fresh))
        listeners = [listener for listener in self.listeners if not (listener.behind and listener.outbox)]
        gather = database_sync_to_async(self._gather, thread_sensitive=False)
        for listener, frames in (await gather(listeners, -1 if beat else heard, online, beat)).items():
            self._post(listener, frames)
        if beat:
            await self.tell_presence()
            with suppress(Exception):
                await asyncio.wait_for(self.layer.group_add(self.group, self.channel), LAYER_PATIENCE)

    def _gather(
        self, listeners: list[Listener], heard: int, online: frozenset[str], beat: bool
    ) -> dict[Listener, list[str | int]]:
        try:
            room = kept(self.campaign_id)
            room = room if room and 0 <= heard <= room.seq else load_room(self.campaign_id)
        except Refusal:
            return {listener: [GONE] for listener in listeners}
        gone = _signed_out(listeners) if beat else set()
        events: dict[int, list[Event]] = {}
        return {x: [GONE] if x in gone else _frames(x, room, events, online, beat) for x in listeners}

    def _post(self, listener: Listener, frames: list[str | int]) -> None:
        if len(listener.outbox) > BACKLOG:
            listener.outbox.clear()
            frames = [TOO_SLOW]
        listener.outbox.extend(frames)
        if frames and isinstance(frames[-1], int):
            self.listeners.discard(listener)
        if (listener.outbox or listener.behind) and not listener.sender:
            listener.sender = asyncio.create_task(self._drain(listener))

    async def _drain(self, listener: Listener) -> None:
        # The server reports a socket that has gone as an OSError or a RuntimeError, and then disconnects it.
        with suppress(OSError, RuntimeError):
            while listener.outbox:
                frame = listener.outbox.popleft()
                await (listener.socket.close(frame) if isinstance(frame, int) else listener.socket.send(frame))
        listener.sender = None
        if listener.behind:
            self.wake()


def _frames(
    listener: Listener, room: Room, events: dict[int, list[Event]], online: frozenset[str], beat: bool
) -> list[str | int]:
    """`events` is shared by the listeners of one round, by cursor."""
    feed = listener.feed
    try:
        viewer = seated(room, listener.user_id, listener.as_seat)
    except Refusal:
        return [GONE]
    if feed.cursor not in events:
        events[feed.cursor] = events_after(viewer, feed.cursor)
    with translation.override(listener.language):
        frames: list[str | int] = [*feed.frames(viewer, events[feed.cursor], online)]
    listener.behind = feed.cursor < room.seq
    return frames or ([feed.heartbeat()] if beat else [])


def _signed_out(listeners: list[Listener]) -> set[Listener]:
    tokens = set(
        Token.objects.filter(pk__in=[x.token_id for x in listeners if x.token_id]).values_list("pk", flat=True)
    )
    keys = [listener.session_key for listener in listeners if listener.session_key]
    sessions = set(Session.objects.filter(pk__in=keys).values_list("pk", flat=True))
    return {x for x in listeners if x.token_id not in tokens and x.session_key not in sessions}


_hubs: dict[str, Hub] = {}


async def join(campaign_id: str, listener: Listener) -> None:
    hub = _hubs.get(campaign_id) or _hubs.setdefault(campaign_id, Hub(campaign_id))
    hub.listeners.add(listener)
    hub.wake(check=True)
    if hub.channel:
        await hub.tell_presence()


async def leave(campaign_id: str, listener: Listener) -> None:
    if listener.sender:
        listener.sender.cancel()
    if not (hub := _hubs.get(campaign_id)):
        return
    hub.listeners.discard(listener)
    hub.wake()
    if not hub.listeners:
        del _hubs[campaign_id]
        for task in hub.tasks:
            task.cancel()
    await hub.tell_presence()
    if not hub.listeners and hub.channel:
        with suppress(Exception):
            await asyncio.wait_for(hub.layer.group_discard(hub.group, hub.channel), LAYER_PATIENCE)
