"""Checking the values that a person sets on a sheet by hand, and their right to set them."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaigns.actions.pictures import keep_pictures
from campaigns.actions.unit_of_work import UnitOfWork
from campaigns.errors import Denied, forbidden, needs_name
from campaigns.visibility import Viewer
from campaigns.visibility.pictures import visible_pictures
from rules.engine import edits
from rules.sheet.fields import Field, field_at, linked_kinds, pictures_on
from rules.sheet.kinds import FIGHTERS
from rules.sheet.values import read_value
from rules.state import TABLE, Sheet
from rules.words import Refusal

MAX_PATHS = 400
NEW_ITEM = ".+"
"""Ends a path such as `weapons.+`, to add one more."""


def editable_sheet(work: UnitOfWork, key: str, paths: set[str]) -> Sheet:
    """The working copy of a sheet on which the viewer may set these paths."""
    open_to_all = {_own_absence(work), *map(Sheet.counters.at, work.snapshot.book.counters)}
    if not (key == TABLE and paths and paths <= open_to_all):
        work.viewer.own_sheet(key)
    return work.ledger.world[key]


def writable_field(work: UnitOfWork, sheet: Sheet, path: str) -> Field:
    field = field_at(work.snapshot.book, sheet.kind, path)
    if not field or field.writer == "rules" or not _names_something(work, sheet, field, path):
        printable = ascii(path)[1:-1][:60]
        raise Denied("unknown_path", "malformed", _("This sheet has no field “%(path)s”.") % {"path": printable})
    if field.writer == "gm" and not work.viewer.gm and path != _own_absence(work):
        raise forbidden()
    return field


def _names_something(work: UnitOfWork, sheet: Sheet, field: Field, path: str) -> bool:
    """False where the path should end in the key of a seat or a sheet, and does not."""
    if field.path == Sheet.shown_to.path:
        return path.partition(".")[2] in work.snapshot.seats
    return not field.other or _can_link(work, sheet, field, field.other)


def may_lend(viewer: Viewer, sheet: Sheet) -> bool:
    """A borrower can only give a sheet back."""
    return viewer.gm or sheet.owner == viewer.key


def apply_values(work: UnitOfWork, sheet: Sheet, values: Mapping[str, Any]) -> None:
    # A new owner ends a loan, so it comes before a loan that the same edit makes. A zone likewise gives a cover.
    for path in sorted(values, key=lambda path: path not in (Sheet.owner.path, Sheet.zone.path)):
        typed = values[path]
        if path.endswith(NEW_ITEM):
            path = sheet.free_path(path.removesuffix(NEW_ITEM))
        field = writable_field(work, sheet, path)
        value = read_value(work.snapshot.book, field, typed)
        if value and not _refers_to_something(work, sheet, field, value):
            raise Refusal("bad_option", "malformed", field=field.label)
        if value and path == Sheet.deputy.path and not may_lend(work.viewer, sheet):
            raise forbidden()
        if value and field.shape == "picture":
            keep_pictures(work, [value])
        edits.set_value(work.ledger, sheet, path, value)
    if sheet.kind == "scene":
        keep_pictures(work, pictures_on(sheet))
    if len(sheet.values) > MAX_PATHS:
        raise Denied("sheet_full", "rules", _("A sheet holds at most %(most)d values.") % {"most": MAX_PATHS})
    if not sheet.name:
        raise needs_name()


def _own_absence(work: UnitOfWork) -> str:
    """Anyone may set this path of the table, and the party's counters."""
    return Sheet.away.at(work.viewer.key)


def _refers_to_something(work: UnitOfWork, sheet: Sheet, field: Field, value: Any) -> bool:
    """False where the value should be the key of a seat, sheet or picture, and the viewer knows of none that fits."""
    if field.shape == "seat":
        seat = work.snapshot.seats.get(value)
        return bool(seat and seat.plays)
    if field.shape == "sheet":
        return _can_link(work, sheet, field, value)
    if field.shape == "modifier" and "against" in value:
        return value["against"] in work.viewer.keys_with_prepared(*FIGHTERS)
    if field.shape == "picture":
        return bool(visible_pictures(work.viewer, [value]))
    return True


def _can_link(work: UnitOfWork, sheet: Sheet, field: Field, key: str) -> bool:
    return key != sheet.key and key in work.viewer.keys_with_prepared(*linked_kinds(field))
