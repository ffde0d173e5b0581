"""The pages that a mail's links open, and asking for a new password. A GET changes nothing: mail filters open links."""

from allauth.core.ratelimit import respond_429
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from accounts.limits import BROWSER_TRIES_A_MINUTE, allow
from notices.channels import ask_for_password_reset, confirm, unsubscribe
from notices.forms import ForgottenPasswordForm
from notices.links import channel_to_confirm, channel_to_unsubscribe
from notices.models import Channel
from notices.transports import email


@never_cache
def confirm_email(request: HttpRequest, token: str) -> HttpResponse:
    channel = channel_to_confirm(token)
    if not channel:
        return render(request, "notices/confirm.html")
    if request.method == "POST":
        confirm(channel)
    is_done = request.method == "POST" or channel.state != Channel.State.UNCONFIRMED
    return render(request, "notices/confirm.html", {"mailbox": channel.label, "name": channel.user, "done": is_done})


@never_cache
@csrf_exempt
def unsubscribe_email(request: HttpRequest, token: str) -> HttpResponse:
    """A mail program's own button posts here, with no cookie."""
    channel = channel_to_unsubscribe(token)
    if channel and request.method == "POST":
        unsubscribe(channel)
    is_done = not channel or request.method == "POST" or channel.state == Channel.State.UNSUBSCRIBED
    return render(request, "notices/unsubscribe.html", {"mailbox": channel.label if channel else "", "done": is_done})


def forgotten_password(request: HttpRequest) -> HttpResponse:
    """The answer is the same whether or not anyone has that login or address."""
    form = ForgottenPasswordForm(request.POST if request.method == "POST" else None)
    is_asked = email.is_on() and form.is_valid()
    if is_asked:
        if not allow("forgotten password", request.META.get("REMOTE_ADDR", ""), BROWSER_TRIES_A_MINUTE):
            return respond_429(request)
        ask_for_password_reset(form.cleaned_data["who"])
    return render(request, "notices/forgotten_password.html", {"form": form, "asked": is_asked})


urlpatterns = [
    path("notices/confirm/<str:token>/", confirm_email, name="confirm_email"),
    path("notices/unsubscribe/<str:token>/", unsubscribe_email, name="unsubscribe"),
    path("account/password/forgotten/", forgotten_password, name="forgotten_password"),
]
