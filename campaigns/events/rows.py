"""The unfiltered rows that a room opens with. It is plain SQL, which runs in less time than the ORM takes to build it.

Each statement has one bound on either side of `seq`. Given two, SQLite seeks by one and scans the log up to the other.
"""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db import connection

from campaigns import event_kinds
from campaigns.event_kinds import names_where
from campaigns.models import Event

ROWS_AT_A_TIME = 100
CHANGES_LOOKED_THROUGH = 500

COLUMNS = ", ".join(f'"{field.column}"' for field in Event._meta.fields if field.name != "folded")
POSTS = "has_post AND withdrawn_by IS NULL"
ROLLS = f"has_roll AND kind <> '{event_kinds.CORRECTION.name}'"
IN_SPAN = "campaign_id = %s AND seq > %s AND seq <= %s"
OF_OTHERS = "undone_by IS NULL AND seat <> %s"


class Span(NamedTuple):
    """A stretch of a campaign's log."""

    campaign_id: str
    after: int
    last: int


class Envelope(NamedTuple):
    """Who wrote an event, as whom and to whom."""

    seq: int
    writer: str
    actor: str
    secret: bool
    to: list[str]


def cards(span: Span, is_talk: bool, newest_first: bool, most: int) -> Iterator[Event]:
    """Those of the talk, or else all the others. A row becomes an event only when it is reached."""
    cardless = names_where(lambda kind: not kind.has_card)
    in_stream = "stream = 'talk'" if is_talk else "stream <> 'talk'"
    statement = f"""
        SELECT {COLUMNS} FROM campaigns_event
        WHERE {IN_SPAN} AND {in_stream} AND kind NOT IN ({", ".join("%s" for _kind in cardless)})
        ORDER BY seq {"DESC" if newest_first else "ASC"} LIMIT %s
    """
    return Event.objects.raw(statement, [*span, *cardless, most]).iterator()


def envelopes(span: Span, reader: str, stream: str, condition: str) -> Iterator[Envelope]:
    """Of others' `POSTS` or `ROLLS`, the oldest first."""
    statement = f"""
        SELECT seq, seat, actor, secret, "to" FROM campaigns_event
        WHERE {IN_SPAN} AND {OF_OTHERS} AND stream = %s AND {condition} ORDER BY seq LIMIT %s
    """
    while True:
        with connection.cursor() as cursor:
            cursor.execute(statement, [*span, reader, stream, ROWS_AT_A_TIME])
            rows = cursor.fetchall()
        for seq, writer, actor, secret, to in rows:
            yield Envelope(seq, writer, actor, secret, json.loads(to) if secret else [])
        if len(rows) < ROWS_AT_A_TIME:
            return
        span = span._replace(after=seq)


def calling(span: Span, seat_key: str, at_a_time: int) -> Iterator[Event]:
    """The posts and edits that call the seat by name, the newest first."""
    statement = f"""
        SELECT {COLUMNS} FROM campaigns_event
        WHERE {IN_SPAN} AND called IS NOT NULL AND {_lists("called")} ORDER BY seq DESC LIMIT %s
    """
    while True:
        events = list(Event.objects.raw(statement, [*span, _pattern(seat_key), at_a_time]))
        yield from events
        if len(events) < at_a_time:
            return
        span = span._replace(last=events[-1].seq - 1)


def changing(span: Span, reader: str, sheet_keys: Sequence[str], most: int) -> list[Event]:
    """Others' changes that concern these sheets, the newest first. No index finds them, so it looks only so far."""
    on_a_sheet = " OR ".join(_lists("sheets") for _key in sheet_keys)
    statement = f"""
        SELECT {COLUMNS} FROM campaigns_event
        WHERE id IN (SELECT id FROM campaigns_event WHERE {IN_SPAN} AND has_change ORDER BY seq DESC LIMIT %s)
        AND {OF_OTHERS} AND ({on_a_sheet}) ORDER BY seq DESC LIMIT %s
    """
    parameters = [*span, CHANGES_LOOKED_THROUGH, reader, *map(_pattern, sheet_keys), most]
    return list(Event.objects.raw(statement, parameters))


def _lists(column: str) -> str:
    """The condition that a column of keys between spaces holds a `_pattern`."""
    return rf"{column} LIKE %s ESCAPE '\'"


def _pattern(key: str) -> str:
    return f"% {connection.ops.prep_for_like_query(key)} %"
