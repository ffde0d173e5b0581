"""A campaign's settings. Each is saved by itself, so a stale page never puts another one back."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.actions.lifecycle import delete_campaign
from campaigns.actions.sheets import set_values
from campaigns.views.decorators import campaign_write, gm_page, redirect_to, render_page, write_request
from campaigns.visibility import Viewer
from rules.state import TABLE

PATHS = ("name", "language", "typed_dice", "public_rolls")


@gm_page
def campaign_settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    table, game = viewer.sheet(TABLE), viewer.words(viewer.book.name)
    values = {name: table.values.get(name) for name in PATHS}
    return render_page(request, viewer, "people/settings.html", values=values, game=game, languages=settings.LANGUAGES)


@campaign_write
def save(request: HttpRequest, campaign_id: str) -> HttpResponse:
    values = {name: request.POST[name] for name in PATHS if name in request.POST}
    set_values(write_request(request), campaign_id, TABLE, values)
    return redirect("campaign_settings", campaign_id)


@campaign_write
def delete(request: HttpRequest, campaign_id: str) -> HttpResponse:
    delete_campaign(write_request(request), campaign_id, request.POST.get("name", ""))
    messages.success(request, _("The campaign is deleted."))
    return redirect_to(request, "home")


urlpatterns = [
    path("c/<slug:campaign_id>/settings/", campaign_settings, name="campaign_settings"),
    path("c/<slug:campaign_id>/settings/save/", save, name="save_settings"),
    path("c/<slug:campaign_id>/settings/delete/", delete, name="delete_campaign"),
]
