"""One open socket: whose it is, and the frames on their way to it."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Token, User
from campaigns.rendering.feeds import JsonFeed, PageFeed

GONE, BROKEN, TOO_SLOW = 4403, 1011, 1013
Frames = Sequence[str | int]
"""Text to send, or a code to close with."""


class Socket(Protocol):
    async def send(self, text_data: str) -> None: ...
    async def close(self, code: int) -> None: ...


@dataclass(eq=False, slots=True)
class Listener:
    """It is given nothing new until it has taken what it was given, so one that stops reading costs no more."""

    socket: Socket
    feed: JsonFeed | PageFeed
    user: User
    language: str
    seat: str
    as_seat: str = ""
    token_id: int | None = None
    session_key: str | None = None
    online: frozenset[str] | None = None
    """The seats that it was last told are here."""
    sender: asyncio.Task[None] | None = None
    sending_since: float = 0.0

    def post(self, frames: Frames, then: Callable[["Listener"], None]) -> None:
        """Frames that are still on their way are dropped, so only a closing code may follow them."""
        self.hang_up()
        self.sender, self.sending_since = asyncio.create_task(self._send(frames, then)), time.monotonic()

    def hang_up(self) -> None:
        if self.sender:
            self.sender.cancel()

    async def _send(self, frames: Frames, then: Callable[["Listener"], None]) -> None:
        # The server reports a socket that has gone as an OSError or a RuntimeError, and then disconnects it.
        with suppress(OSError, RuntimeError):
            for frame in frames:
                await (self.socket.close(frame) if isinstance(frame, int) else self.socket.send(frame))
            self.sender = None
            then(self)


def signed_out(listeners: Collection[Listener]) -> set[Listener]:
    """Those whose token or session has ended. A new password ends every session made with the old one."""
    users = User.objects.filter(pk__in={listener.user.pk for listener in listeners}, is_active=True)
    tokens = Token.objects.filter(pk__in={listener.token_id for listener in listeners})
    sessions = Session.objects.filter(pk__in={x.session_key for x in listeners}, expire_date__gt=timezone.now())
    passwords = dict(users.values_list("pk", "password"))
    live = {*tokens.values_list("pk", flat=True), *sessions.values_list("pk", flat=True)}

    def holds(listener: Listener) -> bool:
        if listener.token_id:
            return listener.token_id in live and listener.user.pk in passwords
        return listener.session_key in live and passwords.get(listener.user.pk) == listener.user.password

    return {listener for listener in listeners if not holds(listener)}
