"""The one sender. It is a thread of `muster serve` itself, whatever the number of workers."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from django.db import close_old_connections, connection

from campaigns.actions.idempotency import writing
from notices.bot import Poller
from notices.delivery import deliver, due_channels, end_back_offs
from notices.lease import Lease
from notices.outbox import sweep
from notices.transports import telegram

TICK_SECONDS = 0.5
REST_AFTER_ERROR_SECONDS = 5
SWEEP_EVERY_SECONDS = 3600
SECONDS_TO_FINISH = 5
AT_ONCE_FOR_A_SERVICE = 4
"""A service that hangs holds up no other. With the tick, this also keeps each to eight messages a second."""

logger = logging.getLogger(__name__)


class Sender:
    def __init__(self) -> None:
        self.stopping = Event()
        self.lease = Lease()
        self._under_way: dict[tuple[str, str], Thread] = {}
        """By transport and address."""
        self._swept_at: float | None = None

    def run(self) -> None:
        rest = 0.0
        while not self.stopping.wait(rest):
            try:
                self._tick()
                rest = TICK_SECONDS
            except Exception:
                logger.exception("The sender of notices failed, and will try again")
                rest = REST_AFTER_ERROR_SECONDS
            finally:
                close_old_connections()
        self._finish()

    def _tick(self) -> None:
        self._tidy()
        self._under_way = {place: thread for place, thread in self._under_way.items() if thread.is_alive()}
        due = list(due_channels().values_list("id", "transport", "address"))
        # A server with nothing to send writes nothing.
        has_work = due or self._under_way or telegram.is_on()
        if not has_work or not self.lease.keep():
            return
        for channel_id, transport, address in due:
            busy = [each for each, _address in self._under_way if each == transport]
            if (transport, address) not in self._under_way and len(busy) < AT_ONCE_FOR_A_SERVICE:
                thread = Thread(target=_deliver_in_thread, args=[channel_id], name="notice", daemon=True)
                self._under_way[transport, address] = thread
                thread.start()

    def _tidy(self) -> None:
        if self._swept_at is None:
            end_back_offs()
        elif time.monotonic() - self._swept_at < SWEEP_EVERY_SECONDS:
            return
        with writing():
            sweep()
        self._swept_at = time.monotonic()

    def _finish(self) -> None:
        for thread in self._under_way.values():
            thread.join()
        self.lease.release()
        connection.close()


def _deliver_in_thread(channel_id: int) -> None:
    try:
        deliver(channel_id)
    finally:
        connection.close()


@contextmanager
def running_sender() -> Iterator[None]:
    """On the way out it lets messages in flight be recorded, so that a restart does not repeat them."""
    sender = Sender()
    thread = Thread(target=sender.run, name="sender", daemon=True)
    thread.start()
    if telegram.is_on():
        Thread(target=Poller(sender.lease, sender.stopping).run, name="telegram", daemon=True).start()
    try:
        yield
    finally:
        sender.stopping.set()
        thread.join(SECONDS_TO_FINISH)
