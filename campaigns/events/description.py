"""An event that has passed the filter, described in the current language. Cards, forum posts and the API use it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from campaigns.event_kinds import EDIT, OPERATION_END, SCENE_END, SHEET, EventKind, kind_named
from campaigns.event_kinds.maps import MapState
from campaigns.event_kinds.turns import Turn, TurnState
from campaigns.events.entry_text import EntryDescriber
from campaigns.events.parts import (  # noqa: F401
    INVERTED,
    RANGES,
    ChangePart,
    CheckPart,
    DescriptionPart,
    DicePart,
    FirePart,
    Modifier,
    PostPart,
    TextPart,
)
from campaigns.visibility import VisibleEvent
from rules.engine.entries import Began, Changed
from rules.state import Sheet


@dataclass(frozen=True)
class AwaitedPlayer:
    seat: str
    name: str
    """Their character's, if they had one."""
    state: TurnState
    answered_by: int | None
    reminded: bool


@dataclass(frozen=True)
class Description:
    seq: int
    kind: str
    at: datetime
    by: str
    """The name of the seat that asked for it."""
    by_key: str
    on_behalf: bool
    """Someone else plays the actor."""
    actor: str
    actor_key: str
    target: str
    title: str
    move: str
    secret: bool
    to: tuple[str, ...]
    about: tuple[int, ...]
    awaits: tuple[str, ...]
    undone_by: int | None
    corrected_by: int | None
    revealed_by: int | None
    link: str
    starred: bool
    imported: bool
    proof: str
    parts: tuple[DescriptionPart, ...]
    stream: str
    """`story`, `talk`, or empty for bookkeeping."""
    chain: str
    author: str
    """The key of the seat that asked for it."""
    awaited_players: tuple[AwaitedPlayer, ...]
    due: datetime | None
    last_map: MapState | None = field(compare=False)
    """Of the scene that it ends. No card shows it, so it is no part of a card's cache key."""
    called: tuple[str, ...]
    """The seats that its post called by name when it was first sent."""

    @property
    def declaration(self) -> EventKind[Any]:
        return kind_named(self.kind)

    @property
    def heading(self) -> str:
        if self.kind == SHEET.name and self.actor:
            return f"{self.title}: {self.actor}"
        heading = " · ".join(filter(None, (self.actor, self.title)))
        return f"{heading} → {self.target}" if self.target else heading

    @property
    def implied(self) -> tuple[str, ...]:
        """Paths whose changes go without saying in an event of this kind."""
        paths = self.declaration.implied_paths
        is_reveal = self.kind == EDIT.name and any(isinstance(part, TextPart) for part in self.parts)
        return (*paths, Sheet.hidden.path) if is_reveal else paths

    @property
    def is_chapter_mark(self) -> bool:
        """The start or end of a scene or an operation."""
        return bool(self.declaration.chapter) or self.kind == SCENE_END.name

    @property
    def changes(self) -> tuple[ChangePart, ...]:
        """Those that are worth telling."""
        return tuple(part for part in self.parts if isinstance(part, ChangePart) and part.path not in self.implied)

    @property
    def mission_outcome(self) -> str:
        """The end of a scene adds a completed mission, and the end of an operation takes off all of its own."""
        change = next((part for part in self.changes if part.path == Sheet.missions.path), None)
        if change and self.kind == SCENE_END.name:
            return _("The mission is completed")
        if change and self.kind == OPERATION_END.name:
            return _("Missions completed: %(count)s") % {"count": change.before}
        return ""

    @property
    def scene_setting(self) -> tuple[ChangePart, ...]:
        """The mission that a scene begins with."""
        return tuple(part for part in self.changes if part.path == Sheet.mission.path)

    @property
    def tidying(self) -> tuple[ChangePart, ...]:
        """What the start or end of a chapter changes on the sheets. A page folds it away."""
        return tuple(part for part in self.changes if part.path not in (Sheet.mission.path, Sheet.missions.path))

    @property
    def post(self) -> PostPart | None:
        """It is also the first of `parts`."""
        return next((part for part in self.parts if isinstance(part, PostPart)), None)

    @property
    def parts_after_post(self) -> tuple[DescriptionPart, ...]:
        return self.parts[1:] if self.post else self.parts

    @property
    def still_awaits(self) -> bool:
        return any(player.state == "awaited" for player in self.awaited_players)

    @property
    def check(self) -> CheckPart | None:
        return next((part for part in self.parts if isinstance(part, CheckPart)), None)


