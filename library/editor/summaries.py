"""The values of the editor's controls in words, for folded cards and for the defaults of house rules."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from library.editor.control_groups import Amounts, FaceRow, ItemList, NestedSection, OptionsWithTexts
from sheets.controls import Checkbox, Control, ControlOption, NumberInput, OptionsControl, TextInput, TranslatedText


def summary_of(controls: Iterable[Control]) -> str:
    parts = []
    for control in controls:
        value = value_in_words(control)
        if isinstance(control, Checkbox | NumberInput):
            parts.append(f"{control.label}: {value}")
        elif value:
            parts.append(value)
    return " · ".join(parts)


def value_in_words(control: Control) -> str:
    match control:
        case Checkbox():
            return _("yes") if control.checked else _("no")
        case NumberInput() | TextInput():
            return control.value or "–"
        case TranslatedText():
            return next((text for _language, text in control.texts if text), "")
        case OptionsWithTexts():
            return _labels(control.options)
        case OptionsControl():
            return _labels(control.chosen)
        case Amounts():
            return ", ".join(f"{amount.label} {amount.value}" for _id, amount in control.inputs if amount.value)
        case NestedSection():
            return _labels(control.contents.controls)
        case ItemList():
            return _labels(control.cards)
        case FaceRow():
            return _labels(control.faces)
    return ""


def _labels(labelled: Iterable[Control | ControlOption]) -> str:
    return ", ".join(one.label for one in labelled)
