"""Adding a second browser to an account, by a short-lived link that works once. A guest has no other way to."""

import secrets
from datetime import timedelta

import segno
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.language import remember_language
from accounts.limits import browser_of
from accounts.models import BrowserLink, User
from accounts.origin import origin_of, works_only_here
from accounts.sessions import guest_of, sign_in
from accounts.signed_in import user_of
from accounts.tokens import digest_of

LIFE = timedelta(minutes=10)


def _create_link(user: User) -> str:
    """Return its secret. The user's earlier link stops working."""
    secret = secrets.token_urlsafe(32)
    columns = {
        "digest": digest_of(secret),
        "session_hash": user.get_session_auth_hash(),
        "expires": timezone.now() + LIFE,
        "used_by": "",
    }
    BrowserLink.objects.update_or_create(user=user, defaults=columns)
    return secret


def _live_link(secret: str) -> BrowserLink | None:
    live_links = BrowserLink.objects.filter(expires__gt=timezone.now(), user__is_active=True)
    link = live_links.filter(digest=digest_of(secret)).select_related("user").first()
    if link and link.session_hash == link.user.get_session_auth_hash():
        return link
    return None


def _spend(link: BrowserLink, browser: str) -> bool:
    """Only one browser can. That one may try again, because the answer with its cookie may have been lost."""
    unspent = BrowserLink.objects.filter(digest=link.digest, used_by__in=("", browser))
    return bool(unspent.update(used_by=browser))


@never_cache
@login_required
def make_link(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("account")
    origin = origin_of(request)
    url = origin + reverse("account_open_browser_link", args=[_create_link(user_of(request))])
    qr_code = segno.make_qr(url).svg_data_uri(scale=5, light="white")
    context = {"url": url, "qr_code": qr_code, "works_only_here": works_only_here(origin)}
    return render(request, "account/browser_link.html", context)


@never_cache
def open_link(request: HttpRequest, secret: str) -> HttpResponse:
    """A GET changes nothing, because messengers fetch a link to preview it."""
    link = _live_link(secret)
    if not link:
        return _dead_link_page(request)
    is_signed_in_already = request.user == link.user
    if is_signed_in_already and link.used_by:
        return redirect("home")
    browser = digest_of(browser_of(request))
    if link.used_by not in ("", browser):
        return _dead_link_page(request)

    guest = guest_of(request)
    may_sign_in = not is_signed_in_already and (not guest or "abandon_guest" in request.POST)
    if request.method != "POST" or not may_sign_in:
        context = {"owner": link.user, "is_signed_in_already": is_signed_in_already, "guest": guest}
        return render(request, "account/open_browser_link.html", context)

    if not _spend(link, browser):
        return _dead_link_page(request)
    sign_in(request, link.user)
    response = redirect("home")
    if link.user.language:
        remember_language(response, link.user.language)
    return response


def _dead_link_page(request: HttpRequest) -> HttpResponse:
    detail = _("It has expired or was used. Make a new one on the account page, in the browser that knows you.")
    return render(request, "error.html", {"title": _("This link does not work"), "detail": detail}, status=404)
