"""A campaign at one moment: its sheets, seats and open decisions, unfiltered and never changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from threading import Lock
from typing import NamedTuple

from django.db import connection, transaction
from django.utils.functional import cached_property

from campaigns.errors import not_found
from campaigns.models import STILL_AWAITED, Campaign, Decision, Event, Roster, Seat
from campaigns.roles import Role
from campaigns.state import statements
from campaigns.state.contents import SheetContents, contents_of
from library import store
from rules.caching import SizedCache
from rules.schema.book import Book
from rules.state import TABLE, Sheet, World
from rules.words import fold

SNAPSHOT_BYTES_KEPT = 96_000_000
BYTES_A_CHARACTER = 8
"""In memory, for each character that a row takes when it is written out."""
SHORTEST_ROW = 500

_columns_of_seat = attrgetter(*(column.attname for column in Seat._meta.fields))
_columns_of_decision = attrgetter(*(column.attname for column in Decision._meta.fields))


class ListedSeat(NamedTuple):
    """What every reader knows of a seat."""

    key: str
    name: str
    plays: bool
    gm: bool
    away: bool


@dataclass(frozen=True, eq=False)
class CampaignSnapshot:
    id: str
    seq: int
    world: World
    rows: dict[str, tuple[int, int]]
    """Each sheet's row id and revision."""
    seats: dict[str, Seat]
    decisions: dict[str, Decision]
    latest: tuple[Event, ...] = ()
    """The events of the write that made it, if this process did."""
    awaiting: tuple[Event, ...] = ()
    """The posts whose turns are not all final, the oldest first."""
    sheets_length: int = 0
    """The sum of `length_of` its sheets, with the removed ones and without the table."""
    log_length: int = 0
    earlier_contents: Mapping[str, SheetContents] = field(default_factory=dict)
    """Those of the snapshot before, which spare reading the sheets that the two share."""

    @property
    def table(self) -> Sheet:
        return self.world[TABLE]

    @property
    def name(self) -> str:
        return self.table.name

    @property
    def version(self) -> str:
        return self.table.rulebook

    @property
    def book(self) -> Book:
        """It is not kept here, where it would outlive its place in the cache of rulebooks."""
        return store.book_of(self.version)

    @cached_property
    def sheet_contents(self) -> dict[str, SheetContents]:
        return contents_of(self.world, self.earlier_contents)

    @cached_property
    def hidden(self) -> frozenset[str]:
        return frozenset(key for key, contents in self.sheet_contents.items() if contents.is_secret)

    @cached_property
    def confided(self) -> dict[str, set[str]]:
        """By seat, the hidden sheets that are shown to it."""
        confided: dict[str, set[str]] = {}
        for key in self.hidden:
            for seat in self.world[key].confidants:
                confided.setdefault(seat, set()).add(key)
        return confided

    @cached_property
    def contents(self) -> tuple[object, ...]:
        """Everything but the log, in a form that compares by value."""
        seats = [_columns_of_seat(seat) for seat in self.seats.values()]
        decisions = [_columns_of_decision(decision) for decision in self.decisions.values()]
        turns = [(post.seq, post.turns) for post in self.awaiting]
        return self.world, seats, decisions, turns

    @cached_property
    def seat_names(self) -> dict[str, str]:
        """What each seat is shown as. Namesakes at the table are numbered in the order of joining: Anna, Anna (2)."""
        names = {key: seat.name for key, seat in self.seats.items()}
        taken: set[str] = set()
        for seat in self.seats.values():
            if seat.left:
                continue
            number = 1
            while fold(names[seat.key]) in taken:
                number += 1
                names[seat.key] = f"{seat.name} ({number})"
            taken.add(fold(names[seat.key]))
        return names

    @cached_property
    def listed_seats(self) -> tuple[ListedSeat, ...]:
        away = set(self.table.away)
        return tuple(
            ListedSeat(key, self.seat_names[key], seat.plays, seat.role == Role.GM, key in away)
            for key, seat in self.seats.items()
        )

    def seat_of(self, user_id: int | None) -> Seat | None:
        if not user_id:
            return None
        return next((seat for seat in self.seats.values() if seat.user_id == user_id and not seat.left), None)

    def keepers(self, sheet: Sheet) -> list[str]:
        """The seats that play a sheet: its owner's, and whoever it is lent to."""
        seats = (self.seats.get(sheet.owner), self.seats.get(sheet.deputy))
        return [seat.key for seat in seats if seat and seat.plays]

    def is_a_players(self, sheet: Sheet) -> bool:
        if sheet.author:
            return True
        return sheet.owner in self.seats and self.seats[sheet.owner].role != Role.GM


