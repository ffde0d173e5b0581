"""The schema as plain data, from which forms, fault messages and the authors' reference are made."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from rules.schema.base import Part, Refers, Text
from rules.schema.book import Book
from rules.schema.effects import Effect

Key = tuple[str | int, ...]
Kind = Literal["text", "number", "flag", "word", "choice", "reference", "part", "effect", "list", "row", "table"]

EFFECTS: dict[str, type[Part]] = {model.model_fields["do"].default: model for model in get_args(get_args(Effect)[0])}
BOUNDS = {"ge": "least", "min_length": "least", "le": "most", "max_length": "most"}


@dataclass(frozen=True)
class Shape:
    """What a key can hold. A `row` is a list of fixed length."""

    kind: Kind
    optional: bool = False
    least: int | None = None
    most: int | None = None
    choices: tuple[Any, ...] = ()
    table: str = ""
    """For a reference: the dotted key of the table whose ids it holds."""
    model: type[Part] = Part
    inner: tuple["Shape", ...] = ()
    """A list's item; a table's key and item."""

    @property
    def item(self) -> "Shape":
        return self.inner[-1]

    @property
    def keys(self) -> "Shape":
        return self.inner[0]

    @property
    def referred(self) -> str:
        """The table whose ids this holds: as its value, its items or its keys."""
        return self.keys.table if self.inner else self.table


@dataclass(frozen=True)
class Field:
    name: str
    shape: Shape
    required: bool
    default: Any
    description: str


BOOK = Shape("part", model=Book)
PLAIN: dict[object, Kind] = {Text: "text", int: "number", bool: "flag", str: "word"}


@cache
def fields_of(model: type[Part]) -> dict[str, Field]:
    hints = get_type_hints(model, include_extras=True)
    return {
        name: Field(
            name,
            _shape(hints[name]),
            info.is_required(),
            None if info.is_required() else to_jsonable_python(info.default),
            " ".join((info.description or "").split()),
        )
        for name, info in model.model_fields.items()
    }


def settled(shape: Shape, value: Any) -> Shape:
    """An effect's shape is known only from its `do`."""
    if shape.kind == "effect" and isinstance(value, dict) and str(value.get("do")) in EFFECTS:
        return Shape("part", model=EFFECTS[value["do"]])
    return shape


def key_of(dotted: str) -> Key:
    """The key that a dotted name stands for, in which a list's items are counted from 0."""
    return tuple(int(name) if name.isdecimal() and len(name) < 4 else name for name in dotted.split(".") if name)


def shape_at(key: Key, data: Any = None) -> Shape | None:
    """What this key of a rulebook can hold, or None if there can be no such key."""
    shape = BOOK
    for name in key:
        data = value_at(data, (name,))
        if shape.kind == "part" and name in fields_of(shape.model):
            shape = fields_of(shape.model)[str(name)].shape
        elif shape.inner:
            shape = settled(shape.item, data)
        else:
            return None
    return shape


def value_at(data: Any, key: Key) -> Any:
    """What plain data holds at a key, or None."""
    for name in key:
        if isinstance(data, dict):
            data = data.get(name)
        elif isinstance(data, list) and isinstance(name, int) and name < len(data):
            data = data[name]
        else:
            return None
    return data


def models_in(shape: Shape = BOOK) -> Iterator[type[Part]]:
    """Every kind of table that a rulebook is made of, with repeats."""
    for model in EFFECTS.values() if shape.kind == "effect" else [shape.model] if shape.kind == "part" else []:
        yield model
        for field in fields_of(model).values():
            yield from models_in(field.shape)
    for inner in shape.inner:
        yield from models_in(inner)


def _shape(annotation: Any) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _marked(_shape(arguments[0]), arguments[1:])
    if origin in (Union, UnionType):
        return replace(_shape(arguments[0]), optional=True) if NoneType in arguments else Shape("effect")
    if origin is Literal:
        return Shape("choice", choices=arguments)
    if origin is dict:
        return Shape("table", inner=tuple(map(_shape, arguments)))
    if origin is tuple and arguments[-1] is Ellipsis:
        return Shape("list", inner=(_shape(arguments[0]),))
    if origin is tuple:
        return Shape("row", least=len(arguments), most=len(arguments), inner=(_shape(arguments[0]),))
    return Shape(PLAIN[annotation]) if annotation in PLAIN else Shape("part", model=annotation)


def _marked(shape: Shape, marks: tuple[Any, ...] | list[Any]) -> Shape:
    for mark in marks:
        if isinstance(mark, Refers):
            shape = replace(shape, kind="reference", table=mark.table)
        elif isinstance(mark, FieldInfo):
            shape = _marked(shape, mark.metadata)
        else:
            bounds = {ours: getattr(mark, theirs) for theirs, ours in BOUNDS.items() if hasattr(mark, theirs)}
            shape = replace(shape, **bounds)
    return shape
