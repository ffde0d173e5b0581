"""Random names for rows."""

import secrets

from django.utils.http import int_to_base36

KEY_LENGTH = 40


def _random(length: int) -> str:
    return int_to_base36(secrets.randbelow(36**length)).zfill(length)


def new_key() -> str:
    """Names a sheet, seat, chain or decision within its campaign, and keeps doing so in an imported copy."""
    return _random(10)


def new_secret() -> str:
    """For an address that nobody may guess."""
    return _random(24)
