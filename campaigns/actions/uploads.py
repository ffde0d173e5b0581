"""Turning an uploaded file into a picture. Decoding is slow, so it comes between a look at the rights and the lock."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import IO

from accounts import lanes
from campaigns.errors import Denied, forbidden, limit
from campaigns.visibility import Viewer
from sheets import pictures
from sheets.pictures import Jpeg

PICTURES_A_MINUTE = 30
PORTRAITS_A_MINUTE = 10

# The C library keeps freed memory for the thread that used it, so one thread decodes every picture.
_decoder = ThreadPoolExecutor(1, "pictures")


def uploaded_picture(viewer: Viewer, file: IO[bytes]) -> Jpeg:
    return _read(viewer, file, pictures.make_picture, "picture", PICTURES_A_MINUTE)


def uploaded_portrait(viewer: Viewer, file: IO[bytes]) -> Jpeg:
    return _read(viewer, file, pictures.make_portrait, "portrait", PORTRAITS_A_MINUTE)


def _read(viewer: Viewer, file: IO[bytes], make: Callable[[bytes], Jpeg], bucket: str, per_minute: int) -> Jpeg:
    if not viewer.seat or not viewer.plays:
        raise forbidden()
    limit(bucket, viewer.seat.user_id, per_minute)
    try:
        with lanes.editing:
            content = file.read(pictures.MAX_BYTES + 1)
            return _decoder.submit(copy_context().run, make, content).result()
    except pictures.BadPicture as error:
        raise Denied("bad_picture", "malformed", str(error)) from None
