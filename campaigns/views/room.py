"""The room and the GM's table, their catch-up without a socket, and the log's older pages."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import path
from django.utils.safestring import mark_safe

from campaigns.actions import moves, talk
from campaigns.events.queries import MAX_SEQ
from campaigns.rendering.feeds import PageFeed, events_after
from campaigns.rendering.pages import log_page, page_of, regions_of
from campaigns.rendering.regions import Group
from campaigns.views.decorators import campaign_page, campaign_write, no_content, render_page, write_request
from campaigns.visibility import Viewer
from rules.sheet.values import read_number


def seq_in(data: QueryDict, name: str) -> int:
    return read_number(data.get(name, "0"), name, 0, MAX_SEQ)


@campaign_page
def room(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    regions = {region.id: region.element() for region in [*regions_of(viewer), Group("log", log_page(viewer))]}
    fire = viewer.book.fire
    context: dict[str, Any] = {"regions": regions, "seq": viewer.seq, "page": page_of(viewer)}
    context |= {"has_fire": bool(fire), "has_ranges": bool(fire and fire.ranges)}
    return render_page(request, viewer, f"room/{page_of(viewer)}.html", **context)


@campaign_page
def catch_up(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    feed = PageFeed(seq_in(request.GET, "after"), request.GET.get("page", ""))
    return HttpResponse("".join(feed.frames(viewer, events_after(viewer, feed.cursor), None)))


@campaign_page
def older_events(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    key = request.GET.get("sheet", "")
    page = log_page(viewer, seq_in(request.GET, "before") or MAX_SEQ, viewer.sheet(key).key if key else "")
    return HttpResponse(mark_safe("".join(region.element() for region in page)))


@campaign_write
def say(request: HttpRequest, campaign_id: str) -> HttpResponse:
    data = request.POST
    actor, secret = data.get("actor", ""), "secret" in data
    if "dice" in data:
        count = read_number(data["dice"], "d6", 1, 20)
        moves.roll_dice(write_request(request), campaign_id, count, data.get("text", ""), actor, secret)
    else:
        talk.post(write_request(request), campaign_id, data.get("text", ""), actor, data.getlist("to"), secret)
    return no_content()


urlpatterns = [
    path("c/<slug:campaign_id>/", room, name="room"),
    path("c/<slug:campaign_id>/live/", catch_up, name="catch_up"),
    path("c/<slug:campaign_id>/log/", older_events, name="older_events"),
    path("c/<slug:campaign_id>/say/", say, name="say"),
]
