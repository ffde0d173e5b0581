"""Storing pictures. One that has been shown stays as long as its campaign, since an undo can bring it back."""

from collections.abc import Iterable
from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db.models import Count, Sum
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.idempotency import writing
from campaigns.actions.unit_of_work import UnitOfWork, player_action
from campaigns.errors import Denied, not_found
from campaigns.models import Picture
from campaigns.state.snapshot import load_snapshot
from campaigns.visibility import Viewer
from rules.state import Sheet
from sheets.pictures import Jpeg

UNUSED_LIFETIME = timedelta(days=30)


@player_action
def add_picture(work: UnitOfWork, jpeg: Jpeg) -> str:
    """The result is its id. Nothing is logged, and only its uploader sees it until something shows it."""
    return store_upload(work, jpeg)


def store_upload(work: UnitOfWork, jpeg: Jpeg) -> str:
    picture = picture_row(work.snapshot.id, jpeg)
    picture.uploader = work.viewer.key
    picture.expires = timezone.now() + UNUSED_LIFETIME
    _save_within_limits(picture)
    return picture.key


def keep_pictures(work: UnitOfWork, ids: Iterable[str]) -> None:
    """Call this when a post or a sheet begins to show them."""
    Picture.objects.filter(campaign=work.snapshot.id, key__in=ids).exclude(expires=None).update(expires=None)


@player_action
def set_portrait(work: UnitOfWork, key: str, jpeg: Jpeg | None) -> None:
    """None removes it."""
    if not work.viewer.own_sheet(key).is_character:
        raise not_found()
    picture_id = store_portrait(work, jpeg) if jpeg else None
    work.ledger.put(work.ledger.world[key], Sheet.portrait.path, picture_id)
    work.log(event_kinds.EDIT, actor=key)


def store_portrait(work: UnitOfWork, jpeg: Jpeg) -> str:
    """Returns its id."""
    portrait = portrait_row(work.snapshot.id, jpeg)
    if not Picture.objects.filter(campaign=work.snapshot.id, key=portrait.key).exists():
        _save_within_limits(portrait)
    keep_pictures(work, [portrait.key])
    return portrait.key


def store_picture(work: UnitOfWork, picture_id: str, jpeg: Jpeg) -> None:
    """For good, and unless the campaign has a picture with this id."""
    _stage(work.viewer, picture_id, jpeg)
    keep_pictures(work, [picture_id])


def stage_picture(viewer: Viewer, picture_id: str, jpeg: Jpeg) -> bool:
    """Store it ahead of the write that will keep it. False if the campaign has a picture with this id."""
    with writing():
        load_snapshot(viewer.campaign_id, lock=True)
        return _stage(viewer, picture_id, jpeg)


def _stage(viewer: Viewer, picture_id: str, jpeg: Jpeg) -> bool:
    expires = timezone.now() + UNUSED_LIFETIME
    stored = Picture.objects.filter(campaign=viewer.campaign_id, key=picture_id)
    if stored.exists():
        stored.exclude(expires=None).update(expires=expires)
        return False
    picture = picture_row(viewer.campaign_id, jpeg)
    picture.key = picture_id
    picture.uploader = "" if picture.is_portrait else viewer.key
    picture.expires = expires
    _save_within_limits(picture)
    return True


def drop_unkept(campaign_id: str, ids: Iterable[str]) -> None:
    with writing():
        Picture.objects.filter(campaign=campaign_id, key__in=ids).exclude(expires=None).delete()


def picture_row(campaign_id: str, jpeg: Jpeg) -> Picture:
    return Picture(campaign_id=campaign_id, width=jpeg.width, height=jpeg.height, image=jpeg.content)


def portrait_row(campaign_id: str, jpeg: Jpeg) -> Picture:
    portrait = picture_row(campaign_id, jpeg)
    portrait.key = sha256(jpeg.content).hexdigest()
    return portrait


def _save_within_limits(picture: Picture) -> None:
    stored = Picture.objects.filter(campaign=picture.campaign_id)
    stored.filter(expires__lt=timezone.now()).delete()
    totals = stored.aggregate(count=Count("id"), size=Sum(Length("image"), default=0))
    most = settings.QUOTAS.pictures
    megabytes = settings.QUOTAS.picture_mb
    if totals["count"] >= most or totals["size"] + len(picture.image) > megabytes * settings.MEGABYTE:
        sentence = _("This campaign has no room for the picture: it holds up to %(count)d, of %(size)d MB in all.")
        raise Denied("too_many_pictures", "rules", sentence % {"count": most, "size": megabytes})
    picture.save()
