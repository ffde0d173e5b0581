"""Refuses an oversized request body. Django would spool all of it to disk before any view or middleware ran."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from channels.db import database_sync_to_async
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from muster import errors
from muster.identity import identify_by_cookie, identify_by_token
from muster.scopes import App, Message, Receive, Scope, Send, bare_request


@dataclass(frozen=True)
class BodyLimit:
    max_bytes: int
    error_view: Callable[[HttpRequest], HttpResponse]
    """Answers a request whose body is larger."""


def with_body_limit(app: App) -> App:
    async def limited(scope: Scope, receive: Receive, send: Send) -> None:
        limit = await _limit_for(scope)
        declared_bytes = int(dict(scope["headers"]).get(b"content-length", 0))
        if declared_bytes > limit.max_bytes:
            await _refuse(scope, send, limit)
            return

        # A chunked body declares no length, so it is counted as it arrives.
        received_bytes = 0

        async def receive_within_limit() -> Message:
            nonlocal received_bytes
            message = await receive()
            received_bytes += len(message.get("body", b""))
            if received_bytes > limit.max_bytes:
                # Django drops a request whose client has gone, and leaves the answer to us.
                return {"type": "http.disconnect"}
            return message

        await app(scope, receive_within_limit, send)
        if received_bytes > limit.max_bytes:
            await _refuse(scope, send, limit)

    return limited


async def _limit_for(scope: Scope) -> BodyLimit:
    """Only a signed-in user gets the larger limit of an upload."""
    upload_cap = _upload_cap(scope)
    if upload_cap and not await _is_signed_in(scope):
        return BodyLimit(settings.BODY_CAP, errors.signed_out)
    cap = upload_cap or settings.BODY_CAP
    return BodyLimit(cap, partial(errors.too_large, cap=cap))


def _upload_cap(scope: Scope) -> int | None:
    if scope["method"] != "POST":
        return None
    for pattern, cap in settings.UPLOAD_CAPS.items():
        if re.fullmatch(pattern, scope["path"]):
            return cap
    return None


@database_sync_to_async
def _is_signed_in(scope: Scope) -> bool:
    request = bare_request(scope)
    return bool(identify_by_token(request) or identify_by_cookie(request))


async def _refuse(scope: Scope, send: Send, limit: BodyLimit) -> None:
    request = bare_request(scope)
    with translation.override(translation.get_language_from_request(request)):
        response = limit.error_view(request)
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
