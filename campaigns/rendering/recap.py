"""The recap above the first unread post. It comes from the reader's markers, so it is drawn once and never pushed."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone
from django.utils.timesince import timesince

from campaigns.events.sheet_news import SheetNews, sheet_news
from campaigns.events.unread import MOST_COUNTED, Unread
from campaigns.events.waiting import WaitingItem, waiting_calls, waiting_decisions, waiting_post
from campaigns.rendering.regions import Region
from campaigns.rendering.story import Opening
from campaigns.rendering.view_model import ViewModel

SHORTEST_NAMED_ABSENCE = timedelta(hours=1)
DECISIONS_LISTED = 3


@dataclass(frozen=True)
class Recap(ViewModel):
    """With no values it draws nothing."""

    template = "turns/recap.html"

    campaign_id: str = ""
    absence: str = ""
    """How long it has been, in words."""
    posts: int = 0
    rolls: int = 0
    news: tuple[SheetNews, ...] = ()
    has_earlier_news: bool = False
    waiting: tuple[WaitingItem, ...] = ()
    most_counted: int = MOST_COUNTED


def recap_region(unread: Unread, story: Opening) -> Region:
    return Region("recap", _recap(unread, story.unread_count) if story.first_unread else Recap())


def _recap(unread: Unread, posts: int) -> Recap:
    viewer = unread.viewer
    rolls = unread.count_rolls()
    news, has_earlier_news = sheet_news(unread)
    if not posts and not rolls and not news:
        return Recap()
    waiting = waiting_calls(unread) + waiting_decisions(viewer)[-DECISIONS_LISTED:] + waiting_post(viewer)
    return Recap(viewer.campaign_id, _absence(unread), posts, rolls, news, has_earlier_news, tuple(waiting))


def _absence(unread: Unread) -> str:
    last_visit = unread.last_visit
    if not last_visit or timezone.now() - last_visit < SHORTEST_NAMED_ABSENCE:
        return ""
    return timesince(last_visit, depth=1)
