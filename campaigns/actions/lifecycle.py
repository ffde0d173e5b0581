"""Making and deleting campaigns."""

from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.idempotency import WriteRequest, once, writing
from campaigns.actions.lost_seats import record_loss
from campaigns.actions.quotas import check_room_for_campaign
from campaigns.actions.read_markers import start_reading_at
from campaigns.actions.unit_of_work import UnitOfWork
from campaigns.errors import Denied, needs_name
from campaigns.models import Campaign, LostSeat, Seat
from campaigns.roles import Role
from campaigns.state.announce import announce
from campaigns.state.snapshot import CampaignSnapshot, load_snapshot
from campaigns.visibility import viewer_in
from library import store
from rules.sheet.fields import NAME_LENGTH
from rules.sheet.values import read_text
from rules.state import Sheet, blank
from rules.words import fold
from sheets.models import Sheet as SheetRow


def create_campaign(request: WriteRequest, name: str, rulebook: str, is_sample: bool = False) -> str:
    """Returns its id. Whoever makes it is its GM."""
    name = read_text(name, _("Name"), NAME_LENGTH)
    if not name:
        raise needs_name()
    version = store.find(request.user, rulebook)
    if not version:
        raise Denied("unknown_rulebook", "malformed", _("There is no such rulebook."))

    def create() -> str:
        check_room_for_campaign(request.user)
        table = {Sheet.name.path: name, Sheet.rulebook.path: version, Sheet.language.path: get_language()[:2]}
        table |= blank(store.book_of(version), "table")
        campaign = Campaign.objects.create(table=table, rulebook=rulebook, is_sample=is_sample)
        Seat.objects.create(campaign=campaign, user=request.user, name=request.user.display_name, role=Role.GM)
        work = UnitOfWork(viewer_in(load_snapshot(campaign.id), request.user.pk))
        start_reading_at(work.seats.values(), work.next_seq)
        work.log(event_kinds.CREATED)
        work.save()
        return campaign.id

    return str(once(request, create))


def delete_campaign(request: WriteRequest, campaign_id: str, typed_name: str) -> None:
    def delete() -> None:
        viewer = viewer_in(load_snapshot(campaign_id, lock=True), request.user.pk)
        viewer.require_gm()
        _erase_if_named(viewer.snapshot, typed_name)

    once(request, delete)


def delete_campaign_as_host(campaign_id: str, typed_name: str) -> None:
    with writing():
        _erase_if_named(load_snapshot(campaign_id, lock=True), typed_name)


def _erase_if_named(snapshot: CampaignSnapshot, typed_name: str) -> None:
    if fold(typed_name) != fold(snapshot.name):
        raise Denied("wrong_name", "malformed", _("That is not the campaign's name, so nothing was deleted."))
    erase(snapshot)


def erase(snapshot: CampaignSnapshot) -> None:
    """Delete a locked campaign. Its sockets are woken, find nothing there, and close."""
    for seat in snapshot.seats.values():
        record_loss(seat, LostSeat.Reason.DELETED)
    SheetRow.objects.filter(roster__campaign=snapshot.id).delete()
    Campaign.objects.filter(id=snapshot.id).delete()
    transaction.on_commit(lambda: announce(snapshot.id, snapshot.seq + 1), robust=True)