def describe(seen: VisibleEvent) -> Description:
    event = seen.event
    describer = EntryDescriber(seen)
    began = next((entry for entry in seen.entries if isinstance(entry, Began)), None)
    awaited = (_who_answers(seen, key) for key in event.payload.awaits)
    return Description(
        seq=event.seq,
        kind=event.kind,
        at=event.at,
        by=describer.name(event.seat),
        by_key=event.seat,
        on_behalf=_is_on_behalf(seen),
        actor=describer.name(seen.actor),
        actor_key=seen.actor if seen.actor in seen.cast else "",
        target=describer.name(began.target) if began else "",
        title=_title(describer, began),
        move=seen.move,
        secret=event.secret,
        to=tuple(describer.name(key) for key in event.audience.seats),
        about=event.about,
        awaits=tuple(dict.fromkeys(awaited)),
        undone_by=event.undone_by,
        corrected_by=event.corrected_by,
        revealed_by=event.revealed_by,
        link=event.dice_source.link,
        starred=event.dice_source.starred,
        imported=event.payload.imported,
        proof=seen.proof,
        parts=describer.parts(),
        stream=event.stream,
        chain=seen.chain,
        author=event.seat,
        awaited_players=tuple(_awaited_player(seen, turn) for turn in seen.turns),
        due=event.due if seen.turns else None,
        last_map=seen.last_map,
        called=event.payload.called if seen.post else (),
    )


def _awaited_player(seen: VisibleEvent, turn: Turn) -> AwaitedPlayer:
    characters = [
        each.name for each in seen.cast.values() if each.kind == "character" and each.keepers[:1] == [turn.seat]
    ]
    name = characters[0] if len(characters) == 1 else seen.name_of(turn.seat)
    return AwaitedPlayer(turn.seat, name, turn.state, turn.answered_by, bool(turn.reminded_by))


def _is_on_behalf(seen: VisibleEvent) -> bool:
    actor = seen.cast.get(seen.actor)
    if not actor or actor.kind != "character" or not actor.keepers:
        return False
    return seen.event.declaration.done_for_actor and seen.event.seat != actor.keepers[0]


def _who_answers(seen: VisibleEvent, key: str) -> str:
    sheet = seen.cast.get(key)
    return sheet.name if sheet and sheet.kind == "character" else _("the GM")


def _what_was_made(seen: VisibleEvent) -> str:
    sheet = seen.cast.get(seen.actor)
    match sheet.kind if sheet else "":
        case "character":
            return _("New character")
        case "unit":
            return _("Enters play")
        case "vehicle":
            return _("Vehicle")
        case "clock":
            return _("Clock")
        case "note":
            return _("New entry")
        case "zone":
            return _("Zone")
    return str(SHEET.title)


def _absence(seen: VisibleEvent) -> str:
    """Who has gone away or come back, if anyone has."""
    for entry in seen.entries:
        if isinstance(entry, Changed) and entry.path.startswith(Sheet.away.at("")):
            sentence = _("%(name)s is away for now") if entry.after else _("%(name)s is back in play")
            return sentence % {"name": seen.name_of(entry.path.partition(".")[2])}
    return ""


def _title(describer: EntryDescriber, began: Began | None) -> str:
    """The kind's own title, and then the name of the move."""
    event = describer.seen.event
    if event.kind == SHEET.name:
        return _what_was_made(describer.seen)
    if event.kind == EDIT.name and (absence := _absence(describer.seen)):
        return absence
    titles = [str(event.declaration.title) % event.payload.title_values()]
    if began:
        titles.append(describer.words(began.title))
    elif move := describer.book.all_moves.get(describer.seen.move):
        titles.append(describer.words(move.name))
    return ": ".join(filter(None, titles))
