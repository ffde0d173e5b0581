"""A move in progress: who acts on whom, and the steps to come.

Stored decisions hold these, so a field is never renamed, and a new one has a default.
"""

from typing import Annotated

from pydantic import BaseModel, Field

from rules.engine.attack_math import Extra, Line
from rules.engine.steps import Pooled, Shot, StoredStep
from rules.schema.base import Few, Part
from rules.schema.modifiers import Modifier
from rules.sheet.model import Operation
from rules.sheet.modifiers import HeldModifier


class SettledModifier(Part):
    """A modifier that changes both a move's check and its attack, as the first of the two cards has settled it."""

    held: HeldModifier
    times: Few


class Frame(BaseModel):
    """One move or one target's share of it: who acts on whom, what was settled so far, and the steps to come."""

    move: str = ""
    actor: str = ""
    target: str = ""
    vouched: bool = False
    """The GM named the target, so a unit counts as the actor's whichever side it is on."""
    way: str = ""
    stat: str = ""
    lines: tuple[Line, ...] = ()
    """Modifiers settled before the roll."""
    due: dict[str, int] = {}
    """What is to be paid beside the move's cost."""
    applied: tuple[Modifier, ...] | None = None
    """The actor's modifiers that count for this move, each as often as it was taken. None before the terms."""
    settled: tuple[SettledModifier, ...] = ()
    picked: tuple[str, ...] = ()
    extras: tuple[Extra, ...] = ()
    """Modifiers to this frame's attack that come from another's move."""
    shot: Shot | None = None
    pools: tuple[Pooled, ...] = ()
    operation: Operation | None = None
    """For the rulebook's closing move: the operation that it is made for."""
    steps: list[StoredStep] = []


class KeptDice(Part):
    """Dice that fell before a correction."""

    purpose: tuple[str, str, str, str]
    """What they were rolled for: the type of the roll's entry, its actor, its target and its move."""
    dice: tuple[int, ...]
    only_sum: Annotated[int, Field(ge=0, le=12)] = 0
    """For a check of which a forum gave only the sum."""
    typed: bool = False
    added: tuple[Line, ...] = ()
    """What help and corrections added to a check after its dice fell."""
    used: bool = False


class Thread(BaseModel):
    """One line of a chain that can wait for a person without holding up the others."""

    chain: str = ""
    branch: str = ""
    """Its place among the chain's forks: `1.2.` is the second fork of the first fork. The first thread's is empty."""
    forks: int = 0
    secret: bool = False
    waived: bool = False
    external: bool = False
    """Its dice are rolled elsewhere."""
    faces: tuple[int, ...] = ()
    """Typed dice for its next roll."""
    kept_dice: tuple[KeptDice, ...] = ()
    help_given: bool = False
    """It replays a help whose bonus still counts in the check that it raised."""
    frames: list[Frame] = []

    def snapshot(self) -> "Thread":
        """A copy that can be played without changing this thread."""
        frames = [frame.model_copy(update={"steps": list(frame.steps)}) for frame in self.frames]
        return self.model_copy(update={"frames": frames})
