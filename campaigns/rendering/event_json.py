"""An event as a program reads it. The same models build the answers and describe them in the schema."""

from datetime import datetime
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, Field

from campaigns.events import description
from campaigns.visibility import VisibleEvent


class Shape(BaseModel):
    def as_json(self) -> dict[str, Any]:
        """A field that was not given is left out."""
        return self.model_dump(mode="json", exclude_unset=True)


class Modifier(Shape):
    label: str
    value: int


class Thrown(Shape):
    place: int = Field(description="Names this roll in a correction.")
    dice: list[int] = Field(description="Empty where only a sum was given.")
    label: str
    typed: bool = Field(description="Rolled elsewhere.")
    again: bool = Field(description="An earlier roll's dice, read anew.")


class Dice(Thrown):
    type: Literal["dice"]


class Check(Thrown):
    type: Literal["check"]
    modifiers: list[Modifier]
    total: int
    band: str = Field(description="`miss`, `partial`, `hit`, or `crit` where the move has it; by the total alone.")
    held: bool = Field(description="It waits for help.")


class Fire(Thrown):
    type: Literal["fire"]
    shooter: str
    target: str
    weapon: str
    row: str
    pool: int
    results: list[tuple[str, str]] = Field(description="For each die, its worst result's id and name.")
    all_results: list[list[tuple[str, str]]] = Field(description="For each die, the same for each of its results.")
    row_sum: str
    dice_sum: str


class Change(Shape):
    type: Literal["change"]
    sheet: str
    path: str
    before: Any = Field(description="Null for 0, false or empty.")
    after: Any
    text: str


class Text(Shape):
    type: Literal["text"]
    text: str
    tone: str


Part: TypeAlias = Check | Fire | Dice | Change | Text
PARTS: dict[str, type[Part]] = {"check": Check, "fire": Fire, "dice": Dice, "change": Change, "text": Text}


class AwaitedMember(Shape):
    member: str
    state: str = Field(description="`awaited`, `answered` or `excused`. Others do not learn of a whispered answer.")


class Event(Shape):
    seq: int = Field(description="Rises, and may have gaps.")
    kind: str
    stream: str = Field(description="`story` or `talk`. Empty for bookkeeping.")
    at: datetime
    chain: str = Field(description="Shared by a move and its answers.")
    by: str = Field(description="The name of the member who asked for it.")
    actor: str = Field(description="The id of the sheet that it was done for, if any.")
    move: str
    title: str
    secret: bool
    to: list[str] = Field(description="The names of those besides the GMs who see a secret event.")
    about: list[int] = Field(description="The events that it undoes, corrects, reveals, edits, withdraws or notes.")
    undone_by: int | None
    corrected_by: int | None
    revealed_by: int | None = Field(description="The event that shows everyone a copy of this secret one.")
    edited_by: int | None = Field(description="The latest edit of its post, whose text is the first part's.")
    withdrawn: bool = Field(description="Its post is withdrawn.")
    awaits: list[AwaitedMember] = Field(description="Those from whom this post wants a post in answer.")
    due: datetime | None = Field(description="By when it wants them.")
    parts: list[Part]
    roll: Check = Field(None, description="Its check. Left out where there is none.")  # type: ignore[assignment]


def parts_of(story: description.Description) -> list[Part]:
    return [PARTS[part.type].model_validate(part, from_attributes=True) for part in story.parts]


def event_shape(seen: VisibleEvent) -> Event:
    story = description.describe(seen)
    event = Event(
        seq=story.seq,
        kind=story.kind,
        stream=seen.stream,
        at=story.at,
        chain=seen.chain,
        by=story.by,
        actor=story.actor_key,
        move=story.move,
        title=story.heading,
        secret=story.secret,
        to=story.to,
        about=story.about,
        undone_by=story.undone_by,
        corrected_by=story.corrected_by,
        revealed_by=story.revealed_by,
        edited_by=story.post.edited_by if story.post else None,
        withdrawn=seen.is_withdrawn,
        awaits=[AwaitedMember(member=player.seat, state=player.state) for player in story.awaited_players],
        due=story.due,
        parts=parts_of(story),
    )
    if check := next((part for part in event.parts if isinstance(part, Check)), None):
        event.roll = check
    return event


def event_json(seen: VisibleEvent) -> dict[str, Any]:
    return event_shape(seen).as_json()
