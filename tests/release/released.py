"""The files that version 0.1.0 made, and today's server running on them."""

import json
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg

from tests.support.servers import Server, unstarted_server

FILES = Path(__file__).parent / "0.1.0"
CSRF_TOKEN = "a" * 32


def read(name):
    return (FILES / name).read_text(encoding="utf-8")


def recorded(name, **wanted):
    """The lines of a JSON Lines file that have these values."""
    lines = [json.loads(line) for line in read(name).splitlines()]
    found = [line for line in lines if wanted.items() <= line.items()]
    assert found, f"{name} has no line with {wanted}"
    return found


IDS = json.loads(read("ids.json"))
GAMES = IDS["games"]


class UpgradedServer(Server):
    def muster(self, *arguments):
        # The real settings, because the stored passwords have the real hash.
        return [sys.executable, "manage.py", *map(str, arguments)]

    def api_of(self, reader, campaign_id=None):
        client = self.api(IDS["tokens"][reader])
        if campaign_id:
            client.base_url = client.base_url.join(f"campaigns/{campaign_id}/")
        return client

    def browser_of(self, reader):
        """A client with the cookie that this reader was given before the upgrade. A stranger has none."""
        cookies = {"csrftoken": CSRF_TOKEN}
        if reader != "stranger":
            cookies["sessionid"] = IDS["sessions"][reader]
        client = self.client(headers={"X-CSRFToken": CSRF_TOKEN})
        for name, value in cookies.items():
            client.cookies.set(name, value, domain="127.0.0.1")
        return client


@contextmanager
def upgraded_server(folder):
    """Lay out the data as the release left it, and start today's server, which migrates it."""
    # No Redis: copies of the database have the same campaign ids, and would wake each other's rooms.
    with unstarted_server(folder, UpgradedServer, REDIS_URL="") as server:
        data = folder / "data"
        data.mkdir()
        (data / "secret-key").write_text(IDS["secret_key"])
        if url := server.env.get("DATABASE_URL"):
            with psycopg.connect(url) as connection:
                connection.execute(read("postgresql.sql"))
        else:
            with closing(sqlite3.connect(data / "muster.sqlite3")) as connection:
                connection.executescript(read("sqlite.sql"))
        yield server.start()
