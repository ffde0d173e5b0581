"""The chronicle's pages have two addresses each: one for members, and one under the campaign's public key."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.http import urlencode
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.errors import limit, not_found
from campaigns.models import Campaign
from campaigns.state.snapshot import load_snapshot
from campaigns.views.decorators import campaign_page, render_page, shows_refusals, visitor_of
from campaigns.visibility import Viewer
from rules.schema.book import Book
from rules.schema.effects import Letter

PUBLIC_PAGES_A_MINUTE = 240
TABS = ("chronicle", "chronicle_letters", "chronicle_fallen", "chronicle_dice", "chronicle_files")


@dataclass(frozen=True)
class Reader:
    request: HttpRequest
    viewer: Viewer
    public_key: str = ""

    def url(self, name: str, *arguments: Any, **query: Any) -> str:
        """The address of another of the chronicle's pages, for this same reader."""
        if self.public_key:
            address = reverse(f"public_{name}", args=[self.public_key, *arguments])
        else:
            address = reverse(name, args=[self.viewer.campaign_id, *arguments])
        if self.viewer.borrowed:
            query["as"] = self.viewer.key
        query_string = urlencode({key: value for key, value in query.items() if value})
        return f"{address}?{query_string}" if query_string else address

    def show(self, template: str, tab: str, **context: Any) -> HttpResponse:
        context |= {"tab": tab, "tabs": {name: self.url(name) for name in TABS}, "public": bool(self.public_key)}
        context["has_letters"] = tab == "chronicle_letters" or _has_letters(self.viewer.book)
        return render_page(self.request, self.viewer, f"chronicle/{template}", **context)


def _has_letters(book: Book) -> bool:
    effects = (effect for move in book.all_moves.values() for effect in (*move.before, *move.after))
    return bool(book.operations.closing_move) or any(isinstance(effect, Letter) for effect in effects)


def public_viewer(request: HttpRequest, public_key: str) -> Viewer:
    campaign_id = Campaign.objects.filter(chronicle_key=public_key).values_list("id", flat=True).first()
    if not campaign_id:
        raise not_found()
    limit("chronicle", visitor_of(request), PUBLIC_PAGES_A_MINUTE)
    return Viewer(load_snapshot(campaign_id))


def reader_paths(address: str, view: Callable[..., Any], name: str) -> list[URLPattern]:
    """For `view(reader, …)`."""

    @campaign_page
    @require_safe
    def for_member(request: HttpRequest, viewer: Viewer, **names: Any) -> HttpResponse:
        return view(Reader(request, viewer), **names)

    @never_cache
    @require_safe
    @shows_refusals
    def for_public(request: HttpRequest, public_key: str, **names: Any) -> HttpResponse:
        response = view(Reader(request, public_viewer(request, public_key), public_key), **names)
        response["X-Robots-Tag"] = "noindex"
        return response

    return [
        path(f"c/<slug:campaign_id>/chronicle/{address}", for_member, name=name),
        path(f"chronicle/<slug:public_key>/{address}", for_public, name=f"public_{name}"),
    ]
