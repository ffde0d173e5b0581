"""What a long log costs."""

import time
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

from benchmarks.client import Table, tables_at
from benchmarks.figures import Figure, compare_times, medians
from benchmarks.rooms import Member
from benchmarks.servers import Muster

ARCHIVE_TIMEOUT_SECONDS = 600


async def _open_room(table: Table) -> float:
    player = table.members[1]
    return await table.get(player, f"/c/{player.campaign}/")


async def _undo(table: Table) -> float:
    await table.move()
    return await table.post(table.gm, f"/c/{table.gm.campaign}/events/{table.seq}/undo/", {})


async def history(folder: Path) -> AsyncIterator[Figure]:
    """Each log is in a database of its own, so that the short one does not pay for the long one's indexes."""
    long_server = Muster(folder / "long")
    short_server = Muster(folder / "short")
    long_rooms = long_server.seed(rooms=1, size=8, events=100_000)
    short_rooms = short_server.seed(rooms=1, size=8, events=1_000)
    trials = {"Opening the room": _open_room, "A move": Table.move, "An undo": _undo}
    with long_server, short_server:
        async with (
            tables_at(long_server.port, long_rooms) as [long_table],
            tables_at(short_server.port, short_rooms) as [short_table],
        ):
            for name, trial in trials.items():
                long, short = await medians(partial(trial, long_table), partial(trial, short_table), turns=5)
                yield compare_times(f"{name} at 100,000 events, against 1,000", long, short, max_ratio=1.3)


def _export_and_import(server: Muster, gm: Member) -> dict[str, float]:
    """Seconds to export a campaign, and to import that file."""
    api = server.api(gm.token)
    start = time.perf_counter()
    download = api.get(f"campaigns/{gm.campaign}/archive/", timeout=ARCHIVE_TIMEOUT_SECONDS)
    download.raise_for_status()
    exported = time.perf_counter()
    upload = api.post("campaigns/import/", files={"file": download.content}, timeout=ARCHIVE_TIMEOUT_SECONDS)
    upload.raise_for_status()
    imported = time.perf_counter()
    return {"export": exported - start, "import": imported - exported}


def _time_archive(folder: Path, events: int) -> dict[str, float]:
    server = Muster(folder / str(events))
    [room] = server.seed(rooms=1, size=8, events=events)
    [warm_up_room] = server.seed(rooms=1, size=2)
    with server:
        _export_and_import(server, gm=warm_up_room[0])
        return _export_and_import(server, gm=room[0])


async def archive(folder: Path) -> AsyncIterator[Figure]:
    long = _time_archive(folder, events=50_000)
    short = _time_archive(folder, events=5_000)
    for step in ("export", "import"):
        ratio = long[step] / short[step]
        found = f"{long[step]:.1f} s against {short[step]:.2f} s: {ratio:.1f}×"
        yield Figure(f"Archive {step} at 50,000 events, against 5,000", found, target="at most 12×", met=ratio <= 12)
