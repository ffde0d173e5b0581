"""The types of field that a sheet is declared with. As on a Django model, a field is also the way to read its value.

`sheet.cover` is the value, and `Sheet.cover` is the field, whose `path` names it for a write.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, Never, Protocol, Self, TypeVar, overload

from pydantic import StringConstraints

from rules.schema.book import Book
from rules.words import Words, say

NAME_LENGTH = 80
LINE_LENGTH = 200
TEXT_LENGTH = 20_000

ANY_FIGHTER = "any fighter"
"""For `links_to`: a sheet of any kind that fights."""

Shape = Literal[
    "number",
    "signed",
    "box",
    "flag",
    "text",
    "choice",
    "sheet",
    "seat",
    "picture",
    "arm",
    "bonus",
    "modifier",
    "loan",
    "words",
    "record",
]
Privacy = Literal["face", "detail", "private", "gm"]
"""`face`: whoever sees the sheet. `detail`: the same, but of an enemy only once shown. `private`: its keepers."""
Writer = Literal["keeper", "gm", "rules"]
OnUndo = Literal["subtract", "recount", "conflict", "keep"]

PictureId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]{1,64}$")]

Value = TypeVar("Value")


class HasValues(Protocol):
    values: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Field:
    path: str = ""
    """Where the value is stored. By default, the name of the attribute."""
    label: Words = ""
    """By default, the phrase `field_PATH`."""
    shape: Shape = "number"
    least: int = 0
    most: int = 99
    """The largest number, or the longest text."""
    choices: Mapping[str, Words] = field(default_factory=dict)
    level_name: Callable[[Book, int], Words] | None = None
    """For a number whose values have names, as the levels of cover do."""
    privacy: Privacy = "detail"
    writer: Writer = "keeper"
    quiet: bool = False
    """Bookkeeping: the log keeps its changes for undo and does not print them."""
    id_parts: int = 1
    """In a group: how many words, with dots between them, an id may have."""
    auto_control: bool = False
    """The sheet's page gives it a control by its shape. Other fields are placed by `sheets.sheet_controls`."""
    always_listed: bool = False
    """In a group: the API lists it even when it is empty."""
    stored_as: Any = None
    """The type of a stored value, where it is not just what a person would type. An import checks against it."""
    links_to: str = ""
    """The kind of sheet whose key is the value or, in a group, the end of the path."""
    other: str = ""
    """The key at the end of such a path. `field_at` fills it in."""
    cloned: bool = True
    """Whether a GM's copy of the sheet gets the value."""
    exported: bool = True
    """Whether a character takes the value to another campaign in a file."""
    cleared_with_scene: bool = False
    on_undo: OnUndo = "conflict"
    """What an undo does if the value has changed again.

    - `subtract` the old change from the present number.
    - `recount` marks that pile up and are cleared: what was cleared since is not subtracted a second time.
    - Report a `conflict`, for the GM to decide.
    - `keep` the present value.
    """
    in_book: "Callable[[Field, Book, str], Field | None] | None" = None
    """Completes the field from a rulebook and the id at the end of the path. None means that there is no such field."""

    def __set_name__(self, owner: type, name: str) -> None:
        # The dataclass is frozen, and this is the last step of making it.
        if not self.path:
            object.__setattr__(self, "path", name)
        if not self.label and not self.quiet and not self.in_book:
            object.__setattr__(self, "label", say(f"field_{self.path}"))

    @property
    def adds_up(self) -> bool:
        """A change of it is an amount added, unless it is known to be something else."""
        return self.on_undo in ("subtract", "recount")

    @property
    def is_long_text(self) -> bool:
        return self.shape == "text" and self.most >= TEXT_LENGTH


class ValueField(Field, Generic[Value]):
    """A field that can be read as an attribute. A write goes through the ledger, so that the log has it."""

    def read(self, values: dict[str, Any]) -> Value:
        raise NotImplementedError

    @overload
    def __get__(self, sheet: None, owner: type) -> Self: ...
    @overload
    def __get__(self, sheet: HasValues, owner: type) -> Value: ...
    def __get__(self, sheet: HasValues | None, owner: type) -> Self | Value:
        return self if sheet is None else self.read(sheet.values)

    def __set__(self, sheet: HasValues, value: Never) -> None:
        raise AttributeError(f"Change {self.path} with Ledger.put")


