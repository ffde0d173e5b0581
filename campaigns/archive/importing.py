"""Importing a campaign: short batches into a campaign that nobody can open, which is then published or deleted."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby
from typing import IO

from django.conf import settings
from django.db import connection
from django.utils import timezone

from accounts.models import User
from campaigns.actions.idempotency import WriteRequest, once, writing
from campaigns.actions.portraits import keep_portrait
from campaigns.archive import records
from campaigns.archive.contents import Contents, books_in, check_portraits, check_unique
from campaigns.archive.faults import missing, unknown
from campaigns.archive.history import History
from campaigns.archive.jsonfile import pieces
from campaigns.archive.records import CampaignFile
from campaigns.errors import limit
from campaigns.models import Campaign, Decision, Event, Role, Roster, Seat
from library import store
from rules import state
from rules.loading import shipped
from rules.state import TABLE
from sheets.models import Sheet

BATCH = 100
IMPORTS_A_MINUTE = 30
ABANDONED_AFTER = timedelta(hours=6)


def import_campaign(request: WriteRequest, file: IO[bytes]) -> str:
    """Returns the new campaign's id. The importer is its GM, and the other seats wait to be handed over."""
    limit("import", request.user.pk, IMPORTS_A_MINUTE)
    _sweep()
    archive, total = records.read(file, CampaignFile, records.CAMPAIGN)
    history = _checked(archive)
    with writing():
        draft = Campaign.objects.create(published=False, table={"importer": request.user.pk, "total": total})
    try:
        _fill(draft, _batches(file, history))
        return str(once(request, lambda: _publish(draft, archive, request.user)))
    finally:
        # After a fault, and also after a repeat of a request that has been carried out already.
        _discard(draft.id)


def progress_of(user: User) -> tuple[int, int] | None:
    """How many events and decisions this user's import has stored, and of how many."""
    drafts = Campaign.objects.filter(published=False, table__importer=user.pk)
    draft = drafts.order_by("created").last()
    return (draft.seq, draft.table["total"]) if draft else None


def _checked(archive: CampaignFile) -> History:
    books = books_in(archive.rulebooks)
    check_portraits(archive.portraits)
    seat_keys = [(("seats", index, "key"), seat.key) for index, seat in enumerate(archive.seats)]
    sheet_keys = [(("sheets", index, "key"), sheet.key) for index, sheet in enumerate(archive.sheets)]
    check_unique([((TABLE,), TABLE), *seat_keys, *sheet_keys])
    version = archive.table.get("rulebook")
    if not isinstance(version, str) or version not in books:
        raise unknown((TABLE, "rulebook"), version) if version else missing((TABLE, "rulebook"))
    sheets = [state.Sheet(record.key, record.kind, record.values) for record in archive.sheets]
    world = {sheet.key: sheet for sheet in (state.Sheet(TABLE, "table", archive.table), *sheets)}
    contents = Contents(books, {key: s.kind for key, s in world.items()}, {seat.key for seat in archive.seats})
    contents.check_sheet(world[TABLE], version, (TABLE,))
    for index, sheet in enumerate(sheets):
        contents.check_sheet(sheet, version, ("sheets", index, "values"))
    return History(contents, world, archive.seq)


def _rows(file: IO[bytes], history: History) -> Iterator[Event | Decision]:
    for place, value in pieces(file):
        if len(place) == 2 and place[0] in records.STREAMED:
            yield history.event(value, place) if place[0] == "events" else history.decision(value, place)


def _batches(file: IO[bytes], history: History) -> Iterator[list[Event | Decision]]:
    """A batch also ends when more of the file is read, so that even huge events make short ones."""
    numbered = enumerate(_rows(file, history))
    for _key, batch in groupby(numbered, lambda item: (item[0] // BATCH, file.tell())):
        yield [row for _number, row in batch]


def _fill(draft: Campaign, batches: Iterator[list[Event | Decision]]) -> None:
    """Rows are read and checked outside the lock. A draft's seq counts them."""
    for batch in batches:
        for row in batch:
            row.campaign = draft
        draft.seq += len(batch)
        with writing():
            Event.objects.bulk_create(row for row in batch if isinstance(row, Event))
            Decision.objects.bulk_create(row for row in batch if isinstance(row, Decision))
            draft.save(update_fields=["seq"])
        if settings.POSTGRESQL:
            # Back to the pool, which is small.
            connection.close()


def _publish(draft: Campaign, archive: CampaignFile, importer: User) -> str:
    for version in archive.rulebooks:
        store.save_version(version.source)
    for portrait in archive.portraits:
        keep_portrait(draft.id, portrait.image)
    Seat.objects.bulk_create(_seats(draft, archive, importer))
    sheets = Sheet.objects.bulk_create(
        Sheet(kind=s.kind, values=s.values, revision=archive.seq) for s in archive.sheets
    )
    keys = (record.key for record in archive.sheets)
    Roster.objects.bulk_create(Roster(campaign=draft, key=k, sheet=s) for k, s in zip(keys, sheets, strict=True))
    # The id of a user's rulebook would open that rulebook to the importer.
    rulebook = archive.rulebook if archive.rulebook in shipped() else ""
    columns = {"table": archive.table, "seq": archive.seq, "created": archive.created, "rulebook": rulebook}
    Campaign.objects.filter(id=draft.id).update(published=True, **columns)
    return draft.id


def _seats(draft: Campaign, archive: CampaignFile, importer: User) -> list[Seat]:
    """The importer takes a GM's seat as it is, so that the copy differs from the original in nothing."""
    seats = [Seat(campaign=draft, **record.model_dump()) for record in archive.seats]
    masters = [seat for seat in seats if seat.role == Role.GM and not seat.left]
    if not masters:
        return [*seats, Seat(campaign=draft, user=importer, name=importer.display_name, role=Role.GM)]
    next((seat for seat in masters if seat.key == archive.exported_by), masters[0]).user = importer
    return seats


def _sweep() -> None:
    """A server that was stopped in the middle of an import has left its draft behind."""
    stale = Campaign.objects.filter(published=False, created__lt=timezone.now() - ABANDONED_AFTER)
    for campaign_id in list(stale.values_list("id", flat=True)):
        _discard(campaign_id)


def _discard(campaign_id: str) -> None:
    if not (draft := Campaign.objects.filter(id=campaign_id, published=False).first()):
        return
    for rows in (draft.events, draft.decisions):
        while ids := list(rows.order_by().values_list("id", flat=True)[: BATCH * 5]):
            with writing():
                rows.model.objects.filter(id__in=ids).delete()
    with writing():
        draft.delete()
