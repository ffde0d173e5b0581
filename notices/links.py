"""The addresses that notices hold. None of them signs anyone in."""

from datetime import timedelta

from django.conf import settings
from django.core.signing import BadSignature, TimestampSigner
from django.urls import reverse

from notices.models import Channel

CONFIRMATION_LASTS = timedelta(days=3)


def absolute(channel: Channel, path: str) -> str:
    return (settings.PUBLIC_URL or channel.origin) + path


def confirmation_url(channel: Channel) -> str:
    return _signed_url(channel, "confirm_email")


def unsubscribe_url(channel: Channel) -> str:
    return _signed_url(channel, "unsubscribe")


def channel_to_confirm(token: str) -> Channel | None:
    return _signed_channel(token, "confirm_email", CONFIRMATION_LASTS)


def channel_to_unsubscribe(token: str) -> Channel | None:
    return _signed_channel(token, "unsubscribe", None)


def _signed_url(channel: Channel, route: str) -> str:
    """The key alone proves nothing, since its owner's page shows it."""
    token = TimestampSigner(salt=route, sep=".").sign(channel.key)
    return absolute(channel, reverse(route, args=[token]))


def _signed_channel(token: str, route: str, max_age: timedelta | None) -> Channel | None:
    try:
        key = TimestampSigner(salt=route, sep=".").unsign(token, max_age)
    except BadSignature:
        return None
    return Channel.objects.filter(key=key).exclude(state=Channel.State.DEAD).first()
