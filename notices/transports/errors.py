"""The ways in which sending fails. An error's text is a short code, which is safe to log and to show."""

import math

LONGEST_REST_SECONDS = 24 * 3600
USUAL_REST_SECONDS = 60


class NotSent(Exception):
    pass


class Outage(NotSent):
    """It may work later."""


class Rejected(NotSent):
    """The service will never take this message, though it may take the next."""


class DeadAddress(NotSent):
    """Nothing will ever reach this address."""


class RateLimited(NotSent):
    def __init__(self, retry_after: object) -> None:
        super().__init__("HTTP 429")
        self.seconds = seconds_in(retry_after)


def seconds_in(value: object) -> float:
    """How long a service asks to be left alone, from a header or a JSON value."""
    try:
        seconds = float(str(value))
    except ValueError:
        return USUAL_REST_SECONDS
    return min(max(seconds, 0), LONGEST_REST_SECONDS) if math.isfinite(seconds) else USUAL_REST_SECONDS
