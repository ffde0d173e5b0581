"""A person's page of notices: their channels, and what they are told of."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.signed_in import user_of
from campaigns.errors import Denied
from campaigns.models import Seat
from campaigns.views.decorators import View, campaign_write, no_content, redirect_to, shows_refusals
from campaigns.visibility import viewer_for
from notices.channels import Visitor, add_browser, ask_to_confirm, new_telegram_link
from notices.forms import MailboxForm, PreferencesForm
from notices.models import Channel, Mute, Preferences, TelegramLink
from notices.preferences import save_preferences, set_muted
from notices.transports import push
from notices.views.rows import by_service, press_button, telegram_context

# The first that a User-Agent holds. Each browser also names those that it grew from.
BROWSERS = {
    "YaBrowser": "Yandex",
    "Edg": "Edge",
    "OPR": "Opera",
    "Firefox": "Firefox",
    "Chrome": "Chrome",
    "": "Safari",
}
SYSTEMS = {"Android": "Android", "iPhone": "iPhone", "iPad": "iPad", "Windows": "Windows", "Mac": "Mac", "": "Linux"}


def own_write(view: View) -> View:
    return login_required(require_POST(shows_refusals(view)))


@never_cache
@login_required
def notices_page(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = PreferencesForm.showing(Preferences.of(user))
    if request.method == "POST":
        form = PreferencesForm(request.POST)
        if form.is_valid():
            save_preferences(user, form.columns)
            messages.success(request, _("Saved."))
            return redirect("notices")

    muted = set(Mute.objects.filter(user=user).values_list("campaign", flat=True))
    seats = Seat.objects.filter(user=user, left=False, campaign__published=True).select_related("campaign")
    context = {
        "services": by_service(user.channels.all()),
        "push_key": push.server_key().for_browsers,
        "form": form,
        "campaigns": [(seat.campaign_id, str(seat.campaign), seat.campaign_id in muted) for seat in seats],
    }
    return render(request, "notices/notices.html", context)


@own_write
def channel_button(request: HttpRequest) -> HttpResponse:
    press_button(request, user_of(request).channels.all())
    return redirect_to(request, "notices")


@never_cache
@login_required
@shows_refusals
def link_telegram(request: HttpRequest) -> HttpResponse:
    """The link is shown in the answer, so that it is never stored."""
    if request.method != "POST":
        return redirect("notices")
    return render(request, "notices/telegram_link.html", telegram_context(new_telegram_link(Visitor.of(request))))


@never_cache
@login_required
def telegram_progress(request: HttpRequest, digest: str) -> HttpResponse:
    """The page that shows a link asks this, and moves on once the link is used or has expired."""
    link = TelegramLink.objects.filter(user=user_of(request), digest=digest).first()
    if link and not link.used_by and link.expires > timezone.now():
        return no_content()
    if link and link.campaign_id:
        return redirect_to(request, "feed", link.campaign_id)
    return redirect_to(request, "notices")


@own_write
def add_mailbox(request: HttpRequest) -> HttpResponse:
    form = MailboxForm(request.POST)
    if not form.is_valid():
        raise Denied("not_a_mailbox", "malformed", _("That is not an e-mail address."))
    channel = ask_to_confirm(Visitor.of(request), form.cleaned_data["mailbox"])
    if channel.state == Channel.State.UNCONFIRMED:
        messages.success(request, _("An e-mail is on its way. Open its link to confirm the address."))
    else:
        messages.info(request, _("This address is already confirmed."))
    return redirect_to(request, "notices")


@own_write
def subscribe_browser(request: HttpRequest) -> HttpResponse:
    sent = request.POST
    label = _browser_name(request.headers.get("User-Agent", ""))
    add_browser(Visitor.of(request), sent.get("endpoint", ""), sent.get("p256dh", ""), sent.get("auth", ""), label)
    return redirect_to(request, "notices")


def _browser_name(agent: str) -> str:
    browser = next(name for mark, name in BROWSERS.items() if mark in agent)
    system = next(name for mark, name in SYSTEMS.items() if mark in agent)
    return f"{browser}, {system}"


@campaign_write
def mute(request: HttpRequest, campaign_id: str) -> HttpResponse:
    user = user_of(request)
    viewer_for(user.pk, campaign_id)
    set_muted(user, campaign_id, request.POST.get("told") != "1")
    return no_content()


urlpatterns = [
    path("notices/", notices_page, name="notices"),
    path("notices/channels/", channel_button, name="notice_channels"),
    path("notices/telegram/", link_telegram, name="link_telegram"),
    path("notices/telegram/<slug:digest>/", telegram_progress, name="telegram_progress"),
    path("notices/email/", add_mailbox, name="add_mailbox"),
    path("notices/browser/", subscribe_browser, name="subscribe_browser"),
    path("c/<slug:campaign_id>/mute/", mute, name="mute"),
]
