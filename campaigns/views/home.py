"""The front page: what Muster is for a stranger, and what waits for a user."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.guests import create_guest
from accounts.models import User
from campaigns.actions.lifecycle import create_campaign
from campaigns.demo.building import build_sample
from campaigns.demo.scripts import scripts
from campaigns.errors import Denied, limit, not_found
from campaigns.events.questions import title_of
from campaigns.models import Decision, Event, Seat
from campaigns.views.decorators import redirect_to, shows_refusals, visitor_of, write_request
from campaigns.visibility import Viewer, viewer_for
from library import store
from rules.loading import load, shipped
from rules.schema.book import Book

SAMPLES_A_MINUTE = 10


@dataclass(frozen=True)
class Wait:
    campaign_id: str
    campaign: str
    who: str
    title: str
    since: datetime


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    game: str
    accent: str
    scene: str
    role: str
    active: datetime
    waiting: list[Wait]


def _waiting(viewer: Viewer) -> Iterator[Wait]:
    snapshot = viewer.snapshot
    for decision in filter(viewer.is_awaited, viewer.decisions()):
        sheet = decision.subject
        move = store.book_of(decision.version).all_moves.get(decision.move)
        titles = dict.fromkeys([viewer.words(move.name) if move else "", title_of(viewer, decision)])
        who = viewer.name_of(sheet) if sheet else ""
        yield Wait(snapshot.id, snapshot.name, who, ": ".join(filter(None, titles)), decision.at)


def _campaigns(user: User) -> Iterator[Listed]:
    """One query, and a room only for a campaign that has an open decision."""
    last = Event.objects.filter(campaign=OuterRef("campaign"), seq=OuterRef("campaign__seq")).values("at")
    undecided = Decision.objects.filter(campaign=OuterRef("campaign"), closed_by=None)
    seats = Seat.objects.filter(user=user, left=False, campaign__published=True).select_related("campaign")
    for seat in seats.annotate(active=Subquery(last), undecided=Exists(undecided)).order_by("-active"):
        table, book = seat.campaign.table, store.book_of(seat.campaign.table["rulebook"])
        yield Listed(
            id=seat.campaign_id,
            name=table["name"],
            game=book.name.in_language(get_language()),
            accent=book.accent,
            scene=table.get("scene", ""),
            role=seat.get_role_display(),
            active=seat.active,
            waiting=list(_waiting(viewer_for(user.pk, seat.campaign_id))) if seat.undecided else [],
        )


def _game(rulebook_id: str, book: Book) -> dict[str, str]:
    name, about = (text.in_language(get_language()) for text in (book.name, book.text))
    return {"id": rulebook_id, "name": name, "about": about, "accent": book.accent}


def _samples() -> list[dict[str, str]]:
    return [
        _game(rulebook_id, load(shipped()[rulebook_id])) | {"teaser": script.teaser.in_language(get_language())}
        for rulebook_id, script in scripts().items()
    ]


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "people/landing.html", {"samples": _samples(), "signup_open": settings.SIGNUP_OPEN})
    campaigns = list(_campaigns(request.user))
    context = {
        "campaigns": campaigns,
        "waiting": sorted((wait for listed in campaigns for wait in listed.waiting), key=lambda wait: wait.since),
        "games": [_game(*choice) for choice in store.choices(request.user)],
        "samples": _samples(),
    }
    return render(request, "people/home.html", context)


@require_POST
@login_required
@shows_refusals
def new_campaign(request: HttpRequest) -> HttpResponse:
    name, rulebook = request.POST.get("name", ""), request.POST.get("rulebook", "")
    return redirect_to(request, "members", create_campaign(write_request(request), name, rulebook))


@require_POST
@shows_refusals
def sample(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    if rulebook_id not in scripts():
        raise not_found()
    if not request.user.is_authenticated and not settings.SIGNUP_OPEN:
        raise Denied("signup_closed", "forbidden", _("Sign in first."))
    limit("sample", visitor_of(request), SAMPLES_A_MINUTE)
    if not request.user.is_authenticated:
        create_guest(request, _("Guest"))
    return redirect_to(request, "room", build_sample(write_request(request), rulebook_id))


urlpatterns = [
    path("", home, name="home"),
    path("campaigns/new/", new_campaign, name="new_campaign"),
    path("campaigns/sample/<slug:rulebook_id>/", sample, name="sample_campaign"),
]
