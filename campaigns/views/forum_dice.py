"""Entering dice that were rolled on a forum: on a decision's card, or for several rolls on a page of its own."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST

from campaigns.actions.unit_of_work import WriteResult
from campaigns.events.description import Description, describe
from campaigns.events.questions import decision_for
from campaigns.forum import actions
from campaigns.forum.formulas import WaitingRoll, waiting_roll, waiting_rolls
from campaigns.forum.matching import Match, match_paste
from campaigns.views.decorators import campaign_page, campaign_write, no_content, render_page, write_request
from campaigns.visibility import Viewer
from rules.words import Refusal

CHOICE = "roll."


@campaign_page
def paste_dice(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _page(request, viewer, "", [])


@campaign_write
def settle_pasted(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A post stays in its box, since it may hold the next roll's dice too. Typed faces would only be used twice."""
    entered = _enter(request, campaign_id)
    text = request.POST["text"] if any("line" in event.data for event in entered.events) else ""
    return _page(request, entered.viewer, text, [describe(seen) for seen in entered.viewer.see_all(entered.events)])


@campaign_write
def enter_dice(request: HttpRequest, campaign_id: str) -> HttpResponse:
    _enter(request, campaign_id)
    return no_content()


@campaign_write
def server_rolls(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    actions.let_server_roll(write_request(request), campaign_id, key)
    return no_content()


@require_POST
@campaign_page
def preview_dice(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if key := request.POST.get("decision"):
        waiting = list(filter(None, [waiting_roll(viewer, decision_for(viewer, key))]))
    else:
        waiting = waiting_rolls(viewer)
    context = _preview(viewer, waiting, request.POST.get("text", ""), request.POST.get("link", ""))
    return render(request, "forum/dice_preview.html", context | {"on_card": bool(key)})


def _enter(request: HttpRequest, campaign_id: str) -> WriteResult:
    sent = request.POST.dict()
    chosen = {name.removeprefix(CHOICE): value for name, value in sent.items() if name.startswith(CHOICE) and value}
    return actions.enter_dice(write_request(request), campaign_id, sent.get("text", ""), sent.get("link", ""), chosen)


def _page(request: HttpRequest, viewer: Viewer, text: str, settled: list[Description]) -> HttpResponse:
    waiting, link = waiting_rolls(viewer), request.POST.get("link", "")
    context: dict[str, Any] = _preview(viewer, waiting, text, link) | {"text": text, "link": link, "settled": settled}
    context |= {"waiting": waiting, "allowed": viewer.caller.types_dice, "on_card": False}
    context["choices_open"] = any(viewer.is_awaited(d) and d.kind != "dice" for d in viewer.decisions())
    return render_page(request, viewer, "forum/paste.html", **context)


def _preview(viewer: Viewer, waiting: list[WaitingRoll], text: str, link: str) -> dict[str, Any]:
    if not text.strip():
        return {}
    try:
        paste = match_paste(viewer, waiting, text, link)
    except Refusal as refusal:
        return {"fault": viewer.words(refusal.words)}
    matches = [{"match": match, "offers": _offers(viewer, match)} for match in paste.matches]
    return {"matches": matches, "warnings": paste.warnings, "ready": any(match.offers for match in paste.matches)}


def _offers(viewer: Viewer, match: Match) -> list[dict[str, Any]]:
    return [
        {
            "id": offer.id,
            "text": offer.text,
            "total": offer.roll.thrown + match.waiting.modifier if match.waiting.takes_sum else None,
            "chosen": offer is match.chosen,
            "starred": offer.roll.starred,
            "doubts": [viewer.words(doubt) for doubt in offer.doubts],
        }
        for offer in match.offers
    ]


urlpatterns = [
    path("c/<slug:campaign_id>/forum/dice/", paste_dice, name="paste_dice"),
    path("c/<slug:campaign_id>/forum/dice/preview/", preview_dice, name="preview_dice"),
    path("c/<slug:campaign_id>/forum/dice/settle/", settle_pasted, name="settle_pasted"),
    path("c/<slug:campaign_id>/forum/dice/enter/", enter_dice, name="enter_dice"),
    path("c/<slug:campaign_id>/forum/dice/<slug:key>/roll/", server_rolls, name="server_rolls"),
]
