"""What an event stores beside its entries. Stored payloads only ever gain fields, each with a default."""

from collections.abc import Container
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Protocol, Self

from django.utils.translation import gettext as _
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, StringConstraints

from campaigns.roles import Role
from rules.engine.entries import Assigned
from rules.sheet.fields import LINE_LENGTH

MAX_SEQ = 10**12
MOST_AWAITED = 100

Stream = Literal["story", "talk"]
STREAMS: tuple[Stream, ...] = ("story", "talk")

Seq = Annotated[int, Field(ge=1, le=MAX_SEQ)]
Key = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]{1,40}$")]
KeyOrEmpty = Annotated[str, StringConstraints(pattern=r"^([a-z0-9_]{0,40}|\?)$")]
ShortText = Annotated[str, StringConstraints(max_length=LINE_LENGTH)]
Due = Annotated[AwareDatetime, Field(gt=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))]
WebAddress = Annotated[str, StringConstraints(pattern=r"^((?i:https?)://\S+)?$", max_length=2000)]


class UndoTools(Protocol):
    """What an undo can put back, besides the values on sheets."""

    def hand_decision_to(self, key: str, seat: str) -> None: ...

    def mark_corrected(self, seqs: tuple[int, ...], correction: int) -> None: ...

    def clear_corrected_marks(self, seqs: tuple[int, ...], correction: int) -> None: ...


class Payload(BaseModel):
    """Keys that this version does not know are kept, so that a newer server's archive loses nothing."""

    model_config = ConfigDict(frozen=True, extra="allow")

    awaits: tuple[KeyOrEmpty, ...] = ()
    """The sheets whose players it asks a question. An empty key stands for the GM."""
    imported: bool = False
    addressed: bool = False
    """Its writer chose its audience. So if its actor is hidden, they still get it, from "someone unseen"."""
    refreshes: tuple[Seq, ...] = ()
    """Older events whose marks it changed, besides those that it is about."""
    assigned: tuple[Assigned, ...] = ()
    called: tuple[Key, ...] = ()
    """The seats that its post calls by `@name`."""
    changes_turns: tuple[Seq, ...] = ()
    """The posts whose list of awaited players its request changed."""

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, exclude_unset=True)

    def title_values(self) -> dict[str, str]:
        """What fills the gaps in its kind's title."""
        return {}

    def restyled_events(self) -> tuple[int, ...]:
        """The seqs of older events whose cards look different after this one."""
        return self.refreshes

    def undo(self, tools: UndoTools, seq: int) -> None:
        """Take back what the event numbered `seq` did besides changing sheets and opening or closing decisions."""

    def redo(self, tools: UndoTools, seq: int) -> None:
        """Do that again, when the undo is itself undone."""

    def for_player(self, known: Container[str]) -> Self:
        """What an archive holds of it for someone who is not a GM, and who knows of the sheets in `known`."""
        declared = self._without("assigned", "called", "changes_turns", *self.model_extra or ())
        if not self.awaits:
            return declared
        awaits = tuple(key if key in known else "" for key in self.awaits)
        return declared.model_copy(update={"awaits": awaits})

    def _without(self, *keys: str) -> Self:
        return self.model_validate({key: value for key, value in self.as_json().items() if key not in keys})


class Posted(Payload):
    stream: Stream | None = None
    """None where its writer chose none: then words in character are story, and the rest are talk."""
    awaited_seats: Annotated[tuple[Key, ...], Field(max_length=MOST_AWAITED)] = ()
    """Those from whom a GM wants a post in answer."""
    due: Due | None = None


class Named(Payload):
    """Names a member, a scene or an operation."""

    name: ShortText = ""

    def title_values(self) -> dict[str, str]:
        return {"name": self.name}


class NamedRole(Named):
    role: Role | None = None

    def title_values(self) -> dict[str, str]:
        roles = {Role.GM: _("a GM"), Role.PLAYER: _("a player"), Role.SPECTATOR: _("a spectator")}
        return {"name": self.name, "role": roles[self.role] if self.role else _("a member")}


class DiceSource(Payload):
    """Where the dice came from, if they were rolled on a forum."""

    link: WebAddress = ""
    starred: bool = False
    """The forum marks it as a roll that its GM could have edited."""
    line: ShortText = ""
    """A fingerprint of the pasted line, to notice it if it is pasted again."""

    def for_player(self, known: Container[str]) -> Self:
        return super().for_player(known)._without("line")


class Reassigned(Named):
    decision: KeyOrEmpty
    was: KeyOrEmpty
    """The seat that had the decision before."""
    now: KeyOrEmpty = ""
    """The seat that it was handed to. Version 0.1.0 did not store it."""

    def undo(self, tools: UndoTools, seq: int) -> None:
        tools.hand_decision_to(self.decision, self.was)

    def redo(self, tools: UndoTools, seq: int) -> None:
        if self.now:
            tools.hand_decision_to(self.decision, self.now)


class About(Payload):
    """Refers to earlier events."""

    about: tuple[Seq, ...]

    def title_values(self) -> dict[str, str]:
        return {"about": ", ".join(f"№{seq}" for seq in self.about)}


class Revealed(About):
    is_copy: bool = Field(default=True, alias="copy")
    """Archive format 1 marks repeated entries with this key."""

    def restyled_events(self) -> tuple[int, ...]:
        return self.about + self.refreshes


class Revised(About):
    """An edit or a withdrawal. It is about a post, and then the reveal that repeats that post, if there is one."""

    about: Annotated[tuple[Seq, ...], Field(min_length=1)]
    author: KeyOrEmpty = ""
    """The seat that first wrote the post."""

    def restyled_events(self) -> tuple[int, ...]:
        return self.about + self.refreshes


class Corrected(About):
    place: tuple[Seq, int]
    """The roll: its event's seq, and its index among that event's entries."""

    def restyled_events(self) -> tuple[int, ...]:
        return self.about + self.refreshes

    def undo(self, tools: UndoTools, seq: int) -> None:
        tools.clear_corrected_marks(self.about, correction=seq)

    def redo(self, tools: UndoTools, seq: int) -> None:
        tools.mark_corrected(self.about, correction=seq)


class Undone(About):
    reopened: dict[Key, Seq]
    """The decisions that it opened again, each with the seq of the event that had closed it."""

    def restyled_events(self) -> tuple[int, ...]:
        return self.about + self.refreshes

    def for_player(self, known: Container[str]) -> Self:
        return super().for_player(known).model_copy(update={"reopened": {}})
