"""Rate limits that count one user or one key, and so spare everyone else at the same address."""

from django.conf import settings
from django.core.cache import cache


def allow(bucket: str, key: str, per_minute: int) -> bool:
    """Count one attempt by `key` at the kind of thing that `bucket` names, and say whether it is within the limit.

    The minute starts at the first attempt, and refused attempts do not prolong it.
    """
    if not settings.RATE_LIMITS:
        return True
    counter = f"limit:{bucket}:{key}"
    cache.add(counter, 0, timeout=60)
    try:
        return cache.incr(counter) <= per_minute
    except ValueError:  # The minute ran out between the two calls.
        return True
