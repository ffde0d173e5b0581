"""What every page of a campaign shares: who is looking, refusals, and the request that an action gets."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render, resolve_url
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRedirect

from accounts.request_keys import fields_of, receipt_key
from accounts.signed_in import user_of
from campaigns.actions.idempotency import WriteRequest
from campaigns.actions.lost_seats import why_seat_was_lost
from campaigns.errors import Denied, forbidden, status_of
from campaigns.visibility import Viewer, sentence_of, viewer_for
from rules.words import Refusal

View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class CampaignHeading:
    """`campaign` in a template: what the bar and the links of any page need."""

    id: str
    name: str
    gm: bool
    plays: bool
    seat_key: str
    seat_name: str
    as_seat: str
    """The key of the seat that a GM is viewing the page as, or empty."""

    @property
    def as_query(self) -> str:
        """Ends a link, so that the next page is viewed as the same seat."""
        return f"?as={self.as_seat}" if self.as_seat else ""


def write_request(request: HttpRequest) -> WriteRequest:
    return WriteRequest(user_of(request), receipt_key(request), [request.path, fields_of(request)])


def shows_refusals(view: View) -> View:
    """Show a refusal beside the control that htmx sent it from, or else on a page."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Refusal as refusal:
            campaign_id = kwargs.get("campaign_id", "")
            status = status_of(refusal)
            lost_seat = why_seat_was_lost(request.user.pk, campaign_id) if status == 404 else ""
            sentence = lost_seat or sentence_of(refusal, request.user.pk, campaign_id)
            if is_htmx(request):
                return HttpResponse(sentence, status=status, content_type="text/plain; charset=utf-8")
            if status == 404 and not lost_seat:
                raise Http404 from None
            title = _("Not allowed") if request.method == "GET" else _("Nothing was changed")
            if lost_seat:
                title = _("This campaign is closed to you")
            back_url = "" if lost_seat else _previous_page(request)
            context = {"title": title, "detail": sentence, "back_url": back_url}
            return render(request, "error.html", context, status=status)

    return guarded


def _previous_page(request: HttpRequest) -> str:
    referrer = request.headers.get("Referer", "")
    return referrer if url_has_allowed_host_and_scheme(referrer, request.get_host()) else ""


def campaign_page(view: View, gm_only: bool = False) -> View:
    """Make `view(request, viewer, …)` a view of `campaign_id`. With `?as=SEAT`, a GM sees what that seat sees."""

    @login_required
    @never_cache
    @shows_refusals
    @wraps(view)
    def page(request: HttpRequest, campaign_id: str, **kwargs: Any) -> HttpResponse:
        as_seat = request.GET.get("as") or request.POST.get("as", "")
        viewer = viewer_for(request.user.pk, campaign_id, as_seat)
        if gm_only and not viewer.gm:
            raise forbidden()
        return view(request, viewer, **kwargs)

    return page


def gm_page(view: View) -> View:
    return campaign_page(view, gm_only=True)


def campaign_write(view: View) -> View:
    """For a POST to `view(request, campaign_id, …)`, whose action checks the rights under the campaign's lock."""

    @login_required
    @shows_refusals
    @wraps(view)
    def write(request: HttpRequest, campaign_id: str, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return HttpResponse(status=405, headers={"Allow": "POST"})
        if request.POST.get("as"):
            raise Denied("only_looking", "forbidden", _("You are only looking as this player. Go back to act."))
        return view(request, campaign_id, **kwargs)

    return write


def render_page(request: HttpRequest, viewer: Viewer, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """Templates get `campaign` for the bar and links, and only what the view passes them: never the snapshot."""
    shared = {"campaign": heading_of(viewer), "accent": viewer.book.accent}
    return render(request, template, shared | context, status=status)


def heading_of(viewer: Viewer) -> CampaignHeading:
    return CampaignHeading(
        id=viewer.campaign_id,
        name=viewer.campaign_name,
        gm=viewer.gm,
        plays=viewer.plays,
        seat_key=viewer.key,
        seat_name=viewer.seat.name if viewer.seat else "",
        as_seat=viewer.key if viewer.borrowed else "",
    )


def no_content(refresh: bool = False) -> HttpResponse:
    """A write's answer has no body: what it changed reaches its own page over the socket, like everyone else's."""
    return HttpResponse(status=204, headers={"HX-Refresh": "true"} if refresh else None)


def redirect_to(request: HttpRequest, to: str, *args: str) -> HttpResponse:
    """Open another page, by its name or address, after a write that a plain form or htmx sent."""
    url = resolve_url(to, *args)
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def visitor_of(request: HttpRequest) -> object:
    """Whom a rate limit counts on a page that needs no account."""
    return request.user.pk or request.META.get("REMOTE_ADDR")
