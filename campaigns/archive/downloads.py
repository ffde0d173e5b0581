"""Files that are sent while they are being written."""

from collections.abc import AsyncIterator, Iterable, Iterator

from asgiref.sync import sync_to_async
from django.conf import settings
from django.db import connection
from django.http import StreamingHttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.text import slugify

DOWNLOADS_A_MINUTE = 30

CHUNK_LENGTH = 128 * 1024
CONTENT_TYPES = {"json": "application/json", "html": "text/html; charset=utf-8", "md": "text/markdown; charset=utf-8"}


class Download(StreamingHttpResponse):
    """The file is named after `title`, in its own alphabet. `key` is added to tell equal titles apart."""

    def __init__(self, text: Iterable[str], title: str, key: str, extension: str) -> None:
        super().__init__(_chunks(iter(text), translation.get_language()), content_type=CONTENT_TYPES[extension])
        slug = slugify(title, allow_unicode=True)[:60]
        name = f"{slug}-{key}" if slug else key
        self["Content-Disposition"] = content_disposition_header(True, f"{name}.{extension}") or ""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        """Django's own would gather the whole of a synchronous iterator before it sent a byte."""
        chunks = iter(self)
        next_chunk = sync_to_async(lambda: next(chunks, None))
        while (chunk := await next_chunk()) is not None:
            yield chunk


def _chunks(text: Iterator[str], language: str) -> Iterator[str]:
    """The text is written after the view has returned, so the reader's language is set again for each chunk."""
    while True:
        with translation.override(language):
            chunk = _read_chunk(text)
        if settings.POSTGRESQL:
            # A slow reader must not keep one of the pool's few connections.
            connection.close()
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
