"""Setting channels up, and taking them away."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.origin import origin_of
from accounts.signed_in import user_of
from accounts.tokens import digest_of
from campaigns.actions.idempotency import writing
from campaigns.errors import Denied, limit
from notices.models import Channel, Notice, TelegramBot, TelegramLink
from notices.outbox import send_at_once
from notices.transports import discord, email, push, telegram

LINKS_A_MINUTE = 10
CONFIRMATIONS_A_MINUTE = 3
TESTS_A_MINUTE = 6
TELEGRAM_LINK_LASTS = timedelta(hours=1)
BETWEEN_RESETS = timedelta(minutes=5)
CONFIRMED = (Channel.State.ON, Channel.State.UNSUBSCRIBED)


@dataclass(frozen=True)
class Visitor:
    """Who sets a channel up, at which of the server's addresses, and in which language."""

    user: User
    origin: str
    language: str

    @classmethod
    def of(cls, request: HttpRequest) -> "Visitor":
        return cls(user_of(request), origin_of(request), get_language())

    @property
    def columns(self) -> dict[str, Any]:
        return {"origin": self.origin, "language": self.language}


def _not_turned_on() -> Denied:
    return Denied("not_turned_on", "rules", _("Whoever runs this server has not turned this on."))


# Telegram


def bot_id() -> str:
    number, colon, _secret = settings.TELEGRAM_TOKEN.partition(":")
    return number if colon and number.isdecimal() else "unknown"


def bot_username() -> str:
    """Empty until the sender has reached Telegram once."""
    return TelegramBot.objects.filter(pk=bot_id()).values_list("username", flat=True).first() or ""


def new_telegram_link(visitor: Visitor, campaign_id: str | None = None) -> str:
    """A `t.me` address. With a campaign, it adds the bot to a group, which becomes that campaign's feed."""
    if not telegram.is_on():
        raise _not_turned_on()
    username = bot_username()
    if not username:
        raise Denied("bot_not_ready", "rules", _("The server has not reached Telegram yet. Try again in a minute."))
    limit("telegram link", visitor.user.pk, LINKS_A_MINUTE)
    code = secrets.token_hex(16)
    expires = timezone.now() + TELEGRAM_LINK_LASTS
    with writing():
        TelegramLink.objects.create(
            digest=digest_of(code), user=visitor.user, campaign_id=campaign_id, expires=expires, **visitor.columns
        )
    return f"https://t.me/{username}?{'startgroup' if campaign_id else 'start'}={code}"


def link_chat(link: TelegramLink, chat_id: str, label: str) -> None:
    """The chat takes the place of the one that the person or the campaign had, with whatever waited for that."""
    owner: dict[str, Any] = {"campaign_id": link.campaign_id} if link.campaign_id else {"user_id": link.user_id}
    with writing():
        TelegramLink.objects.filter(pk=link.pk).update(used_by=chat_id)
        columns = {"address": chat_id, "label": label, "origin": link.origin, "language": link.language}
        channel = _put(Channel.objects.filter(transport="telegram", **owner), transport="telegram", **owner, **columns)
        send_at_once(channel, Notice.Kind.LINKED)


def _put(in_place_of: QuerySet[Channel], **columns: Any) -> Channel:
    earlier = list(in_place_of.values_list("pk", flat=True))
    channel = Channel.objects.create(**columns)
    Notice.objects.filter(channel__in=earlier, campaign__isnull=False).update(channel=channel)
    Channel.objects.filter(pk__in=earlier).delete()
    return channel


# E-mail


def ask_to_confirm(visitor: Visitor, mailbox: str) -> Channel:
    """A confirmed address stays in use until the new one is confirmed too."""
    if not email.is_on():
        raise _not_turned_on()
    own = visitor.user.channels.filter(transport="email")
    if confirmed := own.filter(address__iexact=mailbox, state__in=CONFIRMED).first():
        return confirmed
    limit("confirmation", visitor.user.pk, CONFIRMATIONS_A_MINUTE)
    with writing():
        channel = own.filter(address=mailbox).first() or _put(
            own.exclude(state__in=CONFIRMED),
            user=visitor.user,
            transport="email",
            address=mailbox,
            label=mailbox,
            state=Channel.State.UNCONFIRMED,
            **visitor.columns,
        )
        send_at_once(channel, Notice.Kind.CONFIRMATION)
    return channel


