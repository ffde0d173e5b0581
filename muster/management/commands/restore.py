import zlib
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import Error, connection

from accounts.models import User
from muster.backups import NewerBackup, read_backup
from muster.data_folder import serving_ports, start_lock, store_key
from notices.outbox import forget_pending


class Command(BaseCommand):
    help = "Load a file made by `muster backup`, on SQLite or PostgreSQL alike. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="discard the accounts and campaigns now here")

    def handle(self, *, file: Path, replace: bool, **options: Any) -> str:
        with start_lock(settings.DATA_DIR):
            if ports := serving_ports(settings.DATA_DIR):
                raise CommandError(f"Nothing was changed: Muster is running on port {ports[0]}. Stop it first.")
            return self._restore(file, replace)

    def _restore(self, file: Path, replace: bool) -> str:
        try:
            if not replace and _in_use():
                raise CommandError("This server already has accounts. Add --replace to discard all that it holds.")
            with file.open("rb") as backup:
                manifest = read_backup(backup)
        except NewerBackup:
            raise CommandError(f"Nothing was changed: a newer Muster made {file}. Upgrade this one first.") from None
        except (BadZipFile, zlib.error, KeyError, ValueError, ValidationError) as error:
            raise CommandError(f"Nothing was changed: {file} is damaged or is no Muster backup ({error}).") from error
        except (OSError, Error) as error:
            raise CommandError(f"Nothing was changed: {error}") from error
        store_key(settings.DATA_DIR, manifest.secret_key)
        call_command("migrate", interactive=False, verbosity=0, no_backup=True)
        forget_pending()
        return f"Restored {file}. Accounts: {User.objects.count()}."


def _in_use() -> bool:
    return User._meta.db_table in connection.introspection.table_names() and User.objects.exists()
