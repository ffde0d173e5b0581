"""Refusing what JSON allows and a database or a template does not."""

import re
from typing import Any

from django.utils.translation import gettext as _

from campaigns.archive.faults import Place, fault, too_deep, wrong_value

MAX_DEPTH = 60
MAX_NUMBER = 10**12
# No database stores a NUL or half of a surrogate pair.
UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")


def check_storable(value: Any, place: Place) -> int:
    """Returns how many values are nested in it."""
    if isinstance(value, str):
        _check_text(value, place)
    elif isinstance(value, dict | list):
        return _check_container(value, place)
    elif value is not None and not -MAX_NUMBER <= value <= MAX_NUMBER:
        raise wrong_value(place)
    return 0


def _check_text(text: str, place: Place) -> None:
    if UNSTORABLE.search(text):
        raise fault(place, _("It holds a character that cannot be stored."))


def _check_container(container: dict[str, Any] | list[Any], place: Place) -> int:
    if len(place) > MAX_DEPTH:
        raise too_deep(place[:3])
    if isinstance(container, dict):
        _check_text("".join(container.keys()), place)
    items = container.items() if isinstance(container, dict) else enumerate(container)
    count = len(container)
    for step, item in items:
        if item:
            count += check_storable(item, (*place, step))
    return count
