"""A campaign at one moment: its sheets, seats and open decisions, unfiltered and never changed."""

from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock

from django.db import connection, transaction
from django.utils.functional import cached_property

from campaigns.live.regions import forget_renderings
from campaigns.models import Campaign, Decision, Event, Roster, Seat
from campaigns.refusals import not_found
from library import shelf
from rules.schema.book import Book
from rules.state import TABLE, Sheet, World

ROOMS_KEPT = 500
# What one sheet's card shows of the others.
SHARED_PATHS = (
    "name",
    "hidden",
    "removed",
    "owner",
    "deputy",
    "enemy",
    "shown",
    "npc",
    "status",
    "holding",
    "unit",
    "ride",
)


@dataclass(frozen=True, eq=False)
class Room:
    id: str
    seq: int
    world: World
    rows: dict[str, tuple[int, int]]
    """Each sheet's row id and revision."""
    seats: dict[str, Seat]
    decisions: dict[str, Decision]
    latest: tuple[Event, ...] = ()
    """The events of the write that made it, if this process did."""

    @property
    def table(self) -> Sheet:
        return self.world[TABLE]

    @property
    def name(self) -> str:
        return self.table.text("name")

    @property
    def version(self) -> str:
        return self.table.text("rulebook")

    @cached_property
    def book(self) -> Book:
        return shelf.book_of(self.version)

    @cached_property
    def hidden(self) -> frozenset[str]:
        return frozenset(key for key, sheet in self.world.items() if sheet.has("hidden"))

    @cached_property
    def outline(self) -> int:
        """Changes when a sheet or seat comes, goes, or changes in a way that others' cards show."""
        sheets = tuple((key, *map(sheet.values.get, SHARED_PATHS)) for key, sheet in self.world.items())
        seats = tuple((seat.key, seat.name, seat.role, seat.left, seat.user_id) for seat in self.seats.values())
        return hash((self.id, self.version, sheets, seats, tuple(self.table.under("away"))))

    @cached_property
    def contents(self) -> int:
        """Changes with everything but the log, so that a roll or a word that changes nothing else redraws nothing."""
        decisions = tuple((decision.key, decision.seat) for decision in self.decisions.values())
        return hash((self.outline, tuple(self.rows.values()), repr(self.table.values), decisions))

    def seat_of(self, user_id: int | None) -> Seat | None:
        return next((s for s in self.seats.values() if user_id and s.user_id == user_id and not s.left), None)

    def keepers(self, sheet: Sheet) -> list[str]:
        """The seats that play a sheet: its owner's, and whoever it is lent to."""
        seats = (self.seats.get(sheet.text(path)) for path in ("owner", "deputy"))
        return [seat.key for seat in seats if seat and not seat.left and seat.role != "spectator"]


_kept: OrderedDict[str, Room] = OrderedDict()
_keeping = Lock()


def keep(room: Room) -> None:
    with _keeping:
        if room.id not in _kept or _kept[room.id].seq <= room.seq:
            _kept[room.id] = room
            _kept.move_to_end(room.id)
        if len(_kept) > ROOMS_KEPT:
            _kept.popitem(last=False)


def kept(campaign_id: str) -> Room | None:
    """The last state that this process saw, with no query. Another worker may have gone past it."""
    return _kept.get(campaign_id)


def load_room(campaign_id: str, lock: bool = False) -> Room:
    """One query while the campaign's seq is the one last seen, and five or six otherwise."""
    before = kept(campaign_id)
    seq = _seq_of(campaign_id, lock)
    if before and before.seq > seq:
        _forget(campaign_id)
    if (room := kept(campaign_id)) and room.seq == seq:
        return room
    room = _read(campaign_id)
    # A write that lands between those queries leaves a room of two moments. Under the lock none can.
    if not lock and _seq_of(campaign_id, lock=False) != room.seq:
        with transaction.atomic():
            return load_room(campaign_id, lock=True)
    # A transaction that has saved a desk reads its own writes, and may yet be rolled back.
    if not connection.run_on_commit:
        keep(room)
    return room


def _forget(campaign_id: str) -> None:
    """A restore has turned the campaign back, so its next events will take numbers that others had."""
    with _keeping:
        _kept.pop(campaign_id, None)
    forget_renderings()


def _seq_of(campaign_id: str, lock: bool) -> int:
    """Every request asks this, and building the query in the ORM takes ten times as long as running it."""
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    if "\0" not in campaign_id:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT seq FROM campaigns_campaign WHERE id = %s AND published{locking}", [campaign_id])
            if row := cursor.fetchone():
                return int(row[0])
    raise not_found()


def _read(campaign_id: str) -> Room:
    if not (found := Campaign.objects.filter(id=campaign_id).values_list("seq", "table").first()):
        raise not_found()
    seq, table = found
    roster = list(Roster.objects.filter(campaign=campaign_id).select_related("sheet"))
    return Room(
        id=campaign_id,
        seq=seq,
        world={TABLE: Sheet(TABLE, "table", table)} | {row.key: row.sheet.as_state(row.key) for row in roster},
        rows={row.key: (row.sheet_id, row.sheet.revision) for row in roster},
        seats={seat.key: seat for seat in Seat.objects.filter(campaign=campaign_id)},
        decisions={d.key: d for d in Decision.objects.filter(campaign=campaign_id, closed_by=None)},
    )
