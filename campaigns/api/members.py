"""Who sits at the table, and invitations."""

from rest_framework import serializers

from campaigns.actions import people
from campaigns.api.base import CAMPAIGN, Call, Listing, Takes, operation, route
from campaigns.api.campaigns import Campaign, campaign_shape
from campaigns.api.shapes import Shape
from campaigns.models import Role


class Member(Shape):
    id: str
    name: str
    role: str
    away: bool
    left: bool


class MemberList(Listing):
    results: list[Member]


@operation(MemberList)
def list_members(call: Call) -> MemberList:
    """A campaign's members, with those who have left."""
    room = call.viewer.room
    listed = [
        Member(id=key, name=seat.name, role=seat.role, away=room.table.has(f"away.{key}"), left=seat.left)
        for key, seat in room.seats.items()
    ]
    return MemberList(results=listed, next=None)


class Invite(Shape):
    code: str
    role: str


class NewInvite(Takes):
    role = serializers.ChoiceField(Role.values, default=Role.PLAYER.value)


@operation(Invite, NewInvite, status=201)
def create_invite(call: Call) -> Invite:
    """Make a code that lets anyone who has it join. GM only."""
    return Invite(code=people.invite(call.request, call.campaign_id, **call.data).result, **call.data)


@operation(Campaign)
def accept_invite(call: Call, code: str) -> Campaign:
    """Join a campaign. A member stays as they are."""
    return campaign_shape(people.join(call.request, code).viewer)


urlpatterns = [
    route(CAMPAIGN + "members/", "api_members", get=list_members),
    route(CAMPAIGN + "invites/", "api_invites", post=create_invite),
    route("invites/<slug:code>/accept/", "api_accept", post=accept_invite),
]
