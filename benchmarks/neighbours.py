"""What the heaviest requests of one campaign cost the players of another."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from benchmarks.client import TIMEOUT_SECONDS, Table, headers_of, tables_at
from benchmarks.figures import Figure, compare_times, medians, ms
from benchmarks.rooms import Member
from benchmarks.servers import Muster
from tests.support.services import PostgreSQL, throwaway

AT_ONCE = 4
EVENTS = 1000
LONG_POSTS = 10
LONG_POST = "**Колонна** идёт вдоль реки, *держим* дистанцию.\n\n" * 390
MOVES = 9
HEAD_START_SECONDS = 0.3

Request = Callable[[], Awaitable[httpx.Response]]


async def neighbours(folder: Path) -> AsyncIterator[Figure]:
    async for figure in _measure("SQLite", Muster(folder / "sqlite")):
        yield figure
    with throwaway(PostgreSQL) as database:
        async for figure in _measure("PostgreSQL", Muster(folder / "postgresql", DATABASE_URL=database.url)):
            yield figure


async def _measure(database: str, server: Muster) -> AsyncIterator[Figure]:
    [[gm, *_players]] = server.seed(rooms=1, size=4, events=EVENTS)
    rooms = server.seed(rooms=1, size=8)
    headers = headers_of(gm, server.port) | {"Authorization": f"Token {gm.token}"}
    client = httpx.AsyncClient(base_url=server.url, headers=headers, timeout=TIMEOUT_SECONDS, trust_env=False)
    with server:
        async with client, tables_at(server.port, rooms) as [table]:
            loads = await _loads(client, gm)
            [idle] = await medians(table.move, turns=2)
            times = {name: await _moves_beside(table, requests) for name, requests in loads.items()}
    worst = max(times, key=lambda name: median(times[name]))
    measure = f"Another room's move on {database} beside four of the heaviest requests ({worst})"
    yield compare_times(measure, median(times[worst]), idle, max_ratio=30)
    yield Figure("The slowest single move beside any of them", ms(max(map(max, times.values()))))


async def _loads(client: httpx.AsyncClient, gm: Member) -> dict[str, list[Request]]:
    api = f"/api/v1/campaigns/{gm.campaign}"
    pages = f"/c/{gm.campaign}"
    for _ in range(LONG_POSTS):
        (await client.post(f"{api}/messages/", json={"text": LONG_POST})).raise_for_status()
    archive = (await client.get(f"{api}/archive/")).raise_for_status().content
    rulebook = (await client.get(f"{api}/rulebook/source/")).raise_for_status().content
    requests: dict[str, Request] = {
        "forum copies": partial(client.get, f"{pages}/forum/?from={EVENTS}&talk=1"),
        "chronicle files": partial(client.get, f"{pages}/chronicle/files/chronicle.html"),
        "archives": partial(client.get, f"{api}/archive/"),
        "searches": partial(client.get, f"{pages}/chronicle/?text=колонна"),
        "imports": partial(client.post, "/api/v1/campaigns/import/", files={"file": archive}),
    }
    # A faulty rulebook is never cached, so each one is parsed.
    faulty_upload = partial(client.post, "/api/v1/rulebooks/", files={"file": rulebook + b"\n[unknown]\n"})
    loads = {name: [request] * AT_ONCE for name, request in requests.items()}
    loads["a mix"] = [requests["forum copies"], requests["chronicle files"], requests["imports"], faulty_upload]
    return loads


async def _moves_beside(table: Table, requests: list[Request]) -> list[float]:
    """Each request is sent again as soon as it is answered, until the moves are made."""
    moves_are_made = asyncio.Event()

    async def repeat(request: Request) -> None:
        while not moves_are_made.is_set():
            response = await request()
            if response.is_error and "bad_rulebook" not in response.text:
                response.raise_for_status()

    async with asyncio.TaskGroup() as tasks:
        for request in requests:
            tasks.create_task(repeat(request))
        await asyncio.sleep(HEAD_START_SECONDS)
        times = [await table.move() for _ in range(MOVES)]
        moves_are_made.set()
    return times
