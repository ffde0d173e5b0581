"""Checking the rulebooks and pictures that a file carries."""

from collections.abc import Iterator, Mapping
from hashlib import sha256
from typing import Any

from django.utils.translation import gettext as _

from campaigns.archive.faults import Place, fault, repeated, validated, wrong_value
from campaigns.archive.records import PictureRecord, PortraitRecord, RulebookRecord
from campaigns.models import Picture
from library import store
from rules.loading import BadBook, load
from rules.schema.book import Book
from sheets.pictures import PORTRAIT_SIDE, BadPicture, Jpeg, read_stored

JPEG_START = b"\xff\xd8\xff"
MAX_PORTRAIT = 1024 * 1024


class Rulebooks(Mapping[str, Book]):
    """By digest. They are parsed when asked for, because a file can hold more of them than memory can."""

    def __init__(self, records: list[RulebookRecord]) -> None:
        self._sources = {record.digest: record.source for record in records}

    def __getitem__(self, digest: str) -> Book:
        return load(self._sources[digest])

    def __contains__(self, digest: object) -> bool:
        return digest in self._sources

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def __len__(self) -> int:
        return len(self._sources)


def load_rulebooks(records: list[RulebookRecord]) -> Rulebooks:
    for index, record in enumerate(records):
        try:
            load(record.source)
        except BadBook as error:
            raise fault(("rulebooks", index, "source"), store.sentences(error)[0]) from None
        _check_digest(record.digest, record.source.encode(), ("rulebooks", index))
    return Rulebooks(records)


def check_portraits(records: list[PortraitRecord]) -> None:
    for index, record in enumerate(records):
        if not record.image.startswith(JPEG_START) or len(record.image) > MAX_PORTRAIT:
            raise wrong_value(("portraits", index, "image"))
        _check_digest(record.digest, record.image, ("portraits", index))


def portrait_jpeg(record: PortraitRecord) -> Jpeg:
    return Jpeg(record.image, PORTRAIT_SIDE, PORTRAIT_SIDE)


def read_picture(raw: Any, place: Place, taken_ids: set[str]) -> Picture:
    """Adds its id to `taken_ids`."""
    record = validated(PictureRecord.model_validate, raw, place)
    if record.id in taken_ids:
        raise repeated((*place, "id"))
    taken_ids.add(record.id)
    jpeg = stored_jpeg(record.image, place)
    return Picture(key=record.id, uploader=record.uploader, width=jpeg.width, height=jpeg.height, image=jpeg.content)


def stored_jpeg(image: bytes, place: Place) -> Jpeg:
    try:
        return read_stored(image)
    except BadPicture:
        raise wrong_value((*place, "image")) from None


def _check_digest(digest: str, content: bytes, place: Place) -> None:
    """Rulebooks are shared between campaigns by digest, so a false one would reach the others."""
    if sha256(content).hexdigest() != digest:
        raise fault((*place, "digest"), _("It is not the SHA-256 of what stands beside it."))
