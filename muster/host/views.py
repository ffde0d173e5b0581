"""The host's pages. To anyone else they are not there."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import NAME_LENGTH, User
from accounts.origin import origin_of
from accounts.reset_links import reset_path
from accounts.sessions import recheck_sockets
from accounts.signed_in import user_of
from accounts.signup import set_signup_closed, signup_is_open
from campaigns.actions.lifecycle import delete_campaign_as_host
from campaigns.errors import Denied
from campaigns.models import Campaign
from muster.host import overview
from notices import status

ROWS_ON_A_PAGE = 20

View = Callable[..., HttpResponse]


class UserSearch(forms.Form):
    name = forms.CharField(required=False, max_length=NAME_LENGTH)


def for_hosts(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **parameters: Any) -> HttpResponse:
        if not user_of(request).is_host:
            raise Http404
        return view(request, **parameters)

    return never_cache(login_required(guarded))


@require_safe
@for_hosts
def server(request: HttpRequest) -> HttpResponse:
    context = {
        "state": overview.server_state(),
        "campaign_count": Campaign.objects.filter(published=True).count(),
        "account_count": User.objects.filter(is_guest=False).count(),
        "guest_count": User.objects.filter(is_guest=True).count(),
        "services": status.services(),
        "failing": status.failing_deliveries(),
        "signup_open": signup_is_open(),
        "signup_closed_by_setting": not settings.SIGNUP_OPEN,
    }
    return render(request, "host/server.html", context)


@require_POST
@for_hosts
def switch_signup(request: HttpRequest) -> HttpResponse:
    set_signup_closed(request.POST.get("closed") == "1")
    return redirect("host")


@require_safe
@for_hosts
def campaigns(request: HttpRequest) -> HttpResponse:
    page = Paginator(overview.campaigns_by_size(), ROWS_ON_A_PAGE).get_page(request.GET.get("page"))
    rows = [overview.campaign_row(campaign) for campaign in page]
    return render(request, "host/campaigns.html", {"page": page, "campaigns": rows})


@for_hosts
def delete_campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    campaign = overview.campaign_row(get_object_or_404(overview.campaigns_by_size(), id=campaign_id))
    if request.method != "POST":
        return render(request, "host/delete_campaign.html", {"campaign": campaign})
    try:
        delete_campaign_as_host(campaign_id, request.POST.get("name", ""))
    except Denied as refusal:
        return render(request, "host/delete_campaign.html", {"campaign": campaign, "error": refusal.words})
    messages.success(request, _("“%(name)s” is deleted.") % {"name": campaign.name})
    return redirect("host_campaigns")


@require_safe
@for_hosts
def users(request: HttpRequest) -> HttpResponse:
    search = UserSearch(request.GET)
    name = search.cleaned_data["name"] if search.is_valid() else ""
    page = Paginator(overview.users_matching(name), ROWS_ON_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "host/users.html", {"page": page, "name": name})


@require_POST
@for_hosts
def block(request: HttpRequest, user_id: int) -> HttpResponse:
    user = get_object_or_404(User, pk=user_id, is_host=False)
    user.is_active = request.POST.get("blocked") != "1"
    user.save(update_fields=["is_active"])
    recheck_sockets(user)
    sentence = _("%(name)s can sign in again.") if user.is_active else _("%(name)s can no longer sign in.")
    messages.success(request, sentence % {"name": user.display_name})
    return redirect("host_users")


@require_POST
@for_hosts
def reset_link(request: HttpRequest, user_id: int) -> HttpResponse:
    user = get_object_or_404(User, pk=user_id, is_guest=False, is_active=True)
    context = {"person": user, "url": origin_of(request) + reset_path(user)}
    return render(request, "host/reset_link.html", context)


urlpatterns = [
    path("", server, name="host"),
    path("signup/", switch_signup, name="host_signup"),
    path("campaigns/", campaigns, name="host_campaigns"),
    path("campaigns/<slug:campaign_id>/delete/", delete_campaign, name="host_delete_campaign"),
    path("users/", users, name="host_users"),
    path("users/<int:user_id>/block/", block, name="host_block"),
    path("users/<int:user_id>/reset/", reset_link, name="host_reset_link"),
]
