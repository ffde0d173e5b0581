"""Doing a request once, however often it is sent."""

import hashlib
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from datetime import timedelta
from threading import RLock
from typing import Any

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.errors import Denied, limit
from campaigns.models import Receipt
from campaigns.state import statements

WRITES_A_MINUTE = 1200
RETRY_WINDOW = timedelta(days=7)
SWEEP_EVERY = 1000

# SQLite has one writer, and makes the others poll for it. Queueing here is quicker and never times out.
_sqlite_writer = RLock()


@dataclass(frozen=True)
class WriteRequest:
    """Who asks. `key` is their Idempotency-Key, and `content` anything in JSON that tells this request from another."""

    user: User
    key: str = ""
    content: Any = None


@contextmanager
def writing() -> Iterator[None]:
    queue = nullcontext() if settings.POSTGRESQL else _sqlite_writer
    with queue, transaction.atomic():
        yield


def once(request: WriteRequest, perform: Callable[[], Any]) -> Any:
    """Call `perform` in a transaction and return its result, which is JSON. A repeated key gets the first result."""
    limit("write", request.user.pk, WRITES_A_MINUTE)
    if not request.key:
        with writing():
            return perform()
    key = _digest(request.key)
    fingerprint = _digest(request.content)
    receipt = Receipt(user_id=request.user.pk, key=key, fingerprint=fingerprint)
    try:
        with writing():
            # Written first, so that a repeat of this request waits here until this one has committed.
            receipt.save(force_insert=True)
            result = perform()
            statements.store_result(receipt.pk, result)
            if receipt.pk % SWEEP_EVERY == 0:
                _sweep()
            return result
    except IntegrityError:
        if receipt.pk:
            raise
    earlier = Receipt.objects.get(user=request.user, key=key)
    if earlier.fingerprint != fingerprint:
        raise Denied("key_reused", "rules", _("This request key was already used for a different request."))
    return earlier.result


def carried_out(user: User, keys: list[str]) -> list[str]:
    """Those of this user's request keys that have a receipt."""
    by_digest = {_digest(key): key for key in keys}
    found = Receipt.objects.filter(user=user, key__in=by_digest).values_list("key", flat=True)
    return [by_digest[digest] for digest in found]


def _sweep() -> None:
    """Delete expired receipts. It looks only at the oldest, so it needs no index, and it outpaces new ones."""
    oldest = Receipt.objects.order_by("pk").values("pk")[: 2 * SWEEP_EVERY]
    Receipt.objects.filter(pk__in=oldest, at__lt=timezone.now() - RETRY_WINDOW).delete()


def _digest(content: Any) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()
