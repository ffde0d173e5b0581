import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone


def new_id() -> str:
    return secrets.token_hex(8)


class Version(models.Model):
    """One text of a rulebook. It never changes, so whatever points at it always reads the same rules."""

    digest = models.CharField(primary_key=True, max_length=64, editable=False)
    source = models.TextField(editable=False)
    # Whose quota it counts towards, and its length for that.
    saved_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    length = models.IntegerField(default=0)
    # To within a day, when something last began or ceased to refer to it. The clean-up spares a recent one.
    last_used = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.digest


class Rulebook(models.Model):
    """A rulebook in a user's library. An edit points it at a new version, and campaigns keep the one that they took."""

    id = models.CharField(primary_key=True, max_length=16, default=new_id, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="rulebooks")
    name = models.CharField(max_length=200)
    version = models.ForeignKey(Version, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["name", "id"]

    def __str__(self) -> str:
        return self.name
