"""Refuses an oversized request body. Django would spool all of it to disk before any view or middleware ran."""

import re

from django.conf import settings
from django.utils import translation

from muster.errors import too_large
from muster.scopes import App, Message, Receive, Scope, Send, bare_request


def cap_for(path: str) -> int:
    return next((cap for pattern, cap in settings.BODY_CAPS.items() if re.fullmatch(pattern, path)), settings.BODY_CAP)


def with_body_cap(app: App) -> App:
    async def capped(scope: Scope, receive: Receive, send: Send) -> None:
        cap = cap_for(scope["path"])
        if int(dict(scope["headers"]).get(b"content-length", 0)) > cap:
            return await _refuse(scope, send, cap)
        received = 0

        # A chunked body declares no length. Django drops a request whose client has gone, without answering.
        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            return {"type": "http.disconnect"} if received > cap else message

        await app(scope, counted, send)
        if received > cap:
            await _refuse(scope, send, cap)
        return None

    return capped


async def _refuse(scope: Scope, send: Send, cap: int) -> None:
    request = bare_request(scope)
    with translation.override(translation.get_language_from_request(request)):
        response = too_large(request, cap)
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
