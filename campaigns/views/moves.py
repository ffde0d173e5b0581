"""Making a move and answering a decision. A card is drawn afresh from its own controls each time one changes."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.actions import moves
from campaigns.errors import Denied, not_found
from campaigns.events.description import RANGES
from campaigns.events.questions import decision_for
from campaigns.rendering.decisions import decision_card
from campaigns.rendering.move_form import answers_in, card_of
from campaigns.views.decorators import campaign_page, campaign_write, no_content, write_request
from campaigns.visibility import Viewer
from rules.engine import Perform
from rules.schema.moves import Move


def _faces(typed: str) -> tuple[int, ...]:
    if not re.fullmatch(r"[1-6\s,;+]{0,200}", typed):
        raise Denied("bad_dice", "malformed", _("Type the dice as faces from 1 to 6, such as: 3 4"))
    return tuple(map(int, re.findall(r"[1-6]", typed)))


def _command(data: QueryDict, move_id: str, with_dice: bool) -> Perform:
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


def _rule_text(viewer: Viewer, move: Move) -> dict[str, Any]:
    bands = [(viewer.words(way.name), way.bands) for way in move.ways.values()] + [("", move.bands)]
    return {
        "name": viewer.words(move.name),
        "text": viewer.words(move.text),
        "bands": [
            (f"{way} {RANGES[band]}", viewer.words(table[band].text))
            for way, table in bands
            for band in reversed(RANGES)
            if band in table and table[band].text
        ],
        "options": [(viewer.words(option.name), viewer.words(option.text)) for option in move.options.values()],
    }


@campaign_page
def move_card(request: HttpRequest, viewer: Viewer, move_id: str) -> HttpResponse:
    snapshot, data = viewer.snapshot, request.POST if request.method == "POST" else request.GET
    if not (move := snapshot.book.all_moves.get(move_id)):
        raise not_found()
    command = _command(data, move_id, with_dice=False)
    moves.check_move(viewer, command)
    actor = snapshot.world.get(command.actor)
    context = {
        "campaign_id": snapshot.id,
        "move_id": move_id,
        "command": command,
        "data": data,
        "actor": viewer.name_of(command.actor) if actor else "",
        "target": viewer.name_of(command.target) if command.target else "",
        "rule": _rule_text(viewer, move),
        "card": card_of(viewer, viewer.caller, command, command.actor, snapshot.version),
        "gm": viewer.gm,
        "can_ask": viewer.gm and actor and not move.gm_only and set(snapshot.keepers(actor)) - {viewer.key},
        "types_dice": viewer.caller.types_dice,
    }
    return render(request, "room/move.html", context)


@campaign_write
def make_move(request: HttpRequest, campaign_id: str, move_id: str) -> HttpResponse:
    command = _command(request.POST, move_id, with_dice=True)
    if "ask" in request.POST:
        moves.ask_for_move(write_request(request), campaign_id, move_id, [command.actor], command.target)
    else:
        moves.make_move(write_request(request), campaign_id, command)
    return no_content()


@campaign_page
def decision(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    if request.method == "POST" and key not in viewer.snapshot.decisions:
        # It was answered while this preview was on its way, and the socket is taking the card off the page.
        return no_content()
    data = request.POST if request.method == "POST" else request.GET
    card = decision_card(viewer, decision_for(viewer, key), answers_in(data), data=data, in_panel="in_panel" in data)
    return HttpResponse(card)


@campaign_write
def answer(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    moves.answer_forms(write_request(request), campaign_id, key, answers_in(request.POST), "external" in request.POST)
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
