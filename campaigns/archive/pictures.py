"""The pictures that an archive or a character file takes along."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from typing import Any

from campaigns.models import Picture
from campaigns.visibility import Viewer, field_in
from campaigns.visibility.pictures import image_of, stored_pictures, visible_pictures


def pictures_named_in(event: dict[str, Any]) -> Iterator[str]:
    """The ids in an event's record: its post's, and those that it put on a sheet or took off."""
    for entry in event["entries"]:
        yield from (picture["id"] for picture in entry.get("pictures", ()))
        if entry["type"] == "changed" and entry["sheet"] in event["cast"]:
            _name, kind, *_rest = event["cast"][entry["sheet"]]
            field = field_in(event["version"], kind, entry["path"])
            if field and field.shape == "picture":
                yield from filter(None, (entry["before"], entry["after"]))


def pictures_for_archive(viewer: Viewer, named_ids: set[str]) -> list[Picture]:
    """A GM gets all of them, since an undo can bring one back. Anyone else gets those that they may see now."""
    if viewer.gm:
        return list(stored_pictures(viewer, named_ids))
    return visible_pictures(viewer, named_ids)


def portrait_records(pictures: Iterable[Picture]) -> Iterator[dict[str, Any]]:
    for picture in pictures:
        if picture.is_portrait:
            yield {"digest": picture.key, "image": b64encode(image_of(picture)).decode()}


def picture_records(viewer: Viewer, pictures: Iterable[Picture]) -> Iterator[dict[str, Any]]:
    for picture in pictures:
        if not picture.is_portrait:
            uploader = picture.uploader if viewer.gm or picture.uploader == viewer.key else ""
            yield {"id": picture.key, "uploader": uploader, "image": b64encode(image_of(picture)).decode()}
