"""What a person's notices still have to tell them about one campaign."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.actions.follow_ups import ASKED
from campaigns.events.calls import seats_called_by
from campaigns.events.description import describe
from campaigns.events.queries import events_of
from campaigns.events.turns import everyone_has_answered, seats_awaited_by
from campaigns.events.unread import Unread
from campaigns.events.waiting import WaitingItem, address_of, due_in_words, waiting_decisions
from campaigns.models import Event
from campaigns.visibility import Viewer, VisibleEvent
from notices.models import Notice
from notices.wording.plain import body_of

Kind = Notice.Kind


@dataclass(frozen=True)
class Item:
    kind: str
    campaign: str
    character: str
    headline: str
    text: str
    """The game's own words."""
    path: str

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, (self.campaign, self.character)))


def urgency(notice: Notice | Item) -> int:
    return Kind.values.index(notice.kind)


class Reader:
    def __init__(self, viewer: Viewer, notices: list[Notice], time_zone: str) -> None:
        self.viewer = viewer
        self.notices = notices
        self.time_zone = time_zone
        self.unread = Unread(viewer)

    def items(self) -> Iterator[Item]:
        """A post that awaits its reader, whispers and calls them by name is told of once."""
        told = set()
        for notice in sorted(self.notices, key=urgency):
            item = self._decision(notice) if notice.kind == Kind.DECISION else self._post(notice)
            if item and item.path not in told:
                told.add(item.path)
                yield item

    @cached_property
    def _events(self) -> dict[int, Event]:
        seqs = {seq for notice in self.notices for seq in (notice.seq, notice.cause)}
        return {event.seq: event for event in events_of(self.viewer).filter(seq__in=seqs)}

    @cached_property
    def _waiting(self) -> dict[str, WaitingItem]:
        keys = [decision.key for decision in self.viewer.decisions() if self.viewer.is_awaited(decision)]
        return dict(zip(keys, waiting_decisions(self.viewer), strict=True))

    @cached_property
    def _characters(self) -> str:
        if self.viewer.gm:
            return ""
        sheets = [self.viewer.sheet(key) for key in self.viewer.own_characters()]
        return ", ".join(sheet.name for sheet in sheets if sheet.in_play)

    def _decision(self, notice: Notice) -> Item | None:
        waiting = self._waiting.get(notice.decision)
        if not waiting or self.unread.marker("story") >= notice.cause:
            return None
        decision = self.viewer.snapshot.decisions[notice.decision]
        move = self.viewer.known_move(decision.move, decision.version)
        is_a_roll = decision.kind in ("dice", "shot") or (decision.form == ASKED and move and move.roll)
        headline = _("A roll waits for you") if is_a_roll else _("A choice waits for you")
        character = waiting.sheet_name or self._characters
        return Item(notice.kind, self.viewer.campaign_name, character, headline, waiting.title, waiting.url)

    def _post(self, notice: Notice) -> Item | None:
        event = self._events.get(notice.seq)
        if not event or event.undone_by or event.is_withdrawn:
            return None
        if self.unread.marker(event.stream or "story") >= notice.cause:
            return None
        seen = self.viewer.see(event)
        if not seen or not self._still_holds(notice, seen):
            return None
        described = describe(seen)
        headline = _headline(notice.kind) % {"name": described.actor or described.by}
        if described.due and notice.kind in (Kind.REMINDER, Kind.AWAITED):
            headline += f" {due_in_words(described.due, self.time_zone)}"
        path = address_of(self.viewer, event.seq)
        return Item(notice.kind, self.viewer.campaign_name, self._characters, headline, body_of(described), path)

    def _still_holds(self, notice: Notice, seen: VisibleEvent) -> bool:
        event = seen.event
        match notice.kind:
            case Kind.REMINDER if self._events[notice.cause].undone_by:
                return False
            case Kind.REMINDER | Kind.AWAITED:
                return self.viewer.key in seats_awaited_by(event)
            case Kind.ANSWERED:
                return self.viewer.gm and everyone_has_answered(event)
        if self.viewer.key in (turn.seat for turn in event.standing_turns if turn.state == "answered"):
            return False
        if notice.kind == Kind.MENTION:
            version = events_of(self.viewer).get(seq=event.edited_by) if event.edited_by else event
            return seen.post is not None and self.viewer.key in seats_called_by(version)
        return notice.kind == Kind.WHISPER or seen.post is not None


def _headline(kind: str) -> str:
    headlines: dict[str, str] = {
        Kind.REMINDER: _("The GM reminds you that your post is wanted"),
        Kind.AWAITED: _("The GM is waiting for your post"),
        Kind.ANSWERED: _("Everyone has answered"),
        Kind.WHISPER: _("%(name)s whispers to you"),
        Kind.MENTION: _("%(name)s mentions you"),
        Kind.POST: _("A new post: %(name)s"),
    }
    return headlines[kind]
