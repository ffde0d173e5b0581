"""Rolls that wait for dice from elsewhere, and the line that asks a forum for them."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass

from django.utils import translation

from campaigns.models import Decision
from campaigns.questions import question_of
from campaigns.visibility import Viewer
from rules.forms import Faces


def in_campaign_language(viewer: Viewer) -> AbstractContextManager[None]:
    """What goes to the forum is for the whole table, whatever language its copier reads."""
    return translation.override(viewer.room.table.text("language") or translation.get_language())


def dice_and_modifier(count: int, modifier: int) -> str:
    return f"{count}D6 {'-' if modifier < 0 else '+'} {abs(modifier)}" if modifier else f"{count}D6"


@dataclass(frozen=True)
class WaitingRoll:
    key: str
    chain: str
    who: str
    label: str
    count: int
    modifier: int
    takes_sum: bool
    """A check needs only what its dice add up to."""

    @property
    def dice(self) -> str:
        return dice_and_modifier(self.count, self.modifier)

    @property
    def formula(self) -> str:
        return f"{self.dice} # {self.label}" if self.label else self.dice


def waiting_roll(viewer: Viewer, decision: Decision) -> WaitingRoll | None:
    """None for another kind of decision, or one that the rules no longer allow."""
    form = question_of(viewer, decision).form if decision.kind == "dice" else None
    if not form or not isinstance(faces := form.fields[0], Faces):
        return None
    with in_campaign_language(viewer):
        # A forum's dice field takes one line, and no brackets.
        label = " ".join(re.sub(r"[][(){}<>#]", " ", viewer.words(faces.label)).split())
    who = viewer.name_of(decision.owner) if decision.owner else ""
    takes_sum = any(field.name == "sum" for field in form.fields)
    return WaitingRoll(decision.key, decision.chain, who, label, faces.count, faces.modifier, takes_sum)


def waiting_rolls(viewer: Viewer) -> list[WaitingRoll]:
    """Those that the viewer may settle, their own first."""
    theirs = sorted(filter(viewer.answers, viewer.decisions()), key=lambda decision: not viewer.is_awaited(decision))
    return [roll for decision in theirs if (roll := waiting_roll(viewer, decision))]


def formula_of(viewer: Viewer, decision: Decision) -> str:
    roll = waiting_roll(viewer, decision)
    return roll.formula if roll else ""
