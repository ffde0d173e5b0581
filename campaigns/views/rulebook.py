"""A campaign's own rulebook: the reference for everyone, and for the GM the library's forms and the switch."""

from collections.abc import Iterator
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import include, path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts.signed_in import user_of
from campaigns.actions.rulebook import change_rulebook, known_counters
from campaigns.errors import Denied, not_found
from campaigns.models import Campaign
from campaigns.views.decorators import campaign_page, gm_page, heading_of, render_page, write_request
from campaigns.visibility import Viewer
from library import editor, reference, store
from library.edit_session import EditTarget
from library.house_rules import house_rules
from library.views import attachment
from rules.authoring.impact import changed_places, consequences
from rules.authoring.items import NEW
from rules.loading import BadBook, load
from rules.schema.book import Book
from rules.state import FIGHTERS

LAYOUT = "campaigns/base.html"
FATES = {
    "hidden": gettext_lazy("hidden, and kept"),
    "returns": gettext_lazy("comes back"),
    "out_of_range": gettext_lazy("out of the new range; stays until it is changed"),
    "unarmed": gettext_lazy("stays on the sheet, with no rules"),
    "starts": gettext_lazy("new"),
}


@campaign_page
def read(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = reference.context_for(viewer.book, request.GET.get("q", ""))
    return render_page(request, viewer, "campaigns/reference.html", layout=LAYOUT, **context)


@gm_page
def contents(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    books = [(key, viewer.words(book.name)) for key, book in store.choices(user_of(request))]
    characters = viewer.names("character").items()
    began_with = Campaign.objects.values_list("rulebook", flat=True).get(id=viewer.campaign_id)
    context: dict[str, Any] = {"books": books, "began_with": began_with, "characters": characters}
    return editor.contents(request, _bench(request, viewer), "campaigns/rulebook.html", **context)


@gm_page
def rulings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return house_rules(request, _bench(request, viewer))


@gm_page
def edit(request: HttpRequest, viewer: Viewer, dotted: str = "") -> HttpResponse:
    return editor.form(request, _bench(request, viewer), dotted)


@gm_page
def delete(request: HttpRequest, viewer: Viewer, dotted: str) -> HttpResponse:
    return editor.delete(request, _bench(request, viewer), dotted)


@gm_page
def custom_move(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    if key not in viewer.sheet_keys("character"):
        raise not_found()
    bench = _bench(request, viewer, owner=key)
    bench.context["page_heading"] = _("A move of their own: %s") % viewer.name_of(key)
    return editor.form(request, bench, f"procedures.{NEW}", personal=True)


@gm_page
def switch(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Show what another rulebook would do, and take it if the GM confirms that very pair of versions."""
    snapshot = viewer.snapshot
    if not (version := store.find(user_of(request), request.GET.get("to", ""))):
        raise not_found()
    seen, book = f"{snapshot.version}:{version}", store.book_of(version)
    if request.POST.get("seen") == seen:
        change_rulebook(write_request(request), snapshot.id, version, snapshot.version)
        return _changed(request, reverse("campaign_rulebook", args=[snapshot.id]))
    return render_page(
        request,
        viewer,
        "campaigns/rulebook_switch.html",
        layout=LAYOUT,
        name=viewer.words(book.name),
        seen=seen,
        same=version == snapshot.version,
        stale=request.method == "POST",
        places=[viewer.words(place) for place in changed_places(snapshot.book, book)],
        consequences=list(_consequences(viewer, book)),
        open_decisions=len(snapshot.decisions),
    )


@gm_page
def download(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return attachment(store.source_of(viewer.version))


@require_POST
@gm_page
def copy_to_library(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    try:
        rulebook = store.add(user_of(request), store.source_of(viewer.version))
    except BadBook as error:
        raise Denied("shelf_full", "rules", " ".join(store.sentences(error))) from None
    messages.success(request, _("The rulebook is in your library."))
    return redirect("rulebook", rulebook.id)


def _bench(request: HttpRequest, viewer: Viewer, owner: str = "") -> EditTarget:
    snapshot = viewer.snapshot

    def save(source: str, next_url: str) -> HttpResponse | None:
        try:
            change_rulebook(write_request(request), snapshot.id, store.save_version(source), snapshot.version, owner)
        except Denied as refusal:
            if refusal.code != "rules_changed":
                raise
            return None
        return _changed(request, next_url)

    return EditTarget(
        snapshot.version,
        reverse("campaign_rulebook", args=[snapshot.id]),
        save,
        {"layout": LAYOUT, "campaign": heading_of(viewer)},
        lambda source: list(_consequences(viewer, load(source))),
    )


def _changed(request: HttpRequest, next_url: str) -> HttpResponse:
    messages.success(request, _("The campaign plays by these rules now. A change can be undone in the log."))
    return redirect(next_url)


def _consequences(viewer: Viewer, book: Book) -> Iterator[dict[str, Any]]:
    known = known_counters(viewer.snapshot)
    for sheet in viewer.sheets(*FIGHTERS):
        lines = [
            {"label": viewer.words(found.label), "value": viewer.words(found.value), "fate": FATES[found.fate]}
            for found in consequences(viewer.book, book, sheet, known)
        ]
        if lines:
            yield {"name": sheet.text("name"), "lines": lines}


rulebook = [
    path("", contents, name="campaign_rulebook"),
    path("house-rules/", rulings, name="house_rules"),
    path("edit/", edit),
    path("edit/<str:dotted>/", edit),
    path("delete/<str:dotted>/", delete),
    path("for/<slug:key>/", custom_move, name="custom_move"),
    path("switch/", switch, name="switch_rulebook"),
    path("source/", download, name="campaign_rulebook_download"),
    path("copy/", copy_to_library, name="campaign_rulebook_copy"),
]
urlpatterns = [
    path("c/<slug:campaign_id>/rules/", read, name="campaign_reference"),
    path("c/<slug:campaign_id>/rulebook/", include(rulebook)),
]
