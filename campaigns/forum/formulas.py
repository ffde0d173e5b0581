"""Rolls that wait for dice from elsewhere, and the line that asks a forum for them."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass

from django.utils import translation

from campaigns.events.questions import pending, question_of
from campaigns.models import Decision
from campaigns.visibility import Viewer
from rules.engine.forms import Faces

ROLLS_LISTED = 30


def in_campaign_language(viewer: Viewer) -> AbstractContextManager[None]:
    """What goes to the forum is for the whole table, whatever language its copier reads."""
    return translation.override(viewer.snapshot.table.text("language") or translation.get_language())


def modifier_text(modifier: int) -> str:
    """With one ASCII sign, which is all that a forum's roller reads."""
    return f" {'-' if modifier < 0 else '+'} {abs(modifier)}" if modifier else ""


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
    def formula(self) -> str:
        return f"{self.count}D6{modifier_text(self.modifier)}" + (f" # {self.label}" if self.label else "")


def waiting_roll(viewer: Viewer, decision: Decision) -> WaitingRoll | None:
    """None for another kind of decision, or one that the rules no longer allow."""
    form = question_of(viewer, decision).form if decision.kind == "dice" else None
    if not form or not isinstance(faces := form.fields[0], Faces):
        return None
    with in_campaign_language(viewer):
        # A forum's dice field takes one line, and no brackets.
        label = " ".join(re.sub(r"[][(){}<>#]", " ", viewer.words(faces.label)).split())
    who = " → ".join(map(viewer.name_of, filter(None, (decision.owner, pending(decision).thread.frames[-1].target))))
    takes_sum = any(field.name == "sum" for field in form.fields)
    return WaitingRoll(decision.key, decision.chain, who, label, faces.count, faces.modifier, takes_sum)


def waiting_rolls(viewer: Viewer) -> list[WaitingRoll]:
    """Those that the viewer may settle, their own first."""
    theirs = [decision for decision in viewer.decisions() if decision.kind == "dice" and viewer.answers(decision)]
    theirs.sort(key=lambda decision: not viewer.is_awaited(decision))
    return [roll for decision in theirs[:ROLLS_LISTED] if (roll := waiting_roll(viewer, decision))]


def formula_of(viewer: Viewer, decision: Decision) -> str:
    roll = waiting_roll(viewer, decision)
    return roll.formula if roll else ""
