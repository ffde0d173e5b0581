"""Of the servers that share a database, only the one that holds the lease sends notices and polls Telegram."""

import time
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from campaigns.actions.idempotency import writing
from campaigns.models import new_secret
from notices.models import SenderLease

LASTS_SECONDS = 10
RENEWED_EVERY_SECONDS = 3


class Lease:
    def __init__(self) -> None:
        self._holder = new_secret()
        self._renewed_at = float("-inf")

    @property
    def is_held(self) -> bool:
        return time.monotonic() - self._renewed_at < LASTS_SECONDS

    def keep(self) -> bool:
        """Take it if it is free, or renew it. Returns whether this server has it."""
        asked_at = time.monotonic()
        if asked_at - self._renewed_at < RENEWED_EVERY_SECONDS:
            return True
        now = timezone.now()
        SenderLease.objects.get_or_create(pk=1, defaults={"until": now})
        available = SenderLease.objects.filter(Q(holder=self._holder) | Q(until__lte=now))
        with writing():
            if available.update(holder=self._holder, until=now + timedelta(seconds=LASTS_SECONDS)):
                self._renewed_at = asked_at
        return self.is_held

    def release(self) -> None:
        if self.is_held:
            self._renewed_at = float("-inf")
            SenderLease.objects.filter(holder=self._holder).update(until=timezone.now())
