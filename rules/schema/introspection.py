"""The schema as plain data, from which forms, fault messages and the authors' reference are made."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from rules.schema.base import Part, Refers, Text
from rules.schema.book import Book
from rules.schema.cells import MAX_RESULTS, RESULTS, Cell
from rules.schema.effects import Effect

Key = tuple[str | int, ...]
Kind = Literal[
    "text", "number", "flag", "word", "choice", "cell", "reference", "part", "effect", "list", "row", "by_id"
]

_EFFECT_UNION = get_args(Effect)[0]
EFFECTS: dict[str, type[Part]] = {model.model_fields["do"].default: model for model in get_args(_EFFECT_UNION)}
"""Each effect's model, by its `do`."""
BOUNDS = {"ge": "least", "min_length": "least", "le": "most", "max_length": "most"}
"""Pydantic's name for a bound, and the field of `Shape` that holds it."""


@dataclass(frozen=True)
class Shape:
    """What a key can hold. A `row` is a list of fixed length, and `by_id` a section whose keys are ids."""

    kind: Kind
    optional: bool = False
    least: int | None = None
    most: int | None = None
    choices: tuple[Any, ...] = ()
    section: str = ""
    """For a reference: the dotted key of the section whose ids it holds."""
    model: type[Part] = Part
    inner: tuple["Shape", ...] = ()
    """A list's item; a section's key and item."""

    @property
    def item(self) -> "Shape":
        return self.inner[-1]

    @property
    def keys(self) -> "Shape":
        return self.inner[0]

    @property
    def referred(self) -> str:
        """The section whose ids this holds: as its value, its items or its keys."""
        return self.keys.section if self.inner else self.section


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
            name=name,
            shape=_shape(hints[name]),
            required=info.is_required(),
            default=None if info.is_required() else to_jsonable_python(info.default),
            description=" ".join((info.description or "").split()),
        )
        for name, info in model.model_fields.items()
    }


def settled(shape: Shape, value: Any) -> Shape:
    """The shape of this value. For an effect it depends on the value's `do`."""
    if shape.kind == "effect" and isinstance(value, dict) and str(value.get("do")) in EFFECTS:
        return Shape("part", model=EFFECTS[value["do"]])
    return shape


def key_of(dotted: str) -> Key:
    """The key that a dotted name stands for, in which a list's items are counted from 0."""
    return tuple(int(name) if _is_index(name) else name for name in dotted.split(".") if name)


def _is_index(name: str) -> bool:
    return name.isdecimal() and len(name) < 4


def children_of(value: dict[Any, Any] | list[Any] | tuple[Any, ...]) -> Iterable[tuple[str | int, Any]]:
    """A section's items with their ids, or a list's with their indexes."""
    return value.items() if isinstance(value, dict) else enumerate(value)


def is_within(key: Key, outer: Key) -> bool:
    """Whether a key is `outer` itself or lies inside it."""
    return key[: len(outer)] == outer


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
    """Every kind of section that a rulebook is made of, with repeats."""
    models: list[type[Part]] = []
    if shape.kind == "effect":
        models.extend(EFFECTS.values())
    elif shape.kind == "part":
        models.append(shape.model)
    for model in models:
        yield model
        for field in fields_of(model).values():
            yield from models_in(field.shape)
    for inner in shape.inner:
        yield from models_in(inner)


def _shape(annotation: Any) -> Shape:
    origin = get_origin(annotation)
    arguments = get_args(annotation)
    if annotation == Cell:
        return Shape("cell", most=MAX_RESULTS, choices=RESULTS)
    if origin is Annotated:
        return _marked(_shape(arguments[0]), arguments[1:])
    if origin in (Union, UnionType) and NoneType in arguments:
        return replace(_shape(arguments[0]), optional=True)
    if origin in (Union, UnionType):
        return Shape("effect")
    if origin is Literal:
        return Shape("choice", choices=arguments)
    if origin is dict:
        return Shape("by_id", inner=tuple(map(_shape, arguments)))
    if origin is tuple and arguments[-1] is Ellipsis:
        return Shape("list", inner=(_shape(arguments[0]),))
    if origin is tuple:
        return Shape("row", least=len(arguments), most=len(arguments), inner=(_shape(arguments[0]),))
    if annotation in PLAIN:
        return Shape(PLAIN[annotation])
    return Shape("part", model=annotation)


def _marked(shape: Shape, marks: tuple[Any, ...] | list[Any]) -> Shape:
    """The shape with what an `Annotated` adds to it: a reference or bounds."""
    for mark in marks:
        if isinstance(mark, Refers):
            shape = replace(shape, kind="reference", section=mark.section)
        elif isinstance(mark, FieldInfo):
            shape = _marked(shape, mark.metadata)
        else:
            bounds = {ours: getattr(mark, theirs) for theirs, ours in BOUNDS.items() if hasattr(mark, theirs)}
            shape = replace(shape, **bounds)
    return shape
