"""A campaign at one moment: its sheets, seats and open decisions, unfiltered and never changed."""

from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property
from threading import Lock

from campaigns.models import Campaign, Decision, Event, Roster, Seat
from campaigns.refusals import not_found
from library import shelf
from rules.schema.book import Book
from rules.state import TABLE, Sheet, World

ROOMS_KEPT = 500
# What one sheet's card shows of the others.
SHARED_PATHS = ("name", "hidden", "removed", "owner", "deputy", "enemy", "shown", "npc", "status", "holding")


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
    """One query while the campaign's seq is the one last seen, and four otherwise."""
    campaigns = Campaign.objects.select_for_update() if lock else Campaign.objects
    found = (
        campaigns.filter(id=campaign_id, published=True).values_list("seq", "table") if "\0" not in campaign_id else ()
    )
    for seq, table in found:
        if (room := kept(campaign_id)) and room.seq == seq:
            return room
        # A write that lands between these queries raises the seq, so a mixed room is never used twice.
        room = _read(campaign_id, seq, table)
        keep(room)
        return room
    raise not_found()


def _read(campaign_id: str, seq: int, table: dict[str, object]) -> Room:
    roster = list(Roster.objects.filter(campaign=campaign_id).select_related("sheet"))
    return Room(
        id=campaign_id,
        seq=seq,
        world={TABLE: Sheet(TABLE, "table", table)} | {row.key: row.sheet.as_state(row.key) for row in roster},
        rows={row.key: (row.sheet_id, row.sheet.revision) for row in roster},
        seats={seat.key: seat for seat in Seat.objects.filter(campaign=campaign_id)},
        decisions={d.key: d for d in Decision.objects.filter(campaign=campaign_id, closed_by=None)},
    )
