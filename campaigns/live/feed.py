"""What one open page or program has been sent, and what it lacks. Live delivery and catch-up are this same code."""

import json
from dataclasses import dataclass, field

from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string

from campaigns.api.shapes import event_json
from campaigns.cards import card_region
from campaigns.live.pages import log_page, page_of, regions_of
from campaigns.live.regions import MORPH, Group, Region, Sent
from campaigns.log import events_of
from campaigns.models import Event
from campaigns.visibility import Viewer
from rules.entries import Changed

BATCH = 100


def events_after(viewer: Viewer, cursor: int) -> list[Event]:
    """At most a batch. What this process has just written needs no query."""
    room = viewer.room
    if cursor >= room.seq:
        return []
    if room.latest and room.latest[0].seq <= cursor + 1:
        return [event for event in room.latest if event.seq > cursor]
    return list(events_of(viewer).filter(seq__gt=cursor)[:BATCH])


@dataclass
class JsonFeed:
    cursor: int

    def frames(self, viewer: Viewer, events: list[Event], online: frozenset[str]) -> list[str]:
        told = map(event_json, viewer.see_all(events))
        frames = [json.dumps(event, cls=DjangoJSONEncoder, ensure_ascii=False) for event in told]
        self.cursor = events[-1].seq if events else max(self.cursor, viewer.room.seq)
        return frames

    def heartbeat(self) -> str:
        return '{"heartbeat": true}'


@dataclass
class PageFeed:
    cursor: int
    page: str
    """The kind of page that is open, which must reload if a change of role has made it the wrong one."""
    sent: Sent = field(default_factory=dict)

    def frames(self, viewer: Viewer, events: list[Event], online: frozenset[str] | None) -> list[str]:
        """The feed changes only once all is drawn, so after a failure it can be asked again."""
        room, parts, sent = viewer.room, [], dict(self.sent)
        moved = self.cursor != room.seq
        if moved or not self.sent:
            sent = {}
            changes = [part for region in regions_of(viewer) for part in region.updates(self.sent, sent)]
            # A page that has missed nothing holds these regions already.
            parts += [*changes, *self._log(viewer, events)] if moved else []
        if online is not None:
            parts += _presence(viewer, online).updates(self.sent, sent)
        reload = self.cursor > room.seq or self.page not in ("", page_of(viewer))
        self.cursor, self.sent = room.seq, sent
        return ["".join([*parts, self._cursor(reload)])] if parts or moved or reload else []

    def _log(self, viewer: Viewer, events: list[Event]) -> list[str]:
        if not events:
            return []
        # Hiding a sheet changes old cards, and a page that is far behind needs only the last ones.
        hides = any(isinstance(entry, Changed) and entry.path == "hidden" for event in events for entry in event.logged)
        if events[-1].seq < viewer.room.seq or (hides and not viewer.gm):
            return [Group("log", log_page(viewer)).element(MORPH)]
        marked = {
            seq
            for e in events
            if e.kind in ("undo", "correction")
            for seq in e.data["about"] + e.data.get("refreshes", [])
        }
        old = events_of(viewer).filter(seq__in=marked) if marked else ()
        cards = "".join(card.element() for event in reversed(events) if (card := card_region(viewer, event)))
        restruck = [card.element(MORPH) for event in old if (card := card_region(viewer, event))]
        return [f'<div hx-swap-oob="afterbegin:#log">{cards}</div>', *restruck] if cards else list(restruck)

    def _cursor(self, reload: bool = False) -> str:
        return f'<div id="cursor" data-seq="{self.cursor}"{" data-reload" if reload else ""} hidden{MORPH}></div>'

    def heartbeat(self) -> str:
        return self._cursor()


def _presence(viewer: Viewer, online: frozenset[str]) -> Region:
    names = tuple(seat.name for seat in viewer.room.seats.values() if seat.key in online and not seat.left)
    return Region("presence", names, lambda: render_to_string("room/presence.html", {"names": names}))
