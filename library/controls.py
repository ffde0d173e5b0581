"""Builds a form's controls from the rulebook's schema and a draft, so that a new key needs only its words."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from library.submitted import is_elsewhere, name_of
from rules.authoring import words
from rules.authoring.drafts import Draft
from rules.authoring.faults import cause
from rules.schema.introspection import Key, Shape, fields_of, key_of, settled, value_at
from rules.schema.references import Fault

LONG_TEXTS = ("text", "credit")


@dataclass
class Control:
    """`widget` names its partial in templates/library/controls.html."""

    key: Key
    widget: str
    label: str
    hint: str = ""
    value: Any = None
    shape: Shape | None = None
    choices: list[tuple[str, str]] = field(default_factory=list)
    children: list["Control"] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    rare: bool = False
    changed: bool = False
    """It differs from the schema's default."""
    removable: bool = False
    open: bool = False

    @property
    def name(self) -> str:
        return name_of(self.key)

    @property
    def template(self) -> str:
        return f"library/controls.html#{self.widget}"

    @property
    def common(self) -> list["Control"]:
        return [child for child in self.children if not child.rare]

    @property
    def tucked(self) -> list["Control"]:
        return [child for child in self.children if child.rare]

    @property
    def tucked_open(self) -> bool:
        return any(child.open for child in self.tucked)

    @property
    def can_grow(self) -> bool:
        shape = self.shape or Shape("list")
        most = len(shape.keys.choices) if shape.kind == "table" and shape.keys.choices else shape.most
        return most is None or len(self.children) < most

    @property
    def shown(self) -> str:
        """The value in words."""
        labels = dict(self.choices)
        match self.widget:
            case "flag":
                return _("yes") if self.value else _("no")
            case "select":
                return labels[self.value]
            case "chips":
                return ", ".join(labels[value] for value in self.value)
            case "text" | "long_text":
                return next((typed for _language, typed in self.value if typed), "")
            case "number" | "word":
                return str(self.value) or "–"
            case "amounts":
                return ", ".join(f"{child.label} {child.value}" for child in self.children if child.value != "")
        return ", ".join(child.label for child in self.children)

    @property
    def summary(self) -> str:
        """What a closed card says of its contents."""
        told = [child for child in self.children if child.changed and child.key[-1] not in ("name", "starter")]
        labelled = ("flag", "number")
        return " · ".join(f"{c.label}: {c.shown}" if c.widget in labelled else c.shown for c in told if c.shown)

    def walk(self) -> Iterator["Control"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Builder:
    draft: Draft
    language: str

    def control(self, key: Key, shape: Shape, label: str, hint: str = "") -> Control:
        value = value_at(self.draft, key)
        control = Control(key, shape.kind, label, hint, "" if value is None else value, shape)
        match shape.kind:
            case "text":
                languages = sorted(("ru", "en"), key=lambda language: language != self.language)
                control.widget = "long_text" if key[-1] in LONG_TEXTS else "text"
                control.value = [(language, (value or {}).get(language, "")) for language in languages]
            case "choice" | "reference":
                control.widget, control.choices = "select", self._choices(key, shape, [control.value])
            case "part" if value is None:
                control.widget = "absent"
            case "part":
                control.children, control.removable = self.fields(key, shape), shape.optional
            case "row":
                control.children = [self.control((*key, n), shape.item, str(n + 1)) for n in range(len(value))]
            case "list":
                self._fill_list(control, shape.item)
            case "table":
                self._fill_table(control, shape)
        return control

    def fields(self, key: Key, shape: Shape) -> list[Control]:
        controls = []
        for name, declared in sorted(fields_of(shape.model).items(), key=lambda item: _place(item[0])):
            if not is_elsewhere((*key, name), declared.shape):
                called = words.for_field(shape.model, name, self.language)
                control = self.control((*key, name), declared.shape, called.label, called.hint)
                control.changed = value_at(self.draft, (*key, name)) != declared.default
                control.rare = words.is_rare(shape.model, name) and not control.changed
                controls.append(control)
        return controls

    def _fill_list(self, control: Control, item: Shape) -> None:
        if item.kind in ("choice", "reference"):
            # The ticked ones come first, so that saving keeps their order.
            place = {value: index for index, value in enumerate(control.value)}
            offered = self._choices(control.key, item, control.value)
            control.widget, control.choices = "chips", sorted(offered, key=lambda c: place.get(c[0], len(place)))
        elif item.kind in ("word", "number"):
            control.widget, control.value = "word", ", ".join(map(str, control.value))
        else:
            control.widget = "items"
            control.children = [self._item((*control.key, n), item) for n in range(len(control.value))]
            if item.kind == "effect":
                control.choices = words.effects_for(self.draft, self.language)

    def _fill_table(self, control: Control, shape: Shape) -> None:
        key, held = control.key, list(control.value)
        if shape.keys.kind == "reference":
            labels = dict(self._choices(key, shape.keys, held))
            control.widget = "amounts" if shape.item.kind == "number" else "ticks"
            control.children = [self.control((*key, name), shape.item, label) for name, label in labels.items()]
            for child in control.children:
                child.changed = child.key[-1] in held
        else:
            control.widget = "items"
            control.children = [self._item((*key, name), shape.item) for name in held]
            if shape.keys.choices:
                control.choices = [c for c in self._choices(key, shape.keys, []) if c[0] not in held]

    def _item(self, key: Key, shape: Shape) -> Control:
        value = value_at(self.draft, key)
        label = words.trail(key, self.draft, self.language)[-1]
        if shape.kind == "text":
            return Control(key, "item", label, children=[self.control(key, shape, _("Name"))])
        hint = words.for_effect(value["do"], self.language).hint if shape.kind == "effect" else ""
        return Control(
            key, "item", label, hint, value.get("do", "on"), children=self.fields(key, settled(shape, value))
        )

    def _choices(self, key: Key, shape: Shape, held: list[str]) -> list[tuple[str, str]]:
        if shape.kind == "choice":
            labels = {value: words.for_choice(str(key[-1]), value, self.language) for value in shape.choices}
        else:
            labels = {
                name: words.name_of(item, self.language) or name for name, item in self._table(key, shape).items()
            }
        # What is held but gone from the book stays on offer, so that it is reported and not silently replaced.
        labels |= {value: value or "–" for value in held if value not in labels}
        return list((({"": "–"} if shape.optional else {}) | labels).items())

    def _table(self, key: Key, shape: Shape) -> dict[str, Any]:
        if shape.table == "all_moves":
            return self.draft["moves"] | self.draft["procedures"]
        return value_at(self.draft, (*key[:2], "options") if shape.table == "options" else key_of(shape.table)) or {}


def annotate(roots: list[Control], faults: list[Fault], focus: Key, language: str) -> None:
    """Put each fault beside the nearest control, and open the way to it and to the focus."""
    controls = [control for root in roots for control in root.walk()]
    for fault in faults:
        if holders := [control for control in controls if fault.key[: len(control.key)] == control.key]:
            max(holders, key=lambda control: len(control.key)).errors.append(cause(fault, language))
    for control in controls:
        wanted = any(key[: len(control.key)] == control.key for key in [focus, *(fault.key for fault in faults)])
        control.open = wanted or control.key[-2:-1] == ("bands",)


def _place(name: str) -> int:
    return {"name": 0, "short": 1, "text": 2}.get(name, 3)
