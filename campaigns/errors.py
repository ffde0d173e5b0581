"""Refusals that are not the rules', and the HTTP status of any refusal."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.limits import allow
from rules.words import Cause, Refusal

STATUS = {"malformed": 400, "forbidden": 403, "missing": 404, "rules": 409}


class Denied(Refusal):
    """Its sentence is already in the reader's language. `details` go to a program beside it."""

    def __init__(self, code: str, cause: Cause, sentence: str, **details: Any) -> None:
        super().__init__(code, cause)
        self.words = str(sentence)
        self.details = details


def not_found() -> Denied:
    """The same for what does not exist and for what is hidden."""
    return Denied("not_found", "missing", _("There is nothing at this address, or you have no access to it."))


def forbidden() -> Denied:
    return Denied("forbidden", "forbidden", _("Your role does not allow this."))


def status_of(refusal: Refusal) -> int:
    return 429 if refusal.code == "rate_limited" else STATUS[refusal.cause]


def needs_name() -> Denied:
    return Denied("needs_name", "malformed", _("Give it a name."))


def post_withdrawn() -> Denied:
    return Denied("withdrawn", "rules", _("This post has been withdrawn."))


def limit(bucket: str, key: object, per_minute: int) -> None:
    """Count one attempt, as `accounts.limits.allow` does, and refuse one too many."""
    if not allow(bucket, str(key), per_minute):
        raise Denied("rate_limited", "rules", _("Too many requests in one minute. Wait a little and try again."))
