"""Whose turn it is. The log alone decides that: `Event.turns` and `awaited_until` only keep the result."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from itertools import chain

from django.db.models import Q

from campaigns import event_kinds
from campaigns.event_kinds.payloads import Posted
from campaigns.event_kinds.turns import AboutTurn, Turn
from campaigns.models import STILL_AWAITED, Event, Seat
from campaigns.state.mentions import Mention
from campaigns.state.snapshot import CampaignSnapshot
from campaigns.visibility import Viewer
from rules.engine.entries import Began

ROWS_AT_A_TIME = 20
TURN_KINDS = (event_kinds.REMINDED.name, event_kinds.EXCUSED.name)


# Questions


def seats_awaited_by(post: Event) -> list[str]:
    """Those who have yet to answer it. Empty for any event that awaits nobody."""
    return [turn.seat for turn in post.standing_turns if turn.state == "awaited"]


def seats_reminded_by(event: Event) -> list[str]:
    """The post is `event.about[0]`."""
    if event.kind != event_kinds.REMINDED.name or event.undone_by:
        return []
    assert isinstance(event.payload, AboutTurn)
    return [event.payload.seat]


def everyone_has_answered(post: Event) -> bool:
    """Someone has, and the rest are excused. `event.payload.changes_turns` lists the posts to ask about."""
    states = {turn.state for turn in post.standing_turns}
    return "answered" in states and "awaited" not in states


@dataclass(frozen=True)
class WantedPost:
    """A post that is wanted from a seat."""

    seat: str
    seq: int
    """Of the GM's post."""
    since: datetime
    due: datetime | None
    reminded: bool


def wanted_posts(viewer: Viewer) -> list[WantedPost]:
    """The oldest first, with no query. A GM gets everyone's, and a player only their own."""
    wanted = []
    for post in viewer.snapshot.awaiting:
        for turn in post.standing_turns:
            if turn.state == "awaited" and (viewer.gm or turn.seat == viewer.key):
                wanted.append(WantedPost(turn.seat, post.seq, post.at, post.due, bool(turn.reminded_by)))
    return wanted


def wanted_from(viewer: Viewer) -> list[WantedPost]:
    return [wanted for wanted in wanted_posts(viewer) if wanted.seat == viewer.key]


# Following the log


def follow_turns(before: CampaignSnapshot, seats: Mapping[str, Seat], new: list[Event]) -> tuple[Event, ...]:
    """Call this before a request's events are stored. Returns the posts whose turns may still change."""
    amended = [seq for event in new for seq in event.payload.restyled_events()]
    if amended:
        posts = list(Event.objects.filter(campaign=before.id, awaited_until__gte=min(amended)).order_by())
        posts.sort(key=lambda post: post.seq)
    else:
        # Snapshots share their rows.
        posts = [copy(post) for post in before.awaiting]

    changed = []
    for post in posts:
        was = (post.turns, post.awaited_until == STILL_AWAITED)
        if amended:
            _start_over(post, seats, new, new[-1].seq)
        else:
            _advance(post, seats, new, new[-1].seq)
        if (post.turns, post.awaited_until == STILL_AWAITED) != was:
            _store(post)
            changed.append(post.seq)
    if changed:
        _mark_cause(new, tuple(changed))
    return tuple(post for post in posts + new if post.awaited_until == STILL_AWAITED)


def work_out_turns(campaign_id: str, last_seq: int) -> None:
    """For a campaign whose log has been stored without them, as by an import."""
    seats = {seat.key: seat for seat in Seat.objects.filter(campaign=campaign_id)}
    for post in Event.objects.filter(campaign=campaign_id, awaited_until=STILL_AWAITED).order_by():
        _start_over(post, seats, [], last_seq)
        _store(post)


def _start_over(post: Event, seats: Mapping[str, Seat], new: list[Event], last_seq: int) -> None:
    keys = [Turn(*stored).seat for stored in post.turns]
    post.turns = [list(Turn(key)) for key in keys]
    may_count = Q(seat__in=keys, stream="story") | Q(kind__in=TURN_KINDS)
    later = Event.objects.filter(may_count, campaign=post.campaign_id, seq__gt=post.seq, undone_by=None)
    _advance(post, seats, chain(later.iterator(ROWS_AT_A_TIME), new), last_seq)


def _advance(post: Event, seats: Mapping[str, Seat], later: Iterable[Event], last_seq: int) -> None:
    """Whoever no longer plays is dropped from the post."""
    turns = [Turn(*stored) for stored in post.turns]
    turns = [turn for turn in turns if turn.seat in seats and seats[turn.seat].plays]
    for event in later:
        turns = [_after(turn, post, event) for turn in turns]
        if all(turn.is_final for turn in turns):
            break
    post.turns = [list(turn) for turn in turns]
    is_over = all(turn.is_final for turn in post.standing_turns)
    post.awaited_until = last_seq if is_over else STILL_AWAITED


def _after(turn: Turn, post: Event, event: Event) -> Turn:
    if turn.is_final:
        return turn
    if event.seat == turn.seat and _is_an_answer(event):
        openly = event.seq if _reaches_readers_of(post, event) else None
        return turn._replace(answered_by=turn.answered_by or event.seq, answered_openly_by=openly)
    if not isinstance(event.payload, AboutTurn) or event.payload.seat != turn.seat or post.seq not in event.about:
        return turn
    if event.kind == event_kinds.EXCUSED.name:
        return turn._replace(excused_by=event.seq)
    return turn._replace(reminded_by=event.seq)


def _is_an_answer(event: Event) -> bool:
    """A story post, or a move that a player begins. Free dice and choices within an earlier move are neither."""
    if event.stream != "story" or event.declaration.repeats_entries:
        return False
    if isinstance(event.payload, Posted):
        return not event.is_withdrawn
    begins_a_move = any(isinstance(entry, Began) and entry.move for entry in event.logged)
    return begins_a_move and event.seq == event.request


def _reaches_readers_of(post: Event, answer: Event) -> bool:
    actor = answer.cast.get(answer.actor)
    if actor and Mention(*actor).exposure == "hidden":
        return False
    if not post.secret:
        return not answer.secret
    return all(answer.audience.includes(seat) for seat in post.audience.seats)


def _store(post: Event) -> None:
    Event.objects.filter(campaign=post.campaign_id, seq=post.seq).update(
        turns=post.turns, awaited_until=post.awaited_until
    )


def _mark_cause(new: list[Event], posts: tuple[int, ...]) -> None:
    """A request's first event is what a person did. Open pages draw these posts again when they are shown it."""
    cause = new[0]
    cause.set_payload(cause.payload.model_copy(update={"changes_turns": posts}))
