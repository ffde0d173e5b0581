"""A campaign's settings. Each is saved by itself, so a stale page never puts another one back."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _

from campaigns.actions.lifecycle import delete_campaign
from campaigns.actions.sheets import set_values
from campaigns.rendering.pitch import pitch_control
from campaigns.views.decorators import campaign_write, gm_page, redirect_to, render_page, write_request
from campaigns.visibility import Viewer
from rules.state import TABLE, Sheet
from sheets.controls import SelfSavingText

SETTING_PATHS = (Sheet.name.path, Sheet.language.path, Sheet.typed_dice.path, Sheet.public_rolls.path)


@dataclass(frozen=True)
class SettingsPage:
    game: str
    pitch: SelfSavingText
    language: str
    typed_dice: bool
    public_rolls: bool


@gm_page
def campaign_settings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    table = viewer.sheet(TABLE)
    page = SettingsPage(
        game=viewer.words(viewer.book.name),
        pitch=pitch_control(viewer),
        language=table.language,
        typed_dice=table.typed_dice,
        public_rolls=table.public_rolls,
    )
    return render_page(request, viewer, "people/settings.html", page=page, languages=settings.LANGUAGES)


@campaign_write
def save(request: HttpRequest, campaign_id: str) -> HttpResponse:
    values = {name: request.POST[name] for name in SETTING_PATHS if name in request.POST}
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
