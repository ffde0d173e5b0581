"""Runs `muster upkeep` once a day while the server is up."""

import multiprocessing
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime

from django.core.management import execute_from_command_line

SECONDS_BEFORE_FIRST = 10 * 60
SECONDS_BETWEEN_TRIES = 60 * 60


def _today() -> date:
    return datetime.now(UTC).date()


def repeat_daily(job: Callable[[], bool], wait: Callable[[float], bool], today: Callable[[], date] = _today) -> None:
    """`job` says whether it succeeded, and a failure is tried again within the day. `wait` returns True to end."""
    done_on = None
    pause = SECONDS_BEFORE_FIRST
    while not wait(pause):
        day = today()
        if day != done_on and job():
            done_on = day
        pause = SECONDS_BETWEEN_TRIES


def run_upkeep(stopping: threading.Event) -> bool:
    """In a process of its own, so that packing a backup takes neither the server's interpreter nor its memory."""
    context = multiprocessing.get_context("spawn")
    process = context.Process(target=execute_from_command_line, args=[["muster", "upkeep"]], daemon=True)
    process.start()
    while process.is_alive():
        if stopping.is_set():
            process.terminate()
        process.join(timeout=0.5)
    return process.exitcode == 0


@contextmanager
def daily_upkeep() -> Iterator[None]:
    stopping = threading.Event()
    thread = threading.Thread(target=repeat_daily, args=[lambda: run_upkeep(stopping), stopping.wait], name="upkeep")
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
