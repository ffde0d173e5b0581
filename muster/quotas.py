"""How much a user or a campaign may store or hold open. `MUSTER_MAX_` and a name in capitals changes one."""

from dataclasses import dataclass, fields

import environ
from django.core.exceptions import ImproperlyConfigured


@dataclass(frozen=True)
class Quotas:
    # For a user
    campaigns: int = 100
    rulebooks: int = 100
    rulebook_text: int = 100_000_000
    tokens: int = 20
    browsers: int = 10
    sockets: int = 50
    downloads: int = 8
    # For a campaign
    members: int = 200
    invites: int = 200
    sheets: int = 2000
    sheet_text: int = 10_000_000
    events: int = 1_000_000
    log_text: int = 100_000_000
    open_choices: int = 1000
    pictures: int = 2000
    picture_mb: int = 120


def quotas_from(env: environ.Env) -> Quotas:
    chosen = {}
    for field in fields(Quotas):
        variable = f"MUSTER_MAX_{field.name.upper()}"
        typed = env.str(variable, "").strip()
        if typed and not typed.isdecimal():
            raise ImproperlyConfigured(f"{variable} must be a whole number, and is {typed!r}.")
        if typed:
            chosen[field.name] = int(typed)
    return Quotas(**chosen)
