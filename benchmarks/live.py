"""Moves on their way to sockets: how long one takes, how many fit in a second, and what idle sockets cost."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from benchmarks.client import Table, tables_at
from benchmarks.figures import WARM_UP, Figure, against, in_turns, medians, ms
from benchmarks.rooms import Member
from benchmarks.servers import Floor, Muster, Plain
from tests.support.services import PostgreSQL, Redis, new_database, throwaway

ROOMS, SIZE = 50, 6
IDLE_ROOMS, IDLE_SIZE = 400, 5
SPELL = 3.0


@asynccontextmanager
async def serving(servers: Sequence[Muster], rooms: int, size: int) -> AsyncIterator[list[list[Table]]]:
    """For each server, its rooms with their sockets open."""
    seeded = await asyncio.gather(*(asyncio.to_thread(server.seed, rooms, size) for server in servers))
    async with AsyncExitStack() as stack:
        for server in servers:
            stack.enter_context(server)
        opening = (tables_at(server.port, members) for server, members in zip(servers, seeded, strict=True))
        yield [await stack.enter_async_context(tables) for tables in opening]


async def latency(folder: Path) -> AsyncIterator[Figure]:
    servers = [Muster(folder / "muster"), Plain(folder / "plain"), Floor(folder / "floor")]
    async with serving(servers, 1, 8) as ([muster], [plain], [floor]):
        trials = [muster.move, plain.move, floor.move]
        await in_turns(trials, 1, WARM_UP)
        taken = await in_turns(trials, 20, 20)
        yield against("A move to the last of 8 sockets, against the plain baseline", *map(median, taken[:2]), 1.5)
        slow = [ms(quantiles(times, n=20)[-1]) for times in taken]
        yield Figure("The same, 95th percentile", f"{slow[0]} against {slow[1]}")
        marks = [await _miss(muster) for _ in range(60)]
        yield Figure("The same, misses only: each also redraws a sheet", ms(median(marks)))
        yield Figure("The bare fan-out", ms(median(taken[2])))
        opening, answering = zip(*[await _ask_and_answer(muster) for _ in range(100)], strict=True)
        yield Figure("A move that opens a decision, and its answer", f"{ms(median(opening))}, {ms(median(answering))}")


async def _miss(table: Table) -> float:
    while True:
        took = await table.move()
        if b'<div id="card-' in table.frames[0]:
            return took


async def _ask_and_answer(table: Table) -> tuple[float, float]:
    """Assess: whatever the dice, the GM owes an answer."""
    player = next(table.turns)
    opening = await table.write(player, player.move.replace("stat_roll", "assess"), {"actor": player.actor})
    [address] = re.findall(r'hx-post="([^"]+/answer/)"', table.frames[0].decode())
    return opening, await table.write(table.gm, address, {"asked": "tell", "tell.text": "За мостом пулемёт."})


async def _moves_a_second(tables: Sequence[Table]) -> float:
    """Each room makes its next move as soon as all its sockets have the last."""
    start = time.perf_counter()

    async def play(table: Table) -> int:
        made = 0
        while time.perf_counter() < start + SPELL:
            await table.move()
            made += 1
        return made

    return sum(await asyncio.gather(*map(play, tables))) / (time.perf_counter() - start)


async def _rates(crowds: Sequence[Sequence[Table]]) -> list[list[float]]:
    # The first spell warms up.
    return [rates[1:] for rates in await in_turns([partial(_moves_a_second, tables) for tables in crowds], 5)]


async def throughput(folder: Path) -> AsyncIterator[Figure]:
    async with serving([Muster(folder / "muster"), Plain(folder / "plain")], ROOMS, SIZE) as crowds:
        muster, plain = map(median, await _rates(crowds))
    found = f"{muster:.0f} against {plain:.0f}: {muster / plain:.2f}×"
    yield Figure("Moves a second in 50 rooms of 6, against the baseline", found, "at least 0.6×", muster >= 0.6 * plain)


async def workers(folder: Path) -> AsyncIterator[Figure]:
    async with AsyncExitStack() as stack:
        database, redis = (stack.enter_context(throwaway(service)) for service in (PostgreSQL, Redis))

        def storage() -> dict[str, str]:
            return {"DATABASE_URL": stack.enter_context(new_database(database.url)), "REDIS_URL": redis.url}

        servers = [kind(folder / f"{kind.__name__}{n}", n, **storage()) for kind in (Muster, Plain) for n in (1, 2)]
        crowds = await stack.enter_async_context(serving(servers, ROOMS, SIZE))
        # Two servers on one database, with the client for a proxy that sends each campaign to one of them.
        shared, routed = storage(), []
        for _ in range(2):
            [half] = await stack.enter_async_context(serving([Muster(folder / "routed", **shared)], ROOMS // 2, SIZE))
            routed += half
        one, two, plain_one, plain_two, apart = await _rates([*crowds, routed])
    (ours, found), (theirs, base) = _gain(one, two), _gain(plain_one, plain_two)
    met = median(ours) >= min(theirs)
    yield Figure("Two workers against one, on PostgreSQL and Redis", found, "the baseline's gain, within noise", met)
    yield Figure("The same for the baseline", base)
    yield Figure("The same with each campaign routed to one worker", _gain(one, apart)[1])


def _gain(one: list[float], two: list[float]) -> tuple[list[float], str]:
    """Noise is the spread of the gain from spell to spell."""
    gains = [faster / slower for slower, faster in zip(one, two, strict=True)]
    rates = f"{median(two):.0f} against {median(one):.0f} moves a second"
    return gains, f"{rates}: {median(two) / median(one):.2f}× ({min(gains):.2f} to {max(gains):.2f})"


async def idle(folder: Path) -> AsyncIterator[Figure]:
    crowded, quiet = Muster(folder / "crowded"), Muster(folder / "quiet")
    rooms, sockets = crowded.seed(IDLE_ROOMS, IDLE_SIZE), IDLE_ROOMS * IDLE_SIZE
    async with serving([crowded, quiet], 1, 8) as ([among], [alone]):
        await medians(among.move, alone.move, rounds=3)
        empty = crowded.memory()
        await _load(crowded, rooms)
        loaded = crowded.memory()
        async with tables_at(crowded.port, rooms) as tables:
            each = (crowded.memory() - loaded) / sockets / 1000
            for table in tables:
                await table.move()
            all_told = (crowded.memory() - empty) / sockets / 1000
            times = await medians(among.move, alone.move, rounds=40)
    yield against(f"A move with {sockets:,} idle sockets open, against none", *times, 1.3)
    yield Figure("Memory for an idle socket", f"{each:.0f} KB", "at most 50 KB", each <= 50)
    yield Figure("The same with its share of its room's state and of one move's HTML", f"{all_told:.0f} KB")


async def _load(server: Muster, rooms: Sequence[Sequence[Member]]) -> None:
    """Bring the rooms' state into the server's memory, as their pages would."""
    table = Table(server.port, rooms[0])
    for gm, *_ in rooms:
        await table.request(gm, f"/c/{gm.campaign}/log/?before=1")
    await table.close()
