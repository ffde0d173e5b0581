"""What a person's page and a feed's page share: their lists of channels, and the buttons in them."""

from collections.abc import Iterable
from dataclasses import dataclass

import segno
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.tokens import digest_of
from campaigns.actions.idempotency import writing
from notices.channels import Visitor, send_test
from notices.models import Channel
from notices.transports import TRANSPORTS


@dataclass(frozen=True)
class ChannelRow:
    key: str
    label: str
    state: str
    problem: str
    endpoint_digest: str
    """By this a browser knows its own subscription."""


@dataclass(frozen=True)
class Service:
    is_on: bool
    rows: list[ChannelRow]


def by_service(channels: Iterable[Channel]) -> dict[str, Service]:
    services = {name: Service(transport.is_on(), []) for name, transport in TRANSPORTS.items()}
    for channel in channels:
        label = channel.label or TRANSPORTS[channel.transport].label()
        digest = digest_of(channel.address) if channel.transport == "push" else ""
        services[channel.transport].rows.append(ChannelRow(channel.key, label, channel.state, channel.problem, digest))
    return services


def press_button(request: HttpRequest, channels: QuerySet[Channel]) -> None:
    """A button's name says what to do, and its value names the channel. One that is gone is left at that."""
    by_key = {channel.key: channel for channel in channels}
    if channel := by_key.get(request.POST.get("test", "")):
        send_test(Visitor.of(request), channel)
        messages.success(request, _("A test is on its way."))
    elif channel := by_key.get(request.POST.get("resume", "")):
        with writing():
            channels.filter(pk=channel.pk, state=Channel.State.UNSUBSCRIBED).update(state=Channel.State.ON)
    elif channel := by_key.get(request.POST.get("remove", "")):
        with writing():
            channel.delete()


def telegram_context(url: str) -> dict[str, str]:
    """For `notices/telegram_link.html`."""
    address, _equals, code = url.partition("=")
    bot = address.removeprefix("https://t.me/").partition("?")[0]
    qr_code = segno.make_qr(url).svg_data_uri(scale=5, light="white")
    return {"url": url, "bot": bot, "code": code, "digest": digest_of(code), "qr_code": qr_code}
