"""A GM's page for the campaign's feed."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.views.decorators import gm_page, redirect_to, render_page
from campaigns.visibility import Viewer
from notices.channels import Visitor, new_telegram_link, point_feed_at_discord
from notices.models import Channel
from notices.views.rows import by_service, press_button, telegram_context


def _feeds(viewer: Viewer) -> QuerySet[Channel]:
    return Channel.objects.filter(campaign=viewer.campaign_id)


@gm_page
def feed_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return render_page(request, viewer, "notices/feed.html", services=by_service(_feeds(viewer)))


@gm_page
@require_POST
def channel_button(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    press_button(request, _feeds(viewer))
    return redirect_to(request, "feed", viewer.campaign_id)


@gm_page
@require_POST
def set_webhook(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    point_feed_at_discord(Visitor.of(request), viewer.campaign_id, request.POST.get("webhook", ""))
    messages.success(request, _("A test is on its way."))
    return redirect_to(request, "feed", viewer.campaign_id)


@gm_page
def link_group(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return redirect("feed", viewer.campaign_id)
    url = new_telegram_link(Visitor.of(request), viewer.campaign_id)
    return render_page(request, viewer, "notices/telegram_link.html", 200, **telegram_context(url))


urlpatterns = [
    path("c/<slug:campaign_id>/settings/feed/", feed_page, name="feed"),
    path("c/<slug:campaign_id>/settings/feed/channels/", channel_button, name="feed_channels"),
    path("c/<slug:campaign_id>/settings/feed/discord/", set_webhook, name="feed_discord"),
    path("c/<slug:campaign_id>/settings/feed/telegram/", link_group, name="feed_telegram"),
]
