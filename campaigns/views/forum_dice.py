"""Entering dice that were rolled on a forum: on a decision's card, or for several rolls on a page of its own."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_POST

from accounts.submissions import safe_to_repeat
from campaigns.actions.unit_of_work import WriteResult
from campaigns.events.questions import decision_for
from campaigns.forum import actions
from campaigns.forum.formulas import waiting_roll, waiting_rolls
from campaigns.forum.paste_page import dice_preview, paste_page
from campaigns.views.decorators import campaign_page, campaign_write, no_content, render_page, write_request
from campaigns.visibility import Viewer

CHOICE_PREFIX = "roll."
"""A field named `roll.KEY` holds the id of the offer chosen for that decision."""


@campaign_page
def paste_dice(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page = paste_page(viewer, link=request.POST.get("link", ""))
    return render_page(request, viewer, "forum/paste.html", page=page)


@campaign_write
def settle_pasted(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """A pasted post stays in its box, since it may hold the next roll's dice too. Typed faces are cleared."""
    result = _enter_dice(request, campaign_id)
    was_a_post = any(event.dice_line for event in result.events)
    text = request.POST["text"] if was_a_post else ""
    page = paste_page(result.viewer, text, request.POST.get("link", ""), result.events)
    return render_page(request, result.viewer, "forum/paste.html", page=page)


@campaign_write
def enter_dice(request: HttpRequest, campaign_id: str) -> HttpResponse:
    _enter_dice(request, campaign_id)
    return no_content()


@campaign_write
def server_rolls(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    actions.let_server_roll(write_request(request), campaign_id, key)
    return no_content()


@require_POST
@safe_to_repeat
@campaign_page
def preview_dice(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """For one decision's card, or else for every roll on the paste page."""
    key = request.POST.get("decision")
    if key:
        roll = waiting_roll(viewer, decision_for(viewer, key))
        waiting = [roll] if roll else []
    else:
        waiting = waiting_rolls(viewer)
    text = request.POST.get("text", "")
    link = request.POST.get("link", "")
    preview = dice_preview(viewer, waiting, text, link)
    return render(request, "forum/dice_preview.html", {"preview": preview, "on_card": bool(key)})


def _enter_dice(request: HttpRequest, campaign_id: str) -> WriteResult:
    fields = request.POST.dict()
    chosen = {}
    for name, offer_id in fields.items():
        if name.startswith(CHOICE_PREFIX) and offer_id:
            chosen[name.removeprefix(CHOICE_PREFIX)] = offer_id
    text = fields.get("text", "")
    link = fields.get("link", "")
    return actions.enter_dice(write_request(request), campaign_id, text, link, chosen)


urlpatterns = [
    path("c/<slug:campaign_id>/forum/dice/", paste_dice, name="paste_dice"),
    path("c/<slug:campaign_id>/forum/dice/preview/", preview_dice, name="preview_dice"),
    path("c/<slug:campaign_id>/forum/dice/settle/", settle_pasted, name="settle_pasted"),
    path("c/<slug:campaign_id>/forum/dice/enter/", enter_dice, name="enter_dice"),
    path("c/<slug:campaign_id>/forum/dice/<slug:key>/roll/", server_rolls, name="server_rolls"),
]
