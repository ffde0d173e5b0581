"""A picture as someone uploads it becomes a small square JPEG, with none of the original's metadata."""

import struct
from io import BytesIO
from threading import Lock

from django.utils.translation import gettext as _
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_MEGAPIXELS = 25
# A JPEG is decoded at a fraction of its size, so a phone's full-size photograph can pass.
MAX_JPEG_MEGAPIXELS = 64
SIDE = 384
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF")

# A decoded picture can take a hundred megabytes, so a worker holds one at a time.
_decoding = Lock()


class BadPicture(Exception):
    """Its one argument says why, in the reader's language."""


def shrink(content: bytes) -> bytes:
    if len(content) > MAX_BYTES:
        raise BadPicture(_("This is too large to send: the limit is %(size)d MB.") % {"size": MAX_MEGABYTES})
    most = MAX_MEGAPIXELS
    try:
        with _decoding, Image.open(BytesIO(content), formats=FORMATS) as image:
            if isinstance(image, JpegImageFile):
                most = MAX_JPEG_MEGAPIXELS
            if image.width * image.height > most * 10**6:
                raise Image.DecompressionBombError
            return _square_jpeg(image)
    except Image.DecompressionBombError:
        raise BadPicture(_("The picture is larger than %(most)d megapixels.") % {"most": most}) from None
    # RuntimeError comes from a broken AVIF, and the last two from broken EXIF.
    except (OSError, ValueError, SyntaxError, RuntimeError, TypeError, struct.error):
        raise BadPicture(_("This file is damaged, or is not a JPEG, PNG, WebP, AVIF or GIF picture.")) from None


def _square_jpeg(image: Image.Image) -> bytes:
    image.draft("RGB", (SIDE * 2, SIDE * 2))
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":
        image = _eight_bit_grey(image)
    # A face is usually above the middle of a tall picture.
    square = ImageOps.fit(image.convert("RGBA"), (SIDE, SIDE), centering=(0.5, 0.3))
    on_white = Image.new("RGB", square.size, "white")
    on_white.paste(square, mask=square)
    jpeg = BytesIO()
    on_white.save(jpeg, "JPEG", quality=82, optimize=True)
    return jpeg.getvalue()


def _eight_bit_grey(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit grey at 255, and does not scale it."""
    return image.point(lambda level: level / 256).convert("L")
