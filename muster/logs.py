"""Requests in the server's log. An address may hold an invite code or a token, so the log gets only its pattern."""

import logging
import re
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

NO_SUCH_PAGE = "(unknown)"
_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
_CAMPAIGN_ID = re.compile(r"\w{1,40}", re.ASCII)

access_logger = logging.getLogger("muster.access")


def address_without_secrets(request: HttpRequest) -> str:
    """Such as `/join/<code>/`. Of its parameters only a campaign's id, which opens nothing, is filled in."""
    match = request.resolver_match
    if match is None:
        return NO_SUCH_PAGE
    pattern = _PARAMETER.sub(r"<\1>", match.route)
    campaign_id = match.kwargs.get("campaign_id", "")
    if _CAMPAIGN_ID.fullmatch(campaign_id):
        pattern = pattern.replace("<campaign_id>", campaign_id)
    return f"/{pattern}"


def access_log(get_response: View) -> View:
    """Middleware: a line for each request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        began = time.monotonic()
        response = get_response(request)
        milliseconds = (time.monotonic() - began) * 1000
        client = request.META.get("REMOTE_ADDR", "-")
        address = address_without_secrets(request)
        access_logger.info("%s %s %s %d %.0f ms", client, request.method, address, response.status_code, milliseconds)
        return response

    return middleware


class HideAddresses(logging.Filter):
    """Django names a failed request by its whole path."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest) and isinstance(record.args, tuple):
            address = address_without_secrets(request)
            record.args = tuple(address if part == request.path else part for part in record.args)
        return True
