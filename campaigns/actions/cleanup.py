"""Removing what is surely dead, while play goes on. Each thing is found with no lock, and judged again under one."""

import json
import re
from datetime import timedelta

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from campaigns import event_kinds
from campaigns.actions.idempotency import writing
from campaigns.actions.lifecycle import erase
from campaigns.events.batches import in_batches
from campaigns.models import Campaign, Decision, Event, Invite, Picture, ReadMarker, Seat
from campaigns.state.snapshot import load_snapshot
from library import store
from library.editions import FIRST_EDITIONS
from library.models import Rulebook, Version
from rules.loading import shipped
from sheets.models import Sheet as SheetRow

SAMPLE_IS_ABANDONED_AFTER = timedelta(days=30)
GRACE = timedelta(days=7)
"""A guest or a version is stored a moment before whatever refers to it, and an open editor still reads the last one."""
DIGEST = re.compile(r"[0-9a-f]{64}")


def remove_abandoned_samples() -> int:
    removed = 0
    for campaign_id in list(_abandoned_samples().values_list("id", flat=True)):
        with writing():
            if _lock(Campaign.objects.filter(id=campaign_id)) and _abandoned_samples().filter(id=campaign_id).exists():
                erase(load_snapshot(campaign_id))
                removed += 1
    return removed


def _abandoned_samples() -> QuerySet[Campaign]:
    """Only one guest has sat there, nobody has played or read it for long, and no link leads to it."""
    now = timezone.now()
    since = now - SAMPLE_IS_ABANDONED_AFTER
    campaign = OuterRef("pk")
    seats = Seat.objects.filter(campaign=campaign)
    signs_of_life = (
        seats.filter(user__is_guest=False),
        seats.filter(campaign__seats__id__gt=F("id")),
        Event.objects.filter(campaign=campaign, at__gte=since),
        ReadMarker.objects.filter(seat__campaign=campaign, at__gte=since),
        Invite.objects.filter(campaign=campaign).exclude(expires__lt=now),
    )
    samples = Campaign.objects.filter(is_sample=True, published=True, chronicle_key="", created__lt=since)
    return samples.filter(*(~Exists(rows) for rows in signs_of_life))


def remove_idle_guests() -> int:
    idle = User.objects.filter(
        ~Exists(Seat.objects.filter(user=OuterRef("pk"))),
        ~Exists(Rulebook.objects.filter(owner=OuterRef("pk"))),
        is_guest=True,
        is_host=False,
        joined__lt=timezone.now() - GRACE,
    )
    removed = 0
    for user_id in list(idle.values_list("pk", flat=True)):
        with writing():
            if _lock(User.objects.filter(pk=user_id)) and idle.filter(pk=user_id).exists():
                User.objects.filter(pk=user_id).delete()
                removed += 1
    return removed


def remove_unused_versions() -> int:
    """Whatever begins to refer to a version marks it as used, so one that is taken up meanwhile is no longer old."""
    old = Version.objects.filter(last_used__lt=timezone.now() - GRACE)
    removed = 0
    for digest in set(old.values_list("digest", flat=True)) - _versions_referred_to():
        with writing():
            if _lock(old.filter(digest=digest)):
                Version.objects.filter(digest=digest).delete()
                removed += 1
    return removed


def _versions_referred_to() -> set[str]:
    digests = {*FIRST_EDITIONS, *map(store.digest_of, shipped().values())}
    for rows in (Rulebook.objects.all(), Event.objects.all(), Decision.objects.all()):
        digests.update(rows.order_by().values_list("version", flat=True).distinct())
    for campaign in Campaign.objects.only("table").iterator():
        digests.add(campaign.table_sheet.rulebook)
    # An undo can bring back the rules that a change replaced, and an update compares with the edition last taken.
    about_rules = Q(changes_access=True) | Q(kind__in=[event_kinds.RULEBOOK.name, event_kinds.EDITION_DECLINED.name])
    for event in in_batches(Event.objects.filter(about_rules), "id"):
        digests.update(DIGEST.findall(json.dumps([event.entries, event.data])))
    return digests


def remove_unused_pictures() -> int:
    """Uploads that nothing has ever shown. One that was shown stays, since an undo can bring it back."""
    expired = Picture.objects.filter(expires__lt=timezone.now())
    removed = 0
    for campaign_id in set(expired.values_list("campaign", flat=True)):
        with writing():
            _lock(Campaign.objects.filter(id=campaign_id))
            keys = expired.filter(campaign=campaign_id).values_list("key", flat=True)
            on_sheets = str(list(SheetRow.objects.filter(roster__campaign=campaign_id).values_list("values")))
            unnamed = [key for key in keys if key not in on_sheets]
            removed += expired.filter(campaign=campaign_id, key__in=unnamed).delete()[0]
    return removed


def _lock(rows: QuerySet[Campaign] | QuerySet[User] | QuerySet[Version]) -> bool:
    """Waits for whoever is writing them. False if none is left."""
    return bool(rows.select_for_update().values_list("pk"))
