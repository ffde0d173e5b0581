"""The front page: what Muster is for a stranger, and what waits for a user."""

from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.guests import NO_NAME, create_guest
from accounts.models import User
from accounts.signup import signup_is_open
from campaigns.actions.lifecycle import create_campaign
from campaigns.demo.building import build_sample
from campaigns.demo.scripts import scripts
from campaigns.errors import Denied, limit, not_found
from campaigns.event_kinds.payloads import STREAMS
from campaigns.events.unread import MOST_COUNTED, Unread
from campaigns.events.waiting import WaitingItem, address_of, waiting_calls, waiting_decisions, waiting_post
from campaigns.models import STILL_AWAITED, Decision, Event, ReadMarker, Seat
from campaigns.views.decorators import no_content, redirect_to, shows_refusals, visitor_of, write_request
from campaigns.views.refreshing import already_shows, version_of
from campaigns.visibility import Viewer, viewer_for
from library import store
from rules.loading import load, shipped
from rules.schema.book import Book

SAMPLES_A_MINUTE = 10


@dataclass(frozen=True)
class WaitingRow:
    campaign_name: str
    item: WaitingItem


@dataclass(frozen=True)
class News:
    """What is new in one campaign."""

    url: str
    story: int = 0
    talk: int = 0
    waiting: tuple[WaitingRow, ...] = ()


@dataclass(frozen=True)
class CampaignRow:
    id: str
    name: str
    game: str
    accent: str
    scene: str
    role: str
    last_active: datetime
    news: News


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
    awaited: tuple[WaitingRow, ...]
    campaigns: tuple[CampaignRow, ...]
    games: tuple[Game, ...]
    samples: tuple[Sample, ...]
    most_counted: int = MOST_COUNTED


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return render(request, "people/landing.html", {"page": LandingPage(_samples(), signup_is_open())})
    version = _version(request.user)
    if already_shows(request, version):
        return no_content()
    return render(request, "people/home.html", {"page": _home_page(request.user), "version": version})


def _seats_of(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user, left=False, campaign__published=True)


def _version(user: User) -> str:
    """One query. Whatever the page shows of a campaign moves its seq or a marker; anything else must be added here."""
    markers = ReadMarker.objects.filter(seat__in=_seats_of(user)).order_by("seat", "stream")
    return version_of(list(markers.values_list("seat__campaign", "seat__campaign__seq", "seq")))


def _home_page(user: User) -> HomePage:
    """One query lists the campaigns. Only those with something open or unread are loaded whole."""
    events = Event.objects.filter(campaign=OuterRef("campaign"))
    last_event = events.filter(seq=OuterRef("campaign__seq"))
    open_decisions = Decision.objects.filter(campaign=OuterRef("campaign"), closed_by=None)
    may_have_news = Q(Exists(open_decisions)) | Q(Exists(events.filter(awaited_until=STILL_AWAITED)))
    for stream in STREAMS:
        marker = ReadMarker.objects.filter(seat=OuterRef(OuterRef("pk")), stream=stream).values("seq")
        may_have_news |= Q(Exists(events.filter(stream=stream, seq__gt=Subquery(marker))))
    seats = (
        _seats_of(user)
        .select_related("campaign")
        .annotate(last_active=Subquery(last_event.values("at")), may_have_news=may_have_news)
        .order_by("-last_active")
    )
    rows = []
    for seat in seats:
        news = News(reverse("room", args=[seat.campaign_id]))
        if seat.may_have_news:
            news = _news(viewer_for(user.pk, seat.campaign_id), news.url)
        rows.append(_campaign_row(seat, seat.last_active, news))
    awaited = [waiting for row in rows for waiting in row.news.waiting]
    return HomePage(
        awaited=tuple(sorted(awaited, key=lambda waiting: waiting.item.since)),
        campaigns=tuple(rows),
        games=tuple(_game(rulebook_id, book) for rulebook_id, book in store.choices(user)),
        samples=_samples(),
    )


def _news(viewer: Viewer, room_url: str) -> News:
    """The room opens by itself at the first unread post of the story, but not at that of the talk."""
    unread = Unread(viewer)
    counts = unread.counts()
    first_in_talk = unread.first("talk") if counts["talk"] and not counts["story"] else None
    items = waiting_decisions(viewer) + waiting_post(viewer)
    if any(counts.values()):
        items += waiting_calls(unread)
    return News(
        url=address_of(viewer, first_in_talk) if first_in_talk else room_url,
        story=counts["story"],
        talk=counts["talk"],
        waiting=tuple(WaitingRow(viewer.campaign_name, item) for item in items),
    )


def _campaign_row(seat: Seat, last_active: datetime, news: News) -> CampaignRow:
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
        news=news,
    )


def _game(rulebook_id: str, book: Book | store.Summary) -> Game:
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
    if not request.user.is_authenticated and not signup_is_open():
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
