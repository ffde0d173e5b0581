"""What the load client must know of a room, whichever server it is on.

`python -m benchmarks.rooms MODULE ROOMS SIZE EVENTS` has a seeding module make rooms, and prints them as JSON.
"""

import json
import sys
from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

import django
from django.db import connection
from django.test import Client

NO_SYNC = {"sqlite": "PRAGMA synchronous=OFF", "postgresql": "SET synchronous_commit=off"}


class Member(NamedTuple):
    """A room is a list of these, its GM first."""

    socket: str
    """The address of their socket."""
    session: str = ""
    move: str = "/"
    """The address to post a move to."""
    actor: str = ""
    """The key of their character."""
    campaign: str = ""
    token: str = ""
    keys: Mapping[str, str] = {}
    """Other sheets that a row needs, by their part in it."""


def session_of(user: Any) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value


def main(module: str, rooms: int, size: int, events: int) -> None:
    django.setup()
    seed = import_module(module)
    seed.prepare()
    # For this process alone: seeding is not measured.
    with connection.cursor() as cursor:
        cursor.execute(NO_SYNC[connection.vendor])
    seeded = [seed.make_room(size, events) for _ in range(rooms)]
    print(json.dumps(seeded))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
