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
NOT_IN_A_DICE_FIELD = re.compile(r"[][(){}<>#@*`]")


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
    subject: str
    """The key of the sheet that the roll will be logged for."""
    who: str
    label: str
    comment: str
    """Its label and, unless it is a check, who rolls against whom."""
    count: int
    modifier: int
    takes_sum: bool
    """A check needs only what its dice add up to."""

    @property
    def formula(self) -> str:
        """With a lower-case d, since Avrae reads "2D6" as the number 2."""
        comment = f" # {self.comment}" if self.comment else ""
        return f"{self.count}d6{modifier_text(self.modifier)}{comment}"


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
    frame = pending(decision).thread.frames[-1]
    actor = frame.actor or decision.owner
    takes_sum = any(field.name == "sum" for field in form.fields)
    with in_campaign_language(viewer):
        label = viewer.words(faces.label)
        # A formula goes into a post, so it has only the names that a spectator knows.
        public_sides = _sides(Viewer(viewer.snapshot), actor, frame.target)
    comment = label if takes_sum else ", ".join(filter(None, (label, public_sides)))
    return WaitingRoll(
        key=decision.key,
        chain=decision.chain,
        subject=decision.subject,
        who=_sides(viewer, actor, frame.target),
        label=_for_dice_field(label),
        comment=_for_dice_field(comment),
        count=faces.count,
        modifier=faces.modifier,
        takes_sum=takes_sum,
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


def _sides(viewer: Viewer, actor: str, target: str) -> str:
    return " → ".join(viewer.name_of(key) for key in (actor, target) if key)


def _for_dice_field(label: str) -> str:
    """A forum's dice field takes one line, and no brackets. A chat would act on a mention or on Markdown."""
    return " ".join(NOT_IN_A_DICE_FIELD.sub(" ", label).split())
