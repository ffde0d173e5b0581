"""A cell of the fire table: what one face of a damage die does. It is a result, or a list of them."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, TypeAdapter

Result = Literal["none", "stress", "wound", "critical"]
RESULTS: tuple[Result, ...] = get_args(Result)
"""From the mildest to the worst."""
MAX_RESULTS = 3

_RESULT: TypeAdapter[Result] = TypeAdapter(Result)
_LIST: TypeAdapter[list[Any]] = TypeAdapter(Annotated[list[Any], Field(min_length=1, max_length=MAX_RESULTS)])


def cell_of(results: Iterable[Result]) -> Result | tuple[Result, ...]:
    """The one way to write these results: the worst first, and a single one with no list."""
    harms = sorted((result for result in results if result != "none"), key=RESULTS.index, reverse=True)
    if len(harms) > 1:
        return tuple(harms)
    return harms[0] if harms else "none"


def _read_cell(value: Any) -> Any:
    """A fault is reported once, at the cell, and not for each of the two ways to write one."""
    items = _LIST.validate_python(value) if isinstance(value, list | tuple) else [value]
    return cell_of([_RESULT.validate_python(item) for item in items])


Cell = Annotated[Result | tuple[Result, ...], BeforeValidator(_read_cell)]


def results_in(cell: Cell) -> tuple[Result, ...]:
    return (cell,) if isinstance(cell, str) else tuple(cell)


def worst_in(cell: Cell) -> Result:
    return results_in(cell)[0]
