"""The Bot API. A channel's address is a chat's id."""

from typing import Any

from django.conf import settings

from notices.message import Message, utf16_length
from notices.models import Channel
from notices.transports import web
from notices.transports.errors import DeadAddress, Outage, RateLimited, Rejected

LONGEST_TEXT = 4096
CHAT_REST_SECONDS = 1
GROUP_REST_SECONDS = 3
# Telegram answers 400 for these, and tells them from a bad message only by its words.
DEAD_CHAT_WORDS = ("chat not found", "not enough rights", "have no rights", "deactivated")


class ChatMoved(Outage):
    def __init__(self, chat_id: int) -> None:
        super().__init__("HTTP 400")
        self.address = str(chat_id)


def label() -> str:
    return "Telegram"


def is_on() -> bool:
    return bool(settings.TELEGRAM_TOKEN)


def fits(text: str) -> bool:
    return utf16_length(text) <= LONGEST_TEXT


def send(channel: Channel, message: Message) -> float:
    try:
        say(channel.address, message.text)
    except ChatMoved as moved:
        # The group has become a supergroup. The delivery stores the new address.
        channel.address = moved.address
        say(channel.address, message.text)
    return GROUP_REST_SECONDS if channel.campaign_id else CHAT_REST_SECONDS


def say(chat_id: str, text: str) -> None:
    """With no `parse_mode`, so the text needs no escaping."""
    call("sendMessage", {"chat_id": int(chat_id), "text": text, "link_preview_options": {"is_disabled": True}})


def call(method: str, parameters: dict[str, Any], timeout: float = web.TIMEOUT_SECONDS) -> Any:
    url = f"{settings.TELEGRAM_API}/bot{settings.TELEGRAM_TOKEN}/{method}"
    response = web.post(url, json=parameters, timeout=timeout)
    body = web.json_of(response)
    if body.get("ok"):
        return body.get("result")

    code = web.code_of(response)
    advice = body.get("parameters") or {}
    if response.status_code == 429:
        raise RateLimited(advice.get("retry_after"))
    if "migrate_to_chat_id" in advice:
        raise ChatMoved(advice["migrate_to_chat_id"])
    # An answer that is not the Bot API's own, such as a filter's 403, says nothing of the chat.
    if "ok" not in body or response.status_code not in (400, 403):
        raise Outage(code)
    description = str(body.get("description")).lower()
    if response.status_code == 403 or any(words in description for words in DEAD_CHAT_WORDS):
        raise DeadAddress(code)
    raise Rejected(code)
