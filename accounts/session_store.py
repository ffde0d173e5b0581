"""The session engine: Django's own, except that a cookie which cannot be a key is not looked up."""

from django.contrib.sessions.backends import db


# Stored sessions are signed with the name of this class, so it must stay the same as Django's.
class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # PostgreSQL refuses a query with a NUL in it.
        super().__init__(session_key if session_key and session_key.isalnum() else None)
