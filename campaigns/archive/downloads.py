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

CHUNK = 128 * 1024
TYPES = {"json": "application/json", "html": "text/html; charset=utf-8", "md": "text/markdown; charset=utf-8"}


class Download(StreamingHttpResponse):
    """Named after `title`, in its own alphabet, and after `key`, which tells namesakes apart."""

    def __init__(self, text: Iterable[str], title: str, key: str, ending: str) -> None:
        super().__init__(_chunks(iter(text), translation.get_language()), content_type=TYPES[ending])
        name = "-".join(filter(None, (slugify(title, allow_unicode=True)[:60], key)))
        self["Content-Disposition"] = content_disposition_header(True, f"{name}.{ending}") or ""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        """Django's own would gather the whole of a synchronous iterator before it sent a byte."""
        chunks = iter(self)
        take = sync_to_async(lambda: next(chunks, None))
        while (chunk := await take()) is not None:
            yield chunk


def _chunks(text: Iterator[str], language: str) -> Iterator[str]:
    while True:
        parts, size = [], 0
        with translation.override(language):
            for part in text:
                parts.append(part)
                if (size := size + len(part)) >= CHUNK:
                    break
        if settings.POSTGRESQL:
            # A slow reader must not keep one of the pool's few connections.
            connection.close()
        if not parts:
            return
        yield "".join(parts)
