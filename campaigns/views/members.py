"""A campaign's members, its invite links, and who plays each character."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse

from accounts.origin import origin_of, works_only_here
from campaigns.actions import invites, seats
from campaigns.actions.sheets import set_values
from campaigns.actions.unit_of_work import WriteResult
from campaigns.events.prose import prose_html
from campaigns.models import Invite, Seat
from campaigns.rendering.pitch import pitch_control
from campaigns.roles import Role
from campaigns.views.decorators import (
    View,
    campaign_page,
    campaign_write,
    no_content,
    redirect_to,
    render_page,
    write_request,
)
from campaigns.views.refreshing import already_shows, version_of
from campaigns.visibility import Viewer
from rules.state import TABLE, Sheet
from sheets.controls import SelfSavingText


@dataclass(frozen=True)
class InviteLink:
    code: str
    url: str
    role: str
    seat_key: str
    """Set only on a hand-over link."""
    expires: datetime | None


@dataclass(frozen=True)
class CharacterRow:
    key: str
    name: str
    owner_key: str
    owner_name: str
    owner_plays: bool
    """False once the owner has left or only watches. The character is kept for them until a GM decides."""
    borrower_name: str
    can_claim: bool


@dataclass(frozen=True)
class MemberRow:
    key: str
    name: str
    """Numbered, if someone else has the same one."""
    typed_name: str
    role: str
    role_name: str
    character_names: tuple[str, ...]
    is_viewer: bool
    is_away: bool
    is_vacant: bool
    is_last_gm: bool
    can_hand_over: bool
    hand_over_link: InviteLink | None


@dataclass(frozen=True)
class MembersPage:
    members: tuple[MemberRow, ...]
    former_members: tuple[str, ...]
    characters: tuple[CharacterRow, ...]
    player_links: tuple[InviteLink, ...]
    spectator_links: tuple[InviteLink, ...]
    gm_links: tuple[InviteLink, ...]
    pitch: SelfSavingText
    pitch_html: str
    links_are_local: bool
    """They work only on the server's own machine."""


@campaign_page
def members(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    origin = origin_of(request)
    links = [_invite_link(origin, invite) for invite in invites.invites_of(viewer.campaign_id)] if viewer.gm else []
    version = version_of(viewer.seq, links)
    if already_shows(request, version):
        return no_content()
    characters = [_character_row(viewer, sheet) for sheet in viewer.sheets("character") if _is_for_players(sheet)]
    page = MembersPage(
        members=tuple(_member_row(viewer, seat, characters, links) for seat in viewer.seats.values() if not seat.left),
        former_members=tuple(seat.name for seat in viewer.seats.values() if seat.left),
        characters=tuple(characters),
        player_links=_links_for(Role.PLAYER, links),
        spectator_links=_links_for(Role.SPECTATOR, links),
        gm_links=_links_for(Role.GM, links),
        pitch=pitch_control(viewer),
        pitch_html=prose_html(viewer.sheet(TABLE).pitch),
        links_are_local=works_only_here(origin),
    )
    return render_page(request, viewer, "people/members.html", page=page, roles=Role.choices, version=version)


def _invite_link(origin: str, invite: Invite) -> InviteLink:
    return InviteLink(
        code=invite.code,
        url=origin + reverse("join", args=[invite.code]),
        role=invite.role,
        seat_key=invite.seat.key if invite.seat else "",
        expires=invite.expires,
    )


def _links_for(role: Role, links: list[InviteLink]) -> tuple[InviteLink, ...]:
    return tuple(link for link in links if link.role == role and not link.seat_key)


def _is_for_players(sheet: Sheet) -> bool:
    return sheet.in_play and not sheet.npc and not sheet.enemy


def _character_row(viewer: Viewer, sheet: Sheet) -> CharacterRow:
    players = viewer.directory.players()
    return CharacterRow(
        key=sheet.key,
        name=sheet.name,
        owner_key=sheet.owner,
        owner_name=viewer.name_of(sheet.owner) if sheet.owner else "",
        owner_plays=sheet.owner in players,
        borrower_name=players.get(sheet.deputy, ""),
        can_claim=seats.can_claim(viewer, sheet.key),
    )


def _member_row(viewer: Viewer, seat: Seat, characters: list[CharacterRow], links: list[InviteLink]) -> MemberRow:
    return MemberRow(
        key=seat.key,
        name=viewer.name_of(seat.key),
        typed_name=seat.name,
        role=seat.role,
        role_name=str(Role(seat.role).label),
        character_names=tuple(character.name for character in characters if character.owner_key == seat.key),
        is_viewer=seat.key == viewer.key,
        is_away=seat.key in viewer.sheet(TABLE).away,
        is_vacant=not seat.user_id,
        is_last_gm=seats.is_last_gm(viewer.snapshot, seat),
        can_hand_over=invites.can_hand_over(seat),
        hand_over_link=next((link for link in links if link.seat_key == seat.key), None),
    )


def _action_view(action: Callable[..., WriteResult], *fields: str) -> View:
    """A view that hands these posted fields to an action, and then shows the members as they now are."""

    @campaign_write
    def view(request: HttpRequest, campaign_id: str) -> HttpResponse:
        arguments = [request.POST.get(field, "") for field in fields]
        result = action(write_request(request), campaign_id, *arguments)
        has_left = result.viewer.seat is None
        if has_left:
            return redirect_to(request, "home")
        return redirect("members", campaign_id)

    return view


@campaign_write
def set_away(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    set_values(write_request(request), campaign_id, TABLE, {Sheet.away.at(key): request.POST.get("away", "")})
    return redirect("members", campaign_id)


@campaign_write
def assign_sheet(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    set_values(write_request(request), campaign_id, key, {Sheet.owner.path: request.POST.get("owner", "")})
    return redirect("members", campaign_id)


@campaign_write
def claim_sheet(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    seats.claim(write_request(request), campaign_id, key)
    return redirect_to(request, "room", campaign_id)


urlpatterns = [
    path("c/<slug:campaign_id>/members/", members, name="members"),
    path("c/<slug:campaign_id>/members/invite/", _action_view(invites.invite, "role"), name="invite"),
    path("c/<slug:campaign_id>/members/revoke/", _action_view(invites.revoke, "code"), name="revoke_invite"),
    path("c/<slug:campaign_id>/members/hand-over/", _action_view(invites.hand_over, "seat"), name="hand_over"),
    path("c/<slug:campaign_id>/members/role/", _action_view(seats.set_role, "seat", "role"), name="set_role"),
    path("c/<slug:campaign_id>/members/remove/", _action_view(seats.remove, "seat"), name="remove_member"),
    path("c/<slug:campaign_id>/members/rename/", _action_view(seats.rename, "name"), name="rename_seat"),
    path("c/<slug:campaign_id>/members/leave/", _action_view(seats.leave), name="leave_campaign"),
    path("c/<slug:campaign_id>/members/<slug:key>/away/", set_away, name="set_away"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/assign/", assign_sheet, name="assign_sheet"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/claim/", claim_sheet, name="claim_sheet"),
]
