import secrets
from contextlib import nullcontext
from threading import Lock

from asgiref.sync import async_to_sync
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.contrib.auth.decorators import login_required
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import path

from benchmarks.plain.models import Roll, Room

# Without it SQLite's writers poll for their turn, which is slower and sometimes fails.
write_lock = Lock() if connection.vendor == "sqlite" else nullcontext()


@login_required
def move(request: HttpRequest, room_id: int) -> HttpResponse:
    with write_lock, transaction.atomic():
        room = Room.objects.select_for_update().get(pk=room_id)
        room.seq += 1
        room.save()
        dice = [secrets.randbelow(6) + 1 for _ in range(2)]
        roll = Roll.objects.create(room=room, seq=room.seq, by=request.user.get_username(), dice=dice)
    message = {"type": "push", "html": render_to_string("roll.html", {"roll": roll})}
    async_to_sync(get_channel_layer().group_send)(f"room.{room_id}", message)
    return HttpResponse(status=204)


class RoomSocket(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        room_id = self.scope["url_route"]["kwargs"]["room_id"]
        group = f"room.{room_id}"
        # Channels leaves these groups when the socket closes.
        self.groups = [group]
        await self.channel_layer.group_add(group, self.channel_name)
        await self.accept()
        await self.send('<div id="cursor" data-seq="0"></div>')

    async def push(self, message: dict[str, str]) -> None:
        await self.send(message["html"])


urlpatterns = [
    path("healthz", lambda request: HttpResponse("ok")),
    path("move/<int:room_id>/", move),
]
