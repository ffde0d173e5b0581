"""Web Push. A channel's address is a browser's endpoint, and its details are that browser's keys."""

import re
from base64 import urlsafe_b64decode
from email.utils import parseaddr
from json import dumps
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from django.conf import settings
from django.utils.translation import gettext as _
from webpush import WebPush, WebPushSubscription
from webpush.vapid import VAPID

from notices.message import Message, shortened
from notices.models import Channel, PushKey
from notices.transports import web
from notices.transports.errors import DeadAddress, Outage, RateLimited, Rejected

# The push services of Google, Mozilla, Apple and Microsoft.
ENDPOINT = re.compile(
    r"https://(fcm\.googleapis\.com|jmt\d+\.google\.com"
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))/[!-~]{1,2000}",
    re.ASCII,
)
BASE64 = re.compile(r"[\w-]+={0,2}", re.ASCII)
AUTH_SECRET_BYTES = 16
# At four bytes a character, these and a link stay within the 3,993 bytes of a push.
LONGEST_TITLE = 120
LONGEST_BODY = 500
KEPT_FOR_OFFLINE_PHONE_SECONDS = 3 * 24 * 3600
REST_SECONDS = 1


def label() -> str:
    return _("Browser")


def is_on() -> bool:
    return True


def fits(text: str) -> bool:
    """`send` cuts the summary, as a phone would."""
    return True


def is_subscription(endpoint: str, p256dh: str, auth: str) -> bool:
    if not (ENDPOINT.fullmatch(endpoint) and BASE64.fullmatch(p256dh) and BASE64.fullmatch(auth)):
        return False
    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(p256dh + "=="))
        secret = urlsafe_b64decode(auth + "==")
    except ValueError:
        return False
    return len(secret) == AUTH_SECRET_BYTES


def server_key() -> PushKey:
    if key := PushKey.objects.first():
        return key
    private, public, for_browsers = VAPID.generate_keys()
    made = {"private_pem": private.decode(), "public_pem": public.decode(), "for_browsers": for_browsers}
    return PushKey.objects.get_or_create(pk=1, defaults=made)[0]


def send(channel: Channel, message: Message) -> float:
    key = server_key()
    pusher = WebPush(
        key.private_pem.encode(), key.public_pem.encode(), _contact(channel), ttl=KEPT_FOR_OFFLINE_PHONE_SECONDS
    )
    subscription = WebPushSubscription.model_validate({"endpoint": channel.address, "keys": channel.details})
    push = pusher.get(_payload(message), subscription)
    response = web.post(channel.address, content=push.encrypted, headers={**push.headers, "Urgency": "high"})
    if response.is_success:
        return REST_SECONDS

    code = web.code_of(response)
    if response.status_code == 429:
        raise RateLimited(response.headers.get("Retry-After"))
    if response.status_code in (404, 410):
        raise DeadAddress(code)
    if response.status_code in (400, 413):
        raise Rejected(code)
    raise Outage(code)


def _payload(message: Message) -> str:
    body = message.summary if len(message.summary) <= LONGEST_BODY else message.summary[: LONGEST_BODY - 1] + "…"
    shown = {"title": shortened(message.subject, LONGEST_TITLE), "body": body, "url": message.url}
    return dumps(shown, ensure_ascii=False)


def _contact(channel: Channel) -> str:
    """Whom a push service may write to about this server. Apple refuses a push that names nobody."""
    _name, mailbox = parseaddr(settings.DEFAULT_FROM_EMAIL)
    if mailbox.endswith("@localhost"):
        return f"muster@{urlsplit(channel.origin).hostname}"
    return mailbox
