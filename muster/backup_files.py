"""Backups on disk: saving one, and rotating those that Muster makes by itself in the data folder."""

import errno
import os
import shutil
import tempfile
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings

from muster import database
from muster.backups import applied_migrations, write_backup
from muster.data_folder import lock

DAILY = "daily-"
BEFORE_UPGRADE = "before-upgrade-"
UNFINISHED = "unfinished-"
UPGRADE_BACKUPS_KEPT = 3


@dataclass(frozen=True)
class BackupFile:
    name: str
    size: int
    made: datetime


def folder() -> Path:
    return settings.DATA_DIR / "backups"


def save(file: Path) -> None:
    """The file gets its name only when whole, and only its owner may read it."""
    with tempfile.TemporaryDirectory(prefix=UNFINISHED, dir=file.parent) as workspace:
        draft = Path(workspace) / file.name
        draft.touch(mode=0o600)
        with draft.open("wb") as output:
            write_backup(output)
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)


def save_daily() -> Path | None:
    """Returns None if today's is there already, or the host has turned them off."""
    file = folder() / f"{DAILY}{datetime.now(UTC):%Y-%m-%d}.zip"
    if settings.DAILY_BACKUPS < 1 or file.exists():
        return None
    _save_in_rotation(file, DAILY, settings.DAILY_BACKUPS)
    return file


def save_before_upgrade() -> Path:
    """It is named by the database's version, so an upgrade that fails at every start cannot rotate the others out."""
    file = folder() / f"{BEFORE_UPGRADE}{len(applied_migrations()):03}.zip"
    _save_in_rotation(file, BEFORE_UPGRADE, UPGRADE_BACKUPS_KEPT)
    return file


def stored(prefix: str = "") -> list[BackupFile]:
    """Newest first."""
    files = []
    for path in folder().glob(f"{prefix}*.zip"):
        status = path.stat()
        files.append(BackupFile(path.name, status.st_size, datetime.fromtimestamp(status.st_mtime, UTC)))
    return sorted(files, key=lambda file: file.made, reverse=True)


def _save_in_rotation(file: Path, prefix: str, kept: int) -> None:
    folder().mkdir(mode=0o700, exist_ok=True)
    with lock(settings.DATA_DIR, "backup"):
        for interrupted in folder().glob(f"{UNFINISHED}*"):
            shutil.rmtree(interrupted)
        # A backup must not be what fills the disk under a game.
        if shutil.disk_usage(folder()).free < database.size():
            raise OSError(errno.ENOSPC, "There is less free space than the database takes", str(folder()))
        save(file)
        older = [other for other in stored(prefix) if other.name != file.name]
        for surplus in older[kept - 1 :]:
            (folder() / surplus.name).unlink()
