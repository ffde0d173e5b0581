"""Who sits at the table, and invitations."""

from datetime import datetime

from pydantic import Field
from rest_framework import serializers

from campaigns.actions import invites, seats
from campaigns.api.base import CAMPAIGN, Call, Listing, RequestSerializer, operation, route
from campaigns.api.campaigns import Campaign, campaign_shape
from campaigns.api.outcomes import Outcome, outcome_of
from campaigns.errors import forbidden
from campaigns.models import Role
from campaigns.rendering.event_json import Shape

MEMBER = CAMPAIGN + "members/<slug:key>/"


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
    snapshot = call.viewer.snapshot
    listed = [
        Member(id=key, name=seat.name, role=seat.role, away=snapshot.table.has(f"away.{key}"), left=seat.left)
        for key, seat in snapshot.seats.items()
    ]
    return MemberList(results=listed, next=None)


class NewRole(RequestSerializer):
    role = serializers.ChoiceField(Role.values)


@operation(Outcome, NewRole)
def set_role(call: Call, key: str) -> Outcome:
    """Change a member's role. GM only."""
    return outcome_of(seats.set_role(call.request, call.campaign_id, key, **call.data))


@operation(Outcome)
def remove_member(call: Call, key: str) -> Outcome:
    """Leave, or as a GM remove someone. Their sheets and history stay."""
    if key == call.viewer.key:
        return outcome_of(seats.leave(call.request, call.campaign_id))
    return outcome_of(seats.remove(call.request, call.campaign_id, key))


class Code(Shape):
    code: str


@operation(Code, status=201)
def hand_over_seat(call: Call, key: str) -> Code:
    """Make a single-use code that gives this member's seat to whoever accepts it. GM only."""
    return Code(code=invites.hand_over(call.request, call.campaign_id, key).result)


class Invite(Code):
    role: str
    member: str | None = Field(description="The seat that it hands over.")
    expires: datetime | None = Field(description="A code that expires also works only once.")


class InviteList(Listing):
    results: list[Invite]


@operation(InviteList)
def list_invites(call: Call) -> InviteList:
    """The codes that still work. GM only."""
    if not call.viewer.gm:
        raise forbidden()
    rows = invites.live_invites().filter(campaign=call.campaign_id).select_related("seat").order_by("created")
    listed = [Invite(code=r.code, role=r.role, member=r.seat.key if r.seat else None, expires=r.expires) for r in rows]
    return InviteList(results=listed, next=None)


class NewInvite(RequestSerializer):
    role = serializers.ChoiceField(Role.values, default=Role.PLAYER.value)


@operation(Code, NewInvite, status=201)
def create_invite(call: Call) -> Code:
    """Make a code that lets anyone who has it join. GM only."""
    return Code(code=invites.invite(call.request, call.campaign_id, **call.data).result)


@operation(None, status=204)
def revoke_invite(call: Call, code: str) -> None:
    """Make a code stop working. GM only."""
    invites.revoke(call.request, call.campaign_id, code)


@operation(Campaign)
def accept_invite(call: Call, code: str) -> Campaign:
    """Join a campaign. A member stays as they are."""
    return campaign_shape(invites.join(call.request, code).viewer)


urlpatterns = [
    route(CAMPAIGN + "members/", "api_members", get=list_members),
    route(MEMBER, "api_member", patch=set_role, delete=remove_member),
    route(MEMBER + "handover/", "api_hand_over", post=hand_over_seat),
    route(CAMPAIGN + "invites/", "api_invites", get=list_invites, post=create_invite),
    route(CAMPAIGN + "invites/<slug:code>/", "api_invite", delete=revoke_invite),
    route("invites/<slug:code>/accept/", "api_accept", post=accept_invite),
]
