from typing import Any
from urllib.parse import urlsplit

from django.apps import AppConfig
from django.conf import settings
from django.core import checks


def check_public_url(**kwargs: Any) -> list[checks.Error]:
    if not settings.PUBLIC_URL:
        return []
    url = urlsplit(settings.PUBLIC_URL)
    if url.scheme in ("http", "https") and url.hostname and not url.path:
        return []
    hint = "Give a scheme and a host with no path, such as https://muster.example.org."
    return [checks.Error(f"MUSTER_PUBLIC_URL cannot be {settings.PUBLIC_URL!r}.", hint=hint, id="muster.E001")]


class MusterConfig(AppConfig):
    name = "muster"

    def ready(self) -> None:
        checks.register(check_public_url)
