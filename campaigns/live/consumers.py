"""The socket of a campaign: HTML for its pages, or JSON for programs. It only sends; writes go over HTTP."""

from collections import Counter
from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import QueryDict

from campaigns.live import hubs
from campaigns.live.listeners import Listener
from campaigns.rendering.feeds import JsonFeed, PageFeed
from campaigns.visibility import viewer_for
from rules.words import Refusal

# A longer number might not fit the database's integers.
MAX_CURSOR_DIGITS = 17

_sockets_of: Counter[int] = Counter()
"""How many each user has open in this process."""


class CampaignSocket(AsyncWebsocketConsumer):
    # The campaign's hub holds the one channel that all its sockets share.
    channel_layer_alias = ""
    listener: Listener | None = None

    async def __call__(self, *connection: Any) -> None:
        user_id = connection[0]["user"].pk
        _sockets_of[user_id] += 1
        # Channels calls `disconnect` only after a clean end.
        try:
            await super().__call__(*connection)
        finally:
            _sockets_of[user_id] -= 1
            if not _sockets_of[user_id]:
                del _sockets_of[user_id]
            if self.listener:
                hubs.leave(self.campaign_id, self.listener)

    @property
    def campaign_id(self) -> str:
        return self.scope["url_route"]["kwargs"]["campaign_id"]

    async def connect(self) -> None:
        user = self.scope["user"]
        if _sockets_of[user.pk] > settings.QUOTAS.sockets:
            # A page with no socket asks for its frames over HTTP.
            await self.close()
            return
        token = self.scope["token"]
        query = QueryDict(self.scope["query_string"])
        as_seat = query.get("as", "")
        try:
            viewer = await database_sync_to_async(viewer_for)(user.pk, self.campaign_id, as_seat)
        except Refusal:
            await self.close()
            return
        own_seat = viewer.snapshot.seat_of(user.pk)
        await self.accept()
        self.listener = Listener(
            socket=self,
            feed=_requested_feed(query, viewer.seq),
            user=user,
            language=self.scope["language"],
            seat=own_seat.key if own_seat else "",
            as_seat=as_seat,
            token_id=token.pk if token else None,
            session_key=self.scope["session_key"],
        )
        hubs.join(self.campaign_id, self.listener, viewer.seq)


def _requested_feed(query: QueryDict, latest_seq: int) -> JsonFeed | PageFeed:
    """With no usable `after`, the feed starts at the latest event."""
    after = query.get("after", "")
    cursor = int(after) if after.isdecimal() and len(after) <= MAX_CURSOR_DIGITS else latest_seq
    if query.get("format") == "json":
        return JsonFeed(cursor)
    return PageFeed(cursor, query.get("page", ""))
