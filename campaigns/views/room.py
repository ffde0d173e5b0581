"""The room and the GM's dashboard, their catch-up without a socket, and further pages of the streams and the log."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import path
from django.utils.translation import gettext as _

from accounts.signed_in import user_of
from campaigns.actions.idempotency import carried_out
from campaigns.actions.rulebook_update import offer_for
from campaigns.events.description import Description
from campaigns.events.log import events_after, find_event
from campaigns.events.open_decisions import own_and_other_keys
from campaigns.events.queries import MAX_SEQ
from campaigns.events.streams import STORY, TALK, read_after, read_before
from campaigns.rendering.cards import log_regions
from campaigns.rendering.feeds import PageFeed
from campaigns.rendering.pages import live_page
from campaigns.rendering.story import stream_at, stream_group
from campaigns.views.decorators import campaign_page, render_page
from campaigns.visibility import Viewer
from rules.sheet.values import read_number
from rules.words import Refusal


def seq_in(data: QueryDict, name: str) -> int:
    return read_number(data.get(name, "0"), name, 0, MAX_SEQ)


@campaign_page
def room(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    template = "room/dashboard.html" if viewer.gm else "room/room.html"
    offer = offer_for(viewer.snapshot) if viewer.gm else None
    offers_update = bool(offer and not offer.declined)
    choice = _choice_for_panel(request, viewer)
    page = live_page(viewer, _linked_event(request, viewer))
    return render_page(request, viewer, template, page=page, offers_update=offers_update, choice=choice)


def _linked_event(request: HttpRequest, viewer: Viewer) -> Description | None:
    """A link that leads nowhere still opens the room."""
    if "at" not in request.GET:
        return None
    try:
        linked = find_event(viewer, seq_in(request.GET, "at"))
    except Refusal:
        linked = None
    if not linked:
        messages.info(request, _("There is no such event, or it is not for you to see."))
    return linked


def _choice_for_panel(request: HttpRequest, viewer: Viewer) -> str:
    """A link can name a decision. It opens in the panel, unless it is the newest, which heads the page anyway."""
    key = request.GET.get("choice", "")
    if not key:
        return ""
    decision = viewer.snapshot.decisions.get(key)
    if not decision or not viewer.answers(decision):
        messages.info(request, _("That choice no longer waits for you."))
        return ""
    own, _others = own_and_other_keys(viewer)
    return "" if own[-1:] == [key] else key


@campaign_page
def catch_up(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The Carried-Out header names those of the page's unanswered writes, given as `key`, that did happen."""
    keys = carried_out(user_of(request), request.GET.getlist("key"))
    feed = PageFeed(seq_in(request.GET, "after"), request.GET.get("page", ""))
    frames = feed.frames(viewer, events_after(viewer, feed.cursor), online=None)
    return HttpResponse("".join(frames), headers={"Carried-Out": " ".join(keys)} if keys else None)


@campaign_page
def stream_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The page `before` or `after` a seq, or around the one `at`. With none of them, the stream's last page."""
    query = request.GET
    stream = TALK if query.get("stream") == TALK else STORY
    if "before" in query:
        group = stream_group(viewer, stream, read_before(viewer, stream, seq_in(query, "before")))
    elif "after" in query:
        group = stream_group(viewer, stream, read_after(viewer, stream, seq_in(query, "after")))
    else:
        group = stream_at(viewer, stream, seq_in(query, "at"))
    return HttpResponse(group.element(f' data-as-of="{viewer.seq}"'))


@campaign_page
def older_events(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    before = seq_in(request.GET, "before")
    sheet_key = request.GET.get("sheet", "")
    if sheet_key:
        # This refuses a sheet that the reader may not know of.
        viewer.sheet(sheet_key)
    regions = log_regions(viewer, before, sheet_key)
    return HttpResponse("".join(region.element() for region in regions))


urlpatterns = [
    path("c/<slug:campaign_id>/", room, name="room"),
    path("c/<slug:campaign_id>/live/", catch_up, name="catch_up"),
    path("c/<slug:campaign_id>/stream/", stream_page, name="stream_page"),
    path("c/<slug:campaign_id>/log/", older_events, name="older_events"),
]
