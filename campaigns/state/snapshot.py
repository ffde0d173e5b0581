"""A campaign at one moment: its sheets, seats and open decisions, unfiltered and never changed."""

from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock

from django.db import connection, transaction
from django.utils.functional import cached_property

from campaigns.errors import not_found
from campaigns.models import Campaign, Decision, Event, Seat
from library import store
from rules.schema.book import Book
from rules.state import TABLE, Sheet, World
from sheets.models import Sheet as SheetRow

SNAPSHOTS_CACHED = 500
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

# Plain SQL, because each worker asks after every write of another's, and the ORM would treble the cost.
SHEETS = """
    SELECT sheet.*, roster."key" FROM campaigns_roster roster JOIN sheets_sheet sheet ON sheet.id = roster.sheet_id
    WHERE roster.campaign_id = %s AND sheet.revision > %s ORDER BY roster.id
"""
SEATS = "SELECT * FROM campaigns_seat WHERE campaign_id = %s ORDER BY id"
DECISIONS = "SELECT * FROM campaigns_decision WHERE campaign_id = %s AND closed_by IS NULL ORDER BY id"
CAMPAIGN = "SELECT * FROM campaigns_campaign WHERE id = %s"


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
        return store.book_of(self.version)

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
        return [seat.key for seat in seats if seat and seat.plays]


_kept: OrderedDict[str, CampaignSnapshot] = OrderedDict()
_keeping = Lock()


def cache_snapshot(snapshot: CampaignSnapshot) -> None:
    with _keeping:
        if snapshot.id not in _kept or _kept[snapshot.id].seq <= snapshot.seq:
            _kept[snapshot.id] = snapshot
            _kept.move_to_end(snapshot.id)
        if len(_kept) > SNAPSHOTS_CACHED:
            _kept.popitem(last=False)


def cached_snapshot(campaign_id: str) -> CampaignSnapshot | None:
    """The last state that this process saw, with no query. Another worker may have gone past it."""
    return _kept.get(campaign_id)


def load_snapshot(campaign_id: str, lock: bool = False) -> CampaignSnapshot:
    """One query while the campaign's seq is the one last seen, and five otherwise."""
    before = cached_snapshot(campaign_id)
    seq = _seq_of(campaign_id, lock)
    if before and before.seq > seq:
        _forget(campaign_id)
    if (snapshot := cached_snapshot(campaign_id)) and snapshot.seq >= seq:
        return snapshot
    snapshot = _read(campaign_id, snapshot)
    if snapshot.seq != seq:
        # A write landed between the queries, so this room is of two moments. Under the lock none can.
        with transaction.atomic():
            return load_snapshot(campaign_id, lock=True)
    # A transaction that has saved a desk reads its own writes, and may yet be rolled back.
    if not connection.run_on_commit:
        cache_snapshot(snapshot)
    return snapshot


def _forget(campaign_id: str) -> None:
    """A restore has turned the campaign back, so its next events will take numbers that others had."""
    with _keeping:
        _kept.pop(campaign_id, None)


def _seq_of(campaign_id: str, lock: bool) -> int:
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    if "\0" not in campaign_id:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT seq FROM campaigns_campaign WHERE id = %s AND published{locking}", [campaign_id])
            if row := cursor.fetchone():
                return int(row[0])
    raise not_found()


def _read(campaign_id: str, older: CampaignSnapshot | None) -> CampaignSnapshot:
    """Of the sheets, only those that have changed since `older`. None ever leaves a roster."""
    world, rows = (dict(older.world), dict(older.rows)) if older else ({TABLE: Sheet(TABLE, "table", {})}, {})
    for row in SheetRow.objects.raw(SHEETS, [campaign_id, older.seq if older else -1]):
        world[row.key], rows[row.key] = row.as_state(row.key), (row.pk, row.revision)  # type: ignore[attr-defined]
    seats = {seat.key: seat for seat in Seat.objects.raw(SEATS, [campaign_id])}
    decisions = {decision.key: decision for decision in Decision.objects.raw(DECISIONS, [campaign_id])}
    for campaign in Campaign.objects.raw(CAMPAIGN, [campaign_id]):
        world[TABLE] = Sheet(TABLE, "table", campaign.table)
        return CampaignSnapshot(campaign_id, campaign.seq, world, rows, seats, decisions)
    raise not_found()
