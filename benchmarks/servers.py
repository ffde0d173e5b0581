"""The three servers under test, each in processes of its own on loopback, on the same uvicorn with the same options."""

import json
import subprocess
import sys
from pathlib import Path

import psutil

from benchmarks.rooms import Member
from tests.support.servers import Server


class Muster(Server):
    seeder = "benchmarks.seed"
    settings = "muster.settings"

    def __init__(self, folder: Path, workers: int = 1, **env: str) -> None:
        folder.mkdir(exist_ok=True)
        super().__init__(folder, workers, **{"DATABASE_URL": "", "REDIS_URL": ""} | env)
        self.env["DJANGO_SETTINGS_MODULE"] = self.settings

    def muster(self, *arguments: object) -> list[str]:
        return [sys.executable, "manage.py", *map(str, arguments)]

    def seed(self, count: int, size: int, *events: int) -> list[list[Member]]:
        command = [sys.executable, "-m", "benchmarks.rooms", self.seeder, *map(str, (count, size, *events))]
        rooms = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, **self.options).stdout)
        return [[Member(*member) for member in room] for room in rooms]

    def _processes(self) -> list[psutil.Process]:
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._processes())

    def memory(self) -> int:
        return sum(process.memory_info().rss for process in self._processes())


class Plain(Muster):
    seeder = "benchmarks.plain.seed"
    settings = "benchmarks.plain.settings"
    application = "benchmarks.plain.asgi:application"

    def command(self) -> list[str]:
        options = "--lifespan off --log-level warning --no-access-log --ws-per-message-deflate false"
        where = ["--port", str(self.port), "--workers", str(self.workers)]
        return [sys.executable, "-m", "uvicorn", self.application, *where, *options.split()]


class Floor(Plain):
    application = "benchmarks.floor:application"

    def seed(self, count: int, size: int, *events: int) -> list[list[Member]]:
        return [[Member("/")] * size]