@dataclass(frozen=True, kw_only=True)
class FlagField(ValueField[bool]):
    shape: Shape = "flag"

    def read(self, values: dict[str, Any]) -> bool:
        return self.path in values


@dataclass(frozen=True, kw_only=True)
class NumberField(ValueField[int]):
    on_undo: OnUndo = "subtract"

    def read(self, values: dict[str, Any]) -> int:
        return int(values.get(self.path, 0))


@dataclass(frozen=True, kw_only=True)
class TextField(ValueField[str]):
    shape: Shape = "text"

    def read(self, values: dict[str, Any]) -> str:
        return str(values.get(self.path, ""))


@dataclass(frozen=True, kw_only=True)
class ChoiceField(TextField):
    shape: Shape = "choice"


@dataclass(frozen=True, kw_only=True)
class LinkField(TextField):
    """The key of another sheet, of the kind `links_to`."""

    shape: Shape = "sheet"
    exported: bool = False


@dataclass(frozen=True, kw_only=True)
class SeatField(TextField):
    """The key of a member's seat."""

    shape: Shape = "seat"
    exported: bool = False


@dataclass(frozen=True, kw_only=True)
class PictureField(TextField):
    """The id of one of the campaign's pictures. Whoever may see the field may open the picture."""

    shape: Shape = "picture"
    stored_as: Any = PictureId
    exported: bool = False


@dataclass(frozen=True, kw_only=True)
class RecordField(ValueField[Any]):
    """Any JSON that the engine keeps for itself. It reads as None when there is none."""

    shape: Shape = "record"
    privacy: Privacy = "private"
    writer: Writer = "rules"
    quiet: bool = True
    on_undo: OnUndo = "keep"

    def read(self, values: dict[str, Any]) -> Any:
        return values.get(self.path)


class GroupValues(Generic[Value]):
    """A sheet's values in one group, by id. An id that has no value reads as 0, false or empty, and is not listed."""

    __slots__ = ("_empty", "_prefix", "_values")

    def __init__(self, values: dict[str, Any], group: str, empty: Value) -> None:
        self._values = values
        self._prefix = f"{group}."
        self._empty = empty

    def __getitem__(self, item: str) -> Value:
        return self._values.get(self._prefix + item, self._empty)

    def __contains__(self, item: str) -> bool:
        return self._prefix + item in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __len__(self) -> int:
        return len(self.keys())

    def keys(self) -> list[str]:
        return [path.removeprefix(self._prefix) for path in self._values if path.startswith(self._prefix)]

    def values(self) -> list[Value]:
        return [self[item] for item in self]

    def items(self) -> list[tuple[str, Value]]:
        return [(item, self[item]) for item in self]


class Group(ValueField[GroupValues[Value]]):
    """A field for each id, stored as `PATH.ID`."""

    def at(self, item: str | int) -> str:
        """The path of one value: `Sheet.stats.at("luck")` is `stats.luck`."""
        return f"{self.path}.{item}"


@dataclass(frozen=True, kw_only=True)
class FlagGroup(Group[bool]):
    shape: Shape = "flag"

    def read(self, values: dict[str, Any]) -> GroupValues[bool]:
        return GroupValues(values, self.path, False)


@dataclass(frozen=True, kw_only=True)
class NumberGroup(Group[int]):
    on_undo: OnUndo = "subtract"

    def read(self, values: dict[str, Any]) -> GroupValues[int]:
        return GroupValues(values, self.path, 0)


@dataclass(frozen=True, kw_only=True)
class TextGroup(Group[str]):
    shape: Shape = "text"

    def read(self, values: dict[str, Any]) -> GroupValues[str]:
        return GroupValues(values, self.path, "")


@dataclass(frozen=True, kw_only=True)
class ObjectGroup(Group[Any]):
    """JSON of a known shape for each id, such as a weapon."""

    def read(self, values: dict[str, Any]) -> GroupValues[Any]:
        return GroupValues(values, self.path, None)


@dataclass(frozen=True, kw_only=True)
class RecordGroup(ObjectGroup):
    """What the engine keeps for itself, for each id."""

    shape: Shape = "record"
    privacy: Privacy = "private"
    writer: Writer = "rules"
    quiet: bool = True
    on_undo: OnUndo = "keep"
