"""The authentication backend. Sessions store its dotted path, so moving or renaming it would sign everyone out."""

from allauth.account import auth_backends

from accounts.models import User


def active_user(user_id: int) -> User | None:
    """Every request asks this, and the ORM takes far longer to build the query than the database does to answer."""
    return next(iter(User.objects.raw("SELECT * FROM accounts_user WHERE id = %s AND is_active", [user_id])), None)


class AuthenticationBackend(auth_backends.AuthenticationBackend):
    """allauth's backend, under the name that existing sessions hold."""

    def get_user(self, user_id: int) -> User | None:
        return active_user(user_id)
