"""Filters and search. The database finds candidates, and each is checked again as its reader sees it."""

import re
from dataclasses import dataclass

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from campaigns.actions.idempotency import writing
from campaigns.chronicle.plain import line_of
from campaigns.event_kinds import names_where
from campaigns.events.batches import in_batches
from campaigns.events.description import Description, describe
from campaigns.events.parts import ChangePart, DicePart, TextPart
from campaigns.events.queries import concerning, events_with_cards
from campaigns.models import Event
from campaigns.visibility import EventAccess, Viewer, VisibleEvent, filter_event
from rules.words import fold

PAGE = 30
# The limits of one request. The page then asks for more by itself.
SEARCHED_AT_ONCE = 25_000
INDEXED_AT_ONCE = 1000
LENGTH_INDEXED_AT_ONCE = 1_000_000
INDEX_WRITE_BATCH = 100

# What parts one word from the next. A point, comma or colon inside a number does not, as in 12,7 or 06:30.
PUNCTUATION = re.compile(r"""[;!?()\[\]"«»„“”—–]|(?<![0-9])[.,:]|[.,:](?![0-9])""")
NUMBER_SIGN = re.compile(r"[№#]\s*(?=[0-9])")
# Such as №17, once it is folded.
NUMBERED = re.compile(r"no([0-9]{1,9})")

# Those that are not in GROUP_COLUMNS are the `search_group` of some kinds of event.
GROUPS = {
    "posts": _("Narration"),
    "letters": _("Letters home"),
    "rolls": _("Rolls"),
    "talk": _("Messages"),
    "changes": _("Changes to sheets"),
    "amends": _("Undos and corrections"),
}
GROUP_COLUMNS = {"letters": Q(has_letter=True), "rolls": Q(has_roll=True), "changes": Q(has_change=True)}


@dataclass(frozen=True)
class Query:
    """Its fields are named as in the page's address."""

    text: str = ""
    sheet: str = ""
    move: str = ""
    kind: str = ""
    """One of GROUPS."""

    def __bool__(self) -> bool:
        return any((self.words, self.sheet, self.move, self.kind))

    @property
    def words(self) -> list[str]:
        """Without their punctuation, unless nothing else was typed."""
        text = _comparable(self.text)
        return PUNCTUATION.sub(" ", text).split() or text.split()

    def is_in(self, text: str) -> bool:
        """Whether the text has each of its words."""
        comparable = _comparable(text)
        return all(word in comparable for word in self.words)


@dataclass(frozen=True)
class Results:
    events: tuple[Description, ...]
    """Newest first."""
    seen: tuple[VisibleEvent, ...]
    """The same events, before they were described."""
    before: int
    """Where to go on from, or 0 at the log's start. It never depends on what the reader may not see."""

    @property
    def is_full(self) -> bool:
        return len(self.events) == PAGE


def find(viewer: Viewer, query: Query, before: int) -> Results:
    before = min(before, viewer.seq + 1)
    oldest = max(before - SEARCHED_AT_ONCE, 1)
    events = events_with_cards(viewer).filter(seq__gte=oldest, seq__lt=before)
    if query.words:
        oldest = max(oldest, _index_newest(events))
    candidates = _candidates(events.filter(seq__gte=oldest), query)
    found = []
    found_seen = []
    for seen in viewer.see_all(in_batches(candidates, "-seq", 2 * PAGE)):
        description = describe(seen)
        if _matches(seen, description, query):
            found.append(description)
            found_seen.append(seen)
        if len(found) == PAGE:
            oldest = description.seq
            break
    return Results(tuple(found), tuple(found_seen), before=oldest if oldest > 1 else 0)


def _candidates(events: QuerySet[Event], query: Query) -> QuerySet[Event]:
    if query.sheet:
        events = events.filter(concerning(query.sheet))
    if query.move:
        events = events.filter(move=query.move)
    if query.kind in GROUP_COLUMNS:
        events = events.filter(GROUP_COLUMNS[query.kind])
    elif query.kind:
        events = events.filter(kind__in=names_where(lambda kind: kind.search_group == query.kind))
    return events.filter(*map(_may_have_word, query.words))


def _may_have_word(word: str) -> Q:
    """The search text of an edited post may be that of another version."""
    may_have = Q(folded__contains=word) | Q(edited_by__isnull=False)
    if numbered := NUMBERED.fullmatch(word):
        return may_have | Q(seq=int(numbered[1]))
    return may_have


def _has_word(text: str, seq: int, word: str) -> bool:
    """№17 finds the event of that number and any text that cites it, but not №170."""
    if numbered := NUMBERED.fullmatch(word):
        return int(numbered[1]) == seq or bool(re.search(rf"{word}(?![0-9])", text))
    return word in text


def _matches(seen: VisibleEvent, description: Description, query: Query) -> bool:
    if query.sheet and query.sheet not in seen.cast:
        return False
    if query.move and query.move != seen.move:
        return False
    if not _shows_group(description, query.kind):
        return False
    if not query.words:
        return True
    text = _search_text(description)
    return all(_has_word(text, description.seq, word) for word in query.words)


def _shows_group(description: Description, group: str) -> bool:
    """The letter, roll or change that made it a candidate may be one that the reader does not see."""
    match group:
        case "letters":
            return any(isinstance(part, TextPart) and part.tone == "letter" for part in description.parts)
        case "rolls":
            return any(isinstance(part, DicePart) for part in description.parts)
        case "changes":
            return any(isinstance(part, ChangePart) for part in description.parts)
    return True


def _search_text(description: Description) -> str:
    heading = description.heading or description.by
    return _comparable(" ".join([heading, *map(line_of, description.parts)]))


def _comparable(text: str) -> str:
    return fold(NUMBER_SIGN.sub("№", text).replace("’", "'").replace("−", "-"))


def _index_newest(events: QuerySet[Event]) -> int:
    """Write the search text of the newest events that have none. Returns the seq from which all of them have it."""
    unindexed = []
    length = 0
    oldest = 1
    for event in in_batches(events.filter(folded=None), "-seq"):
        unindexed.append(event)
        length += event.length
        if len(unindexed) == INDEXED_AT_ONCE or length >= LENGTH_INDEXED_AT_ONCE:
            oldest = event.seq
            break
    rows = [Event(pk=pk, folded=text) for pk, text in _index_texts(unindexed).items()]
    for start in range(0, len(rows), INDEX_WRITE_BATCH):
        with writing():
            Event.objects.bulk_update(rows[start : start + INDEX_WRITE_BATCH], ["folded"])
    return oldest


def _index_texts(events: list[Event]) -> dict[int, str]:
    """By primary key: each word that the GM would read in any language, which covers what any reader could find."""
    as_gm = [filter_event(event, EventAccess(gm=True)) for event in events]
    words: dict[int, list[str]] = {event.pk: [] for event in events}
    for event in events:
        # An undo can bring back a post as it was first sent.
        if event.post:
            words[event.pk] += _comparable(str(event.post.words)).split()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for seen in filter(None, as_gm):
                words[seen.event.pk] += _search_text(describe(seen)).split()
    return {pk: " ".join(dict.fromkeys(its_words)) for pk, its_words in words.items()}
