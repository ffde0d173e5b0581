"""Decisions, their fields, and what came of a request, as a program reads them."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from campaigns import models
from campaigns.actions.unit_of_work import WriteResult
from campaigns.events.questions import question_of, title_of
from campaigns.rendering.event_json import Event, Shape, event_shape
from campaigns.visibility import Viewer
from rules.engine import forms


class Option(Shape):
    id: str
    label: str
    hint: str
    unavailable: str = Field(description="Why it cannot be taken now; empty if it can.")


class Input(Shape):
    name: str = Field(description="Its key in an answer.")
    type: Literal["choice", "choices", "number", "text", "flag", "dice"]
    label: str
    options: list[Option]
    min: int = Field(description="Of a number, or of how many options, dice or letters it takes.")
    max: int
    repeat: bool = Field(description="An option may be taken more than once.")
    suggested: Any
    origin: str = Field(description="Where the suggestion came from, if the map gave it; otherwise empty.")


class Decision(Shape):
    id: str
    kind: str = Field(description="`pick`, `dice`, `harm`, `shot`, `hold`, `death` or `form`.")
    form: str = Field(description="Its key in `answers`.")
    title: str
    sheet: str | None = Field(description="The sheet whose player answers; null for the GM.")
    move: str
    chain: str
    at: datetime
    yours: bool = Field(description="It waits for the caller. A GM may answer the others too.")
    notes: list[str]
    target_warnings: list[str] = Field(description="Which suggested targets are out of the fight or the scene.")
    fields: list[Input]
    options: list[Option]
    min: int
    max: int
    suggested: dict[str, Any] | None = Field(description="A complete, valid answer; null if the caller may give none.")


class Outcome(Shape):
    events: list[Event]
    decisions: list[Decision] = Field(description="Those of its chains that are still open.")


def _type_and_limits(field: forms.Input) -> tuple[Any, int, int]:
    match field:
        case forms.Choice():
            return "choice", 0 if field.optional else 1, 1
        case forms.Choices():
            return "choices", field.least, field.most
        case forms.Number():
            return "number", field.least, field.most
        case forms.Writing():
            return "text", 0, field.most
        case forms.Faces():
            return "dice", field.count, field.count
    return "flag", 0, 1


def serialize_input(viewer: Viewer, field: forms.Input) -> Input:
    input_type, least, most = _type_and_limits(field)
    words = viewer.words
    return Input(
        name=field.name,
        type=input_type,
        label=words(field.label),
        options=[
            Option(id=option.id, label=words(option.label), hint=words(option.hint), unavailable=words(option.off))
            for option in getattr(field, "options", ())
        ],
        min=least,
        max=most,
        repeat=getattr(field, "repeat", False),
        suggested=field.suggested,
        origin=words(field.origin),
    )


def serialize_decision(viewer: Viewer, decision: models.Decision) -> Decision:
    """Only someone who may answer is shown the question's fields."""
    question = question_of(viewer, decision) if viewer.answers(decision) else None
    form = question.form if question else None
    fields = [serialize_input(viewer, field) for field in form.fields] if form else []
    main_field = next((field for field in fields if field.type in ("choice", "choices", "dice")), None)
    return Decision(
        id=decision.key,
        kind=decision.kind,
        form=decision.form,
        title=title_of(viewer, decision),
        sheet=decision.owner if viewer.knows(decision.owner) else None,
        move=decision.move if viewer.known_move(decision.move, decision.version) else "",
        chain=decision.chain,
        at=decision.at,
        yours=viewer.is_awaited(decision),
        notes=[viewer.words(note) for note in form.notes] if form else [],
        target_warnings=[viewer.words(warning) for warning in form.target_warnings] if form else [],
        fields=fields,
        options=main_field.options if main_field else [],
        min=main_field.min if main_field else 0,
        max=main_field.max if main_field else 0,
        suggested=question.suggested if question else None,
    )


def serialize_outcome(result: WriteResult) -> Outcome:
    viewer = result.viewer
    return Outcome(
        events=[event_shape(seen) for seen in viewer.see_all(result.events)],
        decisions=[serialize_decision(viewer, decision) for decision in result.decisions],
    )
