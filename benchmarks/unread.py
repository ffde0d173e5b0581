"""What a long absence costs."""

from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

from benchmarks.client import tables_at
from benchmarks.figures import Figure, compare_times, medians
from benchmarks.servers import Muster

POSTS = 5_000


class WithUnreadPosts(Muster):
    seeder = "benchmarks.unread_seed"


async def unread(folder: Path) -> AsyncIterator[Figure]:
    """Two players open one room. No script runs, so neither's marker moves."""
    server = WithUnreadPosts(folder)
    rooms = server.seed(rooms=1, size=8, events=POSTS)
    with server:
        async with tables_at(server.port, rooms) as [table]:
            absent, present = table.members[1:3]
            address = f"/c/{absent.campaign}/"
            behind, caught_up = await medians(
                partial(table.get, absent, address), partial(table.get, present, address), turns=5
            )
    yield compare_times("Opening the room with 5,000 unread posts, against none", behind, caught_up, max_ratio=1.3)
