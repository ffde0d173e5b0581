"""The three servers under test, each in processes of its own on loopback, on the same uvicorn with the same options."""

import asyncio
import json
import subprocess
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from benchmarks.client import Table, tables_at
from benchmarks.rooms import Member
from tests.support.servers import Server

SQLITE = {"DATABASE_URL": "", "REDIS_URL": ""}
UVICORN_OPTIONS = ["--lifespan=off", "--log-level=warning", "--no-access-log", "--ws-per-message-deflate=false"]


class Muster(Server):
    seeder = "benchmarks.seed"
    settings = "muster.settings"

    def __init__(self, folder: Path, workers: int = 1, **env: str) -> None:
        folder.mkdir(exist_ok=True)
        super().__init__(folder, workers, **(SQLITE | env))
        self.env["DJANGO_SETTINGS_MODULE"] = self.settings

    def muster(self, *arguments: object) -> list[str]:
        return [sys.executable, "manage.py", *map(str, arguments)]

    def seed(self, rooms: int, size: int, events: int = 0) -> list[list[Member]]:
        """Make rooms of `size` members, with logs of `events` events. Returns each room's members."""
        command = [sys.executable, "-m", "benchmarks.rooms", self.seeder, str(rooms), str(size), str(events)]
        finished = subprocess.run(command, stdout=subprocess.PIPE, check=True, **self.options)
        seeded = []
        for room in json.loads(finished.stdout):
            seeded.append([Member(*fields) for fields in room])
        return seeded

    def memory(self) -> int:
        return sum(process.memory_info().rss for process in self.processes())


class Plain(Muster):
    seeder = "benchmarks.plain.seed"
    settings = "benchmarks.plain.settings"
    application = "benchmarks.plain.asgi:application"

    def command(self) -> list[str]:
        options = [f"--port={self.port}", f"--workers={self.workers}", *UVICORN_OPTIONS]
        return [sys.executable, "-m", "uvicorn", self.application, *options]


class Floor(Plain):
    application = "benchmarks.floor:application"

    def seed(self, rooms: int, size: int, events: int = 0) -> list[list[Member]]:
        """It has one room, which anyone may enter."""
        members = [Member(socket="/") for _ in range(size)]
        return [members]


@asynccontextmanager
async def serving(servers: Sequence[Muster], rooms: int, size: int) -> AsyncIterator[list[list[Table]]]:
    """Seed and start the servers. Yields, for each server, its rooms with their sockets open."""
    seeding = [asyncio.to_thread(server.seed, rooms, size) for server in servers]
    rooms_by_server = await asyncio.gather(*seeding)
    async with AsyncExitStack() as stack:
        for server in servers:
            stack.enter_context(server)
        tables_by_server = []
        for server, its_rooms in zip(servers, rooms_by_server, strict=True):
            tables = await stack.enter_async_context(tables_at(server.port, its_rooms))
            tables_by_server.append(tables)
        yield tables_by_server
