"""Rolls that wait for a forum's dice, and the formulas to put in the forum's dice field."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass

from django.utils import translation

from campaigns.events.questions import pending, question_of
from campaigns.models import Decision
from campaigns.visibility import Viewer
from rules.engine.forms import Faces

ROLLS_LISTED = 30
NOT_IN_A_DICE_FIELD = re.compile(r"[][(){}<>#]")


def in_campaign_language(viewer: Viewer) -> AbstractContextManager[None]:
    """Every player reads the forum, so a post does not follow the language of the person who copies it."""
    return translation.override(viewer.snapshot.table.language or translation.get_language())


def modifier_text(modifier: int) -> str:
    """Such as " - 1", with an ASCII sign, which is all that a forum's roller reads."""
    if not modifier:
        return ""
    sign = "-" if modifier < 0 else "+"
    return f" {sign} {abs(modifier)}"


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
        comment = f" # {self.label}" if self.label else ""
        return f"{self.count}D6{modifier_text(self.modifier)}{comment}"


def waiting_roll(viewer: Viewer, decision: Decision) -> WaitingRoll | None:
    """None for another kind of decision, or one that the rules no longer allow."""
    if decision.kind != "dice":
        return None
    form = question_of(viewer, decision).form
    if not form:
        return None
    faces = form.fields[0]
    if not isinstance(faces, Faces):
        return None
    with in_campaign_language(viewer):
        label = viewer.words(faces.label)
    target = pending(decision).thread.frames[-1].target
    return WaitingRoll(
        key=decision.key,
        chain=decision.chain,
        who=" → ".join(viewer.name_of(key) for key in (decision.owner, target) if key),
        label=_for_dice_field(label),
        count=faces.count,
        modifier=faces.modifier,
        takes_sum=any(field.name == "sum" for field in form.fields),
    )


def waiting_rolls(viewer: Viewer) -> list[WaitingRoll]:
    """Those that the viewer may settle, their own first."""
    decisions = [decision for decision in viewer.decisions() if decision.kind == "dice" and viewer.answers(decision)]
    decisions.sort(key=lambda decision: not viewer.is_awaited(decision))
    rolls = [waiting_roll(viewer, decision) for decision in decisions[:ROLLS_LISTED]]
    return [roll for roll in rolls if roll]


def formula_of(viewer: Viewer, decision: Decision) -> str:
    roll = waiting_roll(viewer, decision)
    return roll.formula if roll else ""


def _for_dice_field(label: str) -> str:
    """A forum's dice field takes one line, and no brackets."""
    return " ".join(NOT_IN_A_DICE_FIELD.sub(" ", label).split())
