"""Whether someone who is not a GM may see one value. A path that has no declared field is for GMs alone."""

from typing import Any

from campaigns.state.mentions import Exposure
from library import store
from rules import caching
from rules.sheet.entry_links import without_links_to
from rules.sheet.fields import Field, field_at
from rules.state import SheetKind

UNKNOWN = "?"
"""Stands for the key of a sheet that the reader may not know of."""


@caching.derived.memoise
def field_in(version: str, kind: SheetKind, path: str) -> Field | None:
    return field_at(store.book_of(version), kind, path)


def may_see(field: Field | None, exposure: Exposure, keeps: bool) -> bool:
    """`keeps` says that the reader owns the sheet or has borrowed it."""
    if field is None or field.privacy == "gm" or exposure == "hidden":
        return False
    if keeps or field.privacy == "face":
        return True
    return field.privacy == "detail" and exposure == "detail"


def names_hidden_sheet(field: Field, value: Any, hidden: frozenset[str]) -> bool:
    """A sheet can be named by the path, as in a bond, or by the value, as in a ride."""
    if field.other in hidden:
        return True
    return field.shape == "sheet" and isinstance(value, str) and value in hidden


def without_hidden_source(value: Any, hidden: frozenset[str]) -> Any:
    """A bonus that a hidden sheet gave stays visible, but does not say who gave it. A text loses its links to one."""
    if isinstance(value, str):
        return without_links_to(value, hidden)
    if isinstance(value, dict) and value.get("source") in hidden:
        return value | {"source": ""}
    if isinstance(value, dict) and value.get("against") in hidden:
        return value | {"against": UNKNOWN}
    return value
