"""Making and deleting campaigns."""

from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.actions.desk import Desk
from campaigns.actions.portraits import release_portraits
from campaigns.actions.receipts import Request, once
from campaigns.live.announce import announce
from campaigns.models import Campaign, Role, Seat
from campaigns.refusals import Denied, forbidden, needs_name
from campaigns.room import Room, load_room
from campaigns.visibility import seated
from library import shelf
from rules.fields import NAME_LENGTH
from rules.folding import fold
from rules.values import read_text
from sheets.models import Sheet


def create_campaign(request: Request, name: str, rulebook: str) -> str:
    """Returns its id. Whoever makes it is its GM."""
    if not (name := read_text(name, _("Name"), NAME_LENGTH)):
        raise needs_name()
    if not (version := shelf.find(request.user, rulebook)):
        raise Denied("unknown_rulebook", "malformed", _("There is no such rulebook."))

    def create() -> str:
        table = {"name": name, "rulebook": version, "language": get_language()[:2]}
        campaign = Campaign.objects.create(table=table, rulebook=rulebook)
        Seat.objects.create(campaign=campaign, user=request.user, name=request.user.display_name, role=Role.GM)
        desk = Desk(seated(load_room(campaign.id), request.user.pk))
        desk.log("created")
        desk.save()
        return campaign.id

    return str(once(request, create))


def delete_campaign(request: Request, campaign_id: str, typed_name: str) -> None:
    def delete() -> None:
        viewer = seated(load_room(campaign_id, lock=True), request.user.pk)
        if not viewer.gm:
            raise forbidden()
        if fold(typed_name) != fold(viewer.room.name):
            raise Denied("wrong_name", "malformed", _("That is not the campaign's name, so nothing was deleted."))
        erase(viewer.room)

    once(request, delete)


def erase(room: Room) -> None:
    """Delete a locked campaign. Its sockets are woken, find nothing there, and close."""
    release_portraits(room.id)
    Sheet.objects.filter(roster__campaign=room.id).delete()
    Campaign.objects.filter(id=room.id).delete()
    transaction.on_commit(lambda: announce(room.id, room.seq + 1), robust=True)
