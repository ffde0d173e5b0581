"""How many moves fit in a second, with one worker and with two."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.client import Table, tables_at
from benchmarks.figures import Figure, run_in_turns
from benchmarks.servers import Muster, Plain, serving
from tests.support.routing import RoutingNginx
from tests.support.services import PostgreSQL, Redis, new_database, throwaway

ROOMS = 50
ROOM_SIZE = 6
SECONDS_IN_A_TURN = 2.0
WARM_UP_MOVES = 6


async def throughput(folder: Path) -> AsyncIterator[Figure]:
    servers = [Muster(folder / "muster"), Plain(folder / "plain")]
    async with serving(servers, ROOMS, ROOM_SIZE) as tables_by_server:
        muster_rates, plain_rates = await _rates(tables_by_server)
    muster = median(muster_rates)
    plain = median(plain_rates)
    ratio = muster / plain
    found = f"{muster:.0f} against {plain:.0f}: {ratio:.2f}×"
    measure = "Moves a second in 50 rooms of 6, against the baseline"
    yield Figure(measure, found, target="at least 0.6×", met=ratio >= 0.6)


async def workers(folder: Path) -> AsyncIterator[Figure]:
    """Each site is behind an nginx of its own, so all pay for a proxy."""
    async with AsyncExitStack() as stack:
        database = stack.enter_context(throwaway(PostgreSQL))
        redis = stack.enter_context(throwaway(Redis))

        def new_storage() -> dict[str, str]:
            database_url = stack.enter_context(new_database(database.url))
            return {"DATABASE_URL": database_url, "REDIS_URL": redis.url}

        shared_storage = new_storage()
        sites = [
            [Muster(folder / "muster-1", **new_storage())],
            [Muster(folder / "routed", **shared_storage), Muster(folder / "routed", **shared_storage)],
            [Muster(folder / "muster-2", workers=2, **new_storage())],
            [Plain(folder / "plain-1", **new_storage())],
            [Plain(folder / "plain-2", workers=2, **new_storage())],
        ]
        seeding = (asyncio.to_thread(servers[0].seed, ROOMS, ROOM_SIZE) for servers in sites)
        rooms_by_site = await asyncio.gather(*seeding)
        # All start before any socket opens, since this process answers no ping while it waits for a server.
        proxies = []
        for servers in sites:
            ports = [stack.enter_context(server).port for server in servers]
            proxies.append(stack.enter_context(RoutingNginx(servers[0].folder / "nginx", ports)))
        tables_by_site = []
        for nginx, rooms in zip(proxies, rooms_by_site, strict=True):
            tables_by_site.append(await stack.enter_async_context(tables_at(nginx.port, rooms)))
        muster_one, routed, muster_two, plain_one, plain_two = await _rates(tables_by_site)

    # Noise is the spread of the gain from turn to turn.
    met = median(_gains(muster_one, routed)) >= min(_gains(plain_one, plain_two))
    yield Figure(
        "Two workers against one, on PostgreSQL and Redis, each campaign routed to one by nginx",
        _describe_gain(muster_one, routed),
        target="the baseline's gain, within noise",
        met=met,
    )
    yield Figure("The same for the baseline", _describe_gain(plain_one, plain_two))
    yield Figure("The same with `--workers 2` and no routing", _describe_gain(muster_one, muster_two))


async def _rates(tables_by_server: Sequence[Sequence[Table]]) -> list[list[float]]:
    """For each server, its moves a second in each of four turns, after a warm-up."""
    for tables in tables_by_server:
        await asyncio.gather(*map(_warm_up, tables))
    trials = [partial(_moves_a_second, tables) for tables in tables_by_server]
    return await run_in_turns(trials, turns=4, runs_in_a_turn=1)


async def _warm_up(table: Table) -> None:
    """A browser loads the page before it opens its socket. This client does not, so its first moves draw the room."""
    for _ in range(WARM_UP_MOVES):
        await table.move()


async def _moves_a_second(tables: Sequence[Table]) -> float:
    """Each room makes its next move as soon as all its sockets have the last."""
    start = time.perf_counter()

    async def play(table: Table) -> int:
        moves = 0
        while time.perf_counter() < start + SECONDS_IN_A_TURN:
            await table.move()
            moves += 1
        return moves

    moves_by_table = await asyncio.gather(*map(play, tables))
    seconds = time.perf_counter() - start
    return sum(moves_by_table) / seconds


def _gains(one_worker: list[float], two_workers: list[float]) -> list[float]:
    return [two / one for one, two in zip(one_worker, two_workers, strict=True)]


def _describe_gain(one_worker: list[float], two_workers: list[float]) -> str:
    one = median(one_worker)
    two = median(two_workers)
    gains = _gains(one_worker, two_workers)
    return f"{two:.0f} against {one:.0f} moves a second: {two / one:.2f}× ({min(gains):.2f} to {max(gains):.2f})"
