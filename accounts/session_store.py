"""The session engine: Django's own, with a quicker lookup that a cookie which cannot be a key never reaches."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone


# Stored sessions are signed with the name of this class, so it must stay the same as Django's.
class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # PostgreSQL refuses a query with a NUL in it.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def load(self) -> dict[str, Any]:
        for session in Session.objects.raw("SELECT * FROM django_session WHERE session_key = %s", [self.session_key]):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        # Django's own lookup finds nothing either, and then forgets the key.
        return super().load()
