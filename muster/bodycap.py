"""Refuses an oversized request body. Django would spool all of it to disk before any view or middleware ran."""

import re
from collections.abc import Callable
from functools import partial

from channels.db import database_sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from muster.errors import signed_out, too_large
from muster.identity import by_cookie, by_token
from muster.scopes import App, Message, Receive, Scope, Send, bare_request

Answer = Callable[[HttpRequest], HttpResponse]


def with_body_cap(app: App) -> App:
    async def capped(scope: Scope, receive: Receive, send: Send) -> None:
        cap, answer = await _cap_for(scope)
        if int(dict(scope["headers"]).get(b"content-length", 0)) > cap:
            return await _refuse(scope, send, answer)
        received = 0

        # A chunked body declares no length. Django drops a request whose client has gone, without answering.
        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            return {"type": "http.disconnect"} if received > cap else message

        await app(scope, counted, send)
        if received > cap:
            await _refuse(scope, send, answer)
        return None

    return capped


async def _cap_for(scope: Scope) -> tuple[int, Answer]:
    """The largest body that this request may have, and the answer to a larger one."""
    for pattern, cap in settings.UPLOAD_CAPS.items() if scope["method"] == "POST" else ():
        if re.fullmatch(pattern, scope["path"]):
            return (cap, partial(too_large, cap=cap)) if await _is_signed_in(scope) else (settings.BODY_CAP, signed_out)
    return settings.BODY_CAP, partial(too_large, cap=settings.BODY_CAP)


@database_sync_to_async
def _is_signed_in(scope: Scope) -> bool:
    request = bare_request(scope)
    return bool(by_token(request) or by_cookie(request))


async def _refuse(scope: Scope, send: Send, answer: Answer) -> None:
    request = bare_request(scope)
    with translation.override(translation.get_language_from_request(request)):
        response = answer(request)
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
