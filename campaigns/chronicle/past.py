"""A sheet as it stood at an event, found by walking the log's changes back from now."""

from dataclasses import replace

from django.db.models import Q, QuerySet

from campaigns.errors import not_found
from campaigns.events.batches import in_batches
from campaigns.events.columns import ACCESS_PATHS
from campaigns.events.queries import concerning, events_of
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.state import TABLE, Sheet, World
from sheets.display import Display

NEIGHBOUR_BATCH = 5


def sheet_then(viewer: Viewer, key: str, seq: int) -> Display | None:
    """None if it was not in play then. The reader gets only what they could see both then and now."""
    if key == TABLE or not viewer.knows(key):
        raise not_found()
    old_world = _rewound_world(viewer, key, seq)
    old_sheet = old_world[key]
    viewer_then = Viewer(replace(viewer.snapshot, world=old_world), viewer.seat)
    if not viewer_then.knows(key) or old_sheet.removed:
        return None
    # Today's rights under the old rulebook, so that a field which has since been dropped is still known.
    world_with_old_rules = viewer.snapshot.world | {TABLE: old_world[TABLE]}
    viewer_now = Viewer(replace(viewer.snapshot, world=world_with_old_rules), viewer.seat)

    # Only the present portrait can be served.
    old_sheet.values.pop(Sheet.portrait.path, None)
    visible = viewer_now.filtered(viewer_then.filtered(old_sheet))
    comrades = {other: viewer.name_of(other) for other in old_sheet.bonds if viewer.knows(other)}
    was_open_to_all = not old_sheet.enemy or old_sheet.shown
    detailed = viewer_then.sees_detail(key) and (was_open_to_all or viewer.edits(key))
    return Display(viewer_then.book, visible, viewer.words, comrades, detailed)


def _rewound_world(viewer: Viewer, key: str, seq: int) -> World:
    """A copy of the world without the later changes to this sheet, to who is hidden, and to the rulebook."""
    world = {name: sheet.copy() for name, sheet in viewer.snapshot.world.items()}
    later = events_of(viewer).filter(seq__gt=seq, has_change=True).only("seq", "kind", "entries")
    for event in in_batches(later.filter(concerning(key) | Q(changes_access=True)), "-seq"):
        if event.declaration.repeats_entries:
            continue
        # The stored JSON is read as it is, because a long log is too slow to validate.
        changes = [entry for entry in event.entries if entry["type"] == "changed"]
        for change in reversed(changes):
            if change["sheet"] != key and change["path"] not in ACCESS_PATHS:
                continue
            values = world[change["sheet"]].values
            if change["before"]:
                values[change["path"]] = change["before"]
            else:
                values.pop(change["path"], None)
    return world


def previous_event(viewer: Viewer, key: str, seq: int) -> int:
    """The seq of the nearest earlier event that the reader knows to concern this sheet, or 0."""
    return _first_about(viewer, key, events_of(viewer).filter(seq__lt=seq), "-seq")


def next_event(viewer: Viewer, key: str, seq: int) -> int:
    """The seq of the nearest later event that the reader knows to concern this sheet, or 0."""
    return _first_about(viewer, key, events_of(viewer).filter(seq__gt=seq), "seq")


def _first_about(viewer: Viewer, key: str, events: QuerySet[Event], order: str) -> int:
    candidates = in_batches(events.filter(concerning(key)), order, NEIGHBOUR_BATCH)
    for seen in viewer.see_all(candidates):
        if key in seen.cast:
            return seen.event.seq
    return 0
