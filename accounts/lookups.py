"""The authentication backend. Sessions store its dotted path, so moving or renaming it would sign everyone out."""

from allauth.account import auth_backends


class AuthenticationBackend(auth_backends.AuthenticationBackend):
    """allauth's backend, under the name that existing sessions hold."""
