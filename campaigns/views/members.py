"""Who sits at the table, the links that bring them, and whose each character is."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse

from campaigns.actions import invites, seats
from campaigns.actions.sheets import set_values
from campaigns.actions.unit_of_work import WriteResult
from campaigns.models import Invite, Role, Seat
from campaigns.views.decorators import View, campaign_page, campaign_write, redirect_to, render_page, write_request
from campaigns.visibility import Viewer
from rules.state import TABLE, Sheet


def _link(origin: str, link: Invite) -> dict[str, Any]:
    url = origin + reverse("join", args=[link.code])
    return {"code": link.code, "url": url, "role": link.role, "seat": link.seat_id, "expires": link.expires}


def _member(viewer: Viewer, seat: Seat, characters: list[Sheet], links: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "key": seat.key,
        "name": seat.name,
        "role": seat.role,
        "role_name": Role(seat.role).label,
        "me": seat.key == viewer.key,
        "away": viewer.sheet(TABLE).has(f"away.{seat.key}"),
        "vacant": not seat.user_id,
        "characters": [sheet.text("name") for sheet in characters if sheet.text("owner") == seat.key],
        "last_gm": seats.is_last_gm(viewer.snapshot, seat),
        "can_hand_over": invites.can_hand_over(seat),
        "link": next((link for link in links if link["seat"] == seat.pk), None),
    }


def _character(viewer: Viewer, sheet: Sheet) -> dict[str, Any]:
    free = seats.can_claim(viewer, sheet.key)
    return {"key": sheet.key, "name": sheet.text("name"), "owner": sheet.text("owner"), "free": free}


@campaign_page
def members(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    rows = invites.live_invites().filter(campaign=viewer.campaign_id).order_by("created") if viewer.gm else ()
    links = [_link(origin, row) for row in rows]
    characters = [s for s in viewer.sheets("character") if s.in_play and not s.has("npc") and not s.has("enemy")]
    everyone = viewer.seats.values()
    return render_page(
        request,
        viewer,
        "people/members.html",
        members=[_member(viewer, seat, characters, links) for seat in everyone if not seat.left],
        gone=[seat.name for seat in everyone if seat.left],
        characters=[_character(viewer, sheet) for sheet in characters],
        invites={role: [x for x in links if x["role"] == role and not x["seat"]] for role in Role.values},
        roles=Role.choices,
        local=urlsplit(origin).hostname in ("localhost", "127.0.0.1", "::1"),
    )


def _change(act: Callable[..., WriteResult], *fields: str) -> View:
    """A view that hands these posted fields to an action, and then shows the members as they now are."""

    @campaign_write
    def view(request: HttpRequest, campaign_id: str) -> HttpResponse:
        done = act(write_request(request), campaign_id, *(request.POST.get(field, "") for field in fields))
        return redirect("members", campaign_id) if done.viewer.seat else redirect_to(request, "home")

    return view


@campaign_write
def away(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    set_values(write_request(request), campaign_id, TABLE, {f"away.{key}": request.POST.get("away", "")})
    return redirect("members", campaign_id)


@campaign_write
def assign(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    set_values(write_request(request), campaign_id, key, {"owner": request.POST.get("owner", "")})
    return redirect("members", campaign_id)


@campaign_write
def claim_sheet(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    seats.claim(write_request(request), campaign_id, key)
    return redirect_to(request, "room", campaign_id)


urlpatterns = [
    path("c/<slug:campaign_id>/members/", members, name="members"),
    path("c/<slug:campaign_id>/members/invite/", _change(invites.invite, "role"), name="invite"),
    path("c/<slug:campaign_id>/members/revoke/", _change(invites.revoke, "code"), name="revoke_invite"),
    path("c/<slug:campaign_id>/members/hand-over/", _change(invites.hand_over, "seat"), name="hand_over"),
    path("c/<slug:campaign_id>/members/role/", _change(seats.set_role, "seat", "role"), name="set_role"),
    path("c/<slug:campaign_id>/members/remove/", _change(seats.remove, "seat"), name="remove_member"),
    path("c/<slug:campaign_id>/members/rename/", _change(seats.rename, "name"), name="rename_seat"),
    path("c/<slug:campaign_id>/members/leave/", _change(seats.leave), name="leave_campaign"),
    path("c/<slug:campaign_id>/members/<slug:key>/away/", away, name="set_away"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/assign/", assign, name="assign_sheet"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/claim/", claim_sheet, name="claim_sheet"),
]
