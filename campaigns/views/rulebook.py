"""A campaign's own rulebook: the reference for everyone, and for the GM the library's forms and the switch."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import include, path, reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import lanes
from accounts.signed_in import user_of
from campaigns.actions.rulebook import change_rulebook
from campaigns.actions.rulebook_update import offer_for
from campaigns.errors import Denied, not_found
from campaigns.models import Campaign
from campaigns.rendering.view_model import Named
from campaigns.views import rulebook_update
from campaigns.views.decorators import campaign_page, gm_page, heading_of, render_page, write_request
from campaigns.views.rulebook_consequences import AffectedSheet, affected_sheets, confirmation_of
from campaigns.visibility import Viewer
from library import editor, reference, store
from library.editor import EditTarget
from library.views import attachment
from rules.authoring.changes import Change, changes
from rules.loading import BadBook, load

LAYOUT = "campaigns/base.html"


@dataclass(frozen=True)
class ContentsPage:
    books: tuple[Named, ...]
    began_with: str
    """The key of the rulebook that the campaign began with."""
    characters: tuple[Named, ...]
    has_update: bool


@dataclass(frozen=True)
class SwitchPage:
    name: str
    token: str
    is_current: bool
    was_stale: bool
    changes: tuple[Change, ...]
    consequences: tuple[AffectedSheet, ...]
    has_open_decisions: bool


@campaign_page
def read_rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    context = reference.context_for(viewer.book, request.GET.get("q", ""))
    return render_page(request, viewer, "campaigns/reference.html", layout=LAYOUT, **context)


@gm_page
def contents(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page = ContentsPage(
        books=tuple(Named(key, viewer.words(book.name)) for key, book in store.choices(user_of(request))),
        began_with=Campaign.objects.values_list("rulebook", flat=True).get(id=viewer.campaign_id),
        characters=tuple(Named(key, name) for key, name in viewer.names("character").items()),
        has_update=bool(offer_for(viewer.snapshot)),
    )
    return editor.contents(request, _edit_target(request, viewer), "campaigns/rulebook.html", page=page)


@gm_page
@lanes.editing
def edit_house_rules(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return editor.house_rules(request, _edit_target(request, viewer))


@gm_page
@lanes.editing
def edit(request: HttpRequest, viewer: Viewer, dotted: str = "") -> HttpResponse:
    return editor.form(request, _edit_target(request, viewer), dotted)


@gm_page
@lanes.editing
def delete(request: HttpRequest, viewer: Viewer, dotted: str) -> HttpResponse:
    return editor.delete(request, _edit_target(request, viewer), dotted)


@gm_page
@lanes.editing
def order(request: HttpRequest, viewer: Viewer, dotted: str) -> HttpResponse:
    return editor.order(request, _edit_target(request, viewer), dotted)


@gm_page
@lanes.editing
def custom_move(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    if key not in viewer.sheet_keys("character"):
        raise not_found()
    target = _edit_target(request, viewer, owner=key)
    target.context["page_heading"] = _("A move of their own: %s") % viewer.name_of(key)
    return editor.personal_move(request, target)


@gm_page
@lanes.editing
def switch(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Show what another rulebook would do, and take it if the GM confirms just what was shown."""
    new_version = store.find(user_of(request), request.GET.get("to", ""))
    if not new_version:
        raise not_found()
    new_book = store.book_of(new_version)
    affected = tuple(affected_sheets(viewer, new_book))
    token = confirmation_of(f"{viewer.version}:{new_version}", affected)
    if request.POST.get("seen") == token:
        change_rulebook(write_request(request), viewer.campaign_id, new_version, viewer.version)
        return _redirect_after_change(request, reverse("campaign_rulebook", args=[viewer.campaign_id]))
    page = SwitchPage(
        name=viewer.words(new_book.name),
        token=token,
        is_current=new_version == viewer.version,
        was_stale=request.method == "POST",
        changes=tuple(changes(store.draft_of(viewer.version), store.draft_of(new_version), get_language())),
        consequences=affected,
        has_open_decisions=bool(viewer.decisions()),
    )
    return render_page(request, viewer, "campaigns/rulebook_switch.html", layout=LAYOUT, page=page)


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


def _edit_target(request: HttpRequest, viewer: Viewer, owner: str = "") -> EditTarget:
    def save(source: str, next_url: str) -> HttpResponse | None:
        new_version = store.save_version(source, user_of(request))
        try:
            change_rulebook(write_request(request), viewer.campaign_id, new_version, viewer.version, owner)
        except Denied as refusal:
            if refusal.code != "rules_changed":
                raise
            return None
        return _redirect_after_change(request, next_url)

    return EditTarget(
        digest=viewer.version,
        url=reverse("campaign_rulebook", args=[viewer.campaign_id]),
        save=save,
        context={"layout": LAYOUT, "campaign": heading_of(viewer)},
        consequences=lambda source: affected_sheets(viewer, load(source)),
    )


def _redirect_after_change(request: HttpRequest, next_url: str) -> HttpResponse:
    messages.success(request, _("The campaign plays by these rules now. A change can be undone in the log."))
    return redirect(next_url)


editor_patterns = [
    path("", contents, name="campaign_rulebook"),
    path("house-rules/", edit_house_rules, name="house_rules"),
    path("edit/", edit),
    path("edit/<str:dotted>/", edit),
    path("order/<str:dotted>/", order),
    path("delete/<str:dotted>/", delete),
    path("for/<slug:key>/", custom_move, name="custom_move"),
    path("switch/", switch, name="switch_rulebook"),
    path("update/", rulebook_update.update, name="rulebook_update"),
    path("update/decline/", rulebook_update.decline, name="decline_rulebook_update"),
    path("source/", download, name="campaign_rulebook_download"),
    path("copy/", copy_to_library, name="campaign_rulebook_copy"),
]
urlpatterns = [
    path("c/<slug:campaign_id>/rules/", read_rules, name="campaign_reference"),
    path("c/<slug:campaign_id>/rulebook/", include(editor_patterns)),
]
