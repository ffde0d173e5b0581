import time

from channels.layers import InMemoryChannelLayer


class MemoryLayer(InMemoryChannelLayer):
    """The stock layer scans every channel on each send, so idle sockets slow every move. This one scans each second."""

    _next_clean = 0.0

    def _clean_expired(self) -> None:
        if (now := time.monotonic()) >= self._next_clean:
            self._next_clean = now + 1
            super()._clean_expired()
