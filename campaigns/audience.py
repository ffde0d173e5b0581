"""Who may read an event or know of a decision. Messages, dice, rolls, reveals and corrections all use it."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Audience:
    """Everyone, or else the GMs and some seats. Make one with `EVERYONE`, `GMS` or `whisper`."""

    secret: bool
    seats: tuple[str, ...] = ()
    """The keys of the seats that are in on a secret, besides the GMs."""

    @classmethod
    def whisper(cls, seats: Iterable[str]) -> "Audience":
        return cls(secret=True, seats=tuple(dict.fromkeys(seats)))

    @classmethod
    def chosen(cls, secret: bool, to: Iterable[str] = ()) -> "Audience":
        """What a form or a request asks for. Naming anyone makes it a whisper."""
        whisper = cls.whisper(to)
        return whisper if secret or whisper.seats else EVERYONE

    @classmethod
    def of_all(cls, audiences: Iterable["Audience"]) -> "Audience":
        """Whoever is in any of these."""
        seats: list[str] = []
        for audience in audiences:
            if not audience.secret:
                return EVERYONE
            seats += audience.seats
        return cls.whisper(seats)

    def includes(self, seat: str) -> bool:
        """For a seat that is not a GM's."""
        return not self.secret or seat in self.seats

    def including(self, seat: str) -> "Audience":
        return self if self.includes(seat) else Audience.whisper([*self.seats, seat])

    def if_secret(self, secret: bool) -> "Audience":
        """The engine says which parts of a move are secret. Those are for these seats, and the rest for everyone."""
        return Audience.whisper(self.seats) if secret else EVERYONE


EVERYONE = Audience(secret=False)
GMS = Audience(secret=True)
