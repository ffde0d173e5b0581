"""Copying the log and the sheets to a forum."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from accounts import lanes
from campaigns.forum import actions
from campaigns.forum.copy_page import Copy, copy_new, copy_page, copy_range, copy_sheet, copy_squad
from campaigns.forum.digest import Extras, audience_of
from campaigns.forum.formulas import in_campaign_language
from campaigns.forum.marker import marker_of
from campaigns.views.decorators import campaign_page, campaign_write, no_content, render_page, write_request
from campaigns.visibility import Viewer
from rules.sheet.values import read_number

MAX_NUMBER = 999_999_999


@campaign_page
@lanes.reading
def forum(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    query = request.GET
    marker = marker_of(viewer)
    audience = audience_of(viewer, secrets=query.get("secrets") == "1")
    site = request.build_absolute_uri("/").removesuffix("/")
    seq_range = _requested_range(request, viewer)
    extras = Extras(talk=query.get("talk") == "1", bookkeeping=query.get("bookkeeping") == "1")
    with in_campaign_language(viewer):
        if query.get("sheet"):
            copy = copy_sheet(viewer, audience, query["sheet"], short=bool(query.get("short")))
        elif query.get("squad"):
            copy = copy_squad(audience)
        elif seq_range and seq_range[0] > seq_range[1]:
            copy = Copy("range", (), *seq_range, is_backwards=True)
        elif seq_range:
            copy = copy_range(audience, site, *seq_range, extras)
        else:
            copy = copy_new(audience, site, marker, extras)
    page = copy_page(viewer, audience, marker, copy)
    return render_page(request, viewer, "forum/copy.html", status=400 if copy.is_backwards else 200, page=page)


def _requested_range(request: HttpRequest, viewer: Viewer) -> tuple[int, int] | None:
    typed_first = request.GET.get("from")
    typed_last = request.GET.get("to")
    if not typed_first and not typed_last:
        return None
    first = read_number(typed_first or 1, _("From №"), 0, MAX_NUMBER)
    last = read_number(typed_last or max(first, viewer.seq), _("To №"), 0, MAX_NUMBER)
    return first, last


@campaign_write
def mark_posted(request: HttpRequest, campaign_id: str) -> HttpResponse:
    actions.mark_posted(write_request(request), campaign_id, request.POST.get("seq", ""))
    return no_content()


@campaign_write
def choose_markup(request: HttpRequest, campaign_id: str) -> HttpResponse:
    actions.choose_markup(write_request(request), campaign_id, request.POST.get("markup", ""))
    return no_content(refresh=True)


urlpatterns = [
    path("c/<slug:campaign_id>/forum/", forum, name="forum"),
    path("c/<slug:campaign_id>/forum/posted/", mark_posted, name="mark_posted"),
    path("c/<slug:campaign_id>/forum/markup/", choose_markup, name="choose_markup"),
]
