from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from accounts.models import User
from accounts.tokens import create_token


class Command(BaseCommand):
    help = "Print a new API token for a user."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the user's login")
        parser.add_argument("--create", action="store_true", help="make the user if there is none")

    def handle(self, *, name: str, create: bool, **options: Any) -> None:
        # A bot's token may be wanted before the server has ever run.
        call_command("migrate", interactive=False, verbosity=0)
        try:
            user = User.objects.get_by_natural_key(name)
        except User.DoesNotExist:
            if not create:
                raise CommandError(f"There is no user {name!r}. Add --create to make one.") from None
            user = _create(name)
        self.stdout.write(create_token(user, "muster token"))


def _create(name: str) -> User:
    try:
        User._meta.get_field("username").clean(User.normalize_username(name), None)
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from error
    return User.objects.create_user(name.strip())
