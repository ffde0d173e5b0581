"""Discord's webhooks, for a campaign's feed. The address holds the webhook's token."""

import re

import httpx

from notices.message import Message, utf16_length
from notices.models import Channel
from notices.transports import web
from notices.transports.errors import DeadAddress, Outage, RateLimited, Rejected, seconds_in

WEBHOOK = re.compile(
    r"(?i:https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com)/api(?:/v\d{1,2})?/webhooks/"
    r"(?P<hook>\d{1,24}/[\w-]{1,200})/?(?:\?wait=\w+)?(?:[?&]thread_id=(?P<thread>\d{1,24}))?",
    re.ASCII,
)
# A web address is matched first and kept whole, since a backslash would break it.
LINK_OR_MARKUP = re.compile(r"(?P<link>https?://[^\s<>\[\]()*|`~\\]+)|[\\*_~`|<>\[\]#]|^-", re.MULTILINE)
LONGEST_TEXT = 2000
REST_SECONDS = 2
SUPPRESS_EMBEDS = 4
UNKNOWN_CHANNEL = 10003


def label() -> str:
    return "Discord"


def is_on() -> bool:
    return True


def webhook_in(typed: str) -> str:
    """The address to call, which is always on Discord's own host. Empty if this is no webhook's."""
    found = WEBHOOK.fullmatch(typed.strip())
    if not found:
        return ""
    thread = f"?thread_id={found['thread']}" if found["thread"] else ""
    return f"https://discord.com/api/webhooks/{found['hook']}{thread}"


def fits(text: str) -> bool:
    return utf16_length(_escaped(text)) <= LONGEST_TEXT


def _escaped(text: str) -> str:
    return LINK_OR_MARKUP.sub(lambda found: found["link"] or "\\" + found[0], text)


def send(channel: Channel, message: Message) -> float:
    # Without `wait`, Discord reports no error for a message that it has lost.
    url = httpx.URL(channel.address).copy_add_param("wait", "true")
    content = {"content": _escaped(message.text), "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    response = web.post(str(url), json=content, headers={"User-Agent": f"DiscordBot ({channel.origin}, 1)"})
    if response.is_success:
        if response.headers.get("X-RateLimit-Remaining") == "0":
            return max(REST_SECONDS, seconds_in(response.headers.get("X-RateLimit-Reset-After")))
        return REST_SECONDS

    body = web.json_of(response)
    code = web.code_of(response)
    if response.status_code == 429:
        raise RateLimited(body.get("retry_after", response.headers.get("Retry-After")))
    if response.status_code in (401, 404) or body.get("code") == UNKNOWN_CHANNEL:
        raise DeadAddress(code)
    if response.status_code == 400:
        raise Rejected(code)
    raise Outage(code)
