"""A sheet's flat paths, nested as the API's `state`."""

from collections.abc import Iterable, Iterator
from typing import Any

from campaigns.visibility import Viewer, field_in
from rules.sheet.counters import own_counters
from rules.sheet.field_types import Group
from rules.sheet.kinds import kind_of
from rules.sheet.model import Sheet

NUMBER_SHAPES = ("number", "signed", "box")
OUTSIDE_STATE = (Sheet.name.path, Sheet.hidden.path)
LISTED_BOOKKEEPING = (Sheet.prepared.path, Sheet.author.path, Sheet.shown_to.path, Sheet.x.path, Sheet.y.path)


def visible_with_zeros(viewer: Viewer, key: str) -> Sheet:
    """A stored sheet leaves out a number that is 0, and the API lists it."""
    stored = viewer.snapshot.world[key]
    zeros = {}
    for path in _possible_paths(viewer, stored):
        field = field_in(viewer.version, stored.kind, path)
        if field and field.shape in NUMBER_SHAPES:
            zeros[path] = 0
    of_other_playbooks = {Sheet.counters.at(counter_id) for counter_id in viewer.book.counters} - zeros.keys()
    values = {path: value for path, value in stored.values.items() if path not in of_other_playbooks}
    # The zeros pass the filter too, or a reader would learn that a secret number is 0.
    return viewer.filtered(Sheet(key, stored.kind, zeros | values))


def _possible_paths(viewer: Viewer, sheet: Sheet) -> Iterator[str]:
    book = viewer.book
    ids_by_group: dict[str, Iterable[str]] = {
        Sheet.stats.path: book.stats,
        Sheet.counters.path: own_counters(book, sheet),
        Sheet.wounds.path: book.harm.wounds,
        Sheet.stress.path: book.stress_boxes,
        Sheet.bonds.path: [key for key in viewer.sheet_keys(Sheet.bonds.links_to) if key != sheet.key],
    }
    for field in kind_of(sheet).fields:
        if isinstance(field, Group):
            yield from map(field.at, ids_by_group.get(field.path, ()))
        else:
            yield field.path


def nested_state(version: str, sheet: Sheet) -> dict[str, Any]:
    state: dict[str, Any] = {group.path: {} for group in kind_of(sheet).fields if group.always_listed}
    for path, value in sheet.values.items():
        field = field_in(version, sheet.kind, path)
        if field is None or path in OUTSIDE_STATE:
            continue
        is_bookkeeping = field.quiet or field.shape == "record"
        if not is_bookkeeping or field.path in LISTED_BOOKKEEPING:
            _put_nested(state, path, value)
    return state


def _put_nested(state: dict[str, Any], path: str, value: Any) -> None:
    *groups, name = path.split(".")
    for group in groups:
        state = state.setdefault(group, {})
    state[name] = value
