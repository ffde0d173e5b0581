"""The pictures of a post: which of them its writer may show, and where a page finds them."""

from collections.abc import Iterable

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.errors import Denied
from campaigns.events.prose import MAX_PICTURES, ProsePicture, pictures_in
from campaigns.visibility import Viewer
from campaigns.visibility.pictures import visible_pictures
from rules.engine.entries import PostedPicture, Said


def pictures_to_post(viewer: Viewer, text: str, earlier: Said | None = None) -> tuple[PostedPicture, ...]:
    """Those that the text names and its writer may see. Naming any other one opens it to nobody.

    What an `earlier` version named stays as it was, so a GM who mends a word does not open a secret that it names.
    """
    ids = pictures_in(text)
    if len(ids) > MAX_PICTURES:
        sentence = _("A post shows at most %(most)d pictures.") % {"most": MAX_PICTURES}
        raise Denied("too_many_pictures", "malformed", sentence)
    pictures = []
    if earlier:
        pictures = [picture for picture in earlier.pictures if picture.id in ids]
        ids = [picture_id for picture_id in ids if picture_id not in str(earlier.words)]
    if ids:
        rows = visible_pictures(viewer, ids)
        pictures += [PostedPicture(id=row.key, width=row.width, height=row.height) for row in rows]
    return tuple(pictures)


def pictures_for_preview(viewer: Viewer, text: str) -> tuple[ProsePicture, ...]:
    return for_members(viewer.campaign_id, pictures_to_post(viewer, text))


def for_members(campaign_id: str, pictures: Iterable[PostedPicture]) -> tuple[ProsePicture, ...]:
    return tuple(
        ProsePicture(picture.id, picture_address(campaign_id, picture.id), picture.width, picture.height)
        for picture in pictures
    )


def picture_address(campaign_id: str, picture_id: str) -> str:
    return reverse("picture", args=[campaign_id, picture_id])
