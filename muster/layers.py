"""The channel layer of a server that has no Redis."""

import time

from channels.layers import InMemoryChannelLayer


class MemoryLayer(InMemoryChannelLayer):
    """The stock layer scans every channel for expired messages on each send, so idle sockets slow every move."""

    seconds_between_scans = 1.0
    _next_scan = 0.0

    def _clean_expired(self) -> None:
        now = time.monotonic()
        if now >= self._next_scan:
            self._next_scan = now + self.seconds_between_scans
            super()._clean_expired()
