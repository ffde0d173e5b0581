"""Portraits are stored once by their digest, and last as long as any campaign that has had them."""

from hashlib import sha256

from campaigns import event_kinds
from campaigns.actions.unit_of_work import UnitOfWork, player_action
from campaigns.errors import not_found
from campaigns.models import Campaign
from rules.state import Sheet
from sheets.models import Portrait


@player_action
def set_portrait(work: UnitOfWork, key: str, jpeg: bytes) -> None:
    """`jpeg` comes from `sheets.portraits.shrink`, or is empty to remove it."""
    if not work.viewer.own_sheet(key).is_character:
        raise not_found()
    digest = keep_portrait(work.snapshot.id, jpeg) if jpeg else None
    work.ledger.put(work.ledger.world[key], Sheet.portrait.path, digest)
    work.log(event_kinds.EDIT, actor=key)


def keep_portrait(campaign_id: str, jpeg: bytes) -> str:
    """Returns its digest."""
    portrait = Portrait(sha256(jpeg).hexdigest(), jpeg)
    Portrait.objects.bulk_create([portrait], ignore_conflicts=True)
    Campaign.portraits.through.objects.get_or_create(campaign_id=campaign_id, portrait=portrait)
    return portrait.digest


def release_portraits(campaign_id: str) -> None:
    """Delete those that no other campaign has had."""
    own = Portrait.objects.filter(campaigns=campaign_id)
    others = Campaign.portraits.through.objects.exclude(campaign=campaign_id)
    own.exclude(digest__in=others.values("portrait")).only("digest").delete()
