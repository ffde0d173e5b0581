"""Campaigns, invitations and seats."""

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.actions.desk import Desk, Done, gm_action, write
from campaigns.actions.receipts import Request, once
from campaigns.models import Campaign, Invite, Role, Seat
from campaigns.refusals import Denied, not_found
from campaigns.room import Room, load_room
from campaigns.visibility import Viewer, seated
from library import shelf
from rules.fields import NAME_LENGTH
from rules.values import read_text


def create_campaign(request: Request, name: str, rulebook: str) -> str:
    """Returns its id. Whoever makes it is its GM."""
    if not (name := read_text(name, _("Name"), NAME_LENGTH)):
        raise Denied("needs_name", "malformed", _("Give it a name."))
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


@gm_action
def invite(desk: Desk, role: str) -> str:
    """The result is its code."""
    return Invite.objects.create(campaign_id=desk.room.id, role=role).code


def join(request: Request, code: str) -> Done:
    if not (found := Invite.objects.filter(code=code).first()):
        raise not_found()
    user = request.user

    def take_a_seat(desk: Desk) -> None:
        if not desk.viewer.seat:
            seat = desk.save_seat(Seat(campaign_id=desk.room.id, user=user, name=user.display_name, role=found.role))
            desk.log("joined", seat=seat.key, data={"name": seat.name, "role": seat.role})

    def sit(room: Room) -> Viewer:
        return Viewer(room, room.seat_of(user.pk))

    return write(request, found.campaign_id, take_a_seat, sit)
