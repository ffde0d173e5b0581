"""Who is on a connection, found before Django has made a request of it."""

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest

from accounts.tokens import token_from_header
from muster.scopes import Scope


def by_token(request: HttpRequest) -> Scope | None:
    token = token_from_header(request.headers.get("Authorization", ""))
    return {"user": token.user, "token": token, "session_key": None} if token else None


def by_cookie(request: HttpRequest) -> Scope | None:
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    user = auth.get_user(request)
    return {"user": user, "token": None, "session_key": request.session.session_key} if user.is_authenticated else None
