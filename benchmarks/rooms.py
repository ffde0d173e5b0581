"""What the load client must know of a room, whichever server it is on.

`python -m benchmarks.rooms MODULE COUNT SIZE [EVENTS]` has a seeding module make rooms, and prints them as JSON.
"""

import json
import sys
from importlib import import_module
from typing import Any, NamedTuple

import django
from django.db import connection
from django.test import Client


class Member(NamedTuple):
    """A room is a list of these, its GM first."""

    socket: str
    session: str = ""
    move: str = "/"
    actor: str = ""
    campaign: str = ""
    token: str = ""


def session_of(user: Any) -> str:
    client = Client()
    client.force_login(user)
    return client.cookies["sessionid"].value


def main(module: str, count: str, *sizes: str) -> None:
    django.setup()
    seed = import_module(module)
    seed.prepare()
    # For this process alone: seeding is not measured.
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA synchronous=OFF" if connection.vendor == "sqlite" else "SET synchronous_commit=off")
    print(json.dumps([seed.make_room(*map(int, sizes)) for _ in range(int(count))]))


if __name__ == "__main__":
    main(*sys.argv[1:])
