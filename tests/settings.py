"""Settings for tests in this process. Each process has a data folder and a database of its own."""

import os
import tempfile

for _name in list(os.environ):
    if _name.startswith("MUSTER_") or _name == "EMAIL_URL":
        del os.environ[_name]
_folder = tempfile.TemporaryDirectory(prefix="muster-tests-")
os.environ["MUSTER_DATA"] = _folder.name
os.environ["MUSTER_RATE_LIMITS"] = "off"

from muster.settings import DATA_DIR, DATABASES, POSTGRESQL  # noqa: E402
from tests.server_settings import *  # noqa: E402, F403

# So that their forms are on the pages. No sender runs in this process, and a test that delivers brings a stand-in.
EMAIL_IS_ON = True
TELEGRAM_TOKEN = "1001:not-a-real-token"
TELEGRAM_API = "http://telegram.invalid"

_database = DATABASES["default"]
if POSTGRESQL:
    _database["TEST"] = {"NAME": f"muster_test_{os.getpid()}"}
else:
    # A file rather than memory, so that threads meet the same locks as in play.
    _database["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    # No commit here waits for the disk. Those of the servers that tests start and kill still do.
    _database["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
