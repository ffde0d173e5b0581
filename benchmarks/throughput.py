"""How many moves fit in a second, with one worker and with two."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.client import Table
from benchmarks.figures import Figure, run_in_turns
from benchmarks.servers import Muster, Plain, serving
from tests.support.services import PostgreSQL, Redis, new_database, throwaway

ROOMS = 50
ROOM_SIZE = 6
SECONDS_IN_A_TURN = 3.0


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
    async with AsyncExitStack() as stack:
        database = stack.enter_context(throwaway(PostgreSQL))
        redis = stack.enter_context(throwaway(Redis))

        def new_storage() -> dict[str, str]:
            database_url = stack.enter_context(new_database(database.url))
            return {"DATABASE_URL": database_url, "REDIS_URL": redis.url}

        servers = [
            Muster(folder / "muster-1", workers=1, **new_storage()),
            Muster(folder / "muster-2", workers=2, **new_storage()),
            Plain(folder / "plain-1", workers=1, **new_storage()),
            Plain(folder / "plain-2", workers=2, **new_storage()),
        ]
        tables_by_server = await stack.enter_async_context(serving(servers, ROOMS, ROOM_SIZE))

        # Two servers on one database, with the client for a proxy that sends each campaign to one of them.
        shared_storage = new_storage()
        routed_tables = []
        for _ in range(2):
            server = Muster(folder / "routed", **shared_storage)
            [tables] = await stack.enter_async_context(serving([server], ROOMS // 2, ROOM_SIZE))
            routed_tables += tables

        muster_one, muster_two, plain_one, plain_two, routed = await _rates([*tables_by_server, routed_tables])

    # Noise is the spread of the gain from turn to turn.
    met = median(_gains(muster_one, muster_two)) >= min(_gains(plain_one, plain_two))
    yield Figure(
        "Two workers against one, on PostgreSQL and Redis",
        _describe_gain(muster_one, muster_two),
        target="the baseline's gain, within noise",
        met=met,
    )
    yield Figure("The same for the baseline", _describe_gain(plain_one, plain_two))
    yield Figure("The same with each campaign routed to one worker", _describe_gain(muster_one, routed))


async def _rates(tables_by_server: Sequence[Sequence[Table]]) -> list[list[float]]:
    """For each server, its moves a second in each of four turns, after one turn to warm up."""
    trials = [partial(_moves_a_second, tables) for tables in tables_by_server]
    await run_in_turns(trials, turns=1, runs_in_a_turn=1)
    return await run_in_turns(trials, turns=4, runs_in_a_turn=1)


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
