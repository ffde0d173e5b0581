"""Reuses request threads. Django starts a thread and opens SQLite for each request, which costs more than a move."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext, sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

MAX_IDLE_THREADS = 64


class ThreadReusingASGIHandler(ASGIHandler):
    """Each request has a thread to itself, so a long one never makes another wait.

    The thread is then kept for the next, and with it its SQLite connection.
    """

    def __init__(self) -> None:
        # Every view is synchronous, so middleware and view run in one go, without returning to the event loop.
        self.load_middleware(is_async=False)
        self.idle_threads: list[ThreadPoolExecutor] = []

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        thread = self.idle_threads.pop() if self.idle_threads else ThreadPoolExecutor(1, "request")
        async with ThreadSensitiveContext(executor=thread):
            await self.handle(scope, receive, send)
        # A thread that is not kept, here or after a failure, ends when its executor is garbage-collected.
        if len(self.idle_threads) < MAX_IDLE_THREADS:
            self.idle_threads.append(thread)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)
