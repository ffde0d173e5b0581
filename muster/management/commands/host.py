from typing import Any

from django.conf import settings
from django.core.management import CommandParser
from django.urls import reverse

from accounts.management.base import UserCommand
from accounts.models import User


class Command(UserCommand):
    help = "Let a user open the host's page, where they can block users, reset passwords and delete campaigns."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--remove", action="store_true", help="take that right away")

    def handle(self, *, remove: bool, **options: Any) -> str:  # type: ignore[override]
        self.remove = remove
        return super().handle(**options)

    def handle_user(self, user: User) -> str:
        user.is_host = not self.remove
        user.save(update_fields=["is_host"])
        if self.remove:
            return f"{user.username} is not a host."
        sentence = f"{user.username} is a host. Their page is {settings.PUBLIC_URL}{reverse('host')}"
        if not user.has_usable_password():
            sentence += f"\nThey have no password yet: run `muster resetpassword {user.username}`."
        return sentence
