"""Gives the framework's own refusals the API's shape: {"code", "detail"}."""

from collections.abc import Iterator
from typing import Any

from rest_framework import views
from rest_framework.response import Response

CODES = {400: "malformed", 401: "unauthenticated", 403: "forbidden", 404: "not_found", 429: "rate_limited"}


def exception_handler(exception: Exception, context: dict[str, Any]) -> Response | None:
    response = views.exception_handler(exception, context)
    if response is not None:
        code = CODES.get(response.status_code) or getattr(exception, "default_code", "refused")
        response.data = {"code": code, "detail": " ".join(_sentences(response.data))}
    return response


def _sentences(detail: Any, path: tuple[str, ...] = ()) -> Iterator[str]:
    """Flatten nested field errors to sentences that each start with the field's path."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            if key in ("detail", "non_field_errors"):
                yield from _sentences(inner, path)
            else:
                yield from _sentences(inner, (*path, str(key)))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, path)
    else:
        yield f"{'.'.join(path)}: {detail}" if path else str(detail)
