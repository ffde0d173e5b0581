"""Builds a form's controls from the rulebook's schema and a draft, so that a new key needs only its words."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import Any, TypedDict

from django.utils.translation import gettext as _

from library.editor.control_groups import (
    AbsentSection,
    Amounts,
    ControlList,
    FaceRow,
    ItemCard,
    ItemList,
    NestedSection,
    OptionsWithTexts,
)
from library.editor.keys import input_name, is_on_parents_form
from library.editor.summaries import summary_of
from rules.authoring import words
from rules.authoring.drafts import Draft
from rules.authoring.faults import cause
from rules.schema.cells import RESULTS, results_in
from rules.schema.introspection import Key, Shape, fields_of, is_within, key_of, settled, value_at
from rules.schema.moves import Band, Move
from rules.schema.references import Fault
from sheets.controls import (
    Checkbox,
    Control,
    ControlOption,
    InlineSelect,
    NumberInput,
    OptionGroup,
    TextInput,
    TranslatedText,
)

MULTILINE_KEYS = ("text", "credit")
FIRST_KEYS = ("name", "short", "text")
KEYS_NOT_IN_SUMMARY = ("name", "starter")


class CommonArguments(TypedDict):
    """What every control takes."""

    name: str
    label: str
    hint: str
    errors: tuple[str, ...]


@dataclass(frozen=True)
class ControlBuilder:
    """Each fault is shown at the innermost control that holds its key. Folds open to show faults and the focus."""

    draft: Draft
    language: str
    faults: tuple[Fault, ...] = ()
    focus: Key = ()

    def control(self, key: Key, shape: Shape, label: str, hint: str = "") -> Control:
        caption = words.Caption(label, hint)
        match shape.kind:
            case "text":
                return self._translated_text(key, caption)
            case "flag":
                return Checkbox(**self._common(key, caption), checked=bool(self._value(key)))
            case "number":
                return self._number(key, shape, caption)
            case "choice" | "reference":
                return self._select(key, shape, caption)
            case "cell":
                return self._cell(key, caption)
            case "part":
                return self._nested_section(key, shape, caption)
            case "row":
                return self.face_row(key, shape, caption)
            case "list":
                return self._list(key, shape, caption)
            case "by_id":
                return self._by_id(key, shape, caption)
        return TextInput(**self._common(key, caption), value=str(self._value(key)), monospace=True)

    def control_list(
        self, key: Key, shape: Shape, without: Collection[str] = (), tuck_defaults: bool = False
    ) -> ControlList:
        """A control for each key of a section. A rarely used key is tucked away while it has its default.

        With `tuck_defaults`, every key but the name and the text counts as rarely used.
        """
        controls = []
        tucked = []
        fields = fields_of(shape.model)
        has_no_roll = shape.model is Move and not value_at(self.draft, (*key, "roll"))
        for name in _in_form_order(fields):
            field_key = (*key, name)
            if name in without or not is_on_parents_form(field_key, fields[name].shape):
                continue
            if has_no_roll and name == "bands" and not self._value(field_key):
                continue
            if has_no_roll and name == "before":
                # These are all that the move does, so they are in sight under a plain name.
                caption = words.for_field(Band, "effects", self.language)
                controls.append(self.control(field_key, fields[name].shape, caption.label, caption.hint))
                continue
            caption = words.for_field(shape.model, name, self.language)
            controls.append(self.control(field_key, fields[name].shape, caption.label, caption.hint))
            is_rare = words.is_rare(shape.model, name) or (tuck_defaults and name not in FIRST_KEYS)
            if is_rare and value_at(self.draft, field_key) == fields[name].default:
                tucked.append(field_key)
        return ControlList(
            controls=tuple(controls),
            tucked_names=frozenset(map(input_name, tucked)),
            tucked_open=any(map(self._needs_attention, tucked)),
        )

    def face_row(self, key: Key, shape: Shape, caption: words.Caption) -> FaceRow:
        faces = tuple(
            self._cell((*key, index), words.Caption(str(index + 1))) for index in range(len(self._value(key)))
        )
        return FaceRow(**self._common(key, caption, faces), faces=faces)

    def _value(self, key: Key) -> Any:
        value = value_at(self.draft, key)
        return "" if value is None else value

    def _common(self, key: Key, caption: words.Caption, inner: Iterable[Control] = ()) -> CommonArguments:
        """`inner` are the controls inside this one, which show their own faults."""
        faults = [fault for fault in self.faults if is_within(fault.key, key)]
        for control in inner:
            faults = [fault for fault in faults if not is_within(fault.key, key_of(control.name))]
        errors = tuple(cause(fault, self.language) for fault in faults)
        return CommonArguments(name=input_name(key), label=caption.label, hint=caption.hint, errors=errors)

    def _needs_attention(self, key: Key) -> bool:
        return is_within(self.focus, key) or any(is_within(fault.key, key) for fault in self.faults)

    def _translated_text(self, key: Key, caption: words.Caption) -> TranslatedText:
        text = self._value(key) or {}
        languages = ("en", "ru") if self.language == "en" else ("ru", "en")
        texts = tuple((language, text.get(language, "")) for language in languages)
        return TranslatedText(**self._common(key, caption), texts=texts, multiline=key[-1] in MULTILINE_KEYS)

    def _number(self, key: Key, shape: Shape, caption: words.Caption) -> NumberInput:
        value = str(self._value(key))
        return NumberInput(**self._common(key, caption), value=value, least=shape.least, most=shape.most)

    def _select(self, key: Key, shape: Shape, caption: words.Caption) -> InlineSelect:
        options = self._options(key, shape, [self._value(key)])
        return InlineSelect(**self._common(key, caption), options=options)

    def _cell(self, key: Key, caption: words.Caption) -> InlineSelect:
        """It offers each result and each pair of harms. A longer list, which a file can have, stays on offer."""
        chosen = results_in(self._value(key))
        pairs = combinations_with_replacement(RESULTS[1:], 2)
        cells = dict.fromkeys([*map(results_in, RESULTS), *(pair[::-1] for pair in pairs), chosen])
        options = tuple(
            ControlOption("+".join(cell), words.for_cell(cell, self.language), chosen=cell == chosen) for cell in cells
        )
        return InlineSelect(**self._common(key, caption), options=options)

    def _nested_section(self, key: Key, shape: Shape, caption: words.Caption) -> Control:
        if value_at(self.draft, key) is None:
            return AbsentSection(**self._common(key, caption))
        contents = self.control_list(key, shape)
        common = self._common(key, caption, contents.controls)
        return NestedSection(**common, contents=contents, removable=shape.optional)

    def _list(self, key: Key, shape: Shape, caption: words.Caption) -> Control:
        values = list(self._value(key))
        if shape.item.kind in ("choice", "reference"):
            # The checked ones come first, so that saving keeps their order.
            options = self._options(key, shape.item, values, first=values)
            return OptionGroup(**self._common(key, caption), options=options, input_type="checkbox")
        if shape.item.kind in ("word", "number"):
            return TextInput(**self._common(key, caption), value=", ".join(map(str, values)), monospace=True)
        cards = tuple(self._card((*key, index), shape.item) for index in range(len(values)))
        effects = words.effects_for(self.draft, self.language) if shape.item.kind == "effect" else []
        return ItemList(
            **self._common(key, caption, cards),
            cards=cards,
            ordered=True,
            movable=True,
            can_add=shape.most is None or len(cards) < shape.most,
            kinds_to_add=tuple(ControlOption(do, label) for do, label in effects if words.is_common_effect(do)),
            rare_kinds=tuple(ControlOption(do, label) for do, label in effects if not words.is_common_effect(do)),
        )

    def _by_id(self, key: Key, shape: Shape, caption: words.Caption) -> Control:
        """The control for a section whose keys are ids."""
        ids = list(self._value(key))
        if shape.keys.kind == "reference":
            return self._by_reference(key, shape, caption, self._options(key, shape.keys, ids))
        cards = tuple(self._card((*key, item_id), shape.item) for item_id in ids)
        allowed = self._options(key, shape.keys, ids) if shape.keys.choices else ()
        most = len(shape.keys.choices) or shape.most
        return ItemList(
            **self._common(key, caption, cards),
            cards=cards,
            ordered=False,
            movable=shape.keys.kind == "word",
            can_add=most is None or len(cards) < most,
            kinds_to_add=tuple(option for option in allowed if not option.chosen),
        )

    def _by_reference(
        self, key: Key, shape: Shape, caption: words.Caption, options: tuple[ControlOption, ...]
    ) -> Control:
        """The control for a section whose keys are the ids of another section's items."""
        if shape.item.kind == "number":
            inputs = {
                option.value: self._number((*key, option.value), shape.item, words.Caption(option.label))
                for option in options
            }
            return Amounts(**self._common(key, caption, inputs.values()), inputs=tuple(inputs.items()))
        texts = tuple(self.control((*key, option.value), shape.item, option.label) for option in options)
        common = self._common(key, caption, texts)
        return OptionsWithTexts(**common, options=options, input_type="checkbox", texts=texts)

    def _card(self, key: Key, shape: Shape) -> ItemCard:
        item = self._value(key)
        label = words.breadcrumbs(key, self.draft, self.language)[-1]
        hint = words.for_effect(item["do"], self.language).hint if shape.kind == "effect" else ""
        if shape.kind == "text":
            contents = ControlList((self.control(key, shape, _("Name")),))
            summary = ""
        else:
            contents = self.control_list(key, settled(shape, item))
            summary = self._summary(item, settled(shape, item), contents)
        is_in_list = isinstance(key[-1], int)
        return ItemCard(
            **self._common(key, words.Caption(label, hint), contents.controls),
            contents=contents,
            summary=summary,
            open=key[-2] == "bands" or self._needs_attention(key),
            hidden_name=input_name(key if is_in_list else key[:-1]),
            hidden_value=item.get("do", "on") if is_in_list else str(key[-1]),
        )

    def _summary(self, item: dict[str, Any], shape: Shape, contents: ControlList) -> str:
        """The values that differ from their defaults."""
        fields = fields_of(shape.model)
        changed = []
        for control in contents.controls:
            name = control.name.rpartition(".")[2]
            if name not in KEYS_NOT_IN_SUMMARY and item.get(name) != fields[name].default:
                changed.append(control)
        return summary_of(changed)

    def _options(
        self, key: Key, shape: Shape, chosen: Collection[Any], first: Iterable[Any] = ()
    ) -> tuple[ControlOption, ...]:
        labels = self._labels(key, shape)
        # A chosen id that is gone from the rulebook stays on offer, so that it is reported and not silently replaced.
        for value in chosen:
            labels.setdefault(value, value or "–")
        values = dict.fromkeys([*first, *labels])
        return tuple(ControlOption(str(value), labels[value], chosen=value in chosen) for value in values)

    def _labels(self, key: Key, shape: Shape) -> dict[Any, str]:
        """The label of each value that a choice or a reference can take."""
        labels = {"": "–"} if shape.optional else {}
        if shape.kind == "choice":
            for value in shape.choices:
                labels[value] = words.for_choice(str(key[-1]), value, self.language)
        else:
            for item_id, item in words.referred_items(key, shape, self.draft).items():
                labels[item_id] = words.name_of(item, self.language) or item_id
        return labels


def _in_form_order(names: Collection[str]) -> list[str]:
    first = [name for name in FIRST_KEYS if name in names]
    rest = [name for name in names if name not in FIRST_KEYS]
    return first + rest
