"""Importing a campaign. It is stored in short batches as a draft that nobody can open, then published or deleted."""

from collections.abc import Iterator
from datetime import timedelta
from typing import IO, NamedTuple

from django.utils import timezone

from accounts import lanes
from accounts.models import User
from campaigns import event_kinds
from campaigns.actions.idempotency import WriteRequest, once, writing
from campaigns.actions.pictures import portrait_row
from campaigns.actions.quotas import check_imported_sheets, check_room_for_campaign, text_length
from campaigns.actions.read_markers import start_reading_at
from campaigns.archive.attachments import check_portraits, load_rulebooks, portrait_jpeg, read_picture
from campaigns.archive.faults import fault, missing, repeated, unknown
from campaigns.archive.history import HistoryReader
from campaigns.archive.jsonfile import pieces
from campaigns.archive.reading import read_file
from campaigns.archive.records import CAMPAIGN_FORMAT, CampaignFile
from campaigns.archive.sheet_values import ValueChecker
from campaigns.archive.texts import with_tidy_texts
from campaigns.errors import limit
from campaigns.events.reveals import standing_reveals
from campaigns.events.revisions import REVISION_MARKS, families_of, mark_revisions
from campaigns.events.turns import work_out_turns
from campaigns.models import Campaign, Decision, Event, Picture, Roster, Seat
from campaigns.roles import Role
from library import store
from rules import state
from rules.loading import BadBook, shipped
from rules.state import TABLE
from sheets.models import Sheet

BATCH = 100
DELETE_BATCH = 500
IMPORTS_A_MINUTE = 30
ABANDONED_AFTER = timedelta(hours=6)

Row = Event | Decision | Picture


class Progress(NamedTuple):
    """Counted in events, decisions and pictures."""

    stored: int
    total: int


@lanes.importing
def import_campaign(request: WriteRequest, file: IO[bytes]) -> str:
    """Returns the new campaign's id. The importer is its GM, and the other seats wait to be handed over."""
    limit("import", request.user.pk, IMPORTS_A_MINUTE)
    _delete_abandoned_drafts()
    archive, total = read_file(file, CampaignFile, CAMPAIGN_FORMAT)
    history = _check_all_but_history(archive)
    with writing():
        draft = Campaign.objects.create(published=False, table={"importer": request.user.pk, "total": total})
    try:
        _fill(draft, _batches(file, history))
        _store_rulebooks(archive, request.user)
        _store_portraits(draft, archive)
        _store_sheets(draft, archive)
        return str(once(request, lambda: _publish(draft, archive, request.user)))
    finally:
        # It is still a draft after a fault, and when the request repeats one that has been carried out.
        _delete_draft(draft.id)


def progress_of(user: User) -> Progress | None:
    """Of this user's newest import that is still running."""
    for draft in Campaign.objects.filter(published=False).order_by("-created"):
        if draft.table.get("importer") == user.pk:
            return Progress(stored=draft.seq, total=draft.table["total"])
    return None


def _check_all_but_history(archive: CampaignFile) -> HistoryReader:
    """Tidies the sheets' texts too. Returns the reader that checks the events and decisions."""
    books = load_rulebooks(archive.rulebooks)
    check_portraits(archive.portraits)
    _check_keys_are_unique(archive)
    version = archive.table.get("rulebook")
    if not version:
        raise missing((TABLE, "rulebook"))
    if not isinstance(version, str) or version not in books:
        raise unknown((TABLE, "rulebook"), version)

    archive.table = with_tidy_texts(books[version], "table", archive.table)
    world = {TABLE: state.Sheet(TABLE, "table", archive.table)}
    for record in archive.sheets:
        record.values = with_tidy_texts(books[version], record.kind, record.values)
        world[record.key] = state.Sheet(record.key, record.kind, record.values)
    check_imported_sheets([sheet for key, sheet in world.items() if key != TABLE])
    checker = ValueChecker(
        books=books,
        kinds={key: sheet.kind for key, sheet in world.items()},
        seats={seat.key for seat in archive.seats},
    )
    checker.check_sheet(world[TABLE], version, (TABLE,))
    for index, record in enumerate(archive.sheets):
        checker.check_sheet(world[record.key], version, ("sheets", index, "values"))
    return HistoryReader(checker, world, archive.seq)


def _check_keys_are_unique(archive: CampaignFile) -> None:
    """A seat and a sheet may not share a key either."""
    keys_by_list = {
        "seats": [seat.key for seat in archive.seats],
        "sheets": [sheet.key for sheet in archive.sheets],
    }
    taken = {TABLE}
    for list_name, keys in keys_by_list.items():
        for index, key in enumerate(keys):
            if key in taken:
                raise repeated((list_name, index, "key"))
            taken.add(key)


def _rows(file: IO[bytes], history: HistoryReader) -> Iterator[Row]:
    picture_ids: set[str] = set()
    for place, value in pieces(file):
        match place:
            case ("events", _index):
                yield history.read_event(value, place)
            case ("decisions", _index):
                yield history.read_decision(value, place)
            case ("pictures", _index):
                yield read_picture(value, place, picture_ids)


