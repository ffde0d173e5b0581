"""`/healthz`. Redis is left out: play goes on without it, only with slower updates."""

import secrets
import threading
import time

from django.db import Error
from django.http import HttpRequest, HttpResponse

from muster.models import HealthProbe

SMALL_PROBE = 16
LARGE_PROBE = 128 * 1024
"""A small write may still fit where a move has failed, so after a failure the probe is larger than a move."""
SECONDS_BETWEEN_PROBES = 1.0
"""Anyone may ask, and each probe waits for the disk."""


class WriteCheck:
    def __init__(self) -> None:
        self._one_at_a_time = threading.Lock()
        self._has_failed = False
        self._trusted_until = 0.0

    def note_failure(self) -> None:
        self._has_failed = True

    def writes_work(self) -> bool:
        with self._one_at_a_time:
            if self._has_failed or time.monotonic() > self._trusted_until:
                self._probe()
            return not self._has_failed

    def _probe(self) -> None:
        filler = secrets.token_hex(LARGE_PROBE if self._has_failed else SMALL_PROBE)
        try:
            HealthProbe.objects.create(filler=filler)
            HealthProbe.objects.all().delete()
        except Error:
            self._has_failed = True
        else:
            self._has_failed = False
            self._trusted_until = time.monotonic() + SECONDS_BETWEEN_PROBES


write_check = WriteCheck()


def healthz(request: HttpRequest) -> HttpResponse:
    if not write_check.writes_work():
        return HttpResponse("the database cannot be written", status=503, content_type="text/plain")
    return HttpResponse("ok", content_type="text/plain")
