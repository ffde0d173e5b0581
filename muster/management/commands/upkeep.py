from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import Error

from muster import backup_files


class Command(BaseCommand):
    help = "Make today's backup, then remove what is no longer needed. `muster serve` runs this once a day."

    def handle(self, **options: Any) -> None:
        try:
            file = backup_files.save_daily()
        except (OSError, Error) as error:
            raise CommandError(f"Today's backup was not made: {error}") from error
        if file:
            self.stdout.write(f"Today's backup is {file}")
        call_command("cleanup", stdout=self.stdout)
