"""The control that a card shows for each kind of field in the engine's forms."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from campaigns.visibility import Viewer
from rules.engine import forms
from rules.sheet.fields import LINE_LENGTH
from rules.words import Refusal
from sheets.controls import Control, ControlOption, FramedCheckbox, OptionGroup, RepeatedChoice, Stepper, TextInput

MOST_SEGMENTS = 7
"""A number with more possible values than this gets a stepper."""
MOST_CHIPS = 10
CHIPS_BEFORE_FOLD = 8
"""Of more than `MOST_CHIPS`, this many are shown and the rest are folded."""


def control_for(viewer: Viewer, name: str, field: forms.Input, value: Any, sent: Any = None) -> Control | None:
    """The control for a field that holds this value, or None where there is nothing to fill in.

    `sent` is what the reader posted for the field, if anything.
    """
    label = viewer.words(field.label)
    match field:
        case forms.Choice():
            return _one_option(viewer, name, field, value)
        case forms.Choices(repeat=True):
            return _repeated_choice(viewer, name, field, value)
        case forms.Choices():
            return _several_options(viewer, name, field, value)
        case forms.Number() if field.most - field.least >= MOST_SEGMENTS:
            return _stepper(viewer, name, field, value if sent is None else sent)
        case forms.Number():
            return _segments(name, label, field, value)
        case forms.Writing():
            multiline = field.most > LINE_LENGTH
            return TextInput(name=name, label=label, value=value, max_length=field.most, multiline=multiline)
        case forms.Flag():
            return FramedCheckbox(name=name, label=label, checked=value, hint=viewer.words(field.hint))
    return None


def _one_option(viewer: Viewer, name: str, field: forms.Choice, value: str) -> OptionGroup:
    offered = list(field.options)
    if field.optional:
        place = len(offered) if field.style == "list" else 0
        offered.insert(place, forms.FormOption("", field.optional))
    options = _options(viewer, offered, [value])
    label = viewer.words(field.label)
    return _folded(
        OptionGroup(name=name, label=label, options=options, style=field.style, hint=viewer.words(field.origin))
    )


def _several_options(viewer: Viewer, name: str, field: forms.Choices, values: Sequence[str]) -> OptionGroup:
    takes_exactly_one = field.least == field.most == 1
    group = OptionGroup(
        name=f"{name}[]",
        label=viewer.words(field.label),
        options=_options(viewer, field.options, values),
        style=field.style,
        input_type="radio" if takes_exactly_one else "checkbox",
        most=field.most,
        posts_empty=not takes_exactly_one,
        hint=viewer.words(field.origin),
    )
    return _folded(group)


def _repeated_choice(viewer: Viewer, name: str, field: forms.Choices, values: Sequence[str]) -> RepeatedChoice:
    options = _options(viewer, [*field.options, forms.FormOption("", "—")], chosen=())
    picks = []
    for index in range(field.most):
        picked = values[index] if index < len(values) else ""
        row = tuple(replace(option, chosen=option.value == picked, hint="") for option in options)
        picks.append(OptionGroup(name=f"{name}[{index + 1}]", label=str(index + 1), options=row))
    return RepeatedChoice(name=name, label=viewer.words(field.label), options=options, picks=tuple(picks))


def _stepper(viewer: Viewer, name: str, field: forms.Number, typed: Any) -> Stepper:
    """What cannot be read as a number stays as it was typed, with the reason."""
    stepper = Stepper(name=name, label=viewer.words(field.label), value=str(typed), least=field.least, most=field.most)
    try:
        field.read(typed)
    except Refusal as refusal:
        return replace(stepper, errors=(viewer.words(refusal.words),))
    return stepper


def _segments(name: str, label: str, field: forms.Number, value: int) -> Control | None:
    numbers = range(field.least, field.most + 1)
    if len(numbers) == 1 and value == 0:
        return None
    options = tuple(ControlOption(str(number), str(number), chosen=number == value) for number in numbers)
    return OptionGroup(name=name, label=label, options=options, style="segmented")


def _options(viewer: Viewer, offered: Sequence[forms.FormOption], chosen: Collection[str]) -> tuple[ControlOption, ...]:
    return tuple(
        ControlOption(
            value=option.id,
            label=viewer.words(option.label),
            chosen=option.id in chosen,
            hint=viewer.words(option.off or option.hint),
            disabled=bool(option.off),
            mark=option.mark,
        )
        for option in offered
    )


def _folded(group: OptionGroup) -> OptionGroup:
    """Fold the end of a long row of chips. A chosen chip stays in sight."""
    if group.style != "chips" or len(group.options) <= MOST_CHIPS:
        return group
    first = group.options[:CHIPS_BEFORE_FOLD]
    rest = [replace(option, folded=not option.chosen) for option in group.options[CHIPS_BEFORE_FOLD:]]
    return replace(group, options=(*first, *rest))
