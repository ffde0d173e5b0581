"""One task for each campaign with sockets in this process. It brings each socket up to date from its cursor.

An announcement only wakes the task, so a late or repeated one does no harm. The poll in `hubs` covers a lost one.
"""

import asyncio
import logging
from contextvars import Context

from campaigns.live.frames import collect_frames, in_thread
from campaigns.live.listeners import CloseCode, Frames, Listener, signed_out
from campaigns.live.pubsub import Subscription
from campaigns.rendering.feeds import PageFeed

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self, campaign_id: str) -> None:
        self.campaign_id = campaign_id
        self.listeners: set[Listener] = set()
        self.seq = 0
        """The campaign's latest event, as far as this hub knows."""
        self._online: frozenset[str] = frozenset()
        self._reload_due = False
        self._heartbeat_due = False
        self._woken = asyncio.Event()
        self._subscription = Subscription(campaign_id, self._seats_here, self.wake, self.reload)
        # Each task has a context of its own, because it outlives the connection that started it.
        self._tasks = [
            asyncio.create_task(self._run(), context=Context()),
            asyncio.create_task(self._subscription.listen(), context=Context()),
        ]

    def add(self, listener: Listener) -> None:
        self.listeners.add(listener)
        self._share_presence()

    def remove(self, listener: Listener) -> None:
        if listener in self.listeners:
            self.listeners.remove(listener)
            self._share_presence()

    def send(self, listener: Listener, frames: Frames) -> None:
        if not frames or listener not in self.listeners:
            return
        listener.start_sending(frames, on_sent=self._wake_if_outdated)
        if isinstance(frames[-1], CloseCode):
            self.remove(listener)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def wake(self, seq: int = 0) -> None:
        self.seq = max(self.seq, seq)
        self._woken.set()

    def reload(self) -> None:
        """Read from the database who is still signed in, and the campaign, even though no write was announced."""
        self._reload_due = True
        self.wake()

    def heartbeat(self) -> None:
        """Show every socket and every other worker that this hub is alive."""
        self._heartbeat_due = True
        self._subscription.renew()
        self._share_presence()

    def is_behind(self, listener: Listener) -> bool:
        return listener.feed.cursor < self.seq

    def _is_outdated(self, listener: Listener) -> bool:
        return self.is_behind(listener) or listener.online != self._online

    def _wake_if_outdated(self, listener: Listener) -> None:
        if self._is_outdated(listener):
            self.wake()

    def _share_presence(self) -> None:
        self._subscription.publish_presence()
        self.wake()

    def _seats_here(self) -> set[str]:
        return {listener.seat for listener in self.listeners if isinstance(listener.feed, PageFeed)}

    async def _run(self) -> None:
        while True:
            await self._woken.wait()
            self._woken.clear()
            try:
                await self._update_listeners()
            except Exception:
                logger.exception("A room could not be updated, and will be tried again")

    async def _update_listeners(self) -> None:
        # Both flags are cleared before the first await, so that one set meanwhile counts for the next update.
        reload_due = self._reload_due
        heartbeat_due = self._heartbeat_due
        self._reload_due = False
        self._heartbeat_due = False
        self._online = frozenset(self._seats_here() | self._subscription.seats_elsewhere())

        if reload_due:
            for listener in await in_thread(signed_out)(list(self.listeners)):
                self.send(listener, [CloseCode.NO_ACCESS])

        idle = [listener for listener in self.listeners if not listener.is_sending]
        outdated = [listener for listener in idle if reload_due or self._is_outdated(listener)]
        frames = await self._collect_frames(outdated, reload_due)
        for listener in idle:
            if frames.get(listener):
                self.send(listener, frames[listener])
            elif heartbeat_due:
                self.send(listener, [listener.feed.heartbeat()])

        # A batch of events may hold nothing that a listener can see. Nothing is sent then, so `on_sent` wakes nobody.
        for listener in frames:
            if listener in self.listeners and not listener.is_sending and self.is_behind(listener):
                self.wake()

    async def _collect_frames(self, listeners: list[Listener], reload: bool) -> dict[Listener, Frames]:
        if not listeners:
            return {}
        seq_before = self.seq
        furthest_cursor = max(listener.feed.cursor for listener in listeners)
        min_seq = None if reload else max(seq_before, furthest_cursor)
        seq, frames = await in_thread(collect_frames)(self.campaign_id, listeners, min_seq, self._online)
        announced_meanwhile = self.seq != seq_before
        if seq and not announced_meanwhile:
            # This may lower it, after a backup was restored.
            self.seq = seq
        else:
            self.seq = max(self.seq, seq)
        return frames
