"""Threads that outlive a request, and with them their SQLite connections.

Django would start a thread for each request and connect afresh in it, which costs more than a move does.
"""

from concurrent.futures import ThreadPoolExecutor

from asgiref.sync import ThreadSensitiveContext

from muster.scopes import App, Receive, Scope, Send

IDLE_THREADS = 64


def with_kept_threads(app: App) -> App:
    """A request still has a thread to itself, so a long one never makes another wait."""
    idle: list[ThreadPoolExecutor] = []

    async def threaded(scope: Scope, receive: Receive, send: Send) -> None:
        thread = idle.pop() if idle else ThreadPoolExecutor(1, "request")
        async with ThreadSensitiveContext(executor=thread):
            await app(scope, receive, send)
        # One that is dropped, as after a failure, ends by itself.
        if len(idle) < IDLE_THREADS:
            idle.append(thread)

    return threaded
