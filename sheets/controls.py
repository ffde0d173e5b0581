"""The form controls of the room, the calculator and the rulebook editor.

Each is a frozen value, so it can be part of a cache key. A template draws one with `{% include control.template %}`,
which names its partial in templates/controls.html.
"""

from dataclasses import dataclass
from typing import ClassVar, Literal

from sheets.items import Item


@dataclass(frozen=True)
class ControlOption:
    value: str
    label: str
    chosen: bool = False
    hint: str = ""
    disabled: bool = False
    mark: int = 0
    """For an option drawn as a harm box: what the box holds."""
    folded: bool = False
    """It is hidden until the reader asks for more options."""


@dataclass(frozen=True, kw_only=True)
class Control:
    template: ClassVar[str]

    name: str
    label: str
    hint: str = ""
    errors: tuple[str, ...] = ()
    id: str = ""
    """For a form that is redrawn in place, where an id keeps the focus on the right control."""


@dataclass(frozen=True, kw_only=True)
class TextInput(Control):
    template = "controls.html#text_input"

    value: str
    max_length: int | None = None
    multiline: bool = False
    monospace: bool = False
    label_note: str = ""
    pictures_url: str = ""
    """Where a long text uploads the pictures that are put into it."""


@dataclass(frozen=True, kw_only=True)
class SelfSavingText(TextInput):
    """A sheet's text, in a form of its own that is posted as it is typed."""

    template = "controls.html#self_saving_text"

    path: str
    post_url: str


@dataclass(frozen=True, kw_only=True)
class TranslatedText(Control):
    template = "controls.html#translated_text"

    texts: tuple[tuple[str, str], ...]
    """Each language's code and text."""
    multiline: bool = False


@dataclass(frozen=True, kw_only=True)
class NumberInput(Control):
    template = "controls.html#number_input"

    value: str
    """As typed, so it may be no number."""
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True, kw_only=True)
class Stepper(NumberInput):
    """A number between a minus and a plus button."""

    template = "controls.html#stepper"


@dataclass(frozen=True, kw_only=True)
class SheetCounter(Control):
    """A sheet's number, with minus and plus buttons that save at once."""

    template = "controls.html#sheet_counter"

    item: Item
    post_url: str


@dataclass(frozen=True, kw_only=True)
class Checkbox(Control):
    template = "controls.html#checkbox"

    checked: bool


@dataclass(frozen=True, kw_only=True)
class FramedCheckbox(Checkbox):
    """It looks like an option of a list, and posts an empty value when it is not checked."""

    template = "controls.html#framed_checkbox"


@dataclass(frozen=True, kw_only=True)
class ToggleButton(Control):
    """A button that posts `value` at once."""

    template = "controls.html#toggle_button"

    value: str
    pressed: bool
    post_url: str


@dataclass(frozen=True, kw_only=True)
class OptionsControl(Control):
    options: tuple[ControlOption, ...]

    @property
    def chosen(self) -> list[ControlOption]:
        return [option for option in self.options if option.chosen]


@dataclass(frozen=True, kw_only=True)
class Select(OptionsControl):
    template = "controls.html#select"

    post_url: str = ""
    """If given, a choice is posted there at once."""


@dataclass(frozen=True, kw_only=True)
class InlineSelect(Select):
    """A select beside its label."""

    template = "controls.html#inline_select"


@dataclass(frozen=True, kw_only=True)
class OptionGroup(OptionsControl):
    """Radio buttons or checkboxes."""

    template = "controls.html#option_group"

    style: Literal["chips", "segmented", "list", "boxes"] = "chips"
    input_type: Literal["radio", "checkbox"] = "radio"
    most: int | None = None
    """Checking more than this unchecks another option."""
    posts_empty: bool = False
    """It posts an empty value too, so that nothing checked differs from no answer."""

    @property
    def has_folded(self) -> bool:
        return any(option.folded for option in self.options)


@dataclass(frozen=True, kw_only=True)
class RepeatedChoice(Control):
    """Several picks from the same options, each in a row of its own, so that an option can be taken twice."""

    template = "controls.html#repeated_choice"

    options: tuple[ControlOption, ...]
    """Their hints are shown once, above the rows."""
    picks: tuple[OptionGroup, ...]
