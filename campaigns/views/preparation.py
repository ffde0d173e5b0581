"""The preparation page, starting a prepared scene, modules, and help on a miss."""

from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions import preparation, scenes, sheets
from campaigns.archive import module_import
from campaigns.archive.modules import module_download
from campaigns.errors import Denied, not_found
from campaigns.events.queries import events_of
from campaigns.rendering.event_panel import event_panel
from campaigns.rendering.preparation import PAGE_PREFIX, preparation_regions
from campaigns.rendering.rehearsal import rehearsal
from campaigns.rendering.running_scene import MissAnswers, miss_help, next_scene, running_scene, start_question
from campaigns.views.archive import uploaded_file
from campaigns.views.decorators import campaign_write, gm_page, no_content, redirect_to, render_page, write_request
from campaigns.visibility import Viewer
from rules.sheet.values import read_number
from rules.state import TABLE, Sheet


@gm_page
def page(request: HttpRequest, viewer: Viewer, key: str = "") -> HttpResponse:
    """With no key, or that of a scene that is gone, it opens the scene that is played next."""
    listed = viewer.scenes()
    if key not in ([scene.key for scene in listed] or [""]):
        if key:
            messages.info(request, _("That scene has been removed. “Undo the last change” can bring it back."))
        if not listed:
            return redirect("preparation", viewer.campaign_id)
        likeliest = next_scene(viewer) or running_scene(viewer) or listed[-1]
        return redirect("prepared_scene", viewer.campaign_id, likeliest.key)
    regions = {region.id.replace("-", "_"): region.element() for region in preparation_regions(viewer, key)}
    live = {"name": PAGE_PREFIX + key, "seq": viewer.seq, "regions": regions}
    return render_page(request, viewer, "preparation/page.html", page=live, scene_key=key)


@gm_page
def as_player(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    return render_page(request, viewer, "preparation/as_player.html", scene=rehearsal(viewer, key))


@campaign_write
def add_scene(request: HttpRequest, campaign_id: str) -> HttpResponse:
    values = {Sheet.name.path: request.POST.get("name", "")}
    added = sheets.add_sheet(write_request(request), campaign_id, "scene", values)
    return redirect_to(request, "prepared_scene", campaign_id, added.result)


@campaign_write
def copy_scene(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    copied = preparation.copy_scene(write_request(request), campaign_id, key)
    return redirect_to(request, "prepared_scene", campaign_id, copied.result)


@campaign_write
def move_scene(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    place = read_number(request.POST.get("place", ""), Sheet.order.label, 1, Sheet.order.most)
    preparation.move_scene(write_request(request), campaign_id, key, place)
    return no_content()


@gm_page
def ask_before_start(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    if viewer.sheet(key).kind != "scene":
        raise not_found()
    return HttpResponse(start_question(viewer, key, "then_table" in request.GET).render())


@campaign_write
def start_scene(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    data = request.POST
    scenes.start_prepared(write_request(request), campaign_id, key, "completed" in data, data.get("running", ""))
    if "then_table" in data:
        return redirect_to(request, "room", campaign_id)
    return no_content()


@gm_page
def undo_change(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Work on a prepared scene has no card to undo it from. Once the scene has started, it is logged as plain edits."""
    in_scenes = [key for key, sheet in viewer.snapshot.world.items() if key != TABLE and sheet.scene]
    edits = Q(kind__in=(event_kinds.EDIT.name, event_kinds.SHEET.name), actor__in=in_scenes)
    return _panel_of_last(viewer, Q(kind=event_kinds.PREPARATION.name) | edits)


@gm_page
def undo_start(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return _panel_of_last(viewer, Q(kind=event_kinds.SCENE.name))


def _panel_of_last(viewer: Viewer, which: Q) -> HttpResponse:
    last = events_of(viewer).filter(which, undone_by=None).order_by("-seq").first()
    if not last:
        raise Denied("nothing_to_undo", "rules", _("There is nothing to undo."))
    return HttpResponse(event_panel(viewer, last.seq).render())


@gm_page
def module(request: HttpRequest, viewer: Viewer) -> Any:
    if request.method != "POST":
        return module_download(viewer)
    return _add_module(request, campaign_id=viewer.campaign_id)


@campaign_write
def _add_module(request: HttpRequest, campaign_id: str) -> HttpResponse:
    added = module_import.add_module(write_request(request), campaign_id, uploaded_file(request))
    messages.success(request, _("The module is added."))
    if added.result:
        return redirect_to(request, "prepared_scene", campaign_id, added.result[0])
    return redirect_to(request, "preparation", campaign_id)


@gm_page
def miss(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return HttpResponse(miss_help(viewer, request.GET.get("actor", "")).render())


@gm_page
def miss_answers(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return HttpResponse(MissAnswers(**vars(miss_help(viewer, request.GET.get("actor", "")))).render())


@campaign_write
def tell_complication(request: HttpRequest, campaign_id: str) -> HttpResponse:
    scenes.tell_complication(write_request(request), campaign_id, request.POST.get("text", ""))
    return no_content()


PREP = "c/<slug:campaign_id>/prep/"
urlpatterns = [
    path(PREP, page, name="preparation"),
    path(PREP + "add/", add_scene, name="add_scene"),
    path(PREP + "undo/", undo_change, name="undo_preparation"),
    path(PREP + "undo-start/", undo_start, name="undo_start"),
    path(PREP + "<slug:key>/", page, name="prepared_scene"),
    path(PREP + "<slug:key>/as-player/", as_player, name="scene_as_player"),
    path(PREP + "<slug:key>/copy/", copy_scene, name="copy_scene"),
    path(PREP + "<slug:key>/move/", move_scene, name="move_scene"),
    path(PREP + "<slug:key>/ask/", ask_before_start, name="ask_before_start"),
    path(PREP + "<slug:key>/start/", start_scene, name="start_prepared"),
    path("c/<slug:campaign_id>/module/", module, name="module"),
    path("c/<slug:campaign_id>/miss/", miss, name="miss_help"),
    path("c/<slug:campaign_id>/miss/answers/", miss_answers, name="miss_answers"),
    path("c/<slug:campaign_id>/miss/tell/", tell_complication, name="tell_complication"),
]
