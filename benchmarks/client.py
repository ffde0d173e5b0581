"""The load client. It shares the machine with the server, so it speaks HTTP by hand: httpx would cost as much."""

import asyncio
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from urllib.parse import urlencode
from uuid import uuid4

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rooms import Member

CSRF = "b" * 32
PATIENCE = 120
CURSOR = re.compile(rb'data-seq="(\d+)"')


def headers_of(member: Member, port: int) -> dict[str, str]:
    cookie = f"sessionid={member.session}; csrftoken={CSRF}"
    return {"Cookie": cookie, "Origin": f"http://127.0.0.1:{port}", "Accept-Language": "ru"}


class Table:
    """A room with a socket open for each member, and one HTTP connection."""

    def __init__(self, port: int, members: Sequence[Member]) -> None:
        self.port, self.members = port, members
        self.gm, self.turns = members[0], cycle(members[1:])
        self.sockets: list[ClientConnection] = []
        self.seq = 0
        self.frames: list[bytes] = []
        """What the last write sent to each socket."""
        self._http: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used = 0.0

    async def open(self) -> None:
        options = {"proxy": None, "ping_interval": None, "open_timeout": PATIENCE, "max_queue": None}
        for member in self.members:
            address = f"ws://127.0.0.1:{self.port}{member.socket}"
            self.sockets.append(await connect(address, additional_headers=headers_of(member, self.port), **options))
            self.seq, _ = await _frame_past(self.sockets[-1], -1)

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))
        if self._http:
            self._http[1].close()

    async def request(self, member: Member, path: str, form: dict[str, str] | None = None) -> float:
        """Seconds until the whole answer has come. With a form it is a POST, as the page's scripts send one."""
        http = await self._connection()
        start = time.perf_counter()
        http[1].write(self._message(member, path, form))
        await _answer(http[0])
        return time.perf_counter() - start

    async def write(self, member: Member, path: str, form: dict[str, str]) -> float:
        """Seconds from sending a POST until the last socket has its frame."""
        http = await self._connection()
        message, start = self._message(member, path, form), time.perf_counter()
        http[1].write(message)
        answer = asyncio.create_task(_answer(http[0]))
        try:
            async with asyncio.timeout(PATIENCE):
                seqs, frames = zip(*[await _frame_past(socket, self.seq) for socket in self.sockets], strict=True)
            took = time.perf_counter() - start
        finally:
            await answer
        self.seq, self.frames = max(seqs), list(frames)
        return took

    async def move(self) -> float:
        player = next(self.turns)
        return await self.write(player, player.move, {"actor": player.actor, "asked": "terms", "terms.stat": "luck"})

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        # The server drops a connection that has been idle for five seconds.
        if not self._http or time.monotonic() - self._used > 3:
            if self._http:
                self._http[1].close()
            self._http = await asyncio.open_connection("127.0.0.1", self.port)
        self._used = time.monotonic()
        return self._http

    def _message(self, member: Member, path: str, form: dict[str, str] | None) -> bytes:
        headers = headers_of(member, self.port) | {"Host": f"127.0.0.1:{self.port}", "Accept-Encoding": "gzip"}
        body = urlencode(form or {})
        if form is not None:
            headers |= {"X-CSRFToken": CSRF, "Idempotency-Key": uuid4().hex, "HX-Request": "true"}
            headers |= {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": str(len(body))}
        lines = [f"{'GET' if form is None else 'POST'} {path} HTTP/1.1", *map(": ".join, headers.items())]
        return "\r\n".join([*lines, "", body]).encode()


async def _answer(reader: asyncio.StreamReader) -> None:
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"(?i)content-length: (\d+)", head)
    body = await reader.readexactly(int(length[1]) if length else 0)
    if not head.startswith(b"HTTP/1.1 20"):
        raise RuntimeError(f"The server refused: {head.splitlines()[0]!r} {body[:300].decode(errors='replace')}")


async def _frame_past(socket: ClientConnection, seq: int) -> tuple[int, bytes]:
    """Heartbeats and news of who is online repeat the last seq, and are skipped."""
    while True:
        frame = await socket.recv(decode=False)
        if (cursor := CURSOR.search(frame, max(0, len(frame) - 100))) and int(cursor[1]) > seq:
            return int(cursor[1]), frame


@asynccontextmanager
async def tables_at(port: int, rooms: Sequence[Sequence[Member]]) -> AsyncIterator[list[Table]]:
    tables = [Table(port, members) for members in rooms]
    try:
        # Several at a time, as people come, so that every worker gets some.
        for first in range(0, len(tables), 10):
            await asyncio.gather(*(table.open() for table in tables[first : first + 10]))
        yield tables
    finally:
        await asyncio.gather(*(table.close() for table in tables))
