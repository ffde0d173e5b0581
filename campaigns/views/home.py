"""The front page: what Muster is for a stranger, and what waits for a user."""

from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.guests import NO_NAME, create_guest
from accounts.models import User
from campaigns.actions.lifecycle import create_campaign
from campaigns.demo.building import build_sample
from campaigns.demo.scripts import scripts
from campaigns.errors import Denied, limit, not_found
from campaigns.events.questions import title_of
from campaigns.models import Decision, Event, Seat
from campaigns.views.decorators import no_content, redirect_to, shows_refusals, visitor_of, write_request
from campaigns.views.refreshing import already_shows, version_of
from campaigns.visibility import Viewer, viewer_for
from library import store
from rules.loading import load, shipped
from rules.schema.book import Book

SAMPLES_A_MINUTE = 10


@dataclass(frozen=True)
class AwaitedDecision:
    key: str
    campaign_id: str
    campaign_name: str
    sheet_name: str
    title: str
    since: datetime


@dataclass(frozen=True)
class CampaignRow:
    id: str
    name: str
    game: str
    accent: str
    scene: str
    role: str
    last_active: datetime


@dataclass(frozen=True)
class Game:
    rulebook_id: str
    name: str
    about: str
    accent: str


@dataclass(frozen=True)
class Sample:
    game: Game
    teaser: str


@dataclass(frozen=True)
class LandingPage:
    samples: tuple[Sample, ...]
    signup_open: bool


@dataclass(frozen=True)
class HomePage:
    awaited: tuple[AwaitedDecision, ...]
    campaigns: tuple[CampaignRow, ...]
    games: tuple[Game, ...]
    samples: tuple[Sample, ...]


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "people/landing.html", {"page": LandingPage(_samples(), settings.SIGNUP_OPEN)})
    version = _version(request.user)
    if already_shows(request, version):
        return no_content()
    return render(request, "people/home.html", {"page": _home_page(request.user), "version": version})


def _seats_of(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user, left=False, campaign__published=True)


def _version(user: User) -> str:
    """One query. Whatever the page shows of a campaign moves its seq; anything that does not must be added here."""
    return version_of(list(_seats_of(user).values_list("campaign", "campaign__seq")))


def _home_page(user: User) -> HomePage:
    """One query lists the campaigns. Only those with an open decision are loaded whole."""
    last_event = Event.objects.filter(campaign=OuterRef("campaign"), seq=OuterRef("campaign__seq"))
    open_decisions = Decision.objects.filter(campaign=OuterRef("campaign"), closed_by=None)
    seats = (
        _seats_of(user)
        .select_related("campaign")
        .annotate(last_active=Subquery(last_event.values("at")), has_open_decisions=Exists(open_decisions))
        .order_by("-last_active")
    )
    awaited: list[AwaitedDecision] = []
    for seat in seats:
        if seat.has_open_decisions:
            viewer = viewer_for(user.pk, seat.campaign_id)
            awaited += [_awaited(viewer, decision) for decision in viewer.decisions() if viewer.is_awaited(decision)]
    return HomePage(
        awaited=tuple(sorted(awaited, key=lambda decision: decision.since)),
        campaigns=tuple(_campaign_row(seat, seat.last_active) for seat in seats),
        games=tuple(_game(rulebook_id, book) for rulebook_id, book in store.choices(user)),
        samples=_samples(),
    )


def _awaited(viewer: Viewer, decision: Decision) -> AwaitedDecision:
    move = viewer.known_move(decision.move, decision.version)
    move_name = viewer.words(move.name) if move else ""
    question = title_of(viewer, decision)
    both_are_needed = move_name and question and move_name != question
    return AwaitedDecision(
        key=decision.key,
        campaign_id=viewer.campaign_id,
        campaign_name=viewer.campaign_name,
        sheet_name=viewer.name_of(decision.subject) if decision.subject else "",
        title=f"{move_name}: {question}" if both_are_needed else move_name or question,
        since=decision.at,
    )


def _campaign_row(seat: Seat, last_active: datetime) -> CampaignRow:
    table = seat.campaign.table_sheet
    book = store.book_of(table.rulebook)
    return CampaignRow(
        id=seat.campaign_id,
        name=table.name,
        game=book.name.in_language(get_language()),
        accent=book.accent,
        scene=table.scene_title,
        role=seat.get_role_display(),
        last_active=last_active,
    )


def _game(rulebook_id: str, book: Book) -> Game:
    language = get_language()
    return Game(rulebook_id, book.name.in_language(language), book.text.in_language(language), book.accent)


def _samples() -> tuple[Sample, ...]:
    samples = []
    for rulebook_id, script in scripts().items():
        book = load(shipped()[rulebook_id])
        samples.append(Sample(_game(rulebook_id, book), script.teaser.in_language(get_language())))
    return tuple(samples)


@require_POST
@login_required
@shows_refusals
def new_campaign(request: HttpRequest) -> HttpResponse:
    name = request.POST.get("name", "")
    rulebook_id = request.POST.get("rulebook", "")
    campaign_id = create_campaign(write_request(request), name, rulebook_id)
    return redirect_to(request, "members", campaign_id)


@require_POST
@shows_refusals
def open_sample(request: HttpRequest, rulebook_id: str) -> HttpResponse:
    if rulebook_id not in scripts():
        raise not_found()
    if not request.user.is_authenticated and not settings.SIGNUP_OPEN:
        raise Denied("signup_closed", "forbidden", _("Sign in first."))
    limit("sample", visitor_of(request), SAMPLES_A_MINUTE)
    if not request.user.is_authenticated:
        create_guest(request, _(NO_NAME))
    campaign_id = build_sample(write_request(request), rulebook_id)
    return redirect_to(request, "room", campaign_id)


urlpatterns = [
    path("", home, name="home"),
    path("campaigns/new/", new_campaign, name="new_campaign"),
    path("campaigns/sample/<slug:rulebook_id>/", open_sample, name="sample_campaign"),
]
