"""Who is on a connection, found before Django has made a request of it."""

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest

from accounts.session_store import SessionStore
from accounts.tokens import token_from_header
from muster.scopes import Scope


def identify_by_token(request: HttpRequest) -> Scope | None:
    token = token_from_header(request.headers.get("Authorization", ""))
    if token is None:
        return None
    return {"user": token.user, "token": token, "session_key": None}


def identify_by_cookie(request: HttpRequest) -> Scope | None:
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    user = auth.get_user(request)
    if not user.is_authenticated:
        return None
    return {"user": user, "token": None, "session_key": request.session.session_key}
