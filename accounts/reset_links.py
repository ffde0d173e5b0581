from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from accounts.models import User


def reset_path(user: User) -> str:
    """Where the user sets a new password. It works once, within a day."""
    encoded_id = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("account_reset_link", args=[encoded_id, default_token_generator.make_token(user)])
