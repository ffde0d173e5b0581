from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.core.management.commands import migrate
from django.db import Error

from muster import backup_files, database
from muster.data_folder import serving_ports


class Command(migrate.Command):
    """Django's own, which every Muster command uses to bring the database up to date, with guards before it."""

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--no-backup", action="store_true", help="upgrade without saving a backup first")

    def handle(self, *args: Any, no_backup: bool, **options: Any) -> None:
        if unknown := database.unknown_migrations():
            raise CommandError(
                f"A newer Muster has used this database: it has had the migration {unknown[-1]}, which this one lacks. "
                f"Install the newer Muster, or go back with `muster restore --replace` and a before-upgrade file from "
                f"{backup_files.folder()}."
            )
        only_reports = options["plan"] or options["check_unapplied"]
        if database.needs_upgrade() and not only_reports:
            if serving_ports(settings.DATA_DIR):
                raise CommandError("The database needs an upgrade, and an older Muster is serving it. Stop that first.")
            if not no_backup:
                self._back_up()
        super().handle(*args, **options)

    def _back_up(self) -> None:
        try:
            file = backup_files.save_before_upgrade()
        except (OSError, Error) as error:
            raise CommandError(
                f"The database was not upgraded, because no backup could be made first: {error}. "
                "Free some space, or make a backup elsewhere and run `muster migrate --no-backup`."
            ) from error
        self.stdout.write(f"Upgrading the database. A backup of it as it was is {file}")
