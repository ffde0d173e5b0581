"""Storing and finding rulebooks. Whatever takes a text raises `BadBook` for a faulty one, and then stores nothing."""

from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple

from django.conf import settings
from django.db.models import Sum
from django.utils import timezone
from django.utils.translation import get_language

from accounts.models import User
from library.models import Rulebook, Version
from rules import caching
from rules.authoring.drafts import Draft
from rules.loading import BadBook, decode, load, shipped
from rules.schema.base import Text
from rules.schema.book import Book
from rules.schema.references import Fault

MAX_NAME = 200
MAX_PARSED_BYTES = 10_000_000
"""About ten shipped rulebooks. A file of thousands of tiny parts could fill the cache by itself."""


class Summary(NamedTuple):
    """What is asked of many rulebooks at once. Parsing them all for it would empty the cache."""

    name: Text
    text: Text
    accent: str
    counters: tuple[str, ...]


def digest_of(source: str) -> str:
    return sha256(source.encode()).hexdigest()


def save_version(source: str, author: User | None = None) -> str:
    """Store a text as a version, and give its digest. A new one counts towards its `author`'s quota."""
    book = load(source)
    digest = digest_of(source)
    _mark_used(digest)
    if not Version.objects.filter(digest=digest).exists():
        if caching.bytes_in(book) > MAX_PARSED_BYTES:
            raise BadBook(Fault("book_too_intricate"))
        if author:
            _check_room(author, len(source))
        version = Version(digest=digest, source=source, saved_by=author, length=len(source))
        Version.objects.bulk_create([version], ignore_conflicts=True)
    return digest


def _mark_used(digest: str) -> None:
    now = timezone.now()
    Version.objects.filter(digest=digest, last_used__lt=now - timedelta(days=1)).update(last_used=now)


def _check_room(author: User, length: int) -> None:
    saved = Version.objects.filter(saved_by=author).aggregate(total=Sum("length", default=0))["total"]
    if saved + length > settings.QUOTAS.rulebook_text:
        raise BadBook(Fault("book_versions_full"))


@caching.rulebooks.memoise
def book_of(digest: str) -> Book:
    return load(source_of(digest))


def draft_of(digest: str) -> Draft:
    return book_of(digest).model_dump(mode="json")


def source_of(digest: str) -> str:
    return Version.objects.get(digest=digest).source


def find(user: User, rulebook_id: str) -> str | None:
    """The current digest of a shipped rulebook or of one of the user's own."""
    if rulebook_id in shipped():
        return save_version(shipped()[rulebook_id])
    versions = dict(user.rulebooks.values_list("id", "version"))
    digest = versions.get(rulebook_id)
    if digest:
        _mark_used(digest)
    return digest


@caching.summaries.memoise
def summary_of(digest: str) -> Summary:
    return _summary(book_of(digest))


def _summary(book: Book) -> Summary:
    return Summary(book.name, book.text, book.accent, tuple(book.counters))


def choices(user: User) -> list[tuple[str, Summary]]:
    """The shipped rulebooks, and then the user's own."""
    return shipped_books() + own_books(user)


def shipped_books() -> list[tuple[str, Summary]]:
    return [(rulebook_id, _summary(load(source))) for rulebook_id, source in shipped().items()]


def own_books(user: User) -> list[tuple[str, Summary]]:
    return [(rulebook.id, summary_of(rulebook.version_id)) for rulebook in user.rulebooks.all()]


def read_upload(content: bytes) -> str:
    """The text of an uploaded file, checked."""
    source = decode(content)
    load(source)
    return source


def add(user: User, source: str) -> Rulebook:
    if user.rulebooks.count() >= settings.QUOTAS.rulebooks:
        raise BadBook(Fault("book_shelf_full", values={"limit": settings.QUOTAS.rulebooks}))
    return Rulebook.objects.create(owner=user, name=_name(source), version_id=save_version(source, user))


def replace(rulebook: Rulebook, source: str) -> bool:
    """Make this the rulebook's text, unless the rulebook has changed since it was read."""
    _mark_used(rulebook.version_id)
    unchanged = Rulebook.objects.filter(id=rulebook.id, version=rulebook.version_id)
    return bool(unchanged.update(version=save_version(source, rulebook.owner), name=_name(source)))


def sentences(error: BadBook) -> list[str]:
    """Each fault with its line, key and cause, in the request's language."""
    return error.sentences(get_language())


def _name(source: str) -> str:
    return load(source).name.in_language(get_language())[:MAX_NAME]
