"""Rate limits that count one user or one key, and so spare everyone else at the same address."""

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

# Lower than any limit on an address and checked before it, so one browser cannot use up a shared address's limit.
BROWSER_TRIES_A_MINUTE = 10
LONGEST_KEY = 120


def allow(bucket: str, key: str, per_minute: int) -> bool:
    """Count one attempt by `key` at the kind of thing that `bucket` names, and say whether it is within the limit.

    The minute starts at the first attempt, and refused attempts do not prolong it.
    """
    if not settings.RATE_LIMITS:
        return True
    # The cache counts entries and not bytes, so each must be small.
    counter = f"limit:{bucket}:{key[:LONGEST_KEY]}"
    cache.add(counter, 0, timeout=60)
    try:
        return cache.incr(counter) <= per_minute
    except ValueError:  # The minute ran out between the two calls.
        return True


def browser_of(request: HttpRequest) -> str:
    """Tells apart visitors with no account: each has the CSRF cookie, since no form can be sent without it."""
    return str(request.META.get("CSRF_COOKIE"))
