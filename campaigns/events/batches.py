"""Going through many rows with short queries, so that no cursor, lock or connection is held in between."""

from collections.abc import Iterator
from typing import TypeVar

from django.db.models import Model, QuerySet

BATCH = 500
Row = TypeVar("Row", bound=Model)


def in_batches(rows: QuerySet[Row], order: str, size: int = BATCH) -> Iterator[Row]:
    """`order` is a column with no repeats, with a minus before it for the last row first."""
    column = order.removeprefix("-")
    beyond = f"{column}__lt" if order.startswith("-") else f"{column}__gt"
    rest = rows
    while True:
        batch = list(rest.order_by(order)[:size])
        yield from batch
        if len(batch) < size:
            return
        rest = rows.filter(**{beyond: getattr(batch[-1], column)})
