"""The socket of a campaign: HTML for its pages, or JSON for programs. It only sends; writes go over HTTP."""

from typing import Any

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import QueryDict

from campaigns.live import hubs
from campaigns.live.listeners import Listener
from campaigns.rendering.feeds import JsonFeed, PageFeed
from campaigns.visibility import viewer_for
from rules.words import Refusal


class CampaignSocket(AsyncWebsocketConsumer):
    # The campaign's hub holds the one channel that all its sockets share.
    channel_layer_alias = ""
    listener: Listener | None = None

    async def __call__(self, *connection: Any) -> None:
        # Channels calls `disconnect` only after a clean end.
        try:
            await super().__call__(*connection)
        finally:
            if self.listener:
                hubs.leave(self.campaign_id, self.listener)

    async def connect(self) -> None:
        scope, query = self.scope, QueryDict(self.scope["query_string"])
        self.campaign_id, user = scope["url_route"]["kwargs"]["campaign_id"], scope["user"]
        as_seat, after = query.get("as", ""), query.get("after", "")
        try:
            viewer = await database_sync_to_async(viewer_for)(user.pk, self.campaign_id, as_seat)
        except Refusal:
            await self.close()
            return
        cursor = int(after) if after.isdecimal() and len(after) < 18 else viewer.seq
        feed = JsonFeed(cursor) if query.get("format") == "json" else PageFeed(cursor, query.get("page", ""))
        seat, token = viewer.snapshot.seat_of(user.pk), scope["token"]
        await self.accept()
        self.listener = Listener(
            self,
            feed,
            user,
            scope["language"],
            seat.key if seat else "",
            as_seat,
            token and token.pk,
            scope["session_key"],
        )
        hubs.join(self.campaign_id, self.listener, viewer.seq)
