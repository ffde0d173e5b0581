from django.db import models


class HealthProbe(models.Model):
    """A row that `/healthz` writes and deletes, to learn whether writes work."""

    filler = models.TextField()

    def __str__(self) -> str:
        return "health probe"
