"""What can be done with one event: undo, correct, reveal, or let it stand. Each shows its effect first."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import path
from django.utils.translation import gettext as _

from accounts.submissions import safe_to_repeat
from campaigns.actions import corrections, reveals, talk, undo
from campaigns.rendering.event_panel import effect_of, event_panel
from campaigns.views.decorators import campaign_page, campaign_write, gm_page, no_content, write_request
from campaigns.visibility import Viewer
from rules.sheet.values import read_number


class CorrectionInput(NamedTuple):
    place: int
    modifier: int
    dice: int
    why: str


def _shift_in(data: QueryDict, name: str, label: str) -> int:
    return read_number(data.get(name) or 0, label, -corrections.MAX_SHIFT, corrections.MAX_SHIFT)


def _seen_correction_in(data: QueryDict) -> corrections.SeenCorrection | None:
    token = data.get("preview_token")
    if not token:
        return None
    modifier = _shift_in(data, "seen_modifier", _("Modifier"))
    dice = _shift_in(data, "seen_dice", _("Dice"))
    return corrections.SeenCorrection(token, modifier, dice)


def _correction_in(data: QueryDict) -> CorrectionInput:
    return CorrectionInput(
        modifier=_shift_in(data, "modifier", _("Modifier")),
        dice=_shift_in(data, "dice", _("Dice")),
        place=read_number(data.get("place", ""), "place", 0, 9999),
        why=data.get("why", ""),
    )


@campaign_page
def event(request: HttpRequest, viewer: Viewer, seq: int) -> HttpResponse:
    return HttpResponse(event_panel(viewer, seq).render())


@safe_to_repeat
@gm_page
def preview_correction(request: HttpRequest, viewer: Viewer, seq: int) -> HttpResponse:
    asked = _correction_in(request.POST)
    preview = corrections.preview_correction(viewer, seq, asked.place, asked.modifier, asked.dice, asked.why)
    seen = corrections.seen_correction(viewer, seq, asked.place, asked.modifier, asked.dice)
    return HttpResponse(effect_of(preview, seen).render())


@campaign_write
def correct(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    asked = _correction_in(request.POST)
    corrections.correct(
        write_request(request),
        campaign_id,
        seq,
        asked.place,
        modifier=asked.modifier,
        dice=asked.dice,
        why=asked.why,
        despite_conflicts="despite" in request.POST,
        seen=_seen_correction_in(request.POST),
    )
    return no_content()


@campaign_write
def undo_event(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    data = request.POST
    undo.undo(write_request(request), campaign_id, seq, "despite" in data, data.get("preview_token", ""))
    return no_content()


@campaign_write
def reveal(request: HttpRequest, campaign_id: str, seq: int) -> HttpResponse:
    reveals.reveal(write_request(request), campaign_id, seq)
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
