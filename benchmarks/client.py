"""The load client. It shares the machine with the server, so it speaks HTTP by hand: httpx would cost as much."""

import asyncio
import gzip
import json
import re
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from itertools import cycle
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode
from uuid import uuid4

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rooms import Member

CSRF_TOKEN = "b" * 32
TIMEOUT_SECONDS = 120
# The server drops a connection that has been idle for five seconds.
RECONNECT_AFTER_SECONDS = 3
TABLES_OPENED_AT_ONCE = 10
CURSOR = re.compile(rb'data-seq="(\d+)"')
# A frame's cursor is within this many bytes of its end.
CURSOR_BYTES = 100


class Connection(NamedTuple):
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter


class Frame(NamedTuple):
    seq: int
    html: bytes


def headers_of(member: Member, port: int) -> dict[str, str]:
    return {
        "Cookie": f"sessionid={member.session}; csrftoken={CSRF_TOKEN}",
        "Origin": f"http://127.0.0.1:{port}",
        "Accept-Language": "ru",
    }


class Table:
    """A room with a socket open for each member, and one HTTP connection."""

    def __init__(self, port: int, members: Sequence[Member]) -> None:
        self.port = port
        self.members = members
        self.gm = members[0]
        self.turns = cycle(members[1:])
        self.sockets: list[ClientConnection] = []
        self.seq = 0
        self.dice = Random(1)
        self.gm_frame = b""
        """What the last write sent to the GM's socket."""
        self.bytes_pushed = 0
        """How much the last write sent to all the sockets."""
        self._answer = b""
        self._http: Connection | None = None
        self._last_used = 0.0

    async def open(self) -> None:
        for member in self.members:
            socket = await connect(
                f"ws://127.0.0.1:{self.port}{member.socket}",
                additional_headers=headers_of(member, self.port),
                proxy=None,
                ping_interval=None,
                open_timeout=TIMEOUT_SECONDS,
                max_queue=None,
            )
            self.sockets.append(socket)
            first_frame = await _frame_after(socket, seq=-1)
            self.seq = first_frame.seq

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))
        if self._http:
            self._http.writer.close()

    async def get(self, member: Member, path: str) -> float:
        """Seconds until the whole answer has come."""
        http = await self._connection()
        start = time.perf_counter()
        http.writer.write(_message(f"GET {path}", self._headers(member)))
        self._answer = await _read_answer(http.reader)
        return time.perf_counter() - start

    def last_page(self) -> bytes:
        return gzip.decompress(self._answer)

    async def post(self, member: Member, path: str, form: dict[str, str]) -> float:
        """Seconds from sending a form, as the page's scripts do, until the last socket has its frame."""
        body = urlencode(form)
        return await self._write(_message(f"POST {path}", self._headers(member) | _form_headers(body), body))

    async def _write(self, message: bytes) -> float:
        http = await self._connection()
        start = time.perf_counter()
        http.writer.write(message)
        answer = asyncio.create_task(_read_answer(http.reader))
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                frames = [await _frame_after(socket, self.seq) for socket in self.sockets]
            seconds = time.perf_counter() - start
        finally:
            await answer
        self.seq = max(frame.seq for frame in frames)
        self.gm_frame = frames[0].html
        self.bytes_pushed = sum(len(frame.html) for frame in frames)
        return seconds

    async def move(self) -> float:
        """The next player rolls Luck."""
        player = next(self.turns)
        return await self.post(player, player.move, {"actor": player.actor, "asked": "terms", "terms.stat": "luck"})

    async def move_by_api(self) -> float:
        """The same move, as a program makes it."""
        player = next(self.turns)
        body = json.dumps({"move": "stat_roll", "actor": player.actor, "answers": {"terms": {"stat": "luck"}}})
        headers = {
            "Host": f"127.0.0.1:{self.port}",
            "Authorization": f"Token {player.token}",
            "Accept-Language": "ru",
            "Idempotency-Key": uuid4().hex,
            "Content-Type": "application/json",
            "Content-Length": str(len(body)),
        }
        return await self._write(_message(f"POST /api/v1/campaigns/{player.campaign}/moves/", headers, body))

    async def _connection(self) -> Connection:
        idle_seconds = time.monotonic() - self._last_used
        if self._http and idle_seconds > RECONNECT_AFTER_SECONDS:
            self._http.writer.close()
            self._http = None
        if not self._http:
            reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
            self._http = Connection(reader, writer)
        self._last_used = time.monotonic()
        return self._http

    def _headers(self, member: Member) -> dict[str, str]:
        return headers_of(member, self.port) | {"Host": f"127.0.0.1:{self.port}", "Accept-Encoding": "gzip"}


def _form_headers(body: str) -> dict[str, str]:
    return {
        "X-CSRFToken": CSRF_TOKEN,
        "Idempotency-Key": uuid4().hex,
        "HX-Request": "true",
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": str(len(body)),
    }


def _message(method_and_path: str, headers: dict[str, str], body: str = "") -> bytes:
    header_lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"{method_and_path} HTTP/1.1\r\n{header_lines}\r\n{body}".encode()


async def _read_answer(reader: asyncio.StreamReader) -> bytes:
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"(?i)content-length: (\d+)", head)
    body = await reader.readexactly(int(length[1]) if length else 0)
    if not head.startswith(b"HTTP/1.1 20"):
        status_line = head.splitlines()[0].decode()
        reason = body[:300].decode(errors="replace")
        raise RuntimeError(f"The server refused: {status_line} {reason}")
    return body


async def _frame_after(socket: ClientConnection, seq: int) -> Frame:
    """Heartbeats and news of who is online repeat the last seq, and are skipped."""
    while True:
        html = await socket.recv(decode=False)
        cursor = CURSOR.search(html[-CURSOR_BYTES:])
        if cursor and int(cursor[1]) > seq:
            return Frame(int(cursor[1]), html)


@asynccontextmanager
async def tables_at(port: int, rooms: Sequence[Sequence[Member]]) -> AsyncIterator[list[Table]]:
    tables = [Table(port, members) for members in rooms]
    try:
        # Several at a time, as people come, so that every worker gets some.
        for first in range(0, len(tables), TABLES_OPENED_AT_ONCE):
            batch = tables[first : first + TABLES_OPENED_AT_ONCE]
            await asyncio.gather(*(table.open() for table in batch))
        yield tables
    finally:
        await asyncio.gather(*(table.close() for table in tables))
