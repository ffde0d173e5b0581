from django.db import models


class HealthProbe(models.Model):
    """The one row that `/healthz` rewrites, to learn whether writes work."""

    filler = models.TextField()

    def __str__(self) -> str:
        return "health probe"
