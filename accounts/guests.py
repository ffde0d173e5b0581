"""Guests join with only a name, and pick a login and password later."""

import secrets

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext_noop

from accounts.forms import NameForm
from accounts.models import User
from accounts.sessions import recheck_sockets, sign_in

# What a guest is called until they give a name, as when they open a sample.
NO_NAME = gettext_noop("Guest")


def create_guest(request: HttpRequest, name: str) -> User:
    """Make a guest and sign them in. Raises ValidationError for a name that NameForm would refuse."""
    # No chosen login can hold a colon, so a guest never takes a login that someone may want.
    user = User(username=f"guest:{secrets.token_hex(12)}", is_guest=True)
    user.display_name = NameForm.base_fields["name"].clean(name)
    user.set_unusable_password()
    user.save()
    sign_in(request, user)
    return user


def has_no_name(user: User) -> bool:
    for language, _label in settings.LANGUAGES:
        with translation.override(language):
            if user.display_name == translation.gettext(NO_NAME):
                return True
    return False


def register_guest(request: HttpRequest, user: User, username: str, password: str) -> None:
    """Turn a guest into a full account that keeps its campaigns and its session."""
    user.username = username
    user.is_guest = False
    user.set_password(password)
    user.save()
    auth.update_session_auth_hash(request, user)
    recheck_sockets(user)
