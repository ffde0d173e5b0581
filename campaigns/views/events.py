"""What can be done with one event: undo, correct, reveal, or let it stand. Each shows its effect first."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from campaigns.actions import talk, undo
from campaigns.events.description import CheckPart, FirePart, describe
from campaigns.events.queries import concerning, event_for, events_of
from campaigns.events.questions import preview
from campaigns.events.revert import changes_in, revert, undone_with
from campaigns.models import Event
from campaigns.rendering.cards import story_html
from campaigns.views.decorators import campaign_page, campaign_write, gm_page, no_content, write_request
from campaigns.visibility import Viewer
from library import store
from rules.engine import Correct, Ledger, rehearse
from rules.engine.entries import Changed
from rules.sheet.values import read_number

LATER_LISTED = 8


def _undo_preview(viewer: Viewer, event: Event) -> dict[str, Any]:
    if refusal := undo.why_not_undo(viewer, event):
        return {"why_not": viewer.words(refusal.words) if refusal.code != "forbidden" else ""}
    ledger, swept = Ledger(viewer.book, viewer.snapshot.world), undone_with(viewer, event)
    entries, seqs = changes_in(swept), [item.seq for item in swept]
    conflicts = revert(ledger, entries)
    touched = Q(pk=None)
    for key in {entry.sheet for entry in entries if isinstance(entry, Changed)}:
        touched |= concerning(key)
    later = events_of(viewer).filter(touched, seq__gt=event.seq, seq__lt=event.seq + 2000, undone_by=None)
    return {
        "seqs": seqs,
        "effect": preview(viewer, ledger.cards[-1].entries, event.actor),
        "conflicts": [undo.describe_conflict(viewer, conflict)["text"] for conflict in conflicts],
        "later": [describe(seen) for seen in viewer.see_all(later.exclude(seq__in=seqs)[:LATER_LISTED])],
    }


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
    amended, found = _amendment(request), event_for(viewer, seq).event
    roll, later = undo.correction_of(viewer, found, amended["place"])
    ledger = Ledger(viewer.book, viewer.snapshot.world)
    conflicts = [undo.describe_conflict(viewer, conflict)["text"] for conflict in revert(ledger, later)]
    command = Correct(roll, later, amended["why"], amended["modifier"], amended["dice"])
    rehearsal = rehearse(store.book_of(found.version), ledger.world, viewer.caller, command, follows_up=False)
    effect = preview(viewer, ledger.cards[-1].entries + rehearsal.entries, roll.actor, found.version)
    return render(
        request, "room/effect.html", {"effect": effect, "conflicts": conflicts, "more_dice": amended["dice"] > 0}
    )


@campaign_write
def correct(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    undo.correct(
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
