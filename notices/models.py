from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from accounts.models import User
from campaigns.models import DIGEST_LENGTH, KEY_LENGTH, Campaign, new_secret

PROBLEM_LENGTH = 60


class Channel(models.Model):
    """One place to which notices go. It is a person's, or else it is a campaign's feed."""

    class State(models.TextChoices):
        UNCONFIRMED = "unconfirmed"
        ON = "on"
        # It still serves to reset a password.
        UNSUBSCRIBED = "unsubscribed"
        DEAD = "dead"

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="channels")
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="feeds")
    # Names it in forms and in a mail's links.
    key = models.CharField(max_length=KEY_LENGTH, default=new_secret, unique=True)
    transport = models.CharField(max_length=16)
    # A chat's id, a mailbox, a webhook or a push endpoint. No page or log shows it: `label` stands for it.
    address = models.TextField()
    # What else its transport needs, such as a browser's keys.
    details = models.JSONField(default=dict)
    label = models.CharField(max_length=254, blank=True)
    state = models.CharField(max_length=16, choices=State, default=State.ON)
    # The server's address and the language, as they were for the person who set it up.
    origin = models.TextField()
    language = models.CharField(max_length=8)

    # The service's rate limit. It outlasts a restart, which `retry_at` does not.
    rests_until = models.DateTimeField(default=timezone.now)
    retry_at = models.DateTimeField(default=timezone.now)
    failures = models.IntegerField(default=0)
    failing_since = models.DateTimeField(null=True)
    # A code, such as `HTTP 502`. It never holds the service's own words, which may quote the address.
    problem = models.CharField(max_length=PROBLEM_LENGTH, blank=True)
    reset_asked_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.transport} channel {self.pk}"

    @property
    def spoken_language(self) -> str:
        """What its user has chosen since, or for a feed the language of the campaign's forum posts."""
        if self.campaign:
            return self.campaign.table_sheet.language or self.language
        assert self.user
        return self.user.language or self.language


class Notice(models.Model):
    """A row of the outbox. It holds no words: they are made when it is sent, from what its reader may see by then."""

    class Kind(models.TextChoices):
        # A message lists them in this order.
        DECISION = "decision"
        REMINDER = "reminder"
        AWAITED = "awaited"
        ANSWERED = "answered"
        WHISPER = "whisper"
        MENTION = "mention"
        POST = "post"

        FEED = "feed"

        # These are about the channel itself. Each goes at once and alone.
        LINKED = "linked"
        TEST = "test"
        CONFIRMATION = "confirmation"
        PASSWORD_RESET = "password_reset"

    # No constraint, so that a move cannot fail because someone has just removed their channel.
    channel = models.ForeignKey(Channel, models.CASCADE, related_name="notices", db_constraint=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    kind = models.CharField(max_length=16, choices=Kind)
    # The event that it links to, or the decision's key.
    seq = models.BigIntegerField(default=0)
    decision = models.CharField(max_length=KEY_LENGTH, blank=True)
    # The event that gave rise to it. Whoever has read that far needs no notice.
    cause = models.BigIntegerField(default=0)
    # How much of a long post a feed has been sent, in characters.
    sent_length = models.IntegerField(default=0)
    created = models.DateTimeField(default=timezone.now)
    due = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.kind} {self.seq}"


class Preferences(models.Model):
    user = models.OneToOneField(User, models.CASCADE, related_name="+")
    all_posts = models.BooleanField(default=False)
    without_text = models.BooleanField(default=False)
    quiet_from = models.TimeField(null=True)
    quiet_until = models.TimeField(null=True)
    time_zone = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return str(self.user_id)

    @classmethod
    def of(cls, user: User) -> "Preferences":
        return cls.objects.filter(user=user).first() or cls(user=user)

    def end_of_quiet(self, now: datetime) -> datetime | None:
        """None outside the quiet hours."""
        if self.quiet_from is None or self.quiet_until is None:
            return None
        local = now.astimezone(ZoneInfo(self.time_zone))
        has_begun = local.time() >= self.quiet_from
        has_ended = local.time() >= self.quiet_until
        passes_midnight = self.quiet_from > self.quiet_until
        is_quiet = (has_begun or not has_ended) if passes_midnight else (has_begun and not has_ended)
        if not is_quiet:
            return None
        day = local.date() + timedelta(days=1) if has_ended else local.date()
        return datetime.combine(day, self.quiet_until.replace(fold=local.fold), local.tzinfo)


class Mute(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "campaign"], name="one_mute_each")]

    def __str__(self) -> str:
        return self.campaign_id


class TelegramLink(models.Model):
    """A code that makes a chat this user's, or with `campaign` that campaign's feed. Only its digest is kept."""

    digest = models.CharField(primary_key=True, max_length=DIGEST_LENGTH)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="+")
    origin = models.TextField()
    language = models.CharField(max_length=8)
    expires = models.DateTimeField()
    # The chat that has used it.
    used_by = models.CharField(max_length=32, blank=True)

    def __str__(self) -> str:
        return str(self.user_id)


class TelegramBot(models.Model):
    """What polling has learnt of the bot, so that no page has to ask Telegram."""

    # The number before the token's colon, which is public.
    id = models.CharField(primary_key=True, max_length=32)
    username = models.CharField(max_length=64, blank=True)
    failing_since = models.DateTimeField(null=True)
    problem = models.CharField(max_length=PROBLEM_LENGTH, blank=True)

    def __str__(self) -> str:
        return self.username


class PushKey(models.Model):
    """One row. Browsers' subscriptions are bound to this key, so it is where a backup finds it."""

    private_pem = models.TextField()
    public_pem = models.TextField()
    for_browsers = models.TextField()

    def __str__(self) -> str:
        return self.for_browsers


class SenderLease(models.Model):
    """One row, which says which of the servers on this database sends."""

    holder = models.CharField(max_length=KEY_LENGTH, blank=True)
    until = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.holder
