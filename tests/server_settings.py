"""The real settings, with a password hash that takes no time and a garbage collector that runs less often."""

import gc

from muster.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# At Python's default of 700 new objects, collecting garbage takes a quarter of a process's start.
gc.set_threshold(50_000)
