from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import Error, connection

from muster import backup_files


class Command(BaseCommand):
    help = "Save every account and campaign to one file. The server may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, default=Path(), help="a new file, or a folder to put one in")

    def handle(self, *, file: Path, **options: Any) -> str:
        if file.is_dir():
            file /= f"muster-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"
        if file.exists():
            raise CommandError(f"{file} already exists. Give another name.")
        try:
            # A mistyped MUSTER_DATA would otherwise give a fine backup of nothing.
            if not connection.introspection.table_names():
                raise CommandError(f"There is no data yet. Check MUSTER_DATA ({settings.DATA_DIR}) and DATABASE_URL.")
            backup_files.save(file)
        except (OSError, Error) as error:
            raise CommandError(f"No backup was made: {error}") from error
        return str(file)
