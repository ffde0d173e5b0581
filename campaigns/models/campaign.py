"""A campaign, with its sheets and pictures."""

from django.db import models
from django.utils import timezone

from campaigns.models.keys import KEY_LENGTH, new_key
from rules import state
from sheets.models import Sheet

DIGEST_LENGTH = 64


class Campaign(models.Model):
    id = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_key)
    # The values of the engine's table sheet: name, rulebook version, scene and settings.
    table = models.JSONField(default=dict)
    # The library's id of the rulebook that it began with, which may since have changed or gone.
    rulebook = models.CharField(max_length=KEY_LENGTH, blank=True)
    # The number of its last event. Whatever changes what a room shows raises it.
    seq = models.BigIntegerField(default=0)
    # The characters that people have written in its log, for its quota. Those of version 0.1.0 are not counted.
    log_length = models.BigIntegerField(default=0, db_default=0)
    # It was made as a sample, so the clean-up may remove it once it is abandoned.
    is_sample = models.BooleanField(default=False, db_default=False)
    # False while an import is filling it.
    published = models.BooleanField(default=True)
    # The chronicle's public address; empty while there is none.
    chronicle_key = models.CharField(max_length=KEY_LENGTH, blank=True, db_index=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.table_sheet.name

    @property
    def table_sheet(self) -> state.Sheet:
        return state.Sheet(state.TABLE, "table", self.table)


class Roster(models.Model):
    """Puts a sheet in a campaign."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="roster")
    key = models.CharField(max_length=KEY_LENGTH)
    sheet = models.OneToOneField(Sheet, models.CASCADE)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="sheet_key")]

    def __str__(self) -> str:
        return self.key


class Picture(models.Model):
    """A JPEG for a post or a sheet. It is in a row, so that a backup of the database holds it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures", db_index=False)
    # Its id. A portrait's is its SHA-256, which a character takes along to another campaign.
    key = models.CharField(max_length=DIGEST_LENGTH, default=new_key)
    # The key of a seat that may see it even while nothing shows it.
    uploader = models.CharField(max_length=KEY_LENGTH, blank=True)
    # Set until something has shown it.
    expires = models.DateTimeField(null=True)
    width = models.IntegerField()
    height = models.IntegerField()
    image = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="picture_key")]

    def __str__(self) -> str:
        return self.key

    @property
    def is_portrait(self) -> bool:
        return len(self.key) == DIGEST_LENGTH
