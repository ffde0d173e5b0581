"""The characters who have died, with where they fell and their last letter."""

from dataclasses import dataclass

from campaigns.chronicle.chapters import Chapter, chapter_at, operations_of
from campaigns.events.batches import in_batches
from campaigns.events.description import Description, describe
from campaigns.events.parts import TextPart
from campaigns.events.queries import events_of
from campaigns.visibility import Viewer
from rules.engine.entries import Changed
from rules.state import Sheet
from sheets.display import Display


@dataclass(frozen=True)
class Fallen:
    key: str
    name: str
    subtitle: str
    death: Description | None
    """None where the reader did not see it."""
    where: str
    """The operation and the scene."""
    last_letter: str


def fallen_of(viewer: Viewer) -> list[Fallen]:
    """In the order in which they died, including those whose sheets have been removed."""
    known = [viewer.filtered(sheet) for key, sheet in viewer.snapshot.world.items() if viewer.knows(key)]
    dead = [sheet for sheet in known if sheet.status == "dead" and not sheet.enemy]
    if not dead:
        return []
    deaths = _deaths(viewer)
    letters = _last_letters(viewer)
    operations = operations_of(viewer)
    fallen = []
    for sheet in dead:
        death = deaths.get(sheet.key)
        fallen.append(
            Fallen(
                key=sheet.key,
                name=sheet.name,
                subtitle=Display(viewer.book, sheet, viewer.words).subtitle,
                death=death,
                where=_chapter_titles(operations, death.seq) if death else "",
                last_letter=letters.get(sheet.key, ""),
            )
        )
    return sorted(fallen, key=lambda character: character.death.seq if character.death else 0)


def _chapter_titles(operations: list[Chapter], seq: int) -> str:
    operation = chapter_at(operations, seq)
    if not operation:
        return ""
    scene = chapter_at(operation.scenes, seq)
    scene_title = scene.title if scene else ""
    return " · ".join(filter(None, (operation.title, scene_title)))


def _deaths(viewer: Viewer) -> dict[str, Description]:
    """The last event in which each sheet died, by key."""
    events = events_of(viewer).filter(has_death=True, undone_by=None)
    deaths = {}
    for seen in viewer.see_all(in_batches(events, "seq")):
        for entry in seen.entries:
            if isinstance(entry, Changed) and entry.path == Sheet.status.path and entry.after == "dead":
                deaths[entry.sheet] = describe(seen)
    return deaths


def _last_letters(viewer: Viewer) -> dict[str, str]:
    """By the key of the sheet that sent them."""
    events = events_of(viewer).filter(has_letter=True, undone_by=None)
    letters = {}
    for seen in viewer.see_all(in_batches(events, "seq")):
        description = describe(seen)
        for part in description.parts:
            if isinstance(part, TextPart) and part.tone == "letter":
                letters[description.actor_key] = part.text
    return letters
