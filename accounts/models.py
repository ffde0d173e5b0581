from typing import ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 60


class UserManager(BaseUserManager["User"]):
    def create_user(self, username: str, password: str | None = None, *, display_name: str = "") -> "User":
        user = self.model(username=User.normalize_username(username), display_name=display_name or username)
        user.set_password(password)
        user.save()
        return user

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))


class User(AbstractBaseUser):
    # Kept in lower case, because SQLite compares only ASCII letters without regard to case.
    username = models.CharField(
        _("Login"), max_length=NAME_LENGTH, unique=True, validators=[UnicodeUsernameValidator()]
    )
    display_name = models.CharField(_("Name"), max_length=NAME_LENGTH)
    # Carries the language switch to the user's other devices. Empty leaves it to the browser.
    language = models.CharField(max_length=8, blank=True)
    # A guest has no login or password yet, only a session.
    is_guest = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)
    # May open the host's pages. Only `muster host` sets it.
    is_host = models.BooleanField(default=False)
    # An address for their notices has died at some time. Only then does the front page look for one.
    had_dead_channel = models.BooleanField(default=False)
    joined = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.display_name

    @classmethod
    def normalize_username(cls, username: str) -> str:
        return super().normalize_username(username).strip().lower()


class ServerSettings(models.Model):
    """What the host has set on their page. There is one row at most."""

    signup_closed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "server settings"


class Token(models.Model):
    """An API token. Only its digest is kept, so a copy of the database signs nobody in."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=NAME_LENGTH)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name


class BrowserLink(models.Model):
    """Signs one more browser in to an account. As with a token, only the digest of its secret is kept."""

    user = models.OneToOneField(User, on_delete=models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    # What the user's sessions held when it was made. A new password changes that, and so ends the link.
    session_hash = models.CharField(max_length=64)
    expires = models.DateTimeField()
    # A digest that tells which browser has used it.
    used_by = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return str(self.user)


class Submission(models.Model):
    """A form that a browser has sent, and the answer that it got: see `accounts.submissions`."""

    digest = models.CharField(primary_key=True, max_length=64)
    # Encrypted, and empty until the view has answered.
    answer = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.digest
