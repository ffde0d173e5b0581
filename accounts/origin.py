"""The start of a link that someone is to open on another device."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")


def origin_of(request: HttpRequest) -> str:
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def works_only_here(origin: str) -> bool:
    """Only the server's own machine can open it."""
    return urlsplit(origin).hostname in LOOPBACK_HOSTS
