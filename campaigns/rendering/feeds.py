"""What one open page or program has been sent, and what it lacks. Live delivery and catch-up are this same code."""

import json
from dataclasses import dataclass, field
from functools import partial

from django.core.serializers.json import DjangoJSONEncoder
from django.template.loader import render_to_string

from campaigns.events.queries import events_of
from campaigns.models import Event
from campaigns.rendering.cards import card_region
from campaigns.rendering.event_json import event_json
from campaigns.rendering.pages import log_page, page_of, regions_of
from campaigns.rendering.regions import MORPH, Group, Region, Sent
from campaigns.state.snapshot import CampaignSnapshot
from campaigns.visibility import Viewer
from rules.engine.entries import Changed

BATCH = 100
EVENTS = f"SELECT * FROM campaigns_event WHERE campaign_id = %s AND seq > %s AND seq <= %s ORDER BY seq LIMIT {BATCH}"


def events_after(viewer: Viewer, cursor: int) -> list[Event]:
    """At most a batch. What this process has just written needs no query."""
    snapshot = viewer.snapshot
    if cursor >= snapshot.seq:
        return []
    if snapshot.latest and snapshot.latest[0].seq <= cursor + 1:
        return [event for event in snapshot.latest if event.seq > cursor]
    return list(Event.objects.raw(EVENTS, [snapshot.id, cursor, snapshot.seq]))


@dataclass
class JsonFeed:
    cursor: int

    def frames(self, viewer: Viewer, events: list[Event], online: frozenset[str]) -> list[str]:
        told = map(event_json, viewer.see_all(events))
        frames = [json.dumps(event, cls=DjangoJSONEncoder, ensure_ascii=False) for event in told]
        self.cursor = events[-1].seq if events else max(self.cursor, viewer.seq)
        return frames

    def heartbeat(self) -> str:
        return '{"heartbeat": true}'


@dataclass
class PageFeed:
    cursor: int
    page: str
    """The kind of page that is open, which must reload if a change of role has made it the wrong one."""
    sent: Sent = field(default_factory=dict)
    contents: int | None = None
    """Of the room that `sent` was drawn from."""
    present: tuple[str, ...] | None = None

    def frames(self, viewer: Viewer, events: list[Event], online: frozenset[str] | None) -> list[str]:
        """The feed changes only once all is drawn, so after a failure it can be asked again."""
        snapshot, moved = viewer.snapshot, self.cursor != viewer.seq
        parts, sent = self._regions(viewer) if self.contents != snapshot.contents else ([], self.sent)
        parts += self._log(viewer, events)
        present = None if online is None else _names(snapshot, online)
        if present != self.present:
            draw = partial(render_to_string, "room/presence.html", {"names": present})
            parts.append(Region("presence", present, draw).element(MORPH))
        reload = self.cursor > snapshot.seq or self.page not in ("", page_of(viewer))
        self.cursor, self.sent, self.contents, self.present = snapshot.seq, sent, snapshot.contents, present
        return ["".join([*parts, self._cursor(reload)])] if parts or moved or reload else []

    def _regions(self, viewer: Viewer) -> tuple[list[str], Sent]:
        parts: list[str] = []
        sent: Sent = {}
        for region in regions_of(viewer):
            # A page that has missed nothing holds these regions already.
            if self.cursor == viewer.seq:
                region.note(sent)
            else:
                parts += region.updates(self.sent, sent)
        return parts, sent

    def _log(self, viewer: Viewer, events: list[Event]) -> list[str]:
        if not events:
            return []
        # Hiding a sheet changes old cards, and a page that is far behind needs only the last ones.
        hides = any(isinstance(entry, Changed) and entry.path == "hidden" for event in events for entry in event.logged)
        if events[-1].seq < viewer.seq or (hides and not viewer.gm):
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


def _names(snapshot: CampaignSnapshot, online: frozenset[str]) -> tuple[str, ...]:
    return tuple(seat.name for seat in snapshot.seats.values() if seat.key in online and not seat.left)