def confirm(channel: Channel) -> None:
    with writing():
        if Channel.objects.filter(pk=channel.pk, state=Channel.State.UNCONFIRMED).update(state=Channel.State.ON):
            Channel.objects.filter(user=channel.user_id, transport="email").exclude(pk=channel.pk).delete()


def unsubscribe(channel: Channel) -> None:
    row = Channel.objects.filter(pk=channel.pk)
    with writing():
        row.filter(state=Channel.State.UNCONFIRMED).delete()
        row.filter(state=Channel.State.ON).update(state=Channel.State.UNSUBSCRIBED)


def ask_for_password_reset(login_or_mailbox: str) -> None:
    """The link will lead to the address at which the mailbox was added, so a forged Host cannot redirect it."""
    now = timezone.now()
    named = Q(address__iexact=login_or_mailbox) | Q(user__username=User.normalize_username(login_or_mailbox))
    not_just_asked = Q(reset_asked_at=None) | Q(reset_asked_at__lt=now - BETWEEN_RESETS)
    mailboxes = Channel.objects.filter(transport="email", state__in=CONFIRMED, user__is_active=True)
    with writing():
        for channel in mailboxes.filter(named, not_just_asked, user__is_guest=False):
            Channel.objects.filter(pk=channel.pk).update(reset_asked_at=now)
            send_at_once(channel, Notice.Kind.PASSWORD_RESET)


# Browsers and Discord


def add_browser(visitor: Visitor, endpoint: str, p256dh: str, auth: str, label: str) -> Channel:
    """A browser has one subscription, so it stops being anyone else's."""
    if not push.is_subscription(endpoint, p256dh, auth):
        sentence = _("Muster cannot send to this browser's push service. Try another browser or another channel.")
        raise Denied("unknown_push_service", "malformed", sentence)
    browsers = Channel.objects.filter(transport="push")
    own = browsers.filter(user=visitor.user)
    with writing():
        browsers.filter(address=endpoint).exclude(user=visitor.user).delete()
        own.filter(state=Channel.State.DEAD, label=label).delete()
        if own.exclude(address=endpoint).count() >= settings.QUOTAS.browsers:
            raise Denied("too_many_browsers", "rules", _("You cannot add more browsers. Remove one first."))
        return _put(
            own.filter(address=endpoint),
            user=visitor.user,
            transport="push",
            address=endpoint,
            details={"p256dh": p256dh, "auth": auth},
            label=label,
            **visitor.columns,
        )


def point_feed_at_discord(visitor: Visitor, campaign_id: str, typed: str) -> None:
    webhook = discord.webhook_in(typed)
    if not webhook:
        sentence = _("That is not a Discord webhook's address. It begins with https://discord.com/api/webhooks/")
        raise Denied("not_a_webhook", "malformed", sentence)
    limit("webhook", visitor.user.pk, LINKS_A_MINUTE)
    owner = {"campaign_id": campaign_id, "transport": "discord"}
    with writing():
        channel = _put(Channel.objects.filter(**owner), address=webhook, **owner, **visitor.columns)
        send_at_once(channel, Notice.Kind.TEST)


# Any channel


def send_test(visitor: Visitor, channel: Channel) -> None:
    """From now on its links lead to the address at which the person is."""
    if channel.state != Channel.State.ON:
        raise Denied("channel_off", "rules", _("This is switched off, so no test was sent."))
    limit("test notice", visitor.user.pk, TESTS_A_MINUTE)
    with writing():
        Channel.objects.filter(pk=channel.pk).update(**visitor.columns)
        send_at_once(channel, Notice.Kind.TEST)
