"""Going through many rows with short queries, so that no cursor, lock or connection is held in between."""

from collections.abc import Iterator
from itertools import accumulate
from typing import TypeVar

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast, Length

from campaigns.models import Decision, Event

BATCH = 500
BATCH_LENGTH = 1_000_000
"""In characters of JSON. One row can hold thousands of times more than another."""
Row = TypeVar("Row", Event, Decision)


def in_batches(rows: QuerySet[Row], order: str, size: int = BATCH) -> Iterator[Row]:
    """`order` is a column with no repeats, with a minus before it for the last row first."""
    column = order.removeprefix("-")
    beyond = f"{column}__lt" if order.startswith("-") else f"{column}__gt"
    length = Length(Cast("entries" if rows.model is Event else "thread", TextField()))
    rows = rows.order_by(order)
    rest = rows
    # Given the conditions again, SQLite would seek by them and not by the ids, and read the whole log for each batch.
    by_id = rows.model.objects.order_by(order)
    if rows.model is Event:
        by_id = by_id.defer("folded")
    while measured := list(rest.values_list("id", column, length)[:size]):
        totals = accumulate(row_length for _id, _place, row_length in measured)
        count = max(sum(total <= BATCH_LENGTH for total in totals), 1)
        ids, places, _lengths = zip(*measured[:count], strict=True)
        yield from list(by_id.filter(id__in=ids))
        if count == len(measured) < size:
            return
        rest = rows.filter(**{beyond: places[-1]})
