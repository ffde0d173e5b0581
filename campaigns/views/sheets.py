"""Opening, adding and editing sheets."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import path
from django.utils.translation import get_language

from campaigns.actions import sheets, talk
from campaigns.errors import Denied, not_found
from campaigns.rendering.moves import move_list
from campaigns.rendering.pages import log_page
from campaigns.rendering.regions import Group
from campaigns.rendering.sheets import display_of, whole_sheet
from campaigns.views.decorators import campaign_page, campaign_write, is_htmx, no_content, render_page, write_request
from campaigns.visibility import Viewer, viewer_for
from rules.sheet.values import read_number
from rules.state import FIGHTERS, TABLE
from sheets.oneline import read_line


@campaign_page
def sheet(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """In the room's panel for htmx, and otherwise a page of its own that prints."""
    found = viewer.sheet(key)
    if key == TABLE:
        raise not_found()
    if not is_htmx(request):
        return render_page(request, viewer, "sheets/page.html", s=display_of(viewer, found))
    acts = viewer.edits(key) and found.kind in FIGHTERS
    context = {
        "campaign_id": viewer.campaign_id,
        "key": key,
        "sheet": whole_sheet(viewer, key, "open").element(),
        "moves": move_list(viewer, key, "open-moves").element() if acts else "",
    }
    return render(request, "sheets/panel.html", context)


@campaign_page
def moves(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    return HttpResponse(move_list(viewer, viewer.own_sheet(key).key, "open-moves", titled=True).element())


@campaign_page
def history(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    name, cards = viewer.sheet(key).text("name"), Group("history", log_page(viewer, sheet=key))
    return render(request, "sheets/history.html", {"name": name, "cards": cards.element()})


@campaign_write
def add_sheet(request: HttpRequest, campaign_id: str) -> HttpResponse:
    data = request.POST
    kind: Any = data.get("kind", "")
    values: dict[str, Any] = {
        name: data[name] for name in ("name", "text", "segments", "hidden", "owner") if name in data
    }
    count = 1
    if "line" in data:
        described = read_line(viewer_for(request.user.pk, campaign_id).snapshot.book, data["line"], get_language())
        kind, values, count = described.kind, values | described.values, described.count
    values |= {"enemy": False} if "friendly" in data else {}
    more = {"preset": data.get("preset", ""), "replaces": data.get("replaces", "")}
    sheets.add_sheet(write_request(request), campaign_id, kind, values, count=count, guided="guided" in data, **more)
    return no_content()


def _weapon(data: QueryDict) -> dict[str, Any]:
    damage = read_number(data["damage"], "d6", 0, 20) if data.get("damage") else None
    return {"base": data["base"], "name": data.get("name", ""), "damage": damage, "tags": data.getlist("tags")}


@campaign_write
def edit_sheet(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    """A control sends one small edit: `set`, `adjust` or `perk` as `path=value`, a weapon, or a text."""
    data, asker = request.POST, write_request(request)
    field, _, value = (data.get("set") or data.get("adjust") or data.get("perk") or "").partition("=")
    if "adjust" in data:
        sheets.adjust(asker, campaign_id, key, field, read_number(value, field, -99, 99))
    elif "perk" in data:
        sheets.set_perk(asker, campaign_id, key, field, bool(value))
    elif "base" in data:
        sheets.set_values(asker, campaign_id, key, {"weapons.+": _weapon(data)})
    elif "path" in data:
        return _edit_text(request, campaign_id, key)
    else:
        sheets.set_values(asker, campaign_id, key, {field: value})
    return no_content()


def _edit_text(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    """`from` names the control that holds the text, where it is one of a card's."""
    data = request.POST
    was = data.get("theirs", data.get("was"))
    try:
        expect = {} if was is None else {data["path"]: was}
        sheets.set_values(
            write_request(request), campaign_id, key, {data["path"]: data.get(data.get("from", "text"), "")}, expect
        )
    except Denied as refusal:
        if refusal.code != "text_conflict":
            raise
        return render(request, "sheets/conflict.html", {"sentence": refusal.words, **refusal.details}, status=409)
    return no_content()


@campaign_write
def clone_sheet(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    sheets.clone_sheet(write_request(request), campaign_id, key)
    return no_content()


@campaign_write
def reveal_notes(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    talk.reveal_notes(write_request(request), campaign_id, key)
    return no_content()


urlpatterns = [
    path("c/<slug:campaign_id>/sheets/", add_sheet, name="add_sheet"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/", sheet, name="sheet"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/history/", history, name="sheet_history"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/moves/", moves, name="sheet_moves"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/reveal-notes/", reveal_notes, name="reveal_notes"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/edit/", edit_sheet, name="edit_sheet"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/clone/", clone_sheet, name="clone_sheet"),
]
