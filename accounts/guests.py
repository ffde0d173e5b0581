"""Guests join with only a name, and pick a login and password later."""

import secrets
from datetime import timedelta

from django.contrib import auth
from django.http import HttpRequest

from accounts.forms import NameForm
from accounts.models import User

# The session is a guest's only key, so it lasts as long as browsers keep a cookie.
SESSION_AGE = timedelta(days=400)


def create_guest(request: HttpRequest, name: str) -> User:
    """Make a guest and sign them in. Raises ValidationError for a name that NameForm would refuse."""
    # No chosen login can hold a colon, so a guest never takes a login that someone may want.
    user = User(username=f"guest:{secrets.token_hex(12)}", is_guest=True)
    user.display_name = NameForm.base_fields["name"].clean(name)
    user.set_unusable_password()
    user.save()
    auth.login(request, user)
    request.session.set_expiry(int(SESSION_AGE.total_seconds()))
    return user


def register_guest(request: HttpRequest, user: User, username: str, password: str) -> None:
    """Turn a guest into a full account that keeps its campaigns and its session."""
    user.username = username
    user.is_guest = False
    user.set_password(password)
    user.save()
    auth.update_session_auth_hash(request, user)
