"""The number of queries does not grow with sheets, sockets or events."""

import asyncio
from contextlib import AsyncExitStack, contextmanager

import pytest
from channels.db import database_sync_to_async
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.db import close_old_connections
from django.db.backends.utils import CursorWrapper

from campaigns.actions import invites, talk
from campaigns.live import hubs
from campaigns.live.routing import websocket_urlpatterns
from campaigns.rendering.view_model import html_cache
from campaigns.state import snapshot
from tests.support.party import Person

ROLL = {"asked": "terms", "terms.stat": "luck"}


@contextmanager
def counting():
    """Every thread's queries, since sockets are served by threads of their own."""
    queries, execute = [], CursorWrapper._execute

    def counted(cursor, sql, *args):
        queries.append(sql)
        return execute(cursor, sql, *args)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CursorWrapper, "_execute", counted)
        yield queries


def grow(party):
    """Returns the new players."""
    players, code = [Person("player") for _ in range(6)], party.gm.do(invites.invite, "player").result
    for player in players:
        player.campaign = party.id
        invites.join(player.request, code)
        player.sheet = player.add("character", "Новичок")
        party.gm.add("unit", "Взвод", enemy=True)
        for _ in range(12):
            player.do(talk.post, "Вперёд")
    return players


@pytest.mark.parametrize("cold", [False, True])
@pytest.mark.parametrize("who", ["anna", "gm"])
def test_opening_the_room_or_the_gms_table_takes_as_many_queries_in_a_large_campaign(party, who, cold):
    client = getattr(party, who).client

    def count():
        if cold:
            snapshot._cache.clear()
            html_cache.clear()
        with counting() as queries:
            assert client.get(f"/c/{party.id}/").status_code == 200
        return len(queries)

    # A stream that opens at an unread post reads on both sides of it.
    party.boris.do(talk.post, "Туман", narration=True)
    party.boris.do(talk.post, "Буду завтра")
    small = count()
    grow(party)
    assert 0 < count() == small


def new_session(person):
    return person.client.session.session_key


async def queries_for_a_miss(party, people):
    """From the request to the last socket."""
    client = await database_sync_to_async(lambda: party.anna.client)()
    async with AsyncExitStack() as stack:
        sockets = []
        for person in people:
            socket = WebsocketCommunicator(URLRouter(websocket_urlpatterns), f"/ws/campaigns/{party.id}/")
            session_key = await database_sync_to_async(new_session)(person)
            socket.scope |= {"user": person.user, "token": None, "session_key": session_key, "language": "ru"}
            await socket.connect(timeout=60)
            stack.push_async_callback(socket.disconnect, timeout=60)
            await socket.receive_from(timeout=60)
            sockets.append(socket)
        party.dice(1, 1)
        with counting() as queries:
            form, key = ROLL | {"actor": party.anna.sheet}, {"Idempotency-Key": str(len(people))}
            await database_sync_to_async(client.post)(f"/c/{party.id}/moves/stat_roll/make/", form, headers=key)
            await asyncio.gather(*map(card_arrives, sockets))
    return len(queries)


async def card_arrives(socket):
    while "<article" not in await socket.receive_from(timeout=60):
        pass


async def test_a_move_takes_as_many_queries_with_many_sheets_sockets_and_events(party, settings, monkeypatch):
    monkeypatch.setattr(hubs, "POLL_SECONDS", 3600)
    # The communicator stops threads from closing their connections, which would leave PostgreSQL's pool empty.
    monkeypatch.setattr("channels.testing.application.no_op", close_old_connections)
    # With Redis, a room that has just subscribed checks itself once, at a moment of its own.
    settings.CHANNEL_LAYERS = {"default": {"BACKEND": "muster.layers.MemoryLayer"}}
    small = await queries_for_a_miss(party, [party.gm, party.anna])
    players = await database_sync_to_async(grow)(party)
    assert 0 < await queries_for_a_miss(party, [party.gm, party.anna, party.watcher, *players]) == small
