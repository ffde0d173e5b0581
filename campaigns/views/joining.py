"""The page behind an invitation or a hand-over link. Opening it changes nothing, so a link preview spends nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.forms import NameForm
from accounts.guests import create_guest
from accounts.limits import BROWSER_TRIES_A_MINUTE, browser_of
from campaigns.actions import invites
from campaigns.errors import Denied, limit
from campaigns.models import Invite, Role, Seat
from campaigns.views.decorators import redirect_to, shows_refusals, write_request
from library import store

# For one link from one address: a whole table may share both.
JOINS_A_MINUTE = 20


@never_cache
@shows_refusals
def join(request: HttpRequest, code: str) -> HttpResponse:
    seats = Seat.objects.filter(campaign=invites.campaign_behind(code), left=False)
    mine = seats.filter(user=request.user.pk).first() if request.user.pk else None
    try:
        link = invites.usable_invite(code)
    except Denied as refusal:
        return redirect_to(request, "room", mine.campaign_id) if mine else _dead(request, refusal)
    if mine and (request.method == "POST" or link.seat == mine or not link.expires):
        return redirect_to(request, "room", link.campaign_id)
    if request.method != "POST":
        return _page(request, link, NameForm(), mine)
    limit("join", browser_of(request), BROWSER_TRIES_A_MINUTE)
    limit("join", f"{request.META.get('REMOTE_ADDR')}:{code}", JOINS_A_MINUTE)
    if not request.user.is_authenticated:
        form = NameForm({"name": link.seat.name} if link.seat else request.POST)
        if not form.is_valid():
            raise Denied("needs_name", "malformed", _("Type your name: up to 60 characters."))
        create_guest(request, form.cleaned_data["name"])
    invites.join(write_request(request), code)
    return redirect_to(request, "room", link.campaign_id)


def _dead(request: HttpRequest, refusal: Denied) -> HttpResponse:
    if request.method == "POST":
        raise refusal
    return render(request, "error.html", {"title": _("This link does not work"), "detail": refusal.words}, status=404)


def _page(request: HttpRequest, link: Invite, form: NameForm, mine: Seat | None) -> HttpResponse:
    book = store.book_of(link.campaign.table["rulebook"])
    context = {
        "name": link.campaign.table["name"],
        "game": book.name.in_language(get_language()),
        "about": book.text.in_language(get_language()),
        "accent": book.accent,
        "role": Role(link.role).label,
        "seat_name": link.seat.name if link.seat else "",
        "seated_in": mine.campaign_id if mine else "",
        "form": form,
    }
    return render(request, "people/join.html", context)


urlpatterns = [path("join/<slug:code>/", join, name="join")]
