"""What the host's page shows: sizes, names and dates, and none of a game's text."""

import shutil
import tomllib
from dataclasses import dataclass
from datetime import datetime, timedelta
from importlib import metadata

from django.conf import settings
from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Coalesce, Length
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Event, Picture, Seat
from campaigns.roles import Role
from muster import backup_files, database
from muster.backup_files import BackupFile
from muster.health import write_check

USUAL_EVENT_BYTES = 1500
"""Measuring a log would mean reading all of it, so its size is estimated from its length."""
BACKUP_IS_LATE_AFTER = timedelta(days=2)
LITTLE_SPACE = 200 * settings.MEGABYTE


@dataclass(frozen=True)
class ServerState:
    version: str
    database: str
    database_size: int
    disk_free: int
    disk_total: int
    writes_work: bool
    backups: list[BackupFile]
    backup_folder: str
    daily_backups: int

    @property
    def disk_is_low(self) -> bool:
        """Too low for play to go on for long, or for the next backup."""
        return self.disk_free < max(LITTLE_SPACE, self.database_size)

    @property
    def backup_is_late(self) -> bool:
        if not self.daily_backups or not self.backups:
            return False
        return timezone.now() - self.backups[0].made > BACKUP_IS_LATE_AFTER


@dataclass(frozen=True)
class CampaignRow:
    id: str
    name: str
    gms: list[str]
    members: int
    events: int
    size: int
    last_played: datetime


def server_state() -> ServerState:
    disk = shutil.disk_usage(settings.DATA_DIR)
    return ServerState(
        version=_version(),
        database="PostgreSQL" if settings.POSTGRESQL else "SQLite",
        database_size=database.size(),
        disk_free=disk.free,
        disk_total=disk.total,
        writes_work=write_check.writes_work(),
        backups=backup_files.stored(),
        backup_folder=str(backup_files.folder()),
        daily_backups=settings.DAILY_BACKUPS,
    )


def _version() -> str:
    if settings.INSTALLED:
        return metadata.version("muster")
    with (settings.BASE_DIR / "pyproject.toml").open("rb") as file:
        return str(tomllib.load(file)["project"]["version"])


def campaigns_by_size() -> QuerySet[Campaign]:
    pictures = Picture.objects.filter(campaign=OuterRef("pk")).values("campaign")
    picture_bytes = Subquery(pictures.annotate(total=Sum(Length("image"))).values("total"))
    size = Coalesce(picture_bytes, 0) + F("seq") * USUAL_EVENT_BYTES
    return Campaign.objects.filter(published=True).annotate(size=size).order_by("-size", "id")


def campaign_row(campaign: Campaign) -> CampaignRow:
    """For one of `campaigns_by_size`."""
    seats = list(Seat.objects.filter(campaign=campaign, left=False, user__isnull=False).select_related("user"))
    last_event = Event.objects.filter(campaign=campaign, seq=campaign.seq).values_list("at", flat=True).first()
    return CampaignRow(
        id=campaign.id,
        name=str(campaign),
        gms=[str(seat.user) for seat in seats if seat.role == Role.GM],
        members=len(seats),
        events=campaign.seq,
        size=campaign.size,  # type: ignore[attr-defined]
        last_played=last_event or campaign.created,
    )


def users_matching(text: str) -> QuerySet[User]:
    """Newest first. SQLite ignores case only in ASCII, so a name is also tried as names are usually written."""
    users = User.objects.annotate(campaigns=Count("seats", filter=Q(seats__left=False))).order_by("-id")
    by_login = Q(username__contains=User.normalize_username(text), is_guest=False)
    by_name = Q(display_name__icontains=text) | Q(display_name__contains=text.title())
    return users.filter(by_login | by_name) if text else users
