"""What a long log costs."""

import time
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

from benchmarks.client import Table, tables_at
from benchmarks.figures import Figure, against, medians
from benchmarks.rooms import Member
from benchmarks.servers import Muster


async def _open_room(table: Table) -> float:
    return await table.request(table.members[1], f"/c/{table.gm.campaign}/")


async def _undo(table: Table) -> float:
    await table.move()
    return await table.write(table.gm, f"/c/{table.gm.campaign}/events/{table.seq}/undo/", {})


async def history(folder: Path) -> AsyncIterator[Figure]:
    """Each log is in a database of its own, so that the short one does not pay for the long one's indexes."""
    long, short = Muster(folder / "long"), Muster(folder / "short")
    rooms = long.seed(1, 8, 100_000), short.seed(1, 8, 1_000)
    with long, short:
        async with tables_at(long.port, rooms[0]) as [old], tables_at(short.port, rooms[1]) as [young]:
            for measure, trial in (("Opening the room", _open_room), ("A move", Table.move), ("An undo", _undo)):
                times = await medians(partial(trial, old), partial(trial, young), rounds=5)
                yield against(f"{measure} at 100,000 events, against 1,000", *times, 1.3)


def _round_trip(server: Muster, gm: Member) -> tuple[float, float]:
    """Seconds to export a campaign, and to import that file."""
    api, start = server.api(gm.token), time.perf_counter()
    file = api.get(f"campaigns/{gm.campaign}/archive/", timeout=600).raise_for_status().content
    exported = time.perf_counter()
    api.post("campaigns/import/", files={"file": file}, timeout=600).raise_for_status()
    return exported - start, time.perf_counter() - exported


async def archive(folder: Path) -> AsyncIterator[Figure]:
    times = []
    for events in (100_000, 10_000):
        server = Muster(folder / str(events))
        [[gm, *_]], [[warm_up, *_]] = server.seed(1, 8, events), server.seed(1, 2)
        with server:
            _round_trip(server, warm_up)
            times.append(_round_trip(server, gm))
    for measure, long, short in zip(("export", "import"), *times, strict=True):
        found = f"{long:.1f} s against {short:.2f} s: {long / short:.1f}×"
        yield Figure(f"Archive {measure} at 100,000 events, against 10,000", found, "at most 12×", long <= 12 * short)
