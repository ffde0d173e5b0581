"""A turn: a post that is wanted from one seat, in answer to a GM's."""

from typing import Literal, NamedTuple

from campaigns.event_kinds.payloads import About, Key, ShortText

TurnState = Literal["awaited", "answered", "excused"]


class Turn(NamedTuple):
    """It is stored on the GM's post as a list, so it gains fields only at its end. Each `…_by` is an event's seq."""

    seat: str
    answered_by: int | None = None
    answered_openly_by: int | None = None
    """The first answer that everyone who reads the post can read too."""
    excused_by: int | None = None
    reminded_by: int | None = None

    @property
    def state(self) -> TurnState:
        if self.answered_by:
            return "answered"
        return "excused" if self.excused_by else "awaited"

    @property
    def is_final(self) -> bool:
        """Only an undo or a withdrawal can change it now."""
        return bool(self.answered_openly_by or self.excused_by)

    def for_others(self) -> "Turn":
        """What another player may know: neither a whispered answer nor a reminder."""
        return self._replace(answered_by=self.answered_openly_by, reminded_by=None)


class AboutTurn(About):
    """Names the post, and the seat that it awaits."""

    seat: Key
    name: ShortText = ""

    def title_values(self) -> dict[str, str]:
        return super().title_values() | {"name": self.name}
