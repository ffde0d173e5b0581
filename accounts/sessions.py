"""Starting a session, keeping a guest's alive, and closing the sockets of those that have ended."""

from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.models import User

# The session is a guest's only key, so it lasts as long as browsers keep a cookie.
GUEST_SESSION_AGE = timedelta(days=400)

View = Callable[[HttpRequest], HttpResponse]


def guest_of(request: HttpRequest) -> User | None:
    user = request.user
    return user if isinstance(user, User) and user.is_guest else None


def sign_in(request: HttpRequest, user: User) -> None:
    """Sign in with no password, in place of whoever this browser knew."""
    previous = request.user
    auth.login(request, user)
    if user.is_guest:
        _renew(request)
    if isinstance(previous, User):
        recheck_sockets(previous)


def _renew(request: HttpRequest) -> None:
    """Django sends the cookie again whenever the session has changed, so this changes it once a day."""
    today = timezone.now().date().isoformat()
    if request.session.get("renewed") != today:
        request.session["renewed"] = today
        request.session.set_expiry(int(GUEST_SESSION_AGE.total_seconds()))


def renew_guest_sessions(get_response: View) -> View:
    """Middleware: a guest's session runs from their last visit, not from the day they joined."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.accessed and guest_of(request):
            _renew(request)
        return response

    return middleware


def recheck_sockets(user: User) -> None:
    """Call this after ending a session or a token of the user's, so that its sockets close at once."""
    import_string(settings.RECHECK_SOCKETS)(user)
