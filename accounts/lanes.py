"""Heavy work takes turns, so that it leaves the processor, memory and database connections to play.

A process does one piece of work at a time in each lane. Never enter a lane inside a transaction or another lane.
"""

from contextlib import ContextDecorator
from threading import Lock

from django.conf import settings
from django.db import connection


class Lane(ContextDecorator):
    def __init__(self) -> None:
        self._turn = Lock()

    def __enter__(self) -> None:
        release_connection()
        self._turn.acquire()

    def __exit__(self, *exception: object) -> None:
        self._turn.release()


def release_connection() -> None:
    """Give PostgreSQL's connection back to the pool, which has few. The next query takes one again."""
    if settings.POSTGRESQL and not connection.in_atomic_block:
        connection.close()


reading = Lane()
"""Going through a log: forum copies, the chronicle, search, and each piece of a download."""
editing = Lane()
"""Reading and rewriting what a user has sent: rulebooks and pictures."""
importing = Lane()
"""Archives and modules, which can take minutes."""
