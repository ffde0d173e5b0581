"""Reading pages of the log, through the filter."""

from django.db.models import Q, QuerySet

from campaigns.errors import not_found
from campaigns.event_kinds import names_where
from campaigns.models import Event
from campaigns.visibility import Viewer, VisibleEvent

PAGE = 30
MAX_SEQ = 2**62
MAX_REQUEST = 2500
"""The events of one request are numbered in a row, and are far fewer than this."""


def events_of(viewer: Viewer) -> QuerySet[Event]:
    """Unfiltered rows, up to the moment of the viewer's room."""
    return Event.objects.filter(campaign=viewer.campaign_id, seq__lte=viewer.seq).defer("folded")


def events_with_cards(viewer: Viewer) -> QuerySet[Event]:
    return events_of(viewer).exclude(kind__in=names_where(lambda kind: not kind.has_card))


def concerning(sheet: str) -> Q:
    return Q(sheets__contains=f" {sheet} ")


def event_for(viewer: Viewer, seq: int) -> VisibleEvent:
    event = events_of(viewer).filter(seq=min(seq, MAX_SEQ)).first()
    if not event or not (seen := viewer.see(event)):
        raise not_found()
    return seen


def page_before(viewer: Viewer, before: int = MAX_SEQ, sheet: str = "") -> tuple[list[Event], int]:
    """The newest events that the viewer may see, and the seq to ask for next, or 0 at the log's start."""
    events = events_with_cards(viewer).filter(seq__lt=min(before, MAX_SEQ)).order_by("-seq")
    if sheet:
        events = events.filter(concerning(sheet))
    # One query however much is secret: a page may come out short, and the next one goes on from where it stopped.
    batch = list(events[: PAGE * 2 + 1])
    page = [event for event in batch[: PAGE * 2] if _is_listed(viewer, event, sheet)][:PAGE]
    stop = page[-1] if len(page) == PAGE else batch[PAGE * 2 - 1] if len(batch) > PAGE * 2 else None
    return page, stop.seq if stop and stop is not batch[-1] else 0


def _is_listed(viewer: Viewer, event: Event, sheet: str) -> bool:
    """A sheet's history must not tell who "someone unseen" was."""
    seen = viewer.see(event)
    return seen is not None and (not sheet or sheet in seen.cast)
