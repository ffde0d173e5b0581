"""What one open page or program has been sent, and what it lacks. Live delivery and catch-up both use this."""

import json
from dataclasses import dataclass

from django.core.serializers.json import DjangoJSONEncoder

from campaigns.event_kinds.payloads import STREAMS
from campaigns.events.log import NewEvents
from campaigns.events.streams import stream_of
from campaigns.rendering.cards import IN_LOG, IN_PANEL, card_region
from campaigns.rendering.event_json import event_json
from campaigns.rendering.pages import page_of, regions_of
from campaigns.rendering.preparation import PAGE_PREFIX, is_preparation, preparation_regions
from campaigns.rendering.regions import MORPH, Region, Regions, emptied_region, updates_of
from campaigns.rendering.story import GROUP_IDS, event_region, stream_at
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer


@dataclass(frozen=True)
class Presence(ViewModel):
    template = "room/presence.html"

    names: tuple[str, ...]


@dataclass
class JsonFeed:
    cursor: int

    def frames(self, viewer: Viewer, events: NewEvents, online: frozenset[str]) -> list[str]:
        bodies = [event_json(seen) for seen in events.visible_to(viewer)]
        frames = [json.dumps(body, cls=DjangoJSONEncoder, ensure_ascii=False) for body in bodies]
        self.cursor = events.last_seq or max(self.cursor, viewer.seq)
        return frames

    def heartbeat(self) -> str:
        return '{"heartbeat": true}'


@dataclass
class PageFeed:
    cursor: int
    page: str
    """The kind of page that is open. It must reload if a change of role has made it the wrong one."""
    last_viewer: Viewer | None = None
    """The reader at the moment when the page was last brought up to date."""
    held: Regions | None = None
    """What the page holds. It is worked out only when something changes, so that an idle socket costs little."""
    presence: Presence | None = None

    def frames(self, viewer: Viewer, events: NewEvents, online: frozenset[str] | None) -> list[str]:
        """The feed changes only once everything is drawn, so after a failure it can be asked again."""
        parts, held = self._region_updates(viewer)
        is_preparing = is_preparation(viewer, self.page)
        if not is_preparing:
            parts += _log_updates(viewer, self.last_viewer, events)
        presence = None if online is None else Presence(viewer.member_names(online))
        if presence and presence != self.presence:
            parts.append(Region("presence", presence).element(MORPH))
        has_moved = self.cursor != viewer.seq
        is_wrong_page = not is_preparing and self.page not in ("", page_of(viewer))
        must_reload = self.cursor > viewer.seq or is_wrong_page

        self.cursor = viewer.seq
        self.last_viewer = viewer
        self.held = held
        self.presence = presence
        if parts or has_moved or must_reload:
            return ["".join(parts) + self._cursor_element(must_reload)]
        return []

    def heartbeat(self) -> str:
        return self._cursor_element()

    def _region_updates(self, viewer: Viewer) -> tuple[list[str], Regions | None]:
        """The regions to send, and what the page will hold then."""
        if self.cursor == viewer.seq:
            return [], self.held
        if self.last_viewer and viewer.differs_only_in_log(self.last_viewer):
            return [], self.held
        held = self._held_now()
        regions = self._regions(viewer)
        return list(updates_of(regions, held)), regions

    def _regions(self, viewer: Viewer) -> Regions:
        if is_preparation(viewer, self.page):
            return preparation_regions(viewer, self.page.removeprefix(PAGE_PREFIX))
        return regions_of(viewer)

    def _held_now(self) -> Regions:
        if self.held is not None:
            return self.held
        if self.last_viewer:
            return self._regions(self.last_viewer)
        # The page was already behind when it connected, so nothing on it can be trusted.
        return []

    def _cursor_element(self, must_reload: bool = False) -> str:
        reload = " data-reload" if must_reload else ""
        return f'<div id="cursor" data-seq="{self.cursor}"{reload} hidden{MORPH}></div>'


def _log_updates(viewer: Viewer, earlier: Viewer | None, events: NewEvents) -> list[str]:
    if not events.last_seq:
        return []
    is_far_behind = events.last_seq < viewer.seq
    secrecy_changes = not viewer.gm and events.hide_or_reveal_a_sheet()
    if is_far_behind or secrecy_changes or events.change_a_portrait_for(viewer):
        updates: list[str] = [stream_at(viewer, stream).element(MORPH) for stream in STREAMS]
    else:
        updates = _new_events(viewer, events)
    return updates + _restyled_cards(viewer, earlier, events)


def _new_events(viewer: Viewer, events: NewEvents) -> list[str]:
    described = events.described_to(viewer)
    updates = []
    for stream, group_id in GROUP_IDS.items():
        regions = [event_region(viewer, story).element() for story in described if stream_of(story) == stream]
        if regions:
            updates.append(f'<div hx-swap-oob="beforeend:#{group_id}">{"".join(regions)}</div>')
    return updates


def _restyled_cards(viewer: Viewer, earlier: Viewer | None, events: NewEvents) -> list[str]:
    """The page ignores those that it does not hold."""
    updates: list[str] = []
    for story in events.restyled_for(viewer, earlier):
        updates.append(event_region(viewer, story).element(MORPH))
        updates.append(card_region(viewer, story, IN_PANEL).element(MORPH))
    for seq in events.concealed_from(viewer):
        updates += [emptied_region(f"{prefix}{seq}") for prefix in (IN_LOG, IN_PANEL)]
    return updates
