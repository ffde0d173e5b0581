"""The composer: sending a post, alone or with a move, free dice, and the previews of its prose and its move."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.submissions import safe_to_repeat
from campaigns.actions import moves, talk
from campaigns.audience import Audience
from campaigns.errors import Denied, forbidden, not_found
from campaigns.events.pictures import pictures_for_preview
from campaigns.events.prose import ProseLinks, prose_html
from campaigns.rendering.composer import NARRATOR, attached_move, moves_to_attach
from campaigns.rendering.dossier import entry_addresses_for
from campaigns.rendering.move_form import shown_in
from campaigns.views.decorators import campaign_page, campaign_write, no_content, write_request
from campaigns.views.moves import command_in
from campaigns.views.turns import due_in
from campaigns.visibility import Viewer
from rules.engine import Perform
from rules.sheet.kinds import kind_of
from rules.sheet.values import read_number

MOST_FREE_DICE = 20


def _actor_in(data: QueryDict) -> str:
    """The sheet that speaks. Empty for the narrator, and out of character."""
    voice = data.get("actor", "")
    return "" if voice == NARRATOR else voice


def _attached_command(data: QueryDict, with_dice: bool) -> Perform:
    audience = Audience.chosen("secret" in data, data.getlist("to"))
    command = command_in(data, data.get("move", ""), with_dice)
    return replace(command, actor=_actor_in(data), secret=audience.secret)


@safe_to_repeat
@campaign_write
def say(request: HttpRequest, campaign_id: str) -> HttpResponse:
    data = request.POST
    text = data.get("text", "")
    actor = _actor_in(data)
    secret = "secret" in data
    to = data.getlist("to")
    if "dice" in data:
        count = read_number(data["dice"], "d6", 1, MOST_FREE_DICE)
        moves.roll_dice(write_request(request), campaign_id, count, data.get("label", text), actor, secret, to)
    elif "move" in data:
        command = _attached_command(data, with_dice=True)
        moves.make_move(write_request(request), campaign_id, command, shown_in(data) or "", text, to)
    else:
        narration = data.get("actor") == NARRATOR
        awaits = data.getlist("awaits")
        due = due_in(data)
        talk.post(write_request(request), campaign_id, text, actor, to, secret, narration, awaits=awaits, due=due)
    return no_content()


@safe_to_repeat
@campaign_page
@require_POST
def preview_prose(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    text = talk.read_post(request.POST.get("text", ""))
    links = ProseLinks(entry=entry_addresses_for(viewer))
    return HttpResponse(prose_html(text, links, pictures_for_preview(viewer, text)))


@campaign_page
def list_moves(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    key = request.GET.get("actor", "")
    viewer.own_sheet(key)
    return HttpResponse(moves_to_attach(viewer, key).html())


@safe_to_repeat
@campaign_page
@require_POST
def attached_card(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    data = request.POST
    command = _attached_command(data, with_dice=False)
    if not viewer.plays:
        raise forbidden()
    if command.move not in viewer.known_moves():
        raise not_found()
    if command.actor and not kind_of(viewer.sheet(command.actor)).fights:
        raise Denied("no_moves", "rules", _("This speaker has no moves. Speak as someone else to attach one."))
    moves.check_move(viewer, command)
    return HttpResponse(attached_move(viewer, command, data.get("faces", ""), shown_in(data)).render())


urlpatterns = [
    path("c/<slug:campaign_id>/say/", say, name="say"),
    path("c/<slug:campaign_id>/say/preview/", preview_prose, name="preview_prose"),
    path("c/<slug:campaign_id>/say/moves/", list_moves, name="moves_to_attach"),
    path("c/<slug:campaign_id>/say/move/", attached_card, name="attached_move"),
]
