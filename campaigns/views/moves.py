"""Making a move and answering a decision. A card is drawn afresh from its own controls each time one changes."""

import re

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import path
from django.utils.translation import gettext as _

from accounts.submissions import safe_to_repeat
from campaigns.actions import moves
from campaigns.errors import Denied, not_found
from campaigns.rendering.decisions import decision_form
from campaigns.rendering.move_form import answers_in, shown_in
from campaigns.rendering.move_panel import move_panel
from campaigns.views.decorators import campaign_page, campaign_write, no_content, write_request
from campaigns.visibility import Viewer
from rules.engine import Perform


def _faces(typed: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[1-6\s,;+]{0,200}", typed):
        raise Denied("bad_dice", "malformed", _("Type the dice as faces from 1 to 6, such as: 3 4"))
    return tuple(map(int, re.findall(r"[1-6]", typed)))


def command_in(data: QueryDict, move_id: str, with_dice: bool) -> Perform:
    return Perform(
        move_id,
        actor=data.get("actor", ""),
        target=data.get("target", ""),
        answers=answers_in(data),
        faces=_faces(data.get("faces", "")) if with_dice else (),
        external=with_dice and "external" in data,
        secret="secret" in data,
        waived="waived" in data,
    )


def _submitted(request: HttpRequest) -> QueryDict:
    """A card is opened with a GET, and drawn again with a POST."""
    return request.POST if request.method == "POST" else request.GET


@safe_to_repeat
@campaign_page
def move_card(request: HttpRequest, viewer: Viewer, move_id: str) -> HttpResponse:
    if move_id not in viewer.known_moves():
        raise not_found()
    data = _submitted(request)
    command = command_in(data, move_id, with_dice=False)
    moves.check_move(viewer, command)
    return HttpResponse(move_panel(viewer, command, data.get("faces", ""), shown_in(data)).render())


@safe_to_repeat
@campaign_write
def make_move(request: HttpRequest, campaign_id: str, move_id: str) -> HttpResponse:
    command = command_in(request.POST, move_id, with_dice=True)
    if "ask" in request.POST:
        moves.ask_for_move(write_request(request), campaign_id, move_id, [command.actor], command.target)
    else:
        moves.make_move(write_request(request), campaign_id, command, shown_in(request.POST) or "")
    return no_content()


@safe_to_repeat
@campaign_page
def decision(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    still_open = viewer.snapshot.decisions.get(key)
    if request.method == "POST" and not (still_open and viewer.answers(still_open)):
        # It was answered or handed on while this preview was on its way. The socket takes the card away.
        return no_content()
    data = _submitted(request)
    form = decision_form(viewer, key, answers_in(data), in_panel="in_panel" in data, shown=shown_in(data))
    return HttpResponse(form.render())


@safe_to_repeat
@campaign_write
def answer(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    data = request.POST
    seen = shown_in(data) or ""
    moves.answer_forms(write_request(request), campaign_id, key, answers_in(data), "external" in data, seen=seen)
    return no_content()


@campaign_write
def hand_on(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    if seat := request.POST.get("seat"):
        moves.reassign(write_request(request), campaign_id, key, seat)
    else:
        moves.cancel(write_request(request), campaign_id, key)
    return no_content()


urlpatterns = [
    path("c/<slug:campaign_id>/moves/<slug:move_id>/", move_card, name="move"),
    path("c/<slug:campaign_id>/moves/<slug:move_id>/make/", make_move, name="make_move"),
    path("c/<slug:campaign_id>/decisions/<slug:key>/", decision, name="decision"),
    path("c/<slug:campaign_id>/decisions/<slug:key>/answer/", answer, name="answer"),
    path("c/<slug:campaign_id>/decisions/<slug:key>/hand-on/", hand_on, name="hand_on"),
]
