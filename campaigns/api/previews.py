"""What a move or an answer would ask and do, before any die is rolled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from pydantic import Field
from rest_framework import serializers

from campaigns.api.outcomes import Input, serialize_input
from campaigns.errors import Denied
from campaigns.events.preview_tokens import PREVIEW_CHANGED, rehearsal_token
from campaigns.events.questions import consequences, rehearse_at_table, secrecy_warnings
from campaigns.rendering.event_json import Part, Shape, parts_of
from campaigns.visibility import Viewer
from rules.engine import Command, Filled, Perform
from rules.engine.entries import Checked, Entry, Fired
from rules.engine.odds import check_odds
from rules.engine.run import Caller
from rules.words import Refusal

TOKEN_DESCRIPTION = "Send it with the request itself, which is then refused if its preview would no longer be this one."


class PreviewTokenField(serializers.CharField):
    def __init__(self) -> None:
        help_text = "From the preview. If the result would now differ, the answer is a 409 with the new `preview`."
        super().__init__(required=False, allow_blank=True, help_text=help_text)


class Form(Shape):
    name: str = Field(description="Its key in `answers`.")
    kind: str
    title: str
    notes: list[str]
    target_warnings: list[str] = Field(description="Which chosen targets are out of the fight or the scene.")
    fields: list[Input]
    answer: dict[str, Any] = Field(description="What was given, completed with suggestions.")


class Preview(Shape):
    forms: list[Form]
    parts: list[Part] = Field(description="What would be logged, up to the first rolls, which have no dice yet.")
    odds: list[dict[str, float]] = Field(
        description="For each of those rolls: the chance of each band, or of at least one of each harm."
    )
    warnings: list[str] = Field(description="What a secret move would still give away.")
    preview_token: str = Field(description=TOKEN_DESCRIPTION)


def preview_of(viewer: Viewer, caller: Caller, command: Command, actor: str, version: str = "") -> Preview:
    """Refuses what the real request would."""
    rehearsal = rehearse_at_table(viewer, caller, command)
    if rehearsal.refusal:
        raise rehearsal.refusal
    description = consequences(viewer, rehearsal, actor, version)
    return Preview(
        forms=[_form(viewer, filled) for filled in rehearsal.forms],
        parts=parts_of(description) if description else [],
        odds=[_odds(roll) for roll in rehearsal.rolls],
        warnings=secrecy_warnings(viewer, command) if isinstance(command, Perform) else [],
        preview_token=rehearsal_token(viewer, rehearsal, actor, version),
    )


@contextmanager
def giving_the_new_preview(preview: Callable[[], Shape]) -> Iterator[None]:
    """Add the present preview to the refusal of a request whose token is out of date."""
    try:
        yield
    except Denied as refusal:
        if refusal.code == PREVIEW_CHANGED:
            # The table may have moved on again, so that there is nothing left to preview.
            with suppress(Refusal):
                refusal.details["preview"] = preview().as_json()
        raise


def _form(viewer: Viewer, filled: Filled) -> Form:
    form = filled.form
    return Form(
        name=filled.name,
        kind=form.kind,
        title=viewer.words(form.title),
        notes=[viewer.words(note) for note in form.notes],
        target_warnings=[viewer.words(warning) for warning in form.target_warnings],
        fields=[serialize_input(viewer, field) for field in form.fields],
        answer=filled.answer,
    )


def _odds(roll: Entry) -> dict[str, float]:
    if isinstance(roll, Checked):
        return {band: float(chance) for band, chance in check_odds(roll.total, roll.has_crit).items()}
    if isinstance(roll, Fired):
        return {harm: float(chance) for harm, chance in roll.solution.odds.items()}
    return {}
