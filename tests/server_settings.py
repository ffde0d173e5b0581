"""The real settings, but for a password hash that takes no time."""

from muster.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
