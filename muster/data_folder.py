"""The data folder's secret key, and the locks that tell who is using the folder."""

import os
import secrets
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

KEY_FILE = "secret-key"
LOCKS = "locks"


def secret_key(folder: Path) -> str:
    """Return the key kept in the folder, making both on first use, readable by their owner alone."""
    try:
        if not _stored_key(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with lock(folder, "key"):
                store_key(folder, _stored_key(folder) or secrets.token_urlsafe(48))
        return _stored_key(folder)
    except OSError as error:
        raise SystemExit(f"The data folder {folder} cannot be used: {error}") from error


def store_key(folder: Path, key: str) -> None:
    """The file gets its name only when whole, so a full disk cannot leave half a key."""
    draft = folder / f"{KEY_FILE}.unfinished"
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(folder / KEY_FILE)


def _stored_key(folder: Path) -> str:
    file = folder / KEY_FILE
    return file.read_text().strip() if file.exists() else ""


def lock(folder: Path, name: str) -> BaseFileLock:
    """The system releases it when its process ends, however that happens."""
    return FileLock(folder / LOCKS / f"{name}.lock")


def start_lock(folder: Path) -> BaseFileLock:
    """Held by a server while it starts, and by a restore until it ends."""
    return lock(folder, "start")


def server_lock(folder: Path, port: int) -> BaseFileLock:
    """Held by a server for as long as it runs."""
    return lock(folder, f"port-{port}")


def serving_ports(folder: Path) -> list[int]:
    """The ports of the servers that run on this folder now."""
    ports = []
    for file in (folder / LOCKS).glob("port-*.lock"):
        port = int(file.stem.removeprefix("port-"))
        try:
            with server_lock(folder, port).acquire(blocking=False):
                continue
        except Timeout:
            ports.append(port)
    return sorted(ports)
