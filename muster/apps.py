from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.core import checks


def check_public_url(**kwargs: Any) -> list[checks.Error]:
    given = settings.PUBLIC_URL_AS_GIVEN
    if settings.PUBLIC_URL or not given:
        return []
    hint = "Give a scheme and a host with no path, such as https://muster.example.org."
    return [checks.Error(f"MUSTER_PUBLIC_URL cannot be {given!r}.", hint=hint, id="muster.E001")]


class MusterConfig(AppConfig):
    name = "muster"

    def ready(self) -> None:
        checks.register(check_public_url)
