"""Whether strangers may make accounts. `MUSTER_SIGNUP` and the host's page can each close it."""

from django.conf import settings

from accounts.models import ServerSettings


def signup_is_open() -> bool:
    return settings.SIGNUP_OPEN and not ServerSettings.objects.filter(signup_closed=True).exists()


def set_signup_closed(closed: bool) -> None:
    ServerSettings.objects.update_or_create(pk=1, defaults={"signup_closed": closed})
