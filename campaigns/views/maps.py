"""Steps on a map, and the GM's edits of one."""

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django_htmx.http import trigger_client_event

from accounts.submissions import safe_to_repeat
from campaigns.actions import maps
from campaigns.actions.uploads import uploaded_picture
from campaigns.views.decorators import campaign_write, no_content, write_request
from campaigns.views.pictures import write_request_with
from campaigns.visibility import viewer_for
from rules.engine.entries import Said


@safe_to_repeat
@campaign_write
def step(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    """Its warnings come back to the mover, who is looking at the map and not at the log."""
    stepped = maps.step(write_request(request), campaign_id, key, request.POST.get("zone", ""))
    viewer = stepped.viewer
    entries = [entry for seen in viewer.see_all(stepped.events) for entry in seen.entries]
    warnings = [viewer.words(entry.words) for entry in entries if isinstance(entry, Said) and entry.tone == "warn"]
    if not warnings:
        return no_content()
    return trigger_client_event(no_content(), "step-warned", {"target": "#map", "text": " ".join(warnings)})


@campaign_write
def add_zones(request: HttpRequest, campaign_id: str) -> HttpResponse:
    maps.add_zones(write_request(request), campaign_id, request.POST.get("scene", ""), request.POST.get("zones", ""))
    return no_content()


@campaign_write
def place_zone(request: HttpRequest, campaign_id: str) -> HttpResponse:
    """`at` is its centre, as `x,y`."""
    x, _comma, y = request.POST.get("at", "").partition(",")
    maps.place_zone(write_request(request), campaign_id, request.POST.get("zone", ""), x, y)
    return no_content()


@campaign_write
def tidy(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    maps.tidy(write_request(request), campaign_id, key)
    return no_content()


@campaign_write
def set_picture(request: HttpRequest, campaign_id: str, key: str) -> HttpResponse:
    """With no file, it takes the picture away."""
    jpeg = None
    if "file" in request.FILES:
        jpeg = uploaded_picture(viewer_for(request.user.pk, campaign_id), request.FILES.getlist("file")[0])
    maps.set_picture(write_request_with(request, jpeg), campaign_id, key, jpeg)
    return no_content()


urlpatterns = [
    path("c/<slug:campaign_id>/sheets/<slug:key>/step/", step, name="step"),
    path("c/<slug:campaign_id>/map/zones/", add_zones, name="add_zones"),
    path("c/<slug:campaign_id>/map/place/", place_zone, name="place_zone"),
    path("c/<slug:campaign_id>/map/<slug:key>/tidy/", tidy, name="tidy_map"),
    path("c/<slug:campaign_id>/map/<slug:key>/picture/", set_picture, name="map_picture"),
]
