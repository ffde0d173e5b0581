"""The real settings, with a password hash that takes no time and a garbage collector that runs less often."""

import atexit
import gc

from muster.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

# By default Python collects garbage after every 700 new objects, and again as it exits. Each of the two takes about a
# quarter of a short command's time.
gc.set_threshold(50_000)
atexit.register(gc.freeze)
