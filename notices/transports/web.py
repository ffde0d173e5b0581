"""Every call to a web service. It has a timeout, follows no redirect, and honours `HTTPS_PROXY`."""

from functools import cache
from typing import Any

import httpx

from notices.transports.errors import Outage

TIMEOUT_SECONDS = 15


@cache
def client() -> httpx.Client:
    return httpx.Client(timeout=TIMEOUT_SECONDS, follow_redirects=False)


def post(url: str, **options: Any) -> httpx.Response:
    try:
        return client().post(url, **options)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        # The error's own text may hold the address, and with it a token.
        raise Outage(type(error).__name__) from None


def json_of(response: httpx.Response) -> dict[str, Any]:
    """Empty for anything but a JSON object, such as a proxy's error page."""
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def code_of(response: httpx.Response) -> str:
    return f"HTTP {response.status_code}"