def length_of(sheet: Sheet | None) -> int:
    """In characters. Even an empty sheet takes room."""
    return max(len(repr(sheet.values)), SHORTEST_ROW) if sheet else 0


def _size_of(snapshot: CampaignSnapshot) -> int:
    """An estimate in bytes. Each write makes one, so it reads no sheet."""
    rows: list[Event | Decision] = [*snapshot.latest, *snapshot.awaiting, *snapshot.decisions.values()]
    length = snapshot.sheets_length + length_of(snapshot.table) + sum(row.length for row in rows)
    return BYTES_A_CHARACTER * (length + SHORTEST_ROW * (len(rows) + len(snapshot.seats)))


_cache: SizedCache[str, CampaignSnapshot] = SizedCache(SNAPSHOT_BYTES_KEPT)
_cache_lock = Lock()


def cache_snapshot(snapshot: CampaignSnapshot) -> None:
    with _cache_lock:
        cached = _cache.get(snapshot.id)
        if not cached or cached.seq <= snapshot.seq:
            _cache.put(snapshot.id, snapshot, _size_of(snapshot))


def cached_snapshot(campaign_id: str) -> CampaignSnapshot | None:
    """The last state that this process saw, with no query. Another worker may have gone past it."""
    return _cache.get(campaign_id)


def load_snapshot(campaign_id: str, lock: bool = False) -> CampaignSnapshot:
    """One query while the campaign's seq is the one last seen, and six otherwise."""
    cached_before = cached_snapshot(campaign_id)
    seq = _stored_seq(campaign_id, lock)
    if cached_before and cached_before.seq > seq:
        # A restore has turned the campaign back, so its next events will reuse numbers.
        _cache.discard(campaign_id)
    cached = cached_snapshot(campaign_id)
    if cached and cached.seq >= seq:
        return cached
    snapshot = _read(campaign_id, cached)
    if snapshot.seq != seq:
        # A write landed between the queries, so this snapshot mixes two moments. Under the lock none can.
        with transaction.atomic():
            return load_snapshot(campaign_id, lock=True)
    # A transaction that has saved a unit of work reads its own writes, and may yet be rolled back.
    if not connection.run_on_commit:
        cache_snapshot(snapshot)
    return snapshot


def _stored_seq(campaign_id: str, lock: bool) -> int:
    # PostgreSQL raises on a NUL instead of finding nothing.
    if "\0" in campaign_id:
        raise not_found()
    seq = statements.stored_seq(campaign_id, lock)
    if seq is None:
        raise not_found()
    return seq


def _read(campaign_id: str, older: CampaignSnapshot | None) -> CampaignSnapshot:
    """It reads only the sheets that have changed since `older`. No sheet ever leaves a roster."""
    world = {TABLE: Sheet(TABLE, "table")}
    rows = {}
    roster = Roster.objects.filter(campaign=campaign_id).select_related("sheet")
    sheets_length = older.sheets_length if older else 0
    if older:
        world.update(older.world)
        rows.update(older.rows)
        roster = roster.filter(sheet__revision__gt=older.seq)
    for entry in roster:
        sheet = entry.sheet.as_state(entry.key)
        sheets_length += length_of(sheet) - length_of(world.get(entry.key))
        world[entry.key] = sheet
        rows[entry.key] = (entry.sheet.pk, entry.sheet.revision)
    seats = {seat.key: seat for seat in Seat.objects.filter(campaign=campaign_id)}
    decisions = {decision.key: decision for decision in Decision.objects.filter(campaign=campaign_id, closed_by=None)}
    awaiting = Event.objects.filter(campaign=campaign_id, awaited_until=STILL_AWAITED).order_by()
    oldest_first = tuple(sorted(awaiting, key=lambda post: post.seq))
    # Read last, so that its seq shows whether a write came in between.
    campaign = Campaign.objects.filter(id=campaign_id).first()
    if not campaign:
        raise not_found()
    world[TABLE] = Sheet(TABLE, "table", campaign.table)
    return CampaignSnapshot(
        campaign_id,
        campaign.seq,
        world,
        rows,
        seats,
        decisions,
        awaiting=oldest_first,
        sheets_length=sheets_length,
        log_length=campaign.log_length,
        earlier_contents=older.sheet_contents if older else {},
    )
