"""A picture is for its uploader, and for those who may now see a post, a kept map or a sheet that shows it."""

from collections.abc import Collection

from django.db.models import QuerySet

from campaigns.models import Event, Picture
from campaigns.visibility.viewer import Viewer
from rules.sheet.fields import pictures_on


def visible_pictures(viewer: Viewer, ids: Collection[str]) -> list[Picture]:
    """Those of these that exist and that the viewer may see. `image_of` reads a row's bytes."""
    on_sheets = _on_visible_sheets(viewer)
    return [
        picture
        for picture in stored_pictures(viewer, ids)
        if picture.key in on_sheets or _uploaded(viewer, picture) or _is_in_a_visible_event(viewer, picture.key)
    ]


def stored_pictures(viewer: Viewer, ids: Collection[str]) -> QuerySet[Picture]:
    """Unfiltered rows."""
    return Picture.objects.filter(campaign=viewer.campaign_id, key__in=ids).defer("image").order_by("key")


def image_of(picture: Picture) -> bytes:
    """It is not kept on the row, so that a long list of pictures never holds more than one."""
    return bytes(Picture.objects.values_list("image", flat=True).get(pk=picture.pk))


def _uploaded(viewer: Viewer, picture: Picture) -> bool:
    return bool(viewer.key) and picture.uploader == viewer.key


def _on_visible_sheets(viewer: Viewer) -> set[str]:
    ids: set[str] = set()
    for key, sheet in viewer.snapshot.world.items():
        if pictures_on(sheet) and viewer.knows(key) and not sheet.removed:
            ids.update(pictures_on(viewer.sheet(key)))
    return ids


def _is_in_a_visible_event(viewer: Viewer, picture_id: str) -> bool:
    with_pictures = Event.objects.filter(campaign=viewer.campaign_id, seq__lte=viewer.seq).exclude(pictures="")
    events = with_pictures.filter(pictures__contains=f" {picture_id} ").defer("folded")
    return any(seen.post or seen.last_map for seen in viewer.see_all(events))
