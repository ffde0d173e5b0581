"""The card on which a move is made or a decision answered, and the answers that it posts."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.events.open_cards import OpenCard, ShownCard
from campaigns.events.parts import CheckPart, DescriptionPart, FirePart, TextPart
from campaigns.events.preview_tokens import is_outcome
from campaigns.events.questions import consequences, move_of
from campaigns.rendering.forecasts import CheckForecast, FireForecast, check_forecast, fire_forecast
from campaigns.rendering.input_controls import control_for
from campaigns.visibility import Viewer
from library import store
from rules.engine import Caller, Filled, Perform, Rehearsal, Reply, forms
from rules.engine.entries import Began, Checked, Fired
from rules.engine.forms import Body
from rules.schema.book import Book
from rules.words import Refusal
from sheets.controls import Control, OptionsControl

# A control's name: `form.field`, with `[]` or `[2]` after it where the field is a list.
CONTROL_NAME = re.compile(r"(?P<form>\w+)\.(?P<field>\w+)(?P<brackets>\[\d*\])?")
NOTHING_CHOSEN = ("", "0")

Forecast = CheckForecast | FireForecast


@dataclass(frozen=True)
class SheetFold:
    """The controls about one of several sheets, folded to a line that says what is chosen."""

    key: str
    name: str
    chosen: str
    controls: tuple[Control, ...]


@dataclass(frozen=True)
class Autosave:
    """A control whose text is saved to a sheet as it is typed."""

    url: str
    path: str
    control_name: str


@dataclass(frozen=True)
class CardForm:
    name: str
    title: str
    notes: tuple[str, ...]
    is_shot: bool
    """Its notes say why the shot is in vain, so they stand by the button."""
    controls: tuple[Control, ...]
    folds: tuple[SheetFold, ...]
    tucked: tuple[Control, ...]
    autosave: Autosave | None


@dataclass(frozen=True)
class SecondButton:
    """It submits the card with a flag on. The main button posts `flag_name` empty, which turns the flag off."""

    flag_name: str
    label: str


@dataclass(frozen=True)
class MoveCard:
    forms: tuple[CardForm, ...]
    forecasts: tuple[Forecast, ...]
    next_move: str
    """The name of another move that this one leads to, and whose roll the forecast is."""
    throws: bool
    """Submitting the card rolls dice."""
    outcome: tuple[DescriptionPart, ...]
    refusal: str
    submit_label: str
    second_button: SecondButton | None
    shown: str
    """A `ShownCard` in JSON, which the card posts back."""

    @property
    def tucked(self) -> list[Control]:
        return [control for form in self.forms for control in form.tucked]

    @property
    def shot_warnings(self) -> list[str]:
        return [note for form in self.forms if form.is_shot for note in form.notes]

    @property
    def shows_fire_table(self) -> bool:
        """With several shots there is no room for a fire table under each."""
        shots = [forecast for forecast in self.forecasts if isinstance(forecast, FireForecast)]
        return len(shots) == 1 and len(self.forecasts) <= 2


def answers_in(data: QueryDict) -> dict[str, dict[str, Any]]:
    """The answers that a posted card holds, by the name of the form."""
    asked = data.getlist("asked")
    if "drop" in data:
        return {form: {"drop": True} for form in asked}
    answers: dict[str, dict[str, Any]] = {form: {} for form in asked}
    for name, values in data.lists():
        control = CONTROL_NAME.fullmatch(name)
        if not control:
            continue
        answer = answers.setdefault(control["form"], {})
        field = control["field"]
        if control["brackets"]:
            picked = [value for value in values if value]
            answer[field] = [*answer.get(field, ()), *picked]
        else:
            answer[field] = values[-1]
    return answers


def shown_in(data: QueryDict) -> ShownCard | None:
    """What a posted card showed when it was last drawn."""
    if "shown" not in data:
        return None
    try:
        return ShownCard.model_validate_json(data.get("shown", ""))
    except ValidationError:
        raise Refusal("bad_value", "malformed", field="shown") from None


def card_of(
    viewer: Viewer, caller: Caller, command: Perform | Reply, actor: str, version: str, shown: ShownCard | None = None
) -> MoveCard:
    state = OpenCard(viewer, caller, command, actor, version).state(shown)
    rehearsal = state.rehearsal
    description = consequences(viewer, rehearsal, actor, version)
    parts = list(description.parts) if description else []
    forecasts = tuple(_forecasts(viewer, store.book_of(version), rehearsal, parts))
    card_forms = tuple(
        _card_form(viewer, filled, state.answers.get(filled.name, {}), is_first=index == 0)
        for index, filled in enumerate(rehearsal.forms)
    )
    return MoveCard(
        forms=card_forms,
        forecasts=forecasts,
        next_move=_next_move(viewer, command, rehearsal),
        throws=bool(rehearsal.rolls),
        outcome=tuple(part for part in parts if is_outcome(part) and not _repeats_a_note(part, card_forms)),
        refusal=viewer.words(rehearsal.refusal.words) if rehearsal.refusal else "",
        submit_label=_roll_label(forecasts) if rehearsal.rolls else _("Confirm"),
        second_button=_second_button(viewer, rehearsal),
        shown=state.shown.model_dump_json(exclude_defaults=True),
    )


def _repeats_a_note(part: DescriptionPart, card_forms: tuple[CardForm, ...]) -> bool:
    return isinstance(part, TextPart) and any(part.text in form.notes for form in card_forms)


def _forecasts(viewer: Viewer, book: Book, rehearsal: Rehearsal, parts: list[DescriptionPart]) -> Iterator[Forecast]:
    rolls = [roll for roll in rehearsal.rolls if isinstance(roll, Checked | Fired)]
    roll_parts = [part for part in parts if isinstance(part, CheckPart | FirePart) and not part.again]
    for roll, part in zip(rolls, roll_parts, strict=False):
        if isinstance(roll, Checked) and isinstance(part, CheckPart):
            yield check_forecast(roll, part)
        elif isinstance(roll, Fired) and isinstance(part, FirePart) and book.fire:
            yield fire_forecast(viewer, book.fire, roll, part)


def _next_move(viewer: Viewer, command: Perform | Reply, rehearsal: Rehearsal) -> str:
    own_move = move_of(command)
    others = [entry for entry in rehearsal.entries if isinstance(entry, Began) and entry.move != own_move]
    return viewer.words(others[-1].title) if others else ""


def _roll_label(forecasts: tuple[Forecast, ...]) -> str:
    """The button says what it rolls, since on a phone the forecast may be off the screen."""
    shots = [forecast.fire for forecast in forecasts if isinstance(forecast, FireForecast)]
    if len(shots) < len(forecasts):
        dice = "2d6"
    elif len(shots) == 1:
        dice = f"{shots[0].pool}d · {shots[0].label}"
    else:
        return _("Roll the dice")
    return _("Roll %(dice)s") % {"dice": dice}


def _second_button(viewer: Viewer, rehearsal: Rehearsal) -> SecondButton | None:
    for filled in rehearsal.forms:
        for field in filled.form.fields:
            if _is_button(field):
                return SecondButton(_control_name(filled, field), viewer.words(field.label))
    return None


def _is_button(field: forms.Input) -> bool:
    return isinstance(field, forms.Flag) and field.as_button


def _control_name(filled: Filled, field: forms.Input) -> str:
    return f"{filled.name}.{field.name}"


def _card_form(viewer: Viewer, filled: Filled, sent: Body, is_first: bool) -> CardForm:
    form = filled.form
    in_sight = []
    tucked = []
    by_sheet = defaultdict(list)
    for field in form.fields:
        name = _control_name(filled, field)
        control = control_for(viewer, name, field, filled.answer[field.name], sent.get(field.name))
        if control is None or _is_button(field):
            continue
        if field.about:
            by_sheet[field.about].append(control)
        elif field.tucked:
            tucked.append(control)
        else:
            in_sight.append(control)
    return CardForm(
        name=filled.name,
        title=viewer.words(form.title) if form.needs_title or not is_first else "",
        notes=tuple(viewer.words(remark) for remark in form.remarks),
        is_shot=form.kind == "shot",
        controls=tuple(in_sight),
        folds=tuple(_sheet_fold(viewer, key, controls) for key, controls in by_sheet.items()),
        tucked=tuple(tucked),
        autosave=_autosave(viewer, filled),
    )


def _sheet_fold(viewer: Viewer, key: str, controls: list[Control]) -> SheetFold:
    labels = []
    for control in controls:
        if isinstance(control, OptionsControl):
            labels += [option.label for option in control.chosen if option.value not in NOTHING_CHOSEN]
    return SheetFold(key, viewer.name_of(key), ", ".join(labels), tuple(controls))


def _autosave(viewer: Viewer, filled: Filled) -> Autosave | None:
    for field in filled.form.fields:
        if isinstance(field, forms.Writing) and field.draft_path:
            url = reverse("edit_sheet", args=[viewer.campaign_id, filled.form.owner])
            return Autosave(url, field.draft_path, _control_name(filled, field))
    return None
