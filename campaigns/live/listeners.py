"""One open socket: whose it is, and the frames on their way to it."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from typing import Protocol

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Token, User
from campaigns.rendering.feeds import JsonFeed, PageFeed


class CloseCode(Enum):
    NO_ACCESS = 4403
    SERVER_ERROR = 1011
    TOO_SLOW = 1013


Frames = Sequence[str | CloseCode]


class Socket(Protocol):
    async def send(self, text_data: str) -> None: ...
    async def close(self, code: int) -> None: ...


@dataclass(eq=False, slots=True)
class Listener:
    """It gets no new frames until the last ones are sent, so a client that stops reading builds up no queue."""

    socket: Socket
    feed: JsonFeed | PageFeed
    user: User
    language: str
    seat: str
    as_seat: str = ""
    token_id: int | None = None
    session_key: str | None = None
    online: frozenset[str] | None = None
    """The seats that it was last told are online."""
    send_task: asyncio.Task[None] | None = None
    sending_since: float = 0.0

    @property
    def is_sending(self) -> bool:
        return self.send_task is not None

    def start_sending(self, frames: Frames, on_sent: Callable[["Listener"], None]) -> None:
        """This drops any frames that are still being sent, so interrupt them only to close the socket."""
        self.stop_sending()
        self.send_task = asyncio.create_task(self._send(frames, on_sent))
        self.sending_since = time.monotonic()

    def stop_sending(self) -> None:
        if self.send_task:
            self.send_task.cancel()

    async def _send(self, frames: Frames, on_sent: Callable[["Listener"], None]) -> None:
        # The server reports a socket that has gone as an OSError or a RuntimeError, and then disconnects it.
        with suppress(OSError, RuntimeError):
            for frame in frames:
                if isinstance(frame, CloseCode):
                    await self.socket.close(frame.value)
                else:
                    await self.socket.send(frame)
            self.send_task = None
            on_sent(self)


def signed_out(listeners: Collection[Listener]) -> set[Listener]:
    """Those whose token or session has ended. A new password ends every session made with the old one."""
    users = User.objects.filter(pk__in={listener.user.pk for listener in listeners}, is_active=True)
    password_hashes = dict(users.values_list("pk", "password"))
    tokens = Token.objects.filter(pk__in={listener.token_id for listener in listeners})
    live_tokens = set(tokens.values_list("pk", flat=True))
    sessions = Session.objects.filter(pk__in={listener.session_key for listener in listeners})
    live_sessions = set(sessions.filter(expire_date__gt=timezone.now()).values_list("pk", flat=True))

    def is_signed_in(listener: Listener) -> bool:
        user = listener.user
        if user.pk not in password_hashes:
            return False
        if listener.token_id:
            return listener.token_id in live_tokens
        return listener.session_key in live_sessions and password_hashes[user.pk] == user.password

    return {listener for listener in listeners if not is_signed_in(listener)}
