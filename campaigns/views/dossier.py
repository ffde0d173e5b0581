"""The dossier's pages: the list, an entry, and the form that writes one."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from campaigns.actions import dossier as actions
from campaigns.actions.uploads import uploaded_picture
from campaigns.chronicle.search import Query
from campaigns.errors import Denied, forbidden
from campaigns.rendering.dossier import dossier_sections, entry_view
from campaigns.rendering.entry_form import FORM_PATHS, TEXT_PATHS, EntryConflict, entry_form, new_entry_form
from campaigns.views.decorators import (
    campaign_page,
    campaign_write,
    is_htmx,
    redirect_to,
    render_page,
    write_request,
)
from campaigns.views.pictures import write_request_with
from campaigns.views.refreshing import already_shows, version_of
from campaigns.visibility import Viewer, viewer_for
from rules.sheet.fields import LINE_LENGTH
from rules.sheet.values import read_text
from rules.state import Sheet
from sheets.pictures import Jpeg


@campaign_page
def dossier(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    query = Query(text=read_text(request.GET.get("text", ""), _("Search"), LINE_LENGTH))
    sections = dossier_sections(viewer, query)
    version = version_of(sections, viewer.campaign_name)
    if already_shows(request, version):
        return HttpResponse(status=204)
    return render_page(request, viewer, "dossier/list.html", sections=sections, query=query.text, version=version)


def show_entry(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """In the room's panel for htmx, and otherwise a page of its own."""
    entry = entry_view(viewer, key, in_panel=is_htmx(request) and "on_page" not in request.GET)
    if is_htmx(request):
        return HttpResponse(entry.render())
    version = version_of(entry, viewer.campaign_name)
    if already_shows(request, version):
        return HttpResponse(status=204)
    return render_page(request, viewer, "dossier/page.html", entry=entry, version=version)


@campaign_page
def new_entry(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if not viewer.plays:
        raise forbidden()
    form = new_entry_form(viewer, request.GET.get("scene", ""))
    return render_page(request, viewer, "dossier/form.html", form=form, next=_next_page(request.GET.get("next", "")))


@campaign_page
def edit_entry(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    form = entry_form(viewer, key)
    return render_page(request, viewer, "dossier/form.html", form=form, next=_next_page(request.GET.get("next", "")))


@campaign_write
def add_entry(request: HttpRequest, campaign_id: str) -> HttpResponse:
    values = {path: request.POST[path] for path in FORM_PATHS if path in request.POST}
    picture = _sent_picture(request, campaign_id)
    added = actions.add_entry(write_request_with(request, picture), campaign_id, values, picture)
    return _go_on(request, reverse("entry", args=[campaign_id, added.result]))


@campaign_write
def save_entry(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    """Only what the writer changed is saved, so a form that stood open does not undo someone else's work."""
    data = request.POST
    changed = [path for path in FORM_PATHS if path in data and data[path] != data.get(f"was.{path}")]
    values: dict[str, Any] = {path: data[path] for path in changed}
    if "no_image" in data:
        values[Sheet.image.path] = None
    texts = [path for path in changed if path in TEXT_PATHS and f"was.{path}" in data]
    # `theirs` comes with the answer to a conflict, so the next try saves over the text that it showed.
    expect = {path: data.get(f"theirs.{path}", data[f"was.{path}"]) for path in texts}
    picture = _sent_picture(request, campaign_id)
    try:
        actions.edit_entry(write_request_with(request, picture), campaign_id, key, values, expect, picture)
    except Denied as refusal:
        if refusal.code != "text_conflict":
            raise
        entry = viewer_for(request.user.pk, campaign_id).sheet(key)
        theirs = tuple((path, entry.text(path)) for path in texts if entry.text(path) != _typed(data[f"was.{path}"]))
        return HttpResponse(EntryConflict(str(refusal.words), theirs).render(), status=409)
    return _go_on(request, reverse("entry", args=[campaign_id, key]))


@campaign_write
def remove_entry(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    actions.edit_entry(write_request(request), campaign_id, key, {Sheet.removed.path: True}, {}, None)
    return _go_on(request, reverse("dossier", args=[campaign_id]))


def _typed(text: str) -> str:
    return text.replace("\r\n", "\n")


def _sent_picture(request: HttpRequest, campaign_id: str) -> Jpeg | None:
    if "image" not in request.FILES:
        return None
    return uploaded_picture(viewer_for(request.user.pk, campaign_id), request.FILES.getlist("image")[0])


def _next_page(address: str) -> str:
    """Empty unless it is a page of this site."""
    is_local = address.startswith("/") and url_has_allowed_host_and_scheme(address, allowed_hosts=None)
    return address if is_local and address.isprintable() else ""


def _go_on(request: HttpRequest, usual_page: str) -> HttpResponse:
    return redirect_to(request, _next_page(request.POST.get("next", "")) or usual_page)


urlpatterns = [
    path("c/<slug:campaign_id>/dossier/", dossier, name="dossier"),
    path("c/<slug:campaign_id>/dossier/new/", new_entry, name="new_entry"),
    path("c/<slug:campaign_id>/dossier/add/", add_entry, name="add_entry"),
    path("c/<slug:campaign_id>/dossier/<slug:key>/", campaign_page(show_entry), name="entry"),
    path("c/<slug:campaign_id>/dossier/<slug:key>/edit/", edit_entry, name="edit_entry"),
    path("c/<slug:campaign_id>/dossier/<slug:key>/save/", save_entry, name="save_entry"),
    path("c/<slug:campaign_id>/dossier/<slug:key>/remove/", remove_entry, name="remove_entry"),
]
