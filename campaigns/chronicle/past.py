"""A sheet as it stood at an event, found by walking the log's changes back from now."""

from dataclasses import replace

from django.db.models import Q

from campaigns.errors import not_found
from campaigns.events.batches import in_batches
from campaigns.events.queries import A_CHANGE, concerning, events_of, with_entry
from campaigns.visibility import Viewer
from rules.state import TABLE, Sheet
from sheets.display import Display


def sheet_then(viewer: Viewer, key: str, seq: int) -> Display | None:
    """None if it was not on the table then. The reader gets only what they could see both then and now."""
    if key == TABLE or not viewer.knows(key):
        raise not_found()
    world = {name: sheet.copy() for name, sheet in viewer.snapshot.world.items()}
    _rewind(viewer, world, key, seq)
    then = Viewer(replace(viewer.snapshot, world=world), viewer.seat)
    if not then.knows(key) or world[key].has("removed"):
        return None
    now = Viewer(replace(viewer.snapshot, world=viewer.snapshot.world | {TABLE: world[TABLE]}), viewer.seat)
    comrades = {other: viewer.name_of(other) for other in world[key].under("bonds") if viewer.knows(other)}
    # A portrait is served only as it is now.
    world[key].values.pop("portrait", None)
    sheet = now.filtered(then.filtered(world[key]))
    detailed = then.sees_detail(key) and (viewer.edits(key) or not world[key].has("enemy") or world[key].has("shown"))
    return Display(then.snapshot.book, sheet, viewer.words, comrades, detailed)


def _rewind(viewer: Viewer, world: dict[str, Sheet], key: str, seq: int) -> None:
    """Take back every later change to this sheet, and those that say who was hidden and which rules were in force."""
    later = events_of(viewer).filter(seq__gt=seq).only("seq", "entries", "data")
    others = Q(text__contains='"path": "hidden"') | Q(text__contains='"path": "rulebook"')
    for event in in_batches(with_entry(later, A_CHANGE).filter(concerning(key) | others), "-seq"):
        for entry in reversed(event.entries) if not event.data.get("copy") else ():
            if entry["type"] == "changed" and (entry["sheet"] == key or entry["path"] in ("hidden", "rulebook")):
                values = world[entry["sheet"]].values
                values[entry["path"]] = entry["before"]
                if not entry["before"]:
                    del values[entry["path"]]


def neighbours(viewer: Viewer, key: str, seq: int) -> tuple[int, int]:
    """The nearest events before and after that the reader knows to concern this sheet; 0 for none."""
    own = events_of(viewer).filter(concerning(key))
    sides = in_batches(own.filter(seq__lt=seq), "-seq", 5), in_batches(own.filter(seq__gt=seq), "seq", 5)
    before, after = (next((s.event.seq for s in viewer.see_all(side) if key in s.cast), 0) for side in sides)
    return before, after
