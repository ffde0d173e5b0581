"""What others have done to a reader's characters since the reader's marker."""

from dataclasses import dataclass
from itertools import islice

from campaigns.event_kinds.payloads import Undone
from campaigns.events import rows
from campaigns.events.description import describe
from campaigns.events.unread import Unread
from campaigns.visibility import VisibleEvent

EVENTS_LISTED = 5
EVENTS_LOOKED_THROUGH = 30


@dataclass(frozen=True)
class SheetNews:
    """What one event did to one character."""

    seq: int
    sheet_name: str
    changes: tuple[str, ...]


def sheet_news(unread: Unread) -> tuple[tuple[SheetNews, ...], bool]:
    """The last few, oldest first, and whether there were more."""
    viewer = unread.viewer
    own = viewer.own_characters()
    if not own:
        return (), False
    marker = unread.marker("story")
    newest_first = rows.changing(unread.span("story"), viewer.key, own, EVENTS_LOOKED_THROUGH)
    worth_telling = (seen for seen in viewer.see_all(newest_first) if _is_news(seen, marker))
    found = list(islice((news for seen in worth_telling for news in _news_in(seen, own)), EVENTS_LISTED + 1))
    return tuple(reversed(found[:EVENTS_LISTED])), len(found) > EVENTS_LISTED


def _is_news(seen: VisibleEvent, marker: int) -> bool:
    """What was both done and undone meanwhile is none."""
    event = seen.event
    if isinstance(event.payload, Undone):
        return any(seq <= marker for seq in event.about)
    return event.declaration.has_card and not event.declaration.repeats_entries


def _news_in(seen: VisibleEvent, own: list[str]) -> list[SheetNews]:
    story = describe(seen)
    changes = story.changes
    news = []
    for key in own:
        texts = tuple(change.text for change in changes if change.sheet == key)
        if texts:
            news.append(SheetNews(story.seq, seen.name_of(key), texts))
    return news
