"""What can be done with one event: undo, correct, reveal, or let it stand. Each shows its effect first."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from campaigns.actions import corrections, talk, undo
from campaigns.events.description import CheckPart, FirePart, describe
from campaigns.events.queries import event_for
from campaigns.models import Event
from campaigns.rendering.cards import story_html
from campaigns.views.decorators import campaign_page, campaign_write, gm_page, no_content, write_request
from campaigns.visibility import Viewer
from rules.sheet.values import read_number


def _undo_preview(viewer: Viewer, event: Event) -> undo.UndoPreview | dict[str, str]:
    if refusal := undo.why_not_undo(viewer, event):
        return {"why_not": viewer.words(refusal.words) if refusal.code != "forbidden" else ""}
    return undo.preview_undo(viewer, event.seq)


@campaign_page
def event(request: HttpRequest, viewer: Viewer, seq: int) -> HttpResponse:
    seen = event_for(viewer, seq)
    story = describe(seen)
    rolls = [part for part in story.parts if isinstance(part, CheckPart | FirePart)]
    context = {
        "campaign_id": viewer.campaign_id,
        "story": story,
        "card": story_html(story),
        "gm": viewer.gm,
        "undo": _undo_preview(viewer, seen.event),
        "rolls": rolls if viewer.gm and not story.undone_by and story.kind != "reveal" else [],
    }
    return render(request, "room/event.html", context)


def _amendment(request: HttpRequest) -> dict[str, Any]:
    data = request.POST
    numbers = {name: read_number(data.get(name) or 0, name, -20, 20) for name in ("modifier", "dice")}
    return numbers | {"place": read_number(data.get("place", ""), "place", 0, 9999), "why": data.get("why", "")}


@gm_page
def preview_correction(request: HttpRequest, viewer: Viewer, seq: int) -> HttpResponse:
    amended = _amendment(request)
    shown = corrections.preview_correction(viewer, seq, **amended)
    context = {"effect": shown.effect, "conflicts": shown.conflicts, "more_dice": amended["dice"] > 0}
    return render(request, "room/effect.html", context)


@campaign_write
def correct(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    corrections.correct(
        write_request(request), campaign_id, seq, despite_conflicts="despite" in request.POST, **_amendment(request)
    )
    return no_content()


@campaign_write
def undo_event(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    undo.undo(write_request(request), campaign_id, seq, "despite" in request.POST)
    return no_content()


@campaign_write
def reveal(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    talk.reveal(write_request(request), campaign_id, seq)
    return no_content()


@campaign_write
def let_stand(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    talk.let_stand(write_request(request), campaign_id, seq, request.POST.get("text", ""))
    return no_content()


urlpatterns = [
    path("c/<slug:campaign_id>/events/<int:seq>/", event, name="event"),
    path("c/<slug:campaign_id>/events/<int:seq>/undo/", undo_event, name="undo_event"),
    path("c/<slug:campaign_id>/events/<int:seq>/correct/", correct, name="correct_event"),
    path("c/<slug:campaign_id>/events/<int:seq>/correct/preview/", preview_correction, name="preview_correction"),
    path("c/<slug:campaign_id>/events/<int:seq>/reveal/", reveal, name="reveal_event"),
    path("c/<slug:campaign_id>/events/<int:seq>/stand/", let_stand, name="let_stand"),
]
