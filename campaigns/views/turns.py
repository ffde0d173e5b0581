"""A page's read markers, and the GM's reminding or excusing of those whom a post awaits."""

from datetime import datetime

from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.urls import path

from accounts.submissions import safe_to_repeat
from campaigns.actions import turns
from campaigns.actions.read_markers import mark_read
from campaigns.event_kinds.payloads import STREAMS
from campaigns.events.queries import MAX_SEQ
from campaigns.events.unread import Unread
from campaigns.views.decorators import campaign_page, campaign_write, no_content, write_request
from campaigns.visibility import Viewer
from rules.sheet.values import read_number


def due_in(data: QueryDict) -> datetime | None:
    """The date by which a post wants its answers. The page sends it with a time zone."""
    if not data.get("due"):
        return None
    try:
        return datetime.strptime(data.get("due", ""), "%Y-%m-%dT%H:%M:%S.%f%z")
    except ValueError:
        raise turns.bad_due() from None


@safe_to_repeat
@campaign_page
def read(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The unread counts. A POST first moves the marker of each stream that it names."""
    for stream in STREAMS:
        if stream in request.POST:
            mark_read(viewer, stream, read_number(request.POST[stream], stream, 0, MAX_SEQ))
    return JsonResponse(Unread(viewer).counts())


@campaign_write
def remind(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    turns.remind(write_request(request), campaign_id, seq, request.POST.getlist("seat"))
    return no_content()


@campaign_write
def excuse(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    turns.excuse(write_request(request), campaign_id, seq, request.POST.getlist("seat"))
    return no_content()


urlpatterns = [
    path("c/<slug:campaign_id>/read/", read, name="read"),
    path("c/<slug:campaign_id>/events/<int:seq>/remind/", remind, name="remind"),
    path("c/<slug:campaign_id>/events/<int:seq>/excuse/", excuse, name="excuse"),
]
