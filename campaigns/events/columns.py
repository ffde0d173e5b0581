"""The columns by which events are looked up. They repeat facts of an event's entries and payload."""

from campaigns.event_kinds.maps import SceneEnded
from campaigns.event_kinds.payloads import Posted, Revised
from campaigns.event_kinds.turns import Turn
from campaigns.models import STILL_AWAITED, Event
from rules.engine.entries import Assigned, Began, Changed, Entry, Fired, Said, Thrown
from rules.sheet.model import SECRECY_PATHS
from rules.state import Sheet

ACCESS_PATHS = (*SECRECY_PATHS, Sheet.rulebook.path)


def fill_lookup_columns(event: Event) -> None:
    """Call this on every new event before it is stored."""
    changes = [entry for entry in event.logged if isinstance(entry, Changed)]
    event.has_change = bool(changes)
    event.has_roll = any(isinstance(entry, Thrown) for entry in event.logged)
    event.has_letter = any(isinstance(entry, Said) and entry.tone == "letter" for entry in event.logged)
    event.has_death = any(change.path == Sheet.status.path and change.after == "dead" for change in changes)
    event.changes_access = any(change.path in ACCESS_PATHS for change in changes)
    event.touches = _touched_values(event, changes)
    event.has_post = event.post is not None
    event.stream = _stream_of(event)
    event.revises = event.about[0] if isinstance(event.payload, Revised) else None
    # An edit shows nothing itself: it changes the column of its post.
    event.pictures = "" if event.revises else pictures_column(event.post)
    if isinstance(event.payload, SceneEnded) and event.payload.map and event.payload.map.picture:
        event.pictures = f" {event.payload.map.picture} "
    event.dice_line = event.dice_source.line
    event.dice_link = event.dice_source.link
    event.called = f" {' '.join(event.payload.called)} " if event.payload.called else None
    if isinstance(event.payload, Posted) and event.payload.awaited_seats:
        event.turns = [list(Turn(seat)) for seat in event.payload.awaited_seats]
        event.awaited_until = STILL_AWAITED


def pictures_column(post: Said | None) -> str:
    if not post or not post.pictures:
        return ""
    return f" {' '.join(picture.id for picture in post.pictures)} "


def _stream_of(event: Event) -> str:
    if not isinstance(event.payload, Posted):
        return "story" if event.declaration.in_story else ""
    if event.payload.stream:
        return event.payload.stream
    return "talk" if event.post and event.post.tone == "aside" else "story"


def _touched_values(event: Event, changes: list[Changed]) -> str:
    if event.declaration.repeats_entries:
        return ""
    writes: list[Changed | Assigned] = [*changes, *event.payload.assigned]
    names = sorted({f"{write.sheet}:{write.path}" for write in writes})
    return f" {' '.join(names)} " if names else ""


def concerned_sheets(actor: str, entries: list[Entry]) -> str:
    """The value of `Event.sheets`: the actor, the targets and every sheet that changed."""
    keys = {actor}
    for entry in entries:
        if isinstance(entry, Changed):
            keys.add(entry.sheet)
        elif isinstance(entry, Began | Fired):
            keys.add(entry.target)
    keys.discard("")
    return f" {' '.join(sorted(keys))} "
