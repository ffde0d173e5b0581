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
class Option:
    id: str
    label: Words
    hint: Words = ""
    off: Words = ""
    """Why it cannot be taken now."""
    mark: int = 0
    """For a box: what it holds so far."""


@dataclass(frozen=True, kw_only=True)
class BaseInput:
    """What any field can say of its place on a page."""

    tucked: bool = False
    """Seldom needed: a page folds it away."""
    about: str = ""
    """The key of the sheet that it asks about, where a form asks the same of several. A page groups them by it."""


@dataclass(frozen=True)
class Choice(BaseInput):
    """One option's id, or "" where it is optional."""

    name: str
    label: Words
    options: tuple[Option, ...]
    suggested: str = ""
    optional: Words = ""
    """What to call choosing nothing, where that is allowed."""
    style: Literal["chips", "list", "boxes"] = "chips"

    def read(self, value: Any) -> str:
        return "" if value in ("", None) and self.optional else _taken(self.label, self.options, value)


@dataclass(frozen=True)
class Choices(BaseInput):
    """A list of options' ids."""

    name: str
    label: Words
    options: tuple[Option, ...]
    suggested: tuple[str, ...] = ()
    least: int = 0
    most: int = 99
    repeat: bool = False
    style: Literal["chips", "list", "boxes"] = "chips"

    def read(self, value: Any) -> tuple[str, ...]:
        label, listed = self.label or say("options"), isinstance(value, list | tuple)
        # A closed option's own reason says more than a wrong count.
        taken = tuple(_taken(label, self.options, item) for item in value[: self.most + 1]) if listed else ()
        if not listed or not self.least <= len(taken) <= self.most:
            raise Refusal("bad_count", "malformed", field=label, least=self.least, most=self.most)
        if not self.repeat and len(set(taken)) < len(taken):
            raise Refusal("repeated", "malformed", field=label)
        return taken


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
    """Nobody need be waited for: without an answer in hand, the suggestions stand."""
    needs_title: bool = True
    """If not, a card that opens with this form leaves its title out."""

    @property
    def suggested(self) -> Answer:
        return {field.name: field.suggested for field in self.fields}

    def read(self, body: Body) -> Answer:
        """A field left out takes its suggestion, but a pick must be stated."""
        if self.kind == "pick" and "pick" not in body:
            raise Refusal("bad_value", "malformed", field="pick")
        return {f.name: f.read(body[f.name]) if f.name in body else f.suggested for f in self.fields}


def so_far(field: Input, draft: Body) -> Any:
    """What a field holds in an unfinished answer, for the fields that depend on it."""
    try:
        return field.read(draft[field.name]) if field.name in draft else field.suggested
    except Refusal:
        return field.suggested


def one_of(name: str, label: Words, options: Iterable[Option], prefer: str = "", **more: Any) -> Choice:
    """A choice that suggests `prefer` or else the first option that can be taken."""
    options = tuple(options)
    open_ids = [option.id for option in options if not option.off]
    return Choice(name, label, options, prefer if prefer in open_ids else next(iter(open_ids), ""), **more)


def sheet_options(sheets: Iterable[Sheet]) -> tuple[Option, ...]:
    return tuple(Option(sheet.key, sheet.ref, say("hidden") if sheet.has("hidden") else "") for sheet in sheets)


def _taken(label: Words, options: tuple[Option, ...], value: Any) -> str:
    option = next((option for option in options if type(value) in (str, int) and option.id == str(value)), None)
    if option is None:
        raise Refusal("bad_option", "malformed", field=label or say("options"))
    if option.off:
        raise Refusal("option_closed", option=option.label, why=option.off)
    return option.id
