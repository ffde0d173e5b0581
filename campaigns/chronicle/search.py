"""Filters and search. The database only proposes events: each is checked again as its reader sees it."""

from dataclasses import dataclass

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from campaigns.actions.idempotency import writing
from campaigns.chronicle.plain import line_of
from campaigns.events.batches import in_batches
from campaigns.events.description import ChangePart, Description, DicePart, TextPart, describe
from campaigns.events.queries import A_CHANGE, A_LETTER, A_ROLL, concerning, events_of, with_entry
from campaigns.models import Event
from campaigns.visibility import EventAccess, Viewer, VisibleEvent, filter_event
from rules.words import fold

PAGE = 30
# One request looks through this many events at most, and folds this many. The page then asks for more by itself.
STRETCH, FOLDED_AT_ONCE = 25_000, 1000

KINDS = {
    "posts": _("Narration"),
    "letters": _("Letters home"),
    "rolls": _("Rolls"),
    "talk": _("Messages"),
    "changes": _("Changes to sheets"),
    "amends": _("Undos and corrections"),
}
EVENT_KINDS = {"posts": ("post",), "talk": ("message",), "amends": ("undo", "correction", "note")}
IN_ENTRIES = {"letters": A_LETTER, "rolls": A_ROLL, "changes": A_CHANGE}


@dataclass(frozen=True)
class Query:
    text: str = ""
    sheet: str = ""
    move: str = ""
    kind: str = ""

    def __bool__(self) -> bool:
        return any((self.words, self.sheet, self.move, self.kind))

    @property
    def words(self) -> list[str]:
        return fold(self.text).split()


@dataclass(frozen=True)
class Found:
    stories: list[Description]
    """Newest first."""
    before: int
    """Where to go on from, or 0 at the log's start. It never depends on what the reader may not see."""

    @property
    def is_full(self) -> bool:
        return len(self.stories) == PAGE


def find(viewer: Viewer, query: Query, before: int) -> Found:
    before = min(before, viewer.seq + 1)
    floor = max(before - STRETCH, 1)
    stretch = events_of(viewer).filter(seq__gte=floor, seq__lt=before)
    if query.words:
        floor = max(floor, _fold_newest(stretch))
    stories = []
    for seen in viewer.see_all(in_batches(_proposed(stretch.filter(seq__gte=floor), query), "-seq", 2 * PAGE)):
        if _matches(seen, story := describe(seen), query):
            stories.append(story)
        if len(stories) == PAGE:
            floor = story.seq
            break
    return Found(stories, floor if floor > 1 else 0)


def _proposed(events: QuerySet[Event], query: Query) -> QuerySet[Event]:
    if query.sheet:
        events = events.filter(concerning(query.sheet))
    if query.move:
        events = events.filter(move=query.move)
    if query.kind in EVENT_KINDS:
        events = events.filter(kind__in=EVENT_KINDS[query.kind])
    elif query.kind:
        events = with_entry(events, IN_ENTRIES[query.kind])
    return events.filter(*(Q(folded__contains=word) for word in query.words))


def _matches(seen: VisibleEvent, story: Description, query: Query) -> bool:
    text = _text_of(story) if query.words else ""
    shows = {
        "letters": any(isinstance(part, TextPart) and part.tone == "letter" for part in story.parts),
        "rolls": any(isinstance(part, DicePart) for part in story.parts),
        "changes": any(isinstance(part, ChangePart) for part in story.parts),
    }
    is_about = not query.sheet or query.sheet in seen.cast
    return is_about and shows.get(query.kind, True) and all(word in text for word in query.words)


def _text_of(story: Description) -> str:
    return fold(" ".join([story.heading or story.by, *map(line_of, story.parts)]))


def _fold_newest(events: QuerySet[Event]) -> int:
    """Returns the seq from which on they can all be searched."""
    fresh = list(events.filter(folded=None).order_by("-seq")[:FOLDED_AT_ONCE])
    # As the GM reads it, in every language, so that it holds whatever any reader could find.
    seen = list(filter(None, (filter_event(event, EventAccess(gm=True)) for event in fresh)))
    words: dict[int, list[str]] = {event.pk: [] for event in fresh}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for each in seen:
                words[each.event.pk] += _text_of(describe(each)).split()
    rows = [Event(pk=pk, folded=" ".join(dict.fromkeys(found))) for pk, found in words.items()]
    for start in range(0, len(rows), 100):
        with writing():
            Event.objects.bulk_update(rows[start : start + 100], ["folded"])
    return fresh[-1].seq if len(fresh) == FOLDED_AT_ONCE else 1
