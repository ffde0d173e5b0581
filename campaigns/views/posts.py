"""Editing and withdrawing a post, and reading its history."""

from django.http import HttpRequest, HttpResponse
from django.urls import path

from campaigns.actions import post_edits
from campaigns.errors import Denied
from campaigns.events.queries import MAX_SEQ
from campaigns.rendering.post_panels import edit_conflict, post_editor, post_history
from campaigns.views.decorators import campaign_page, campaign_write, no_content, write_request
from campaigns.visibility import Viewer, viewer_for
from rules.sheet.values import read_number


@campaign_page
def editor(request: HttpRequest, viewer: Viewer, seq: int) -> HttpResponse:
    return HttpResponse(post_editor(viewer, seq).render())


@campaign_write
def save(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    """If the post has changed since its writer last saw it, nothing is saved, and the answer shows the new text."""
    sent_version = request.POST.get("shown_version") or request.POST.get("version", "")
    version = read_number(sent_version, "version", 0, MAX_SEQ)
    try:
        post_edits.edit_post(write_request(request), campaign_id, seq, request.POST.get("text", ""), version)
    except Denied as refusal:
        if refusal.code != "post_changed":
            raise
        conflict = edit_conflict(viewer_for(request.user.pk, campaign_id), seq, version)
        return HttpResponse(conflict.render(), status=409)
    return no_content()


@campaign_write
def withdraw(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    post_edits.withdraw_post(write_request(request), campaign_id, seq)
    return no_content()


@campaign_page
def history(request: HttpRequest, viewer: Viewer, seq: int) -> HttpResponse:
    return HttpResponse(post_history(viewer, seq).render())


urlpatterns = [
    path("c/<slug:campaign_id>/posts/<int:seq>/edit/", editor, name="post_editor"),
    path("c/<slug:campaign_id>/posts/<int:seq>/save/", save, name="save_post"),
    path("c/<slug:campaign_id>/posts/<int:seq>/withdraw/", withdraw, name="withdraw_post"),
    path("c/<slug:campaign_id>/posts/<int:seq>/history/", history, name="post_history"),
]
