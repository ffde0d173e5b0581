"""A question for a person, as fields that a page or a program can fill in. Every field suggests a valid answer."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from rules.sheet.fields import LINE_LENGTH
from rules.sheet.values import read_flag, read_number, read_text
from rules.state import Sheet
from rules.words import Refusal, Words, say

Body = Mapping[str, Any]
Answer = dict[str, Any]
FormKind = Literal["pick", "dice", "harm", "shot", "hold", "death", "form"]


@dataclass(frozen=True)
class FormOption:
    """One thing that a `Choice` or `Choices` offers."""

    id: str
    label: Words
    hint: Words = ""
    off: Words = ""
    """Why it cannot be taken now."""
    mark: int = 0
    """For a wound or stress box: how it is marked now."""


@dataclass(frozen=True, kw_only=True)
class BaseInput:
    """What any field can say of its place on a page."""

    tucked: bool = False
    """Seldom needed: a page folds it away."""
    about: str = ""
    """The key of the sheet that it asks about, where a form asks the same of several. A page groups them by it."""
    origin: Words = ""
    """Where its suggestion came from."""


@dataclass(frozen=True)
class Choice(BaseInput):
    """One option's id, or "" where it is optional."""

    name: str
    label: Words
    options: tuple[FormOption, ...]
    suggested: str = ""
    optional: Words = ""
    """What to call choosing nothing, where that is allowed."""
    style: Literal["chips", "list", "boxes"] = "chips"

    def read(self, value: Any) -> str:
        if self.optional and value in ("", None):
            return ""
        return _read_option(self.label, self.options, value)


@dataclass(frozen=True)
class Choices(BaseInput):
    """A list of options' ids."""

    name: str
    label: Words
    options: tuple[FormOption, ...]
    suggested: tuple[str, ...] = ()
    least: int = 0
    most: int = 99
    repeat: bool = False
    """An option may be taken more than once."""
    are_facts: bool = False
    """Each option is true of the sheets or not, so on an open card each one follows the table by itself."""
    style: Literal["chips", "list", "boxes"] = "chips"

    def read(self, value: Any) -> tuple[str, ...]:
        label = self.label or say("options")
        if not isinstance(value, list | tuple):
            raise self._bad_count(label)
        # Options are read before they are counted, because an option's own reason says more than a wrong count.
        # One more than the most is enough to tell that there are too many.
        taken = tuple(_read_option(label, self.options, item) for item in value[: self.most + 1])
        if not self.least <= len(taken) <= self.most:
            raise self._bad_count(label)
        if not self.repeat and len(set(taken)) < len(taken):
            raise Refusal("repeated", "malformed", field=label)
        return taken

    def _bad_count(self, label: Words) -> Refusal:
        return Refusal("bad_count", "malformed", field=label, least=self.least, most=self.most)


@dataclass(frozen=True)
class Number(BaseInput):
    name: str
    label: Words
    suggested: int = 0
    least: int = 0
    most: int = 20

    def read(self, value: Any) -> int:
        return read_number(0 if value == "" else value, self.label, self.least, self.most)


@dataclass(frozen=True)
class Writing(BaseInput):
    name: str
    label: Words
    suggested: str = ""
    most: int = LINE_LENGTH
    draft_path: str = ""
    """Where the owner's sheet keeps the unfinished text. A page saves it there as it is typed."""

    def read(self, value: Any) -> str:
        return read_text(value, self.label, self.most)


@dataclass(frozen=True)
class Flag(BaseInput):
    name: str
    label: Words
    suggested: bool = False
    hint: Words = ""
    as_button: bool = False
    """A page offers it as a second submit button, and previews the form with the flag off."""

    def read(self, value: Any) -> bool:
        return read_flag(value, self.label)


@dataclass(frozen=True)
class Faces(BaseInput):
    """Dice rolled elsewhere, or none to let the server roll."""

    name: str
    label: Words
    count: int
    modifier: int = 0
    suggested: tuple[int, ...] = ()

    def read(self, value: Any) -> tuple[int, ...]:
        if not isinstance(value, list | tuple) or len(value) not in (0, self.count):
            raise Refusal("wrong_dice", "malformed", count=self.count)
        return tuple(read_number(face, self.label, 1, 6) for face in value)


Input = Choice | Choices | Number | Writing | Flag | Faces


@dataclass(frozen=True)
class Form:
    name: str
    title: Words
    owner: str | None
    """The sheet whose player answers, or None for the GM."""
    fields: tuple[Input, ...] = ()
    kind: FormKind = "form"
    notes: tuple[Words, ...] = ()
    auto: bool = False
    """The thread does not wait for this form. If no answer was sent, the suggestions are used."""
    needs_title: bool = True
    """If not, a card that opens with this form leaves its title out."""
    target_warnings: tuple[Words, ...] = ()
    """Which of the move's targets are out of the fight or the scene."""

    @property
    def remarks(self) -> tuple[Words, ...]:
        """Everything that a card says beside the fields."""
        return (*self.target_warnings, *self.notes)

    @property
    def suggested(self) -> Answer:
        return {field.name: field.suggested for field in self.fields}

    def read(self, body: Body) -> Answer:
        """Check an answer. A field that is left out takes its suggestion, but a pick must be stated."""
        if self.kind == "pick" and "pick" not in body:
            raise Refusal("bad_value", "malformed", field="pick")
        return {field.name: _read_or_suggest(field, body) for field in self.fields}


def so_far(field: Input, draft: Body) -> Any:
    """What a field holds in an unfinished answer. A value that is missing or wrong reads as the suggestion."""
    try:
        return _read_or_suggest(field, draft)
    except Refusal:
        return field.suggested


def one_of(name: str, label: Words, options: Iterable[FormOption], prefer: str = "", **more: Any) -> Choice:
    """A choice that suggests `prefer`, or else the first option that can be taken."""
    options = tuple(options)
    available = [option.id for option in options if not option.off]
    suggested = prefer if prefer in available else next(iter(available), "")
    return Choice(name, label, options, suggested, **more)


def sheet_options(sheets: Iterable[Sheet]) -> tuple[FormOption, ...]:
    return tuple(FormOption(sheet.key, sheet.ref, hint=_whereabouts(sheet)) for sheet in sheets)


def _whereabouts(sheet: Sheet) -> Words:
    if sheet.hidden:
        return say("hidden")
    return say("absent") if sheet.absent else ""


def _read_or_suggest(field: Input, body: Body) -> Any:
    if field.name in body:
        return field.read(body[field.name])
    return field.suggested


def _read_option(label: Words, options: tuple[FormOption, ...], value: Any) -> str:
    """The id of the option that the value names. A program may send an id such as "2" as a number."""
    option_id = str(value) if type(value) in (str, int) else None
    option = next((option for option in options if option.id == option_id), None)
    if option is None:
        raise Refusal("bad_option", "malformed", field=label or say("options"))
    if option.off:
        raise Refusal("option_closed", option=option.label, why=option.off)
    return option.id
