"""A campaign's members and invite codes."""

from datetime import datetime

from pydantic import Field
from rest_framework import serializers

from campaigns.actions import invites, seats, sheets
from campaigns.api.campaigns import Campaign, serialize_campaign
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.responses import Listing
from campaigns.errors import not_found
from campaigns.rendering.event_json import Shape
from campaigns.roles import Role
from rules.state import TABLE, Sheet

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
    away = call.viewer.sheet(TABLE).away
    members = [
        Member(id=key, name=seat.name, role=seat.role, away=key in away, left=seat.left)
        for key, seat in call.viewer.seats.items()
    ]
    return MemberList(results=members, next=None)


class NewRole(RequestSerializer):
    role = serializers.ChoiceField(Role.values)


@operation(Outcome, NewRole)
def set_role(call: Call, key: str) -> Outcome:
    """Change a member's role. GM only."""
    return serialize_outcome(seats.set_role(call.write_request, call.campaign_id, key, **call.data))


@operation(Outcome)
def remove_member(call: Call, key: str) -> Outcome:
    """Leave, or as a GM remove someone. Their sheets and history stay."""
    if key == call.viewer.key:
        return serialize_outcome(seats.leave(call.write_request, call.campaign_id))
    return serialize_outcome(seats.remove(call.write_request, call.campaign_id, key))


class Absence(RequestSerializer):
    away = serializers.BooleanField()


@operation(Outcome, Absence)
def set_away(call: Call, key: str) -> Outcome:
    """Mark a member as away, or as back. Anyone marks themselves, and a GM anyone."""
    if key not in call.viewer.seats:
        raise not_found()
    values = {Sheet.away.at(key): call.data["away"]}
    return serialize_outcome(sheets.set_values(call.write_request, call.campaign_id, TABLE, values))


class OwnName(RequestSerializer):
    name = serializers.CharField()


@operation(Outcome, OwnName)
def rename_self(call: Call) -> Outcome:
    """Change the caller's name in this campaign."""
    return serialize_outcome(seats.rename(call.write_request, call.campaign_id, call.data["name"]))


class Code(Shape):
    code: str


@operation(Code, status=201)
def hand_over_seat(call: Call, key: str) -> Code:
    """Make a single-use code that gives this member's seat to whoever accepts it. GM only."""
    return Code(code=invites.hand_over(call.write_request, call.campaign_id, key).result)


class Invite(Code):
    role: str
    member: str | None = Field(description="The seat that it hands over.")
    expires: datetime | None = Field(description="A code that expires also works only once.")


class InviteList(Listing):
    results: list[Invite]


@operation(InviteList)
def list_invites(call: Call) -> InviteList:
    """The codes that still work. GM only."""
    call.viewer.require_gm()
    results = [
        Invite(code=row.code, role=row.role, member=row.seat.key if row.seat else None, expires=row.expires)
        for row in invites.invites_of(call.campaign_id)
    ]
    return InviteList(results=results, next=None)


class NewInvite(RequestSerializer):
    role = serializers.ChoiceField(Role.values, default=Role.PLAYER.value)


@operation(Code, NewInvite, status=201)
def create_invite(call: Call) -> Code:
    """Make a code that lets anyone who has it join. GM only."""
    return Code(code=invites.invite(call.write_request, call.campaign_id, **call.data).result)


@operation(None, status=204)
def revoke_invite(call: Call, code: str) -> None:
    """Make a code stop working. GM only."""
    invites.revoke(call.write_request, call.campaign_id, code)


@operation(Campaign)
def accept_invite(call: Call, code: str) -> Campaign:
    """Join a campaign. A member stays as they are."""
    return serialize_campaign(invites.join(call.write_request, code).viewer)


urlpatterns = [
    route(CAMPAIGN + "members/", "api_members", get=list_members),
    route(CAMPAIGN + "my-name/", "api_rename_self", post=rename_self),
    route(MEMBER + "away/", "api_away", post=set_away),
    route(MEMBER, "api_member", patch=set_role, delete=remove_member),
    route(MEMBER + "handover/", "api_hand_over", post=hand_over_seat),
    route(CAMPAIGN + "invites/", "api_invites", get=list_invites, post=create_invite),
    route(CAMPAIGN + "invites/<slug:code>/", "api_invite", delete=revoke_invite),
    route("invites/<slug:code>/accept/", "api_accept", post=accept_invite),
]
