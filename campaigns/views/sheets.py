"""Opening, adding and editing sheets."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.urls import path
from django.utils.translation import get_language

from accounts.submissions import safe_to_repeat
from campaigns.actions import sheets, talk
from campaigns.actions.modifiers import change_modifier
from campaigns.actions.unit_of_work import WriteResult
from campaigns.errors import Denied, not_found
from campaigns.rendering.enemy_line import enemy_line_preview
from campaigns.rendering.moves import move_list_region
from campaigns.rendering.sheet_panel import TextConflict, history_panel, sheet_panel
from campaigns.rendering.sheet_parts import display_of
from campaigns.rendering.sheets import printed_sheet
from campaigns.views.decorators import (
    campaign_page,
    campaign_write,
    gm_page,
    is_htmx,
    no_content,
    render_page,
    write_request,
)
from campaigns.views.dossier import show_entry
from campaigns.views.pictures import sent_portrait, write_request_with
from campaigns.visibility import Viewer, viewer_for
from rules.sheet.values import read_number
from rules.state import TABLE, Sheet
from sheets.oneline import read_line

# What the forms that add a sheet may fill in.
NEW_SHEET_PATHS = (
    Sheet.name.path,
    Sheet.background.path,
    Sheet.body.path,
    Sheet.segments.path,
    Sheet.hidden.path,
    Sheet.owner.path,
    Sheet.scene.path,
    Sheet.zone.path,
)


@campaign_page
def sheet(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    """In the room's panel for htmx, and otherwise a page of its own that prints."""
    if key == TABLE:
        raise not_found()
    if viewer.sheet(key).kind == "note":
        return show_entry(request, viewer, key)
    if is_htmx(request):
        return HttpResponse(sheet_panel(viewer, key).render())
    display = display_of(viewer.directory, viewer.visible_sheet(key))
    return render_page(request, viewer, "sheets/page.html", sheet=printed_sheet(viewer.campaign_id, display))


@campaign_page
def moves(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    own_sheet = viewer.own_sheet(key)
    return HttpResponse(move_list_region(viewer, own_sheet.key, "open-moves", titled=True).element())


@campaign_page
def history(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    return HttpResponse(history_panel(viewer, key).render())


@gm_page
def enemy_line(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    preview = enemy_line_preview(
        viewer, request.GET.get("line", ""), request.GET.get("preset", ""), request.GET.get("scene", "")
    )
    return HttpResponse(preview.render())


@campaign_write
def add_sheet(request: HttpRequest, campaign_id: str) -> HttpResponse:
    data = request.POST
    kind = data.get("kind", "")
    values: dict[str, Any] = {path: data[path] for path in NEW_SHEET_PATHS if path in data}
    count = 1
    if "line" in data:
        book = viewer_for(request.user.pk, campaign_id).book
        described = read_line(book, data.get("line", ""), get_language())
        kind = described.kind
        values |= described.values
        count = described.count
    if "friendly" in data:
        values[Sheet.enemy.path] = False
    portrait = sent_portrait(request, campaign_id)
    sheets.add_sheet(
        write_request_with(request, portrait),
        campaign_id,
        kind,
        values,
        preset=data.get("preset", ""),
        count=count,
        guided="guided" in data,
        replaces=data.get("replaces", ""),
        portrait=portrait,
    )
    return no_content()


def _weapon_in(data: QueryDict) -> dict[str, Any]:
    damage = read_number(data["damage"], "d6", 0, 20) if data.get("damage") else None
    return {"base": data["base"], "name": data.get("name", ""), "damage": damage, "tags": data.getlist("tags")}


def _modifier_changes_in(data: QueryDict) -> dict[str, Any]:
    typed = {name: data[name] or 0 for name in ("bonus", "dice") if name in data}
    numbers = {name: read_number(value, Sheet.modifiers.label, -20, 20) for name, value in typed.items()}
    return {**numbers, "until": data.get("until", "")}


def _new_modifier_in(data: QueryDict) -> dict[str, Any]:
    moves = [move_id for move_id in data.getlist("moves") if move_id]
    scope = {"label": data.get("label", ""), "moves": moves, "once": "once" in data, "ask": "ask" in data}
    return _modifier_changes_in(data) | scope


@safe_to_repeat
@campaign_write
def edit_sheet(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    """A control sends one small edit: `set`, `adjust` or `perk` as `path=value`, a weapon, a modifier or a text.

    The Campaign-Seq header tells the page which frame will show a tap on a box or a counter.
    """
    data = request.POST
    write = write_request(request)
    edit = data.get("set") or data.get("adjust") or data.get("perk") or ""
    target, _, value = edit.partition("=")
    if "adjust" in data:
        return _edited(sheets.adjust(write, campaign_id, key, target, read_number(value, target, -99, 99)))
    if "perk" in data:
        sheets.set_perk(write, campaign_id, key, target, bool(value))
    elif "base" in data:
        sheets.set_values(write, campaign_id, key, {Sheet.weapons.at("+"): _weapon_in(data)})
    elif data.get("modifier") == Sheet.modifiers.at("+"):
        sheets.set_values(write, campaign_id, key, {data["modifier"]: _new_modifier_in(data)})
    elif "modifier" in data:
        change_modifier(write, campaign_id, key, data.get("modifier", ""), _modifier_changes_in(data))
    elif "path" in data:
        return _edit_text(request, campaign_id, key)
    else:
        return _edited(sheets.set_values(write, campaign_id, key, {target: value}))
    return no_content()


def _edited(result: WriteResult) -> HttpResponse:
    return HttpResponse(status=204, headers={"Campaign-Seq": str(result.viewer.seq)})


def _edit_text(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    """The text is in the control that `from` names, or else in `text`."""
    data = request.POST
    text_path = data.get("path", "")
    text = data.get(data.get("from", "text"), "")
    # `theirs` comes from the button that saves over someone else's change.
    last_seen = data.get("theirs", data.get("was"))
    expected = {} if last_seen is None else {text_path: last_seen}
    try:
        if text_path == Sheet.letter.path:
            sheets.save_letter(write_request(request), campaign_id, key, text, expected)
        else:
            sheets.set_values(write_request(request), campaign_id, key, {text_path: text}, expected)
    except Denied as refusal:
        if refusal.code != "text_conflict":
            raise
        conflict = TextConflict(str(refusal.words), refusal.details["theirs"])
        return HttpResponse(conflict.render(), status=409)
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
    path("c/<slug:campaign_id>/enemy-line/", enemy_line, name="enemy_line"),
    path("c/<slug:campaign_id>/sheets/", add_sheet, name="add_sheet"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/", sheet, name="sheet"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/history/", history, name="sheet_history"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/moves/", moves, name="sheet_moves"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/reveal-notes/", reveal_notes, name="reveal_notes"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/edit/", edit_sheet, name="edit_sheet"),
    path("c/<slug:campaign_id>/sheets/<slug:key>/clone/", clone_sheet, name="clone_sheet"),
]
