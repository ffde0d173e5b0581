"""Throwaway PostgreSQL and Redis on loopback. `python -m tests.support.services COMMAND…` runs a command on both."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import redis

from tests.support.processes import Program


class NotInstalled(Exception):
    def __init__(self, program, package):
        super().__init__(f"{program} is not installed; on Debian or Ubuntu: sudo apt-get install {package}")


def find_program(program, package):
    # Debian keeps PostgreSQL's server programs, and nginx, off a user's PATH.
    newest_postgresql_first = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, newest_postgresql_first)]
    found = shutil.which(program, path=os.pathsep.join(folders))
    if not found:
        raise NotInstalled(program, package)
    return found


class PostgreSQL(Program):
    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"postgres://muster@127.0.0.1:{self.port}/postgres"
        initdb = find_program("initdb", "postgresql")
        self.options = {"cwd": folder}
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            self.options["user"] = "nobody"
        setup = [initdb, "-D", "data", "-U", "muster", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        subprocess.run(setup, check=True, capture_output=True, **self.options)

    def command(self):
        return [find_program("postgres", "postgresql"), "-D", "data", "-h", "127.0.0.1", "-k", "", "-p", str(self.port)]

    def ready(self):
        try:
            psycopg.connect(self.url, connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def ask_to_stop(self):
        # SIGTERM would wait for every client to leave.
        self.process.send_signal(signal.SIGINT)


class UnsyncedPostgreSQL(PostgreSQL):
    """It never waits for the disk, which matters only if the whole machine stops. Benchmarks must not use it."""

    def command(self):
        return [*super().command(), "-c", "fsync=off", "-c", "full_page_writes=off", "-c", "max_connections=200"]


class Redis(Program):
    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.options = {"cwd": folder}

    def command(self):
        program = find_program("redis-server", "redis-server")
        return [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def ready(self):
        try:
            with redis.Redis.from_url(self.url, retry=None) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


@contextmanager
def throwaway(service):
    """Run a service of this class in a temporary folder."""
    with tempfile.TemporaryDirectory(prefix="muster-service-") as folder, service(Path(folder)) as running:
        yield running


@contextmanager
def new_database(url):
    """Yield the address of an empty database beside the one at `url`."""
    name = f"muster_test_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def main(command):
    try:
        with throwaway(UnsyncedPostgreSQL) as database, throwaway(Redis) as layer:
            # Workers can share Redis: its only use is a channel for each campaign, whose id is random.
            addresses = {"DATABASE_URL": database.url, "REDIS_URL": layer.url}
            return subprocess.call(command, env=os.environ | addresses)
    except NotInstalled as missing:
        print(f"SKIPPED the run on PostgreSQL and Redis: {missing}", file=sys.stderr)
        return 1 if os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
