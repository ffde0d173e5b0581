"""Where Muster's accounts differ from allauth's defaults."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.language import remember_language
from accounts.models import User
from accounts.sessions import recheck_sockets
from accounts.signup import signup_is_open


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_taken": _("This login is taken. Pick another."),
        "username_password_mismatch": _("The login or the password is wrong."),
        "too_many_login_attempts": _("Too many wrong passwords. Try again in five minutes."),
        "enter_current_password": _("The password is wrong."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return signup_is_open()

    def clean_username(self, username: str, shallow: bool = False) -> str:
        login = User.normalize_username(username)
        User._meta.get_field("username").run_validators(login)
        return super().clean_username(login, shallow)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        credentials["username"] = User.normalize_username(credentials.get("username", ""))
        return super().authenticate(request, **credentials)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # By address as well as login, so that a stranger's wrong guesses cannot lock the GM out.
        return f"{self.get_client_ip(request)}:{credentials.get('username', '')}"

    def post_login(self, request: HttpRequest, user: User, **kwargs: Any) -> HttpResponse:
        response = super().post_login(request, user, **kwargs)
        if user.language:
            remember_language(response, user.language)
        return response

    def logout(self, request: HttpRequest) -> None:
        user = request.user
        super().logout(request)
        if isinstance(user, User):
            recheck_sockets(user)

    def set_password(self, user: User, password: str) -> None:
        super().set_password(user, password)
        recheck_sockets(user)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def add_message(self, request: HttpRequest, level: int, message_template: str = "", *args: Any, **kw: Any) -> None:
        # The page that follows already shows who is signed in.
        if message_template not in ("account/messages/logged_in.txt", "account/messages/logged_out.txt"):
            super().add_message(request, level, message_template, *args, **kw)
