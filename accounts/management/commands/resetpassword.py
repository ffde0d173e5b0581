from django.conf import settings

from accounts.management.base import UserCommand
from accounts.models import User
from accounts.reset_links import reset_path


class Command(UserCommand):
    help = "Print a link at which a user sets a new password. It works once, within a day."

    def handle_user(self, user: User) -> str:
        where = "this link" if settings.PUBLIC_URL else "the server's address followed by this path"
        return f"Send {user.username} {where}. It works once, within a day.\n{settings.PUBLIC_URL}{reset_path(user)}"
