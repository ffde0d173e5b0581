"""The editor's controls that hold other controls. Their partials are in templates/library/control_groups.html."""

from dataclasses import dataclass

from sheets.controls import Control, ControlOption, InlineSelect, NumberInput, OptionGroup


@dataclass(frozen=True)
class ControlList:
    """The controls for the keys of one section."""

    template = "library/control_groups.html#control_list"

    controls: tuple[Control, ...]
    tucked_names: frozenset[str] = frozenset()
    tucked_open: bool = False

    @property
    def in_sight(self) -> list[Control]:
        return [control for control in self.controls if control.name not in self.tucked_names]

    @property
    def tucked(self) -> list[Control]:
        return [control for control in self.controls if control.name in self.tucked_names]


@dataclass(frozen=True, kw_only=True)
class NestedSection(Control):
    template = "library/control_groups.html#nested_section"

    contents: ControlList
    removable: bool


@dataclass(frozen=True, kw_only=True)
class AbsentSection(Control):
    """An optional section that the rulebook lacks, with a button that adds it."""

    template = "library/control_groups.html#absent_section"


@dataclass(frozen=True, kw_only=True)
class FaceRow(Control):
    """A select for each face of a die."""

    template = "library/control_groups.html#face_row"

    faces: tuple[InlineSelect, ...]


@dataclass(frozen=True, kw_only=True)
class Amounts(Control):
    """A number for each item of another section, such as a move's cost in each counter."""

    template = "library/control_groups.html#amounts"

    inputs: tuple[tuple[str, NumberInput], ...]
    """Each item's id and input."""


@dataclass(frozen=True, kw_only=True)
class OptionsWithTexts(OptionGroup):
    """Checkboxes with a text for each, such as the stats that a move can be rolled with."""

    template = "library/control_groups.html#options_with_texts"

    texts: tuple[Control, ...]


@dataclass(frozen=True, kw_only=True)
class ItemCard(Control):
    """One item of an `ItemList`, folded to its name and a summary."""

    contents: ControlList
    summary: str
    open: bool
    hidden_name: str
    hidden_value: str
    """A hidden input with this name and value tells the server that the item exists."""


@dataclass(frozen=True, kw_only=True)
class ItemList(Control):
    """Items that can be added and removed, such as a move's effects or options."""

    template = "library/control_groups.html#item_list"

    cards: tuple[ItemCard, ...]
    ordered: bool
    movable: bool
    can_add: bool
    kinds_to_add: tuple[ControlOption, ...]
    """What the author chooses from before adding, if there is a choice."""
    rare_kinds: tuple[ControlOption, ...] = ()
