"""The data folder's secret key."""

import secrets
from contextlib import suppress
from pathlib import Path

KEY_FILE = "secret-key"


def secret_key(folder: Path) -> str:
    """Return the key kept in the folder, making both on first use, readable by their owner alone."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    file = folder / KEY_FILE
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
        file.write_text(secrets.token_urlsafe(48))
    return file.read_text().strip()
