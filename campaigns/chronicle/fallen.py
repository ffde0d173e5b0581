"""The roll of the fallen."""

from dataclasses import dataclass

from campaigns.chronicle.chapters import chapter_at, operations_of
from campaigns.events.batches import in_batches
from campaigns.events.description import Description, TextPart, describe
from campaigns.events.queries import A_LETTER, events_of, with_entry
from campaigns.visibility import Viewer
from rules.engine.entries import Changed
from sheets.display import Display


@dataclass(frozen=True)
class Fallen:
    sheet: Display
    death: Description | None
    """None where the reader did not see it."""
    where: str
    letter: str
    """The last one that they sent."""


def fallen_of(viewer: Viewer) -> list[Fallen]:
    """In the order in which they fell. One who has been taken off the table is still remembered."""
    known = (viewer.filtered(sheet) for key, sheet in viewer.snapshot.world.items() if viewer.knows(key))
    dead = [sheet for sheet in known if sheet.text("status") == "dead" and not sheet.has("enemy")]
    if not dead:
        return []
    deaths, letters, operations = _deaths(viewer), _letters(viewer), operations_of(viewer)
    fallen = []
    for sheet in dead:
        death = deaths.get(sheet.key)
        operation = chapter_at(operations, death.seq) if death else None
        scene = chapter_at(operation.scenes, death.seq) if operation and death else None
        where = " · ".join(chapter.title for chapter in (operation, scene) if chapter and chapter.title)
        fallen.append(Fallen(Display(viewer.book, sheet, viewer.words), death, where, letters.get(sheet.key, "")))
    return sorted(fallen, key=lambda one: one.death.seq if one.death else 0)


def _deaths(viewer: Viewer) -> dict[str, Description]:
    events = with_entry(events_of(viewer).filter(undone_by=None), '"after": "dead"')
    return {
        entry.sheet: describe(seen)
        for seen in viewer.see_all(in_batches(events, "seq"))
        for entry in seen.entries
        if isinstance(entry, Changed) and (entry.path, entry.after) == ("status", "dead")
    }


def _letters(viewer: Viewer) -> dict[str, str]:
    events = with_entry(events_of(viewer).filter(undone_by=None), A_LETTER)
    return {
        story.actor_key: part.text
        for story in map(describe, viewer.see_all(in_batches(events, "seq")))
        for part in story.parts
        if isinstance(part, TextPart) and part.tone == "letter"
    }
