"""The page of an invite link or a hand-over link. A GET changes nothing, so a link preview cannot use it up."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.forms import NameForm
from accounts.guests import create_guest, has_no_name
from accounts.limits import BROWSER_TRIES_A_MINUTE, browser_of
from accounts.models import User
from campaigns.actions import invites, seats
from campaigns.actions.lost_seats import refuse_if_removed
from campaigns.errors import Denied, limit, status_of
from campaigns.events.prose import prose_html
from campaigns.models import Invite, Seat
from campaigns.roles import Role
from campaigns.state.snapshot import load_snapshot
from campaigns.views.decorators import redirect_to, shows_refusals, write_request
from library import store

# For one link from one address: a whole group of players may share both.
JOINS_A_MINUTE = 20


@dataclass(frozen=True)
class JoinPage:
    campaign_name: str
    game: str
    about: str
    pitch: str
    role: str
    seat_name: str
    """Of the seat that a hand-over link gives."""
    joined_campaign_id: str
    """Set only if the visitor already has a seat in this campaign, and must keep it."""
    traded_seat_name: str
    """Of the visitor's empty seat, which a hand-over link replaces."""


@never_cache
@shows_refusals
def join(request: HttpRequest, code: str) -> HttpResponse:
    own_seat = _own_seat(request, code)
    try:
        invite = invites.usable_invite(code)
        refuse_if_removed(invite, request.user.pk)
    except Denied as refusal:
        if own_seat:
            return redirect_to(request, "room", own_seat.campaign_id)
        if request.method == "POST":
            raise
        context = {"title": _("This link does not work"), "detail": refusal.words}
        return render(request, "error.html", context, status=status_of(refusal))

    trades = bool(own_seat and invites.can_trade(load_snapshot(invite.campaign_id), own_seat, invite))
    if own_seat and not trades:
        # A member who opens a single-use link that is meant for someone else is told that it is still unused.
        is_for_someone_else = invite.expires and invite.seat != own_seat
        if request.method == "POST" or not is_for_someone_else:
            return redirect_to(request, "room", invite.campaign_id)
    if request.method == "POST":
        return _accept(request, invite)
    return _join_page(request, invite, own_seat, trades)


def _own_seat(request: HttpRequest, code: str) -> Seat | None:
    if not request.user.is_authenticated:
        return None
    return Seat.objects.filter(campaign=invites.campaign_behind(code), user=request.user.pk, left=False).first()


def _accept(request: HttpRequest, invite: Invite) -> HttpResponse:
    limit("join", browser_of(request), BROWSER_TRIES_A_MINUTE)
    limit("join", f"{request.META.get('REMOTE_ADDR')}:{invite.code}", JOINS_A_MINUTE)
    name = invite.seat.name if invite.seat else _typed_name(request, invite)
    if not isinstance(request.user, User):
        create_guest(request, name)
    elif has_no_name(request.user):
        seats.rename_account(request.user, name)
    invites.join(write_request(request), invite.code, name, trade="trade" in request.POST)
    return redirect_to(request, "room", invite.campaign_id)


def _known_name(request: HttpRequest) -> str:
    user = request.user
    return user.display_name if isinstance(user, User) and not has_no_name(user) else ""


def _typed_name(request: HttpRequest, invite: Invite) -> str:
    form = NameForm({"name": request.POST.get("name", _known_name(request))})
    if not form.is_valid():
        raise Denied("needs_name", "malformed", _("Type your name: up to 60 characters."))
    name = form.cleaned_data["name"]
    invites.refuse_a_namesake(invite, name, request.user.pk)
    return name


def _join_page(request: HttpRequest, invite: Invite, own_seat: Seat | None, trades: bool) -> HttpResponse:
    table = invite.campaign.table_sheet
    book = store.book_of(table.rulebook)
    page = JoinPage(
        campaign_name=table.name,
        game=book.name.in_language(get_language()),
        about=book.text.in_language(get_language()),
        pitch=prose_html(table.pitch),
        role=str(Role(invite.role).label),
        seat_name=invite.seat.name if invite.seat else "",
        joined_campaign_id=own_seat.campaign_id if own_seat and not trades else "",
        traded_seat_name=own_seat.name if own_seat and trades else "",
    )
    form = NameForm(initial={"name": _known_name(request)})
    return render(request, "people/join.html", {"page": page, "accent": book.accent, "form": form})


urlpatterns = [path("join/<slug:code>/", join, name="join")]
