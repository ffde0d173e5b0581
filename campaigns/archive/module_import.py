"""Adding a module to a campaign: all of it in one event that can be undone, or nothing."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import chain
from typing import IO, Any

from django.utils.translation import gettext as _

from accounts import lanes
from campaigns import event_kinds
from campaigns.actions.idempotency import WriteRequest
from campaigns.actions.pictures import drop_unkept, keep_pictures, stage_picture
from campaigns.actions.preparation import add_prepared
from campaigns.actions.rulebook import rules_changed
from campaigns.actions.sheet_values import MAX_PATHS
from campaigns.actions.unit_of_work import UnitOfWork, WriteResult, gm_action
from campaigns.archive.attachments import check_portraits, portrait_jpeg, stored_jpeg
from campaigns.archive.faults import Place, bad_file, missing, no_such_field, repeated, too_many, unknown, validated
from campaigns.archive.jsonfile import pieces
from campaigns.archive.reading import read_file
from campaigns.archive.records import MODULE_FORMAT, ModuleFile, ModulePictureRecord
from campaigns.archive.sheet_values import ValueChecker, check_weapons
from campaigns.archive.texts import with_tidy_texts
from campaigns.audience import GMS
from campaigns.errors import limit
from campaigns.visibility import Viewer, viewer_for
from rules.engine.preparation import can_be_prepared, put_in_order, scenes_in_order
from rules.sheet.fields import field_at, linked_kinds, with_picture_ids
from rules.state import Sheet
from rules.words import fold
from sheets.pictures import Jpeg

MODULES_A_MINUTE = 30
PICTURE_ID_LENGTH = 10


@lanes.importing
def add_module(request: WriteRequest, campaign_id: str, file: IO[bytes]) -> WriteResult:
    """The result is the keys of the new scenes, which follow the campaign's own."""
    viewer = viewer_for(request.user.pk, campaign_id)
    viewer.require_gm()
    limit("module", request.user.pk, MODULES_A_MINUTE)
    module, _streamed = read_file(file, ModuleFile, MODULE_FORMAT)
    _check_game(viewer, module)
    if not module.sheets:
        raise bad_file(_("This module is empty: it has no scenes and no dossier."))
    check_portraits(module.portraits)
    picture_ids = {record.digest: record.digest for record in module.portraits}
    for place, old_id, jpeg in _pictures(file):
        if old_id in picture_ids:
            raise repeated((*place, "id"))
        # An id that follows from the picture lets a module be added twice with its pictures stored once.
        picture_ids[old_id] = sha256(jpeg.content).hexdigest()[:PICTURE_ID_LENGTH]
    sheets = _checked_sheets(viewer, module, picture_ids)
    staged = []
    try:
        # One at a time, so that other writers can take the lock in between.
        portraits = ((record.digest, portrait_jpeg(record)) for record in module.portraits)
        pictures = ((picture_ids[old_id], jpeg) for _place, old_id, jpeg in _pictures(file))
        for picture_id, jpeg in chain(portraits, pictures):
            if stage_picture(viewer, picture_id, jpeg):
                staged.append(picture_id)
        return _add(request, campaign_id, sheets, viewer.version, list(picture_ids.values()))
    finally:
        drop_unkept(campaign_id, staged)


def _check_game(viewer: Viewer, module: ModuleFile) -> None:
    """House rules and new editions keep a rulebook's name. Each value is checked against the rules afterwards."""
    name = viewer.book.name
    theirs = {fold(text) for text in (module.game.ru, module.game.en) if text}
    if theirs.isdisjoint({fold(name.ru), fold(name.en)}):
        sentence = _("This module is for “%(theirs)s”, and this campaign plays “%(ours)s”. Nothing was added.")
        names = {"theirs": viewer.words(module.game)[:80] or "?", "ours": viewer.words(name)}
        raise bad_file(sentence % names, "other_rulebook", field="game")


def _pictures(file: IO[bytes]) -> Iterator[tuple[Place, str, Jpeg]]:
    """One at a time, so that they never fill memory."""
    for place, raw in pieces(file):
        if place[0] == "pictures" and len(place) > 1:
            record = validated(ModulePictureRecord.model_validate, raw, place)
            yield place, record.id, stored_jpeg(record.image, place)


@gm_action
def _add(work: UnitOfWork, sheets: list[Sheet], version: str, picture_ids: list[str]) -> list[str]:
    """`version` is the rulebook that the sheets were checked against."""
    if version != work.snapshot.version:
        raise rules_changed()
    for sheet in sheets:
        # No start of a scene will bring this entry out, so it waits until the GM shows it.
        if sheet.kind == "note" and not sheet.scene:
            sheet.values[Sheet.hidden.path] = True
    earlier_scenes = scenes_in_order(work.ledger.world)
    new_scenes = [sheet for sheet in add_prepared(work, sheets) if sheet.kind == "scene"]
    put_in_order(work.ledger, [*earlier_scenes, *new_scenes])
    keep_pictures(work, picture_ids)
    work.log(event_kinds.PREPARATION, audience=GMS)
    return [scene.key for scene in new_scenes]


def _checked_sheets(viewer: Viewer, module: ModuleFile, picture_ids: Mapping[str, str]) -> list[Sheet]:
    kinds: dict[str, str] = {}
    for index, record in enumerate(module.sheets):
        if record.key in kinds:
            raise repeated(("sheets", index, "key"))
        kinds[record.key] = record.kind
    checker = ValueChecker(books={viewer.version: viewer.book}, kinds=kinds, seats=())
    sheets = []
    for index, record in enumerate(module.sheets):
        place = ("sheets", index, "values")
        if len(record.values) > MAX_PATHS:
            raise too_many(place, MAX_PATHS)
        sheet = Sheet(record.key, record.kind, with_tidy_texts(viewer.book, record.kind, record.values))
        checker.check_sheet(sheet, viewer.version, place)
        check_weapons(viewer.book, sheet, place)
        for path, value in sheet.values.items():
            _check_belongs(viewer, sheet, path, value, kinds, picture_ids, (*place, path))
        if sheet.kind not in ("scene", "note") and not sheet.scene:
            raise missing((*place, Sheet.scene.path))
        sheets.append(with_picture_ids(sheet, picture_ids))
    return sheets


def _check_belongs(
    viewer: Viewer,
    sheet: Sheet,
    path: str,
    value: Any,
    kinds: Mapping[str, str],
    picture_ids: Mapping[str, str],
    place: Place,
) -> None:
    """A module holds only what can be prepared, and refers to nothing outside itself."""
    field = field_at(viewer.book, sheet.kind, path)
    if not field or not can_be_prepared(field):
        raise no_such_field(place)
    if field.other and (field.other == sheet.key or kinds[field.other] not in linked_kinds(field)):
        raise unknown(place, field.other)
    if field.shape == "picture" and value not in picture_ids:
        raise unknown(place, value)
