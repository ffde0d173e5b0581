from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from accounts.models import User


class UserCommand(BaseCommand):
    """A command about one user, whom it may also make."""

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the user's login")
        parser.add_argument("--create", action="store_true", help="make the user if there is none")

    def handle(self, *, name: str, create: bool, **options: Any) -> str:
        # The first account may be wanted before the server has ever run.
        call_command("migrate", interactive=False, verbosity=0)
        try:
            user = User.objects.get_by_natural_key(name)
        except User.DoesNotExist:
            if not create:
                raise CommandError(f"There is no user {name!r}. Add --create to make one.") from None
            user = _create(name)
        return self.handle_user(user)

    def handle_user(self, user: User) -> str:
        raise NotImplementedError


def _create(name: str) -> User:
    try:
        User._meta.get_field("username").clean(User.normalize_username(name), None)
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from error
    return User.objects.create_user(name.strip())
