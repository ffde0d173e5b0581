"""What idle sockets cost, in time and in memory."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from benchmarks.client import Table, tables_at
from benchmarks.figures import Figure, compare_times, medians
from benchmarks.rooms import Member
from benchmarks.servers import Muster, serving

ROOMS = 400
ROOM_SIZE = 5
SOCKETS = ROOMS * ROOM_SIZE


async def idle(folder: Path) -> AsyncIterator[Figure]:
    crowded = Muster(folder / "crowded")
    quiet = Muster(folder / "quiet")
    idle_rooms = crowded.seed(ROOMS, ROOM_SIZE)
    async with serving([crowded, quiet], rooms=1, size=8) as ([crowded_table], [quiet_table]):
        # A warm-up, so that what the first moves load is not counted against the sockets.
        await medians(crowded_table.move, quiet_table.move, turns=3)
        memory_at_start = crowded.memory()
        await _load_rooms(crowded, idle_rooms)
        memory_with_rooms = crowded.memory()
        async with tables_at(crowded.port, idle_rooms) as idle_tables:
            memory_with_sockets = crowded.memory()
            for table in idle_tables:
                await table.move()
            memory_after_moves = crowded.memory()
            crowded_time, quiet_time = await medians(crowded_table.move, quiet_table.move, turns=15)

    measure = f"A move with {SOCKETS:,} idle sockets open, against none"
    yield compare_times(measure, crowded_time, quiet_time, max_ratio=1.3)
    socket_kb = (memory_with_sockets - memory_with_rooms) / SOCKETS / 1000
    yield Figure("Memory for an idle socket", f"{socket_kb:.0f} KB", target="at most 50 KB", met=socket_kb <= 50)
    total_kb = (memory_after_moves - memory_at_start) / SOCKETS / 1000
    yield Figure("The same with its share of its room's state and of one move's HTML", f"{total_kb:.0f} KB")


async def _load_rooms(server: Muster, rooms: Sequence[Sequence[Member]]) -> None:
    """Bring the rooms' state into the server's memory, as their pages would."""
    table = Table(server.port, rooms[0])
    for members in rooms:
        gm = members[0]
        await table.get(gm, f"/c/{gm.campaign}/log/?before=1")
    await table.close()
