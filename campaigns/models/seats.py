"""Who is at the table, and how they come and go."""

from django.db import models
from django.utils import timezone

from accounts.models import NAME_LENGTH, User
from campaigns.models.campaign import Campaign
from campaigns.models.keys import KEY_LENGTH, new_key, new_secret
from campaigns.roles import Role


class Seat(models.Model):
    """A place at the table. It outlives its user, so that the log still says who did what."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=NAME_LENGTH)
    role = models.CharField(max_length=16, choices=Role)
    left = models.BooleanField(default=False)
    # The last event that this seat has copied to the forum.
    posted = models.BigIntegerField(default=0)
    # Where that copy began, so that it can be made again, and the forum's markup.
    posted_before = models.BigIntegerField(default=0)
    markup = models.CharField(max_length=16, blank=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "key"], name="seat_key"),
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_each"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def plays(self) -> bool:
        return not self.left and self.role != Role.SPECTATOR


class ReadMarker(models.Model):
    """How far a seat's holder has read one stream. It is theirs alone: no snapshot or archive holds it."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+", db_index=False)
    stream = models.CharField(max_length=8)
    seq = models.BigIntegerField()
    # When they last had the stream on screen.
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "stream"], name="one_marker_each")]

    def __str__(self) -> str:
        return f"{self.stream} {self.seq}"


class LostSeat(models.Model):
    """Why a user can no longer open a campaign. It outlives the campaign, and goes when they get a seat there again."""

    class Reason(models.TextChoices):
        LEFT = "left"
        REMOVED = "removed"
        HANDED_OVER = "handed_over"
        DELETED = "deleted"

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    campaign_id = models.CharField(max_length=KEY_LENGTH)
    reason = models.CharField(max_length=16, choices=Reason)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign_id"], name="one_lost_seat_each")]

    def __str__(self) -> str:
        return self.reason


class Invite(models.Model):
    code = models.CharField(primary_key=True, max_length=KEY_LENGTH, default=new_secret)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invites")
    role = models.CharField(max_length=16, choices=Role)
    # Set for a single-use link that hands over this one seat.
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="handovers")
    expires = models.DateTimeField(null=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.role
