"""Changing what a person is told of, and when."""

from typing import Any

from django.utils import timezone

from accounts.models import User
from campaigns.actions.idempotency import writing
from notices.models import Mute, Notice, Preferences


def save_preferences(user: User, columns: dict[str, Any]) -> None:
    with writing():
        Preferences.objects.update_or_create(user=user, defaults=columns)
        # What was put off for the old quiet hours is judged by the new ones.
        Notice.objects.filter(channel__user=user).update(due=timezone.now())


def set_muted(user: User, campaign_id: str, muted: bool) -> None:
    with writing():
        if muted:
            Mute.objects.get_or_create(user=user, campaign_id=campaign_id)
        else:
            Mute.objects.filter(user=user, campaign=campaign_id).delete()
