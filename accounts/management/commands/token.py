from accounts.management.base import UserCommand
from accounts.models import User
from accounts.tokens import create_token


class Command(UserCommand):
    help = "Print a new API token for a user."

    def handle_user(self, user: User) -> str:
        return create_token(user, "muster token")
