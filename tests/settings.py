"""Settings for tests in this process. Each run has a data folder and a database of its own."""

import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="muster-tests-")
for _name in [name for name in os.environ if name.startswith("MUSTER_")]:
    del os.environ[_name]
os.environ.update(MUSTER_DATA=_folder.name, MUSTER_RATE_LIMITS="off")

from muster.settings import DATA_DIR, DATABASES, POSTGRESQL  # noqa: E402
from tests.server_settings import *  # noqa: E402, F403

# A file rather than memory, so that threads meet the same locks as in play.
DATABASES["default"]["TEST"] = {"NAME": f"muster_test_{os.getpid()}" if POSTGRESQL else str(DATA_DIR / "test.sqlite3")}
