"""The Telegram bot's ears: it polls for `/start CODE` and `/stop`, so it needs no public address."""

import logging
import re
import time
from threading import Event
from typing import Any

from django.conf import settings
from django.db import OperationalError, close_old_connections
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.tokens import digest_of
from campaigns.actions.idempotency import writing
from campaigns.models import Seat
from campaigns.roles import Role
from notices.channels import bot_id, bot_username, link_chat
from notices.delivery import back_off, switch_off
from notices.lease import Lease
from notices.message import shortened
from notices.models import Channel, TelegramBot, TelegramLink
from notices.transports import telegram, web
from notices.transports.errors import NotSent, RateLimited

COMMAND = re.compile(r"/(?P<name>start|stop)(@(?P<bot>\w+))?(\s+(?P<code>\S+))?\s*", re.IGNORECASE)
POLL_SECONDS = 25
BETWEEN_POLLS_SECONDS = 0.25
LONGEST_RETRY_SECONDS = 30
LONGEST_LABEL = 80

logger = logging.getLogger(__name__)


class Poller:
    def __init__(self, lease: Lease, stopping: Event) -> None:
        self.lease = lease
        self.stopping = stopping
        self._offset: int | None = None
        self._knows_its_name = False
        self._failures = 0
        self._rests_until: dict[str, float] = {}
        """The chats in which Telegram has asked the bot to slow down."""

    def run(self) -> None:
        rest = 0.0
        while not self.stopping.wait(rest):
            try:
                rest = self.step()
            except Exception:
                logger.exception("The Telegram bot failed, and will try again")
                rest = LONGEST_RETRY_SECONDS
            finally:
                close_old_connections()

    def step(self) -> float:
        """Returns the seconds to wait before the next."""
        try:
            if not self._knows_its_name:
                self._learn_name()
            if self.lease.is_held:
                self._poll()
        except RateLimited as limit:
            return limit.seconds
        except NotSent as error:
            self._record_failure(str(error))
            return min(back_off(self._failures).total_seconds(), LONGEST_RETRY_SECONDS)
        return BETWEEN_POLLS_SECONDS

    def _learn_name(self) -> None:
        _record(username=telegram.call("getMe", {})["username"], problem="", failing_since=None)
        self._knows_its_name = True
        close_old_connections()

    def _poll(self) -> None:
        parameters: dict[str, Any] = {"timeout": POLL_SECONDS, "allowed_updates": ["message"]}
        if self._offset is not None:
            parameters["offset"] = self._offset
        updates = telegram.call("getUpdates", parameters, timeout=POLL_SECONDS + web.TIMEOUT_SECONDS)
        # That call has confirmed all before the offset. It is not kept, since after a quiet week ids start anew.
        self._offset = None
        if self._failures:
            self._failures = 0
            _record(problem="", failing_since=None)
        for update in updates:
            if "message" in update:
                self._answer(update["message"])
            self._offset = update["update_id"] + 1

    def _answer(self, message: dict[str, Any]) -> None:
        """While the database is away, Telegram keeps the message. Any other fault must not hold up later ones."""
        try:
            self._reply(str(message["chat"]["id"]), hear(message))
        except OperationalError:
            raise
        except Exception:
            logger.exception("The Telegram bot could not read a message")

    def _reply(self, chat_id: str, text: str) -> None:
        """A reply that fails is let go: whatever must arrive goes through the outbox."""
        now = time.monotonic()
        self._rests_until = {chat: until for chat, until in self._rests_until.items() if until > now}
        if not text or chat_id in self._rests_until:
            return
        close_old_connections()
        try:
            telegram.say(chat_id, text)
        except RateLimited as limit:
            self._rests_until[chat_id] = time.monotonic() + limit.seconds
        except NotSent as error:
            logger.warning("The Telegram bot could not reply: %s", error)

    def _record_failure(self, problem: str) -> None:
        self._failures += 1
        if self._failures == 1:
            logger.warning("The Telegram bot cannot get its messages: %s", problem)
            _record(problem=problem, failing_since=timezone.now())


def _record(**columns: Any) -> None:
    with writing():
        TelegramBot.objects.update_or_create(pk=bot_id(), defaults=columns)


def hear(message: dict[str, Any]) -> str:
    """Returns the reply, if any. After a crash Telegram repeats its last messages, so hearing one twice is harmless."""
    chat = message["chat"]
    if "migrate_to_chat_id" in message:
        with writing():
            _channels_in(chat).update(address=str(message["migrate_to_chat_id"]))
    command = COMMAND.fullmatch(message.get("text", ""))
    if command and command["bot"] and command["bot"].lower() != bot_username().lower():
        return ""
    with translation.override(_language_of(message)):
        if command and command["name"].lower() == "stop":
            return _stop(chat)
        if command and command["code"]:
            return _start(chat, command["code"])
        if _is_a_group(chat):
            return ""
        return _("I only send notices. To link this chat, open Notices on your account page in Muster.")


def _channels_in(chat: dict[str, Any]) -> QuerySet[Channel]:
    return Channel.objects.filter(transport="telegram", address=str(chat["id"]))


def _language_of(message: dict[str, Any]) -> str:
    channel = _channels_in(message["chat"]).first()
    if channel:
        return channel.spoken_language
    language = message.get("from", {}).get("language_code", "")[:2]
    return language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def _is_a_group(chat: dict[str, Any]) -> bool:
    return chat.get("type", "private") != "private"


def _start(chat: dict[str, Any], code: str) -> str:
    """Returns why not, or nothing: the confirmation goes through the outbox."""
    chat_id = str(chat["id"])
    unspent = TelegramLink.objects.filter(expires__gt=timezone.now(), used_by__in=("", chat_id))
    link = unspent.filter(digest=digest_of(code)).first()
    if not link or (link.campaign_id and not _is_still_a_gms(link)):
        return _("This link has been used or has expired. Make a new one in Muster.")
    if _is_a_group(chat) and not link.campaign_id:
        return _("This link is for a private chat with me, since your notices may hold secrets.")
    if link.campaign_id and not _is_a_group(chat):
        return _("This link is for a group. Open it again and choose one.")
    name = chat.get("title") or chat.get("first_name") or chat.get("username") or ""
    link_chat(link, chat_id, shortened(name, LONGEST_LABEL))
    return ""


def _is_still_a_gms(link: TelegramLink) -> bool:
    return Seat.objects.filter(campaign=link.campaign_id, user=link.user_id, role=Role.GM, left=False).exists()


def _stop(chat: dict[str, Any]) -> str:
    """Anyone in a group can stop a feed, so its GMs are told."""
    channels = _channels_in(chat)
    with writing():
        channels.filter(campaign=None).delete()
        for feed in channels:
            switch_off(feed, "/stop")
    return _("Stopped. Muster will send nothing more to this chat.")
