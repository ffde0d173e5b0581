"""The GM's tools that open in the panel: scenes, operations, harm, asking for moves, clocks and notes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.actions import moves, scenes, sheets
from campaigns.errors import Denied, not_found
from campaigns.events.questions import title_of
from campaigns.views.decorators import campaign_write, gm_page, no_content, write_request
from campaigns.visibility import Viewer
from rules.state import FIGHTERS, TABLE

TOOLS = ("scene", "scene_end", "operation", "harm", "ask", "clock", "range")


@gm_page
def tool(request: HttpRequest, viewer: Viewer, name: str) -> HttpResponse:
    if name not in TOOLS:
        raise not_found()
    book = viewer.book
    askable = ((key, m) for key, m in book.all_moves.items() if m.listed and not m.gm_only and "character" in m.actors)
    closing = book.all_moves.get(book.operations.closing_move or "")
    context = {
        "campaign_id": viewer.campaign_id,
        "table": viewer.sheet(TABLE).values,
        "sheets": [sheet for sheet in viewer.sheets(*FIGHTERS) if sheet.in_play],
        "moves": {key: viewer.words(move.name) for key, move in askable if not move.perk},
        "open": [title_of(viewer, decision) for decision in viewer.decisions()[:10]],
        "closing": viewer.words(closing.name) if closing else "",
        "pools": [viewer.words(counter.name) for counter in book.counters.values() if counter.pool],
        "ranges": {key: viewer.words(band.name) for key, band in book.fire.ranges.items()} if book.fire else {},
        "has_stress": bool(book.harm.stress),
    }
    return render(request, f"room/tools/{name}.html", context)


@campaign_write
def use_tool(request: HttpRequest, campaign_id: str, name: str) -> HttpResponse:
    data, asker = request.POST, write_request(request)
    title, chosen = data.get("title", ""), data.getlist("sheets")
    match name:
        case "scene":
            scenes.start_scene(asker, campaign_id, title, data.get("mission", ""), chosen)
        case "scene_end":
            scenes.end_scene(asker, campaign_id, data.getlist("clear"), "completed" in data)
        case "operation":
            scenes.start_operation(asker, campaign_id, title)
        case "operation_end":
            scenes.end_operation(asker, campaign_id, "refill" in data)
        case "harm":
            moves.deal_harm(
                asker, campaign_id, chosen, data.get("stress") or 0, data.get("wounds") or 0, data.get("criticals") or 0
            )
        case "ask":
            moves.ask_for_move(asker, campaign_id, data.get("move", ""), chosen or [""])
        case "range":
            bands = {f"ranges.{key}": data.get("range", "") for key in chosen if key != data.get("quarry")}
            if not bands:
                raise Denied("nobody_chosen", "malformed", _("Choose at least one sheet."))
            sheets.set_values(asker, campaign_id, data.get("quarry", ""), bands)
        case _:
            raise not_found()
    return no_content()


urlpatterns = [
    path("c/<slug:campaign_id>/tools/<slug:name>/", tool, name="tool"),
    path("c/<slug:campaign_id>/tools/<slug:name>/use/", use_tool, name="use_tool"),
]