def _batches(file: IO[bytes], history: HistoryReader) -> Iterator[list[Row]]:
    """A batch also ends when more of the file is read, so that even a batch of huge events is quick to store."""
    batch: list[Row] = []
    bytes_read = 0
    for row in _rows(file, history):
        if batch and (len(batch) == BATCH or file.tell() != bytes_read):
            yield batch
            batch = []
        batch.append(row)
        bytes_read = file.tell()
    if batch:
        yield batch


def _fill(draft: Campaign, batches: Iterator[list[Row]]) -> None:
    """Rows are read and checked outside the lock. A draft's `seq` is the number of rows stored so far."""
    for batch in batches:
        for row in batch:
            row.campaign = draft
        draft.seq += len(batch)
        draft.log_length += text_length(row for row in batch if isinstance(row, Event))
        with writing():
            Event.objects.bulk_create(row for row in batch if isinstance(row, Event))
            Decision.objects.bulk_create(row for row in batch if isinstance(row, Decision))
            Picture.objects.bulk_create(row for row in batch if isinstance(row, Picture))
            draft.save(update_fields=["seq", "log_length"])
        lanes.release_connection()


def _store_rulebooks(archive: CampaignFile, importer: User) -> None:
    """If the import fails after this, the clean-up removes them."""
    for index, version in enumerate(archive.rulebooks):
        try:
            store.save_version(version.source, importer)
        except BadBook as error:
            raise fault(("rulebooks", index), store.sentences(error)[0]) from None


def _store_portraits(draft: Campaign, archive: CampaignFile) -> None:
    for record in archive.portraits:
        with writing():
            Picture.objects.bulk_create([portrait_row(draft.id, portrait_jpeg(record))], ignore_conflicts=True)


def _publish(draft: Campaign, archive: CampaignFile, importer: User) -> str:
    check_room_for_campaign(importer)
    Seat.objects.bulk_create(_seats(draft, archive, importer))
    start_reading_at(draft.seats.all(), archive.seq)
    _mark_revealed(draft)
    _mark_revised(draft)
    work_out_turns(draft.id, archive.seq)
    # The id of a user's rulebook would open that rulebook to the importer.
    rulebook = archive.rulebook if archive.rulebook in shipped() else ""
    Campaign.objects.filter(id=draft.id).update(
        published=True,
        table=archive.table,
        seq=archive.seq,
        created=archive.created,
        rulebook=rulebook,
    )
    return draft.id


def _mark_revealed(draft: Campaign) -> None:
    """An archive holds the reveals, and not the marks that they leave on the originals."""
    reveals = draft.events.filter(kind=event_kinds.REVEAL.name).only("seq", "kind", "data", "undone_by", "campaign")
    for seq, reveal in standing_reveals(reveals).items():
        draft.events.filter(seq=seq).update(revealed_by=reveal.seq)


def _mark_revised(draft: Campaign) -> None:
    """Nor does it hold the marks that edits and withdrawals leave."""
    events = draft.events.defer("folded")
    revised = {seq for seq in events.exclude(revises=None).values_list("revises", flat=True) if seq}
    for family in families_of(events, revised):
        Event.objects.bulk_update(mark_revisions(family), REVISION_MARKS, batch_size=BATCH)


def _store_sheets(draft: Campaign, archive: CampaignFile) -> None:
    for start in range(0, len(archive.sheets), BATCH):
        records = archive.sheets[start : start + BATCH]
        rows = {record.key: Sheet(kind=record.kind, values=record.values, revision=archive.seq) for record in records}
        with writing():
            Sheet.objects.bulk_create(rows.values())
            Roster.objects.bulk_create(Roster(campaign=draft, key=key, sheet=row) for key, row in rows.items())


def _seats(draft: Campaign, archive: CampaignFile, importer: User) -> list[Seat]:
    """The importer takes a GM's seat under its old name, so that the copy is the same as the original."""
    seats = [Seat(campaign=draft, **record.model_dump()) for record in archive.seats]
    gm_seats = {seat.key: seat for seat in seats if seat.role == Role.GM and not seat.left}
    if gm_seats:
        first_gm_seat = next(iter(gm_seats.values()))
        own_seat = gm_seats.get(archive.exported_by, first_gm_seat)
        own_seat.user = importer
    else:
        seats.append(Seat(campaign=draft, user=importer, name=importer.display_name, role=Role.GM))
    return seats


def _delete_abandoned_drafts() -> None:
    """A server that was stopped in the middle of an import has left its draft behind."""
    stale = Campaign.objects.filter(published=False, created__lt=timezone.now() - ABANDONED_AFTER)
    for campaign_id in list(stale.values_list("id", flat=True)):
        _delete_draft(campaign_id)


def _delete_draft(campaign_id: str) -> None:
    """In short batches, so that other writers can take the lock in between."""
    draft = Campaign.objects.filter(id=campaign_id, published=False).first()
    if not draft:
        return
    for rows in (draft.events, draft.decisions):
        while ids := list(rows.order_by().values_list("id", flat=True)[:DELETE_BATCH]):
            with writing():
                rows.model.objects.filter(id__in=ids).delete()
    with writing():
        Sheet.objects.filter(roster__campaign=draft).delete()
        draft.delete()
