"""The data folder's secret key."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

KEY_FILE = "secret-key"


def secret_key(folder: Path) -> str:
    """Return the key kept in the folder, making both on first use, readable by their owner alone."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder / KEY_FILE
    with suppress(FileExistsError), os.fdopen(os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as new:
        new.write(secrets.token_urlsafe(48))
    return file.read_text().strip()
