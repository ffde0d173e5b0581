"""What waits for a reader, for the front page and the recap: decisions, wanted posts, and posts that call them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from zoneinfo import ZoneInfo

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from campaigns.events.questions import title_of
from campaigns.events.turns import wanted_from
from campaigns.events.unread import Unread
from campaigns.models import Decision
from campaigns.visibility import Viewer, VisibleEvent


@dataclass(frozen=True)
class WaitingItem:
    kind: Literal["decision", "post", "call"]
    title: str
    url: str
    """Opens the room at this very item."""
    since: datetime
    seq: int = 0
    """Of the post, if it is about one."""
    sheet_name: str = ""
    due: datetime | None = None
    decision: str = ""
    """Its key, if it is one."""


def address_of(viewer: Viewer, seq: int) -> str:
    return f"{reverse('room', args=[viewer.campaign_id])}?at={seq}"


def due_in_words(due: datetime, time_zone: str = "") -> str:
    """For a text that no browser puts into its reader's time zone."""
    zone = time_zone or "UTC"
    moment = date_format(due.astimezone(ZoneInfo(zone)), "j E Y, H:i")
    return _("by %(moment)s (%(zone)s)") % {"moment": moment, "zone": zone}


def is_undecided(viewer: Viewer, seq: int) -> bool:
    """Whether a decision that this event opened is still open, for anyone."""
    return any(decision.opened_by == seq for decision in viewer.decisions())


def waiting_decisions(viewer: Viewer) -> list[WaitingItem]:
    return [_decision_item(viewer, decision) for decision in viewer.decisions() if viewer.is_awaited(decision)]


def _decision_item(viewer: Viewer, decision: Decision) -> WaitingItem:
    move = viewer.known_move(decision.move, decision.version)
    move_name = viewer.words(move.name) if move else ""
    question = title_of(viewer, decision)
    both_are_needed = move_name and question and move_name != question
    return WaitingItem(
        kind="decision",
        title=f"{move_name}: {question}" if both_are_needed else move_name or question,
        url=f"{reverse('room', args=[viewer.campaign_id])}?choice={decision.key}",
        since=decision.at,
        sheet_name=viewer.name_of(decision.subject) if decision.subject else "",
        decision=decision.key,
    )


def waiting_post(viewer: Viewer) -> list[WaitingItem]:
    """One at most, since one answer meets every open post. It links to the oldest, and has the nearest date."""
    wanted = wanted_from(viewer)
    if not wanted:
        return []
    is_reminded = any(each.reminded for each in wanted)
    title = _("The GM reminds you that your post is wanted") if is_reminded else _("The GM is waiting for your post")
    due = min((each.due for each in wanted if each.due), default=None)
    oldest = wanted[0]
    return [WaitingItem("post", title, address_of(viewer, oldest.seq), oldest.since, oldest.seq, due=due)]


def waiting_calls(unread: Unread) -> list[WaitingItem]:
    return [_call_item(unread.viewer, seen) for seen in unread.calls()]


def _call_item(viewer: Viewer, seen: VisibleEvent) -> WaitingItem:
    post = seen.event
    title = _("%(name)s mentions you") % {"name": seen.name_of(seen.actor or post.seat)}
    return WaitingItem("call", title, address_of(viewer, post.seq), post.at, post.seq)
