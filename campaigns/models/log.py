"""What has happened in a campaign, what it waits for, and which requests it has answered."""

from datetime import datetime
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.models import User
from campaigns.audience import EVERYONE, Audience
from campaigns.event_kinds import EventKind, kind_named
from campaigns.event_kinds.payloads import About, DiceSource, Payload, Posted, Revised
from campaigns.event_kinds.turns import Turn
from campaigns.models.campaign import Campaign
from campaigns.models.keys import KEY_LENGTH, new_key
from rules.engine.entries import ENTRIES, Entry, Said
from rules.sheet.entry_links import linked_entries

STILL_AWAITED = 2**62
NO_DICE_SOURCE = DiceSource()


class WithAudience(models.Model):
    """Stores an `Audience`."""

    secret = models.BooleanField(default=False)
    to = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def audience(self) -> Audience:
        return Audience.whisper(self.to) if self.secret else EVERYONE

    def set_audience(self, audience: Audience) -> None:
        self.secret = audience.secret
        self.to = list(audience.seats)


class Event(WithAudience):
    """One card of the log. Only `folded`, its marks, and the audience of a correction or an edit ever change."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events", db_index=False)
    seq = models.BigIntegerField()
    kind = models.CharField(max_length=24)
    at = models.DateTimeField(default=timezone.now)
    # Who asked for it, and the sheet that it was done for.
    seat = models.CharField(max_length=KEY_LENGTH, blank=True)
    actor = models.CharField(max_length=KEY_LENGTH, blank=True)
    move = models.CharField(max_length=KEY_LENGTH, blank=True)
    # The seq of its request's first event, and the key shared by a move and its answers.
    request = models.BigIntegerField()
    chain = models.CharField(max_length=KEY_LENGTH)
    # The digest of the rulebook that it is read with.
    version = models.CharField(max_length=64)
    entries = models.JSONField(default=list)
    # Each sheet and seat that it mentions, as it stood: see `campaigns.state.mentions.Mention`.
    cast = models.JSONField(default=dict)
    # Its payload as JSON. Read `payload`, which is typed.
    data = models.JSONField(default=dict)
    # The keys of the sheets that it concerns, between spaces, for a sheet's history.
    sheets = models.TextField(blank=True)
    undone_by = models.BigIntegerField(null=True)
    corrected_by = models.BigIntegerField(null=True)
    # The reveal that shows a copy of it to everyone, unless that was undone.
    revealed_by = models.BigIntegerField(null=True)
    # Marks on its post, which follow from later events: see `campaigns.events.revisions`.
    edited_by = models.BigIntegerField(null=True)
    edited_post = models.JSONField(null=True)
    withdrawn_by = models.BigIntegerField(null=True)
    # On a post that awaits players, a `Turn` for each: see `campaigns.events.turns`.
    turns = models.JSONField(default=list)
    # `STILL_AWAITED`, or a seq by which all its turns were final.
    awaited_until = models.BigIntegerField(null=True)
    # The address of a roll's permanent page.
    proof = models.CharField(max_length=KEY_LENGTH, blank=True)
    # Its text for search, written when first needed.
    folded = models.TextField(null=True)  # noqa: DJ001
    # For queries, which never look inside JSON: see `campaigns.events.columns`.
    has_change = models.BooleanField(default=False)
    has_roll = models.BooleanField(default=False)
    has_letter = models.BooleanField(default=False)
    has_death = models.BooleanField(default=False)
    # It hides or shows a sheet, or changes the rulebook. Either changes what readers may see.
    changes_access = models.BooleanField(default=False)
    # Each value that it changed or assigned, as `SHEET:PATH` between spaces.
    touches = models.TextField(blank=True, default="")
    # `story`, `talk`, or empty for bookkeeping.
    stream = models.CharField(max_length=8, blank=True, default="")
    has_post = models.BooleanField(default=False)
    # The ids of the pictures in its post as last edited, between spaces.
    pictures = models.TextField(blank=True, default="")
    # The seq of the post that it edits or withdraws.
    revises = models.BigIntegerField(null=True)
    # The keys of the seats that its post calls by name, between spaces.
    called = models.TextField(null=True)  # noqa: DJ001
    dice_line = models.TextField(blank=True, default="")
    dice_link = models.TextField(blank=True, default="")

    class Meta:
        ordering = ["seq"]
        constraints = [models.UniqueConstraint(fields=["campaign", "seq"], name="event_seq")]
        indexes = [
            models.Index(fields=["campaign", "chain", "seq"], name="event_chain"),
            models.Index(fields=["campaign", "kind", "seq"], name="event_kind"),
            models.Index(fields=["campaign", "stream", "seq"], name="event_stream"),
            models.Index(fields=["campaign", "seq"], condition=Q(has_change=True), name="event_change"),
            models.Index(fields=["campaign", "stream", "seq"], condition=Q(has_roll=True), name="event_roll"),
            models.Index(fields=["campaign", "seq"], condition=Q(called__isnull=False), name="event_call"),
            models.Index(
                fields=["campaign", "awaited_until"], condition=Q(awaited_until__isnull=False), name="event_awaited"
            ),
            models.Index(fields=["proof"], condition=~Q(proof=""), name="event_proof"),
            models.Index(fields=["campaign", "seq"], condition=~Q(pictures=""), name="event_pictures"),
            models.Index(
                fields=["campaign", "revises", "seq"], condition=Q(revises__isnull=False), name="event_revises"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.seq} {self.kind}"

    @cached_property
    def logged(self) -> list[Entry]:
        return ENTRIES.validate_python(self.entries)

    @cached_property
    def linked_notes(self) -> set[str]:
        """The keys that its entries link to, as they were first sent."""
        return linked_entries(str(self.entries))

    @cached_property
    def length(self) -> int:
        """Roughly how many characters it holds."""
        return len(repr([self.entries, self.cast, self.data, self.edited_post]))

    @property
    def declaration(self) -> EventKind[Any]:
        return kind_named(self.kind)

    @cached_property
    def payload(self) -> Payload:
        return self.declaration.payload.model_validate(self.data)

    def set_payload(self, payload: Payload) -> None:
        self.payload = payload
        self.data = payload.as_json()

    @property
    def post(self) -> Said | None:
        """The words that a person wrote, as first sent."""
        first = self.logged[0] if self.logged else None
        if self.declaration.holds_post and isinstance(first, Said) and isinstance(first.words, str):
            return first
        return None

    @property
    def latest_post(self) -> Said | None:
        """Its post as last edited, even if it is withdrawn."""
        return Said.model_validate(self.edited_post) if self.edited_by else self.post

    @property
    def post_now(self) -> Said | None:
        """Its post as last edited. None once it is withdrawn."""
        return None if self.is_withdrawn else self.latest_post

    @property
    def about(self) -> tuple[int, ...]:
        """The seqs of the events that it undoes, corrects, reveals, edits, withdraws or comments on."""
        return self.payload.about if isinstance(self.payload, About) else ()

    @property
    def is_withdrawn(self) -> bool:
        """Only the GMs and their author may still read its words."""
        return self.withdrawn_by is not None or self._is_withdrawn_by_undo

    @property
    def is_wholly_withdrawn(self) -> bool:
        """Nothing is left of it but a placeholder. A move loses only its post, and keeps its roll."""
        return self._is_withdrawn_by_undo or (self.withdrawn_by is not None and len(self.entries) == 1)

    @property
    def _is_withdrawn_by_undo(self) -> bool:
        return self.undone_by is not None and self.declaration.withdrawn_by_undo

    @property
    def author(self) -> str:
        """The seat whose words it holds. A reveal's copy has none: its author reads the original."""
        if isinstance(self.payload, Revised):
            return self.payload.author
        return "" if self.declaration.repeats_entries else self.seat

    @property
    def standing_turns(self) -> list[Turn]:
        """A withdrawn post awaits nobody."""
        return [] if self.is_withdrawn else [Turn(*stored) for stored in self.turns]

    @property
    def due(self) -> datetime | None:
        return self.payload.due if isinstance(self.payload, Posted) else None

    @property
    def dice_source(self) -> DiceSource:
        return self.payload if isinstance(self.payload, DiceSource) else NO_DICE_SOURCE


