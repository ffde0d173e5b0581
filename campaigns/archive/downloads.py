"""Files that are sent while they are being written."""

from collections.abc import AsyncIterator, Iterable, Iterator

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import StreamingHttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts import lanes
from campaigns.errors import Denied, limit

DOWNLOADS_A_MINUTE = 30

CHUNK_LENGTH = 128 * 1024
CONTENT_TYPES = {"json": "application/json", "html": "text/html; charset=utf-8", "md": "text/markdown; charset=utf-8"}

_under_way: list[object] = []
"""For each file that this process is sending, who asked for it."""


class Download(StreamingHttpResponse):
    """The file is named after `title`, in its own alphabet. `key` is added to tell equal titles apart."""

    def __init__(self, text: Iterable[str], title: str, key: str, extension: str, visitor: object) -> None:
        self._visitor = visitor
        _check_allowed(visitor)
        super().__init__(_chunks(iter(text), translation.get_language()), content_type=CONTENT_TYPES[extension])
        slug = slugify(title, allow_unicode=True)[:60]
        name = f"{slug}-{key}" if slug else key
        self["Content-Disposition"] = content_disposition_header(True, f"{name}.{extension}") or ""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        """Django's own would gather the whole of a synchronous iterator before it sent a byte."""
        chunks = iter(self)
        next_chunk = sync_to_async(lambda: next(chunks, None))
        _under_way.append(self._visitor)
        try:
            while (chunk := await next_chunk()) is not None:
                yield chunk
        finally:
            _under_way.remove(self._visitor)


def _check_allowed(visitor: object) -> None:
    """A download that is read slowly keeps its rows in memory."""
    limit("download", visitor, DOWNLOADS_A_MINUTE)
    if _under_way.count(visitor) >= settings.QUOTAS.downloads:
        raise Denied("rate_limited", "rules", _("Too many of your downloads are under way. Wait for one to finish."))


def _chunks(text: Iterator[str], language: str) -> Iterator[str]:
    """The text is written after the view has returned, so the reader's language is set again for each chunk."""
    while True:
        with lanes.reading, translation.override(language):
            chunk = _read_chunk(text)
        lanes.release_connection()
        if not chunk:
            return
        yield chunk


def _read_chunk(text: Iterator[str]) -> str:
    parts = []
    length = 0
    for part in text:
        parts.append(part)
        length += len(part)
        if length >= CHUNK_LENGTH:
            break
    return "".join(parts)
