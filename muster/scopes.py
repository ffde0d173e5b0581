"""Reading an ASGI connection before Django has made a request of it."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.http import HttpRequest, parse_cookie

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]


def bare_request(scope: Scope) -> HttpRequest:
    """A request with the connection's path, headers and cookies, and no body."""
    request = HttpRequest()
    request.path = request.path_info = scope["path"]
    for name, value in scope["headers"]:
        request.META["HTTP_" + name.decode("latin-1").upper().replace("-", "_")] = value.decode("latin-1")
    request.COOKIES = parse_cookie(request.META.get("HTTP_COOKIE", ""))
    return request
