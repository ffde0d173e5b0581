"""The two lookups that every page request makes, in plain SQL: building them in the ORM was a tenth of a move."""

from typing import Any

from allauth.account import auth_backends
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        for session in Session.objects.raw("SELECT * FROM django_session WHERE session_key = %s", [self.session_key]):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        # As Django does: a key that names no live session is never taken up.
        self._session_key = None
        return {}


class AuthenticationBackend(auth_backends.AuthenticationBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(iter(User.objects.raw("SELECT * FROM accounts_user WHERE id = %s AND is_active", [user_id])), None)
