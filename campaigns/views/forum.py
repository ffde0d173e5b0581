"""Copying the log and the sheets to a forum."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.forum import actions as actions
from campaigns.forum import sheets
from campaigns.forum.digest import audience_of, digest
from campaigns.forum.formulas import in_campaign_language
from campaigns.forum.marker import Marker, marker_of
from campaigns.forum.markup import PROFILES
from campaigns.forum.parts import parts_of
from campaigns.views.decorators import campaign_page, campaign_write, no_content, render_page, write_request
from campaigns.visibility import Viewer
from rules.sheet.values import read_number
from rules.state import FIGHTERS

MAX_NUMBER = 999_999_999


@campaign_page
def forum(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    query, marker = request.GET, marker_of(viewer)
    audience = audience_of(viewer, secrets=query.get("secrets") == "1")
    site = request.build_absolute_uri("/").removesuffix("/")
    span = _span(request, viewer) if query.get("from") or query.get("to") else None
    key = query.get("sheet", "")
    # A GM gets here from a hidden sheet's page too, and is then offered the secrets.
    withheld = bool(key) and not audience.knows(viewer.sheet(key).key)
    with in_campaign_language(viewer):
        if key:
            write = sheets.status if query.get("short") else sheets.full_sheet
            copy: dict[str, Any] = {"what": "sheet", "blocks": [] if withheld else write(audience, key)}
        elif query.get("squad"):
            copy = {"what": "squad", "blocks": sheets.squad(audience)}
        elif span:
            found = digest(audience, site, span[0] - 1, span[1])
            copy = {"what": "range", "blocks": found.blocks, "first": span[0], "last": found.last, "more": found.more}
        else:
            copy = _since(audience, site, marker)
    return render_page(
        request,
        viewer,
        "forum/copy.html",
        parts=parts_of(copy.pop("blocks"), PROFILES[marker.markup]),
        marker=marker,
        profiles={markup: profile.name for markup, profile in PROFILES.items()},
        names={each: viewer.name_of(each) for kind in FIGHTERS for each in viewer.sheet_keys(kind)},
        latest=viewer.seq,
        secrets=audience.gm,
        **copy,
    )


def _span(request: HttpRequest, viewer: Viewer) -> tuple[int, int]:
    first = read_number(request.GET.get("from") or 1, _("From №"), 0, MAX_NUMBER)
    last = read_number(request.GET.get("to") or max(first, viewer.seq), _("To №"), 0, MAX_NUMBER)
    if first > last:
        raise Denied("bad_range", "malformed", _("The first number must not be greater than the last."))
    return first, last


def _since(audience: Viewer, site: str, marker: Marker) -> dict[str, Any]:
    """With nothing new, the last copy again: the clipboard may have lost it, or the markup was wrong."""
    found = digest(audience, site, marker.posted)
    if again := not found.blocks and not found.more:
        found = digest(audience, site, marker.posted_before)
    first = (marker.posted_before if again else marker.posted) + 1
    copy = {"what": "new", "blocks": found.blocks, "first": first, "last": found.last, "more": found.more}
    return copy | {"again": again}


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
