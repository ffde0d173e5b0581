from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from accounts.management.base import UserCommand
from accounts.models import User


class Command(UserCommand):
    help = "Print a link at which a user sets a new password. It works once, within a day."

    def handle_user(self, user: User) -> str:
        encoded_id = urlsafe_base64_encode(str(user.pk).encode())
        path = reverse("account_reset_link", args=[encoded_id, default_token_generator.make_token(user)])
        where = "this link" if settings.PUBLIC_URL else "the server's address followed by this path"
        return f"Send {user.username} {where}. It works once, within a day.\n{settings.PUBLIC_URL}{path}"
