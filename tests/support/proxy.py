"""A bad connection: a proxy on loopback that delays replies, or loses them after the server has done the work."""

import socket
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread

CHUNK = 65536


class Relay(BaseRequestHandler):
    """One client's connection. Only replies to a POST are delayed or lost, and only a POST is held."""

    def handle(self):
        self.is_post = False
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target_port)) as upstream:
            Thread(target=self.pass_requests, args=[upstream], daemon=True).start()
            self.pass_replies(upstream)

    def pass_requests(self, upstream):
        with suppress(OSError):
            while data := self.request.recv(CHUNK):
                if data.startswith((b"GET ", b"POST ")):
                    self.is_post = data.startswith(b"POST ")
                if self.is_post:
                    self.server.passes_writes.wait()
                upstream.sendall(data)
            upstream.shutdown(socket.SHUT_RDWR)

    def pass_replies(self, upstream):
        while data := upstream.recv(CHUNK):
            if self.is_post and data.startswith(b"HTTP/"):
                if self.server.loses_replies:
                    self.server.lost_statuses.append(int(data.split()[1]))
                    return
                time.sleep(self.server.delay)
            self.request.sendall(data)


class Proxy(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target_port, delay):
        super().__init__(("127.0.0.1", 0), Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.target_port = target_port
        self.delay = delay
        self.loses_replies = False
        self.lost_statuses = []
        self.passes_writes = Event()
        self.passes_writes.set()

    @contextmanager
    def holding_writes(self):
        """The server hears of no write until this ends."""
        self.passes_writes.clear()
        try:
            yield
        finally:
            self.passes_writes.set()

    @contextmanager
    def losing_replies(self):
        """Loses all of them, because a browser whose connection is cut may send the request again by itself."""
        self.loses_replies = True
        try:
            yield
        finally:
            self.loses_replies = False


@contextmanager
def delaying_proxy(target_port, delay):
    """`delay` is in seconds."""
    with Proxy(target_port, delay) as proxy:
        Thread(target=proxy.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
