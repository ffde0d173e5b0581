"""The GM's tools that open in the panel: scenes, operations, harm, asking for moves, clocks and notes."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.actions import moves, scenes, sheets
from campaigns.errors import Denied, not_found
from campaigns.rendering.gm_tools import TOOLS, gm_tool
from campaigns.views.decorators import campaign_write, gm_page, no_content, write_request
from campaigns.visibility import Viewer
from rules.state import Sheet


@gm_page
def tool(request: HttpRequest, viewer: Viewer, name: str) -> HttpResponse:
    if name not in TOOLS:
        raise not_found()
    return HttpResponse(gm_tool(viewer, name).render())


@campaign_write
def use_tool(request: HttpRequest, campaign_id: str, name: str) -> HttpResponse:
    data = request.POST
    write = write_request(request)
    title = data.get("title", "")
    chosen = data.getlist("sheets")
    seen = data.get("seen")
    match name:
        case "scene":
            scenes.start_scene(write, campaign_id, title, data.get("mission", ""), chosen, seen)
        case "scene_end":
            scenes.end_scene(write, campaign_id, data.getlist("clear"), "completed" in data, seen)
        case "operation":
            scenes.start_operation(write, campaign_id, title, seen)
        case "operation_end":
            scenes.end_operation(write, campaign_id, "refill" in data, seen)
        case "harm":
            stress = data.get("stress") or 0
            wounds = data.get("wounds") or 0
            criticals = data.get("criticals") or 0
            moves.deal_harm(write, campaign_id, chosen, stress, wounds, criticals)
        case "ask":
            moves.ask_for_move(write, campaign_id, data.get("move", ""), chosen or [""])
        case "range":
            quarry = data.get("quarry", "")
            bands = {Sheet.ranges.at(key): data.get("range", "") for key in chosen if key != quarry}
            if not bands:
                raise Denied("nobody_chosen", "malformed", _("Choose at least one sheet."))
            sheets.set_values(write, campaign_id, quarry, bands)
        case _:
            raise not_found()
    return no_content()


urlpatterns = [
    path("c/<slug:campaign_id>/tools/<slug:name>/", tool, name="tool"),
    path("c/<slug:campaign_id>/tools/<slug:name>/use/", use_tool, name="use_tool"),
]
