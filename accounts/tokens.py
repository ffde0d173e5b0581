"""Making and recognising API tokens."""

import hashlib
import secrets

from accounts.lookups import active_user
from accounts.models import Token, User

# Names the format, and lets a secret scanner recognise a leaked token.
PREFIX = "muster1_"


def digest_of(secret: str) -> str:
    # 256 random bits cannot be guessed, so a slow password hash would only slow every request.
    return hashlib.sha256(secret.encode()).hexdigest()


def create_token(user: User, name: str) -> str:
    """Return the new token's secret, which is not stored and cannot be shown again."""
    secret = PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(user=user, name=name, digest=digest_of(secret))
    return secret


def token_from_header(authorization: str) -> Token | None:
    """Return the live token that an `Authorization: Token …` header names."""
    scheme, _, secret = authorization.strip().partition(" ")
    if scheme.lower() != "token":
        return None
    for token in Token.objects.raw("SELECT * FROM accounts_token WHERE digest = %s", [digest_of(secret.strip())]):
        if user := active_user(token.user_id):
            token.user = user
            return token
    return None
