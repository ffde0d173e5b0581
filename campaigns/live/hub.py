"""One task for each campaign with sockets in this process. A push only wakes it; it brings each socket up to date.

So a lost, late or repeated push does no harm, and the pulse in `switchboard` covers one that never comes.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from functools import partial

from channels.db import database_sync_to_async
from django.db import Error
from django.utils import translation

from campaigns.live.listeners import BROKEN, GONE, Frames, Listener
from campaigns.live.pubsub import Subscription
from campaigns.models import Event
from campaigns.rendering.feeds import PageFeed, events_after
from campaigns.state.snapshot import CampaignSnapshot, cached_snapshot, load_snapshot
from campaigns.visibility import viewer_in
from rules.words import Refusal

logger = logging.getLogger(__name__)
# Threads of their own, so that a push waits for no request, and nothing waits for a push while the database is down.
in_thread = partial(database_sync_to_async, thread_sensitive=False, executor=ThreadPoolExecutor(4, "live"))


class Hub:
    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id
        self.listeners: set[Listener] = set()
        self.seq = 0
        """How far the campaign is known to have got."""
        self._online = frozenset[str]()
        self._doubts = self._beats = False
        self._woken = asyncio.Event()
        self._relay = Subscription(campaign_id, self._seats_here, self.wake)
        work = [self._serve(), self._relay.listen(self.doubt)]
        # Each in a context of its own, because it outlives the connection that started it.
        self._tasks = [asyncio.create_task(job, context=Context()) for job in work]

    def add(self, listener: Listener) -> None:
        self.listeners.add(listener)
        self._attendance_changed()

    def remove(self, listener: Listener) -> None:
        if listener in self.listeners:
            self.listeners.remove(listener)
            self._attendance_changed()

    def post(self, listener: Listener, frames: Frames) -> None:
        if frames and listener in self.listeners:
            listener.post(frames, self._drained)
            if isinstance(frames[-1], int):
                self.remove(listener)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def wake(self, seq: int = 0) -> None:
        self.seq = max(self.seq, seq)
        self._woken.set()

    def doubt(self) -> None:
        """Ask the database even if no push has come."""
        self._doubts = True
        self.wake()

    def beat(self) -> None:
        """Show every socket and worker that this one is alive."""
        self._beats = True
        self._relay.renew()
        self._attendance_changed()

    def _attendance_changed(self) -> None:
        self._relay.tell_presence()
        self.wake()

    def _seats_here(self) -> set[str]:
        return {listener.seat for listener in self.listeners if isinstance(listener.feed, PageFeed)}

    def _lags(self, listener: Listener) -> bool:
        return listener.feed.cursor < self.seq or listener.online != self._online

    def _drained(self, listener: Listener) -> None:
        if self._lags(listener):
            self.wake()

    async def _serve(self) -> None:
        while await self._woken.wait():
            self._woken.clear()
            try:
                await self._round()
            except Exception:
                logger.exception("A room could not be updated, and will be tried again")

    async def _round(self) -> None:
        doubts, beats, self._doubts, self._beats = self._doubts, self._beats, False, False
        self._online = frozenset(self._seats_here() | self._relay.seats_elsewhere())
        free = [listener for listener in self.listeners if not listener.sender]
        frames: dict[Listener, Frames] = {}
        if due := [listener for listener in free if doubts or self._lags(listener)]:
            heard = self.seq
            least = None if doubts else max(heard, *(listener.feed.cursor for listener in due))
            seq, frames = await in_thread(_gather)(self.campaign_id, due, least, self._online)
            # Unless a push came meanwhile, the room has the last word, even a lower one after a restore.
            self.seq = seq if seq and self.seq == heard else max(self.seq, seq)
        for listener in free:
            self.post(listener, frames.get(listener) or ([listener.feed.heartbeat()] if beats else []))
        # A batch may hold nothing that a socket can see, and then no sending ends to ask for the next one.
        if any(not x.sender and x.feed.cursor < self.seq and x in self.listeners for x in frames):
            self.wake()


def _gather(
    campaign_id: str, listeners: list[Listener], least: int | None, online: frozenset[str]
) -> tuple[int, dict[Listener, Frames]]:
    """The room's seq, and frames for as many listeners as could be served. Their cursors have moved past them."""
    seq, frames, events = 0, dict[Listener, Frames](), dict[int, list[Event]]()
    try:
        snapshot = cached_snapshot(campaign_id)
        snapshot = snapshot if snapshot and least is not None and snapshot.seq >= least else load_snapshot(campaign_id)
        seq = snapshot.seq
        for listener in listeners:
            frames[listener] = _frames(listener, snapshot, events, online)
    except Refusal:
        frames = dict.fromkeys(listeners, (GONE,))
    except Error as error:
        logger.warning("The database is out of reach, so a room waits for it: %s", error)
    return seq, frames


def _frames(
    listener: Listener, snapshot: CampaignSnapshot, events: dict[int, list[Event]], online: frozenset[str]
) -> Frames:
    """`events` is shared by the listeners of one round, by cursor."""
    feed = listener.feed
    try:
        viewer = viewer_in(snapshot, listener.user.pk, listener.as_seat)
    except Refusal:
        return [GONE]
    if feed.cursor not in events:
        events[feed.cursor] = events_after(viewer, feed.cursor)
    try:
        with translation.override(listener.language):
            frames = feed.frames(viewer, events[feed.cursor], online)
    except Error:
        raise
    except Exception:
        logger.exception("A socket's update could not be drawn")
        return [BROKEN]
    listener.online = online
    return frames
