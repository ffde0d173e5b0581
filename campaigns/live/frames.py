"""Asks each listener's feed for its next frames. This reads the database, so a hub runs it in a thread."""

import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby

from channels.db import database_sync_to_async
from django.db import Error
from django.utils import translation

from campaigns.events.log import NewEvents, events_after
from campaigns.live.listeners import CloseCode, Frames, Listener
from campaigns.state.snapshot import CampaignSnapshot, cached_snapshot, load_snapshot
from campaigns.visibility import viewer_in
from rules.words import Refusal

logger = logging.getLogger(__name__)
# Sockets have threads of their own, so that updates and requests never wait for each other.
in_thread = partial(database_sync_to_async, thread_sensitive=False, executor=ThreadPoolExecutor(4, "live"))


def collect_frames(
    campaign_id: str, listeners: list[Listener], min_seq: int | None, online: frozenset[str]
) -> tuple[int, dict[Listener, Frames]]:
    """Return the campaign's seq, or 0 if it could not be read, and the frames for each listener.

    A cached snapshot is used if it has reached `min_seq`; with None, the database is always asked. If the database
    fails midway, the frames collected so far are returned, because those listeners' cursors have already moved.
    """
    seq = 0
    frames: dict[Listener, Frames] = {}
    events_by_cursor: dict[int, NewEvents] = {}
    try:
        snapshot = _snapshot(campaign_id, min_seq)
        seq = snapshot.seq
        for language, readers in groupby(listeners, key=lambda listener: listener.language):
            with translation.override(language):
                for listener in readers:
                    frames[listener] = _frames_for(listener, snapshot, events_by_cursor, online)
    except Refusal:
        frames = {listener: [CloseCode.NO_ACCESS] for listener in listeners}
    except Error as error:
        logger.warning("The database is out of reach, so a room waits for it: %s", error)
    return seq, frames


def _snapshot(campaign_id: str, min_seq: int | None) -> CampaignSnapshot:
    cached = cached_snapshot(campaign_id)
    if cached and min_seq is not None and cached.seq >= min_seq:
        return cached
    return load_snapshot(campaign_id)


def _frames_for(
    listener: Listener, snapshot: CampaignSnapshot, events_by_cursor: dict[int, NewEvents], online: frozenset[str]
) -> Frames:
    feed = listener.feed
    try:
        viewer = viewer_in(snapshot, listener.user.pk, listener.as_seat)
    except Refusal:
        return [CloseCode.NO_ACCESS]
    if feed.cursor not in events_by_cursor:
        events_by_cursor[feed.cursor] = events_after(viewer, feed.cursor)
    try:
        frames = feed.frames(viewer, events_by_cursor[feed.cursor], online)
    except Error:
        raise
    except Exception:
        logger.exception("A socket's update could not be drawn")
        return [CloseCode.SERVER_ERROR]
    listener.online = online
    return frames
