"""The account page, and signing up, switching language and deleting an account."""

from typing import Any

from allauth.account import views as allauth
from allauth.core.ratelimit import respond_429
from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.views import PasswordResetConfirmView
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.forms import DeleteAccountForm, ProfileForm, RegisterGuestForm, ResetPasswordForm, TokenForm
from accounts.guests import register_guest
from accounts.language import remember_language
from accounts.limits import BROWSER_TRIES_A_MINUTE, allow, browser_of
from accounts.models import User
from accounts.sessions import guest_of, recheck_sockets
from accounts.signed_in import user_of
from accounts.signup import signup_is_open
from accounts.tokens import create_token

reset_password = PasswordResetConfirmView.as_view(
    form_class=ResetPasswordForm, template_name="account/password_reset.html", post_reset_login=True, success_url="/"
)


def _account_page(request: HttpRequest, **overrides: Any) -> HttpResponse:
    user = user_of(request)
    context = {
        "profile_form": ProfileForm(initial={"name": user.display_name, "language": translation.get_language()}),
        "guest_form": RegisterGuestForm(),
        "token_form": TokenForm(),
        "tokens": user.tokens.all(),
    }
    return render(request, "account/account.html", context | overrides)


@login_required
def account(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _account_page(request)
    form = ProfileForm(request.POST)
    if not form.is_valid():
        return _account_page(request, profile_form=form)
    user = user_of(request)
    seats_named_otherwise = import_string(settings.RENAME_USER)(user, form.cleaned_data["name"])
    user.language = form.cleaned_data["language"]
    user.save(update_fields=["language"])
    with translation.override(user.language):
        messages.success(request, _("Saved."))
        for seat in seats_named_otherwise:
            sentence = _("In “%(campaign)s” you still go by %(name)s. You can change that there, under Members.")
            messages.info(request, sentence % {"campaign": seat.campaign, "name": seat.name})
    response = redirect("account")
    remember_language(response, user.language)
    return response


@login_required
def register(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    if request.method == "POST" and user.is_guest:
        form = RegisterGuestForm(request.POST)
        if not form.is_valid():
            return _account_page(request, guest_form=form)
        register_guest(request, user, form.cleaned_data["username"], form.cleaned_data["password1"])
        messages.success(request, _("You can now sign in from any device."))
    return redirect("account")


@never_cache
@login_required
def make_token(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account")
    user = user_of(request)
    form = TokenForm(request.POST)
    if form.is_valid() and user.tokens.count() >= settings.QUOTAS.tokens:
        form.add_error(None, _("You have as many tokens as an account may hold. Revoke one first."))
    if form.errors:
        return _account_page(request, token_form=form)
    # Shown in this answer rather than after a redirect, so the secret is never stored in a session or a cookie.
    return _account_page(request, new_token=create_token(user, form.cleaned_data["token_name"]))


@require_POST
@login_required
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    get_object_or_404(user_of(request).tokens, pk=token_id).delete()
    recheck_sockets(user_of(request))
    messages.success(request, _("The token is revoked."))
    return redirect("account")


@login_required
def delete_account(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = DeleteAccountForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            import_string(settings.DELETE_USER)(user)
        except ValidationError as error:
            form.add_error(None, error)
    if not form.is_valid():
        return render(request, "account/delete.html", {"form": form})
    auth.logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("account_login")


@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    next_url = request.POST.get("next", "")
    is_local = next_url.startswith("/") and url_has_allowed_host_and_scheme(next_url, allowed_hosts=None)
    response = HttpResponseRedirect(next_url if is_local else "/")
    language = request.POST.get("language", "")
    if language in dict(settings.LANGUAGES):
        remember_language(response, language)
        if request.user.is_authenticated:
            User.objects.filter(pk=request.user.pk).update(language=language)
    return response


def login(request: HttpRequest) -> HttpResponse:
    """A guest may sign in too, and stays the guest until the password proves right."""
    guest = guest_of(request)
    if guest:
        # allauth would send away anyone who is signed in.
        request.user = AnonymousUser()
    view = allauth.LoginView.as_view(extra_context={"signup_open": signup_is_open(), "guest": guest})
    response = view(request)
    if guest and request.user.is_authenticated:
        recheck_sockets(guest)
    return response


def signup(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and not allow("signup", browser_of(request), BROWSER_TRIES_A_MINUTE):
        return respond_429(request)
    return allauth.signup(request)
