"""A picture as someone uploads it becomes an upright JPEG, with none of the original's metadata."""

import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from threading import Lock

from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageOps

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF")
# Decoding takes about 4 bytes a pixel, and four times that for WebP and AVIF.
MAX_MEGAPIXELS = 25
MAX_WEBP_MEGAPIXELS = 6
# A JPEG that is not progressive is decoded at a fraction of its size, so a phone's full-size photograph can pass.
MAX_JPEG_MEGAPIXELS = 64
MAX_SIDE = 30_000

STORED_SIDE = 3072
STORED_BYTES = 2 * 1024 * 1024
PORTRAIT_SIDE = 384
BAND_HEIGHT = 128
# The Lanczos filter reads this many pixels of the result to each side.
FILTER_REACH = 3

# A decoded picture can take over a hundred megabytes, so a worker holds one at a time.
_decoding = Lock()
# The C library gives a block this large back to the system. It would keep smaller ones for each thread that decoded.
Image.core.set_block_size(64 * 1024 * 1024)


class BadPicture(Exception):
    """Its one argument says why, in the reader's language."""


@dataclass(frozen=True)
class Jpeg:
    content: bytes
    width: int
    height: int


def make_picture(content: bytes) -> Jpeg:
    """The whole picture, within `STORED_SIDE` and `STORED_BYTES`."""
    with _opened(content) as image:
        picture = _upright_on_white(image, STORED_SIDE / max(image.size))
        image.close()
        while True:
            for quality in (88, 75, 60):
                # Colour is kept at full resolution, for the thin lines of a map.
                jpeg = _encoded(picture, quality=quality, subsampling="4:4:4")
                if len(jpeg.content) <= STORED_BYTES:
                    return jpeg
            picture = _upright_on_white(picture, 0.75)


def make_portrait(content: bytes) -> Jpeg:
    """A small square."""
    with _opened(content) as image:
        scale = min(2 * PORTRAIT_SIDE / min(image.size), STORED_SIDE / max(image.size))
        # A face is usually above the middle of a tall picture.
        square = ImageOps.fit(_upright_on_white(image, scale), (PORTRAIT_SIDE, PORTRAIT_SIDE), centering=(0.5, 0.3))
        return _encoded(square, quality=82, optimize=True)


def read_stored(content: bytes) -> Jpeg:
    """A picture that `make_picture` may have made, as an archive brings it. Only its header is read."""
    with _opened(content) as image:
        if image.format != "JPEG" or max(image.size) > STORED_SIDE or len(content) > STORED_BYTES:
            raise _not_a_picture()
        return Jpeg(content, image.width, image.height)


@contextmanager
def _opened(content: bytes) -> Iterator[Image.Image]:
    """The picture with its header read and within the limits, but not yet decoded."""
    if len(content) > MAX_BYTES:
        raise BadPicture(_("This is too large to send: the limit is %(size)d MB.") % {"size": MAX_MEGABYTES})
    try:
        with Image.open(BytesIO(content), formats=FORMATS) as image:
            _check_size(image)
            with _decoding:
                yield image
    except Image.DecompressionBombError:
        raise _too_many_pixels(MAX_JPEG_MEGAPIXELS) from None
    # RuntimeError comes from a broken AVIF, and the last two from broken EXIF.
    except (OSError, ValueError, SyntaxError, RuntimeError, TypeError, struct.error):
        raise _not_a_picture() from None


def _check_size(image: Image.Image) -> None:
    most = _most_megapixels(image)
    if image.width * image.height > most * 10**6:
        raise _too_many_pixels(most)
    if max(image.size) > MAX_SIDE:
        raise BadPicture(_("A side of the picture is longer than %(most)d pixels.") % {"most": MAX_SIDE})


def _most_megapixels(image: Image.Image) -> int:
    if image.format in ("WEBP", "AVIF"):
        return MAX_WEBP_MEGAPIXELS
    # MPO is the JPEG of a camera that saves a second frame.
    if image.format in ("JPEG", "MPO") and not image.info.get("progressive"):
        return MAX_JPEG_MEGAPIXELS
    return MAX_MEGAPIXELS


def _too_many_pixels(most: int) -> BadPicture:
    sentence = _("The picture is larger than %(most)d megapixels, the limit for its format. Save it smaller.")
    return BadPicture(sentence % {"most": most})


def _not_a_picture() -> BadPicture:
    return BadPicture(_("This file is damaged, or is not a JPEG, PNG, WebP, AVIF or GIF picture."))


def _upright_on_white(image: Image.Image, scale: float) -> Image.Image:
    """A new RGB image, never a larger one. It is made in bands, so that there is no second copy at full size."""
    scale = min(scale, 1)
    width = max(1, round(image.width * scale))
    height = max(1, round(image.height * scale))
    image.draft("RGB", (width, height))
    image.load()
    result = Image.new("RGB", (width, height), "white")
    for top in range(0, height, BAND_HEIGHT):
        band = _band(image, result.size, top)
        result.paste(band, (0, top), mask=band)
    result.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(result, in_place=True)
    return result


def _band(image: Image.Image, size: tuple[int, int], top: int) -> Image.Image:
    """The rows from `top` on, of the image as it would be at this size."""
    width, height = size
    bottom = min(top + BAND_HEIGHT, height)
    source_top = top * image.height / height
    source_bottom = bottom * image.height / height
    margin = FILTER_REACH * image.height / height
    first_row = max(0, math.floor(source_top - margin))
    last_row = min(image.height, math.ceil(source_bottom + margin))
    rows = image.crop((0, first_row, image.width, last_row))
    if rows.mode == "I;16":
        rows = _eight_bit_grey(rows)
    box = (0, source_top - first_row, image.width, source_bottom - first_row)
    return rows.convert("RGBA").resize((width, bottom - top), Image.Resampling.LANCZOS, box)


def _eight_bit_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit grey at 255, and does not scale it."""
    return image.point(lambda level: level / 256).convert("L")


def _encoded(image: Image.Image, **options: object) -> Jpeg:
    file = BytesIO()
    image.save(file, "JPEG", **options)
    return Jpeg(file.getvalue(), image.width, image.height)
