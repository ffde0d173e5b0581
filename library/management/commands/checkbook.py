from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from rules.authoring.faults import warning_sentence
from rules.loading import MAX_BYTES, BadBook, decode, load, warnings_of


class Command(BaseCommand):
    help = "Check a rulebook's TOML file, and give the place and cause of each fault and warning."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en", help="of the causes")

    def handle(self, *_args: Any, file: Path, language: str, **_options: Any) -> None:
        try:
            with file.open("rb") as stream:
                source = decode(stream.read(MAX_BYTES + 1))
            book = load(source)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}") from None
        except BadBook as error:
            for sentence in error.sentences(language):
                self.stdout.write(f"{file}: {sentence}")
            raise SystemExit(1) from None
        for warning in warnings_of(source):
            self.stdout.write(f"{file}: {warning_sentence(warning, language)}")
        self.stdout.write(f"{file}: OK, {book.name.in_language(language)}")
