"""Checking the rulebooks and portraits that a file carries."""

from hashlib import sha256

from django.utils.translation import gettext as _

from campaigns.archive.faults import Place, fault, wrong_value
from campaigns.archive.records import PortraitRecord, RulebookRecord
from library import store
from rules.loading import BadBook, load
from rules.schema.book import Book

JPEG_START = b"\xff\xd8\xff"
MAX_PORTRAIT = 1024 * 1024


def load_rulebooks(records: list[RulebookRecord]) -> dict[str, Book]:
    """By digest."""
    books = {}
    for index, record in enumerate(records):
        try:
            books[record.digest] = load(record.source)
        except BadBook as error:
            raise fault(("rulebooks", index, "source"), store.sentences(error)[0]) from None
        _check_digest(record.digest, record.source.encode(), ("rulebooks", index))
    return books


def check_portraits(records: list[PortraitRecord]) -> None:
    for index, record in enumerate(records):
        if not record.image.startswith(JPEG_START) or len(record.image) > MAX_PORTRAIT:
            raise wrong_value(("portraits", index, "image"))
        _check_digest(record.digest, record.image, ("portraits", index))


def _check_digest(digest: str, content: bytes, place: Place) -> None:
    """Rulebooks and portraits are shared between campaigns by digest, so a false one would reach the others."""
    if sha256(content).hexdigest() != digest:
        raise fault((*place, "digest"), _("It is not the SHA-256 of what stands beside it."))