class Decision(WithAudience):
    """A question that a chain waits on. Its form is not stored: the engine builds it afresh from `thread`."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="decisions", db_index=False)
    key = models.CharField(max_length=KEY_LENGTH, default=new_key)
    kind = models.CharField(max_length=16)
    form = models.CharField(max_length=KEY_LENGTH)
    # Words, as the engine dumps them.
    title = models.JSONField()
    # The sheet whose player answers; empty for the GM. `seat` overrides it once the GM has handed it on.
    owner = models.CharField(max_length=KEY_LENGTH, blank=True)
    seat = models.CharField(max_length=KEY_LENGTH, blank=True)
    actor = models.CharField(max_length=KEY_LENGTH, blank=True)
    move = models.CharField(max_length=KEY_LENGTH, blank=True)
    chain = models.CharField(max_length=KEY_LENGTH)
    version = models.CharField(max_length=64)
    thread = models.JSONField()
    at = models.DateTimeField(default=timezone.now)
    # Seqs of events. A closed decision is kept, because an undo can open it again.
    opened_by = models.BigIntegerField()
    closed_by = models.BigIntegerField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="decision_key")]
        indexes = [models.Index(fields=["campaign", "closed_by"], name="decision_closed")]

    def __str__(self) -> str:
        return self.form

    @cached_property
    def length(self) -> int:
        """Roughly how many characters it holds."""
        return len(repr([self.thread, self.title]))

    @property
    def subject(self) -> str:
        """The sheet that it concerns: its owner's, or for the GM's own choice the one that made the move."""
        return self.owner or self.actor


class Receipt(models.Model):
    """What came of a request with an Idempotency-Key, so that sending it again does nothing twice."""

    user = models.ForeignKey(User, models.CASCADE, db_index=False)
    key = models.CharField(max_length=64)
    fingerprint = models.CharField(max_length=64)
    result = models.JSONField(null=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="receipt_key")]

    def __str__(self) -> str:
        return self.key
