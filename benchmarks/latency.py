"""How long a move takes to reach every socket of its room."""

import re
from collections.abc import AsyncIterator
from pathlib import Path
from statistics import median, quantiles

from benchmarks.client import Table
from benchmarks.figures import Figure, compare_times, ms, timings
from benchmarks.servers import Floor, Muster, Plain, serving


async def latency(folder: Path) -> AsyncIterator[Figure]:
    servers = [Muster(folder / "muster"), Plain(folder / "plain"), Floor(folder / "floor")]
    async with serving(servers, rooms=1, size=8) as ([muster], [plain], [floor]):
        trials = (muster.move, muster.move_by_api, plain.move, floor.move)
        muster_times, api_times, plain_times, floor_times = await timings(*trials, turns=20)
        measure = "A move by the page to the last of 8 sockets, against the plain baseline"
        yield compare_times(measure, median(muster_times), median(plain_times), max_ratio=1.1)
        found = f"{ms(_percentile_95(muster_times))} against {ms(_percentile_95(plain_times))}"
        yield Figure("The same, 95th percentile", found)

        miss_times = [await _roll_until_a_miss(muster) for _ in range(30)]
        yield Figure("The same, misses only: each also redraws a sheet", ms(median(miss_times)))
        measure = "A move by the API to the last of 8 sockets, against the plain baseline"
        yield compare_times(measure, median(api_times), median(plain_times), max_ratio=1.1)
        yield Figure("The bare fan-out", ms(median(floor_times)))

        opening_times = []
        answering_times = []
        for _ in range(40):
            opening_times.append(await _open_decision(muster))
            answering_times.append(await _answer_decision(muster))
        found = f"{ms(median(opening_times))}, {ms(median(answering_times))}"
        yield Figure("A move that opens a decision, and its answer", found)


def _percentile_95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


async def _roll_until_a_miss(table: Table) -> float:
    """A miss marks XP, so its frame holds the sheet's card."""
    while True:
        seconds = await table.move()
        if b'<div id="card-' in table.gm_frame:
            return seconds


async def _open_decision(table: Table) -> float:
    """Assess: whatever the dice, the GM owes an answer."""
    player = next(table.turns)
    address = player.move.replace("stat_roll", "assess")
    return await table.post(player, address, {"actor": player.actor})


async def _answer_decision(table: Table) -> float:
    [address] = re.findall(r'hx-post="([^"]+/answer/)"', table.gm_frame.decode())
    return await table.post(table.gm, address, {"asked": "tell", "tell.text": "За мостом пулемёт."})
