"""What the log says of a change of rules: a short line for each change, with the old value and the new."""

from rules.authoring import words
from rules.authoring.changes import NOTHING, Change, changes
from rules.authoring.deleting import delete
from rules.authoring.drafts import Draft
from rules.authoring.updating import is_made_from
from rules.schema.base import Text
from rules.schema.book import Book
from rules.schema.introspection import value_at

MAX_LINES = 12
MAX_VALUE = 90
WORDS_BEFORE_CHANGE = 3


def log_lines(old: Book, new: Book) -> list[Text]:
    before = _public_draft(old)
    after = _public_draft(new)
    russian = _lines(before, after, "ru")
    english = _lines(before, after, "en")
    return [Text(ru=ru, en=en) for ru, en in zip(russian, english, strict=True)]


def _public_draft(book: Book) -> Draft:
    """Personal moves are left out: their owners may be secret."""
    draft = book.model_dump(mode="json")
    for perk_id, perk in book.perks.items():
        if perk.personal:
            delete(draft, ("perks", perk_id))
    return draft


def _lines(before: Draft, after: Draft, language: str) -> list[str]:
    if not is_made_from(after, before):
        # Of another game, only the name is worth telling.
        return [f"{_short(words.name_of(before, language))} → {_short(words.name_of(after, language))}"]
    found = changes(before, after, language)
    lines = [_line(change, before, after, language) for change in found[:MAX_LINES]]
    if len(found) > MAX_LINES:
        lines.append(f"{words.for_choice('', 'more_changes', language)}: {len(found) - MAX_LINES}")
    return lines


def _line(change: Change, before: Draft, after: Draft, language: str) -> str:
    was = value_at(before, change.key)
    now = value_at(after, change.key)
    # A whole item or section is too long to spell out, and the reference has it.
    if was is None and isinstance(now, dict):
        return f"{change.place}: {words.for_choice('', 'added', language)}"
    if now is None and isinstance(was, dict):
        return f"{change.place}: {words.for_choice('', 'removed', language)}"
    old = change.old
    new = change.new
    if max(len(old), len(new)) > MAX_VALUE:
        old, new = _from_first_difference(old, new)
    return f"{change.place}: {_short(old)} → {_short(new)}"


def _from_first_difference(old: str, new: str) -> tuple[str, str]:
    old_words = old.split()
    new_words = new.split()
    shared = 0
    while shared < len(old_words) and old_words[shared : shared + 1] == new_words[shared : shared + 1]:
        shared += 1
    start = shared - WORDS_BEFORE_CHANGE
    if start <= 0:
        return old, new
    return "…" + " ".join(old_words[start:]), "…" + " ".join(new_words[start:])


def _short(value: str) -> str:
    if len(value) > MAX_VALUE:
        return value[:MAX_VALUE].rstrip() + "…"
    return value or NOTHING
