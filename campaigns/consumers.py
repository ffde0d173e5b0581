"""The socket of a campaign: HTML for its pages, or JSON for programs. It only sends; writes go over HTTP."""

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import QueryDict

from campaigns.live import hub
from campaigns.live.feed import JsonFeed, PageFeed
from campaigns.visibility import viewer_for
from rules.words import Refusal


class CampaignSocket(AsyncWebsocketConsumer):
    # The campaign's hub holds the one channel that all its sockets share.
    channel_layer_alias = ""
    listener: hub.Listener | None = None

    async def connect(self) -> None:
        scope, query = self.scope, QueryDict(self.scope["query_string"])
        self.campaign_id, user_id = scope["url_route"]["kwargs"]["campaign_id"], scope["user"].pk
        as_seat, after = query.get("as", ""), query.get("after", "")
        try:
            viewer = await database_sync_to_async(viewer_for)(user_id, self.campaign_id, as_seat)
        except Refusal:
            await self.close()
            return
        cursor = int(after) if after.isdecimal() and len(after) < 18 else viewer.room.seq
        feed = JsonFeed(cursor) if query.get("format") == "json" else PageFeed(cursor, query.get("page", ""))
        seat = viewer.room.seat_of(user_id)
        self.listener = hub.Listener(self, feed, user_id, scope["language"], as_seat, seat=seat.key if seat else "")
        self.listener.token_id, self.listener.session_key = scope["token"] and scope["token"].pk, scope["session_key"]
        await self.accept()
        await hub.join(self.campaign_id, self.listener)

    async def disconnect(self, code: int) -> None:
        if self.listener:
            await hub.leave(self.campaign_id, self.listener)
