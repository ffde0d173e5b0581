"""Who is on a socket. Consumers see only signed-in users; anyone else is refused at the handshake."""

from channels.db import database_sync_to_async
from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from muster.identity import identify_by_cookie, identify_by_token
from muster.scopes import App, Receive, Scope, Send, bare_request


def with_socket_auth(app: App) -> App:
    """Add `user`, `token` (the row, or None), `session_key` (or None) and `language` to the scope."""

    async def authenticated(scope: Scope, receive: Receive, send: Send) -> None:
        identity = await database_sync_to_async(_identify)(scope)
        if identity:
            await app(scope | identity, receive, send)
        else:
            await refuse(scope, receive, send)

    return authenticated


async def refuse(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


def _identify(scope: Scope) -> Scope | None:
    request = bare_request(scope)
    identity = identify_by_token(request)
    if identity is None and _from_our_page(request):
        identity = identify_by_cookie(request)
    if identity is None:
        return None
    return identity | {"language": get_language_from_request(request)}


def _from_our_page(request: HttpRequest) -> bool:
    """Browsers send our cookie from any page on this host, whatever its port, so the port must match too."""
    origin = request.headers.get("Origin", "").lower()
    if settings.PUBLIC_URL.startswith("https://"):
        return origin == settings.PUBLIC_URL
    host = request.headers.get("Host", "").lower()
    return origin in (f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS)
