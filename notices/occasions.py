"""Who is to be told of a write. It errs towards telling: what counts is the check at the time of sending."""

from collections.abc import Iterator
from typing import NamedTuple

from campaigns import event_kinds
from campaigns.events.calls import seats_called_by
from campaigns.events.turns import everyone_has_answered, seats_awaited_by, seats_reminded_by
from campaigns.models import Decision, Event
from campaigns.roles import Role
from campaigns.state.snapshot import CampaignSnapshot
from campaigns.visibility import awaited_seats
from notices.models import Notice


class Occasion(NamedTuple):
    seat: str
    kind: str
    cause: int
    seq: int = 0
    decision: str = ""


def occasions(before: CampaignSnapshot, after: CampaignSnapshot) -> Iterator[Occasion]:
    yield from _decisions(before, after)
    yield from _turns(before, after)
    yield from _answered_posts(before, after)
    for event in after.latest:
        for seat in seats_reminded_by(event):
            yield Occasion(seat, Notice.Kind.REMINDER, event.seq, event.about[0])
        for seat in _seats_whispered_to(event, after):
            yield Occasion(seat, Notice.Kind.WHISPER, event.seq, event.seq)
        for seat in _seats_newly_called(event):
            yield Occasion(seat, Notice.Kind.MENTION, event.seq, event.revises or event.seq)
        if event.stream == "story" and event.has_post:
            for seat in after.seats:
                yield Occasion(seat, Notice.Kind.POST, event.seq, event.seq)


def is_for_feed(event: Event) -> bool:
    return event.stream == "story" and not event.secret


def _gms(snapshot: CampaignSnapshot) -> list[str]:
    return [key for key, seat in snapshot.seats.items() if seat.role == Role.GM]


def _answerers(snapshot: CampaignSnapshot, decision: Decision | None) -> set[str]:
    return set(awaited_seats(snapshot, decision) or _gms(snapshot)) if decision else set()


def _decisions(before: CampaignSnapshot, after: CampaignSnapshot) -> Iterator[Occasion]:
    """A decision also comes to a seat by an undo, by being handed on, or with a sheet that is lent."""
    for key, decision in after.decisions.items():
        for seat in _answerers(after, decision) - _answerers(before, before.decisions.get(key)):
            yield Occasion(seat, Notice.Kind.DECISION, before.seq + 1, decision=key)


def _open_turns(snapshot: CampaignSnapshot) -> set[tuple[int, str]]:
    return {(post.seq, seat) for post in snapshot.awaiting for seat in seats_awaited_by(post)}


def _turns(before: CampaignSnapshot, after: CampaignSnapshot) -> Iterator[Occasion]:
    for seq, seat in sorted(_open_turns(after) - _open_turns(before)):
        yield Occasion(seat, Notice.Kind.AWAITED, before.seq + 1, seq)


def _answered_posts(before: CampaignSnapshot, after: CampaignSnapshot) -> Iterator[Occasion]:
    waited = {seq for seq, _seat in _open_turns(before)}
    still_waiting = {seq for seq, _seat in _open_turns(after)}
    if waited <= still_waiting:
        return
    for post in Event.objects.filter(campaign=after.id, seq__in=waited - still_waiting):
        if everyone_has_answered(post):
            for seat in _gms(after):
                yield Occasion(seat, Notice.Kind.ANSWERED, before.seq + 1, post.seq)


def _seats_whispered_to(event: Event, snapshot: CampaignSnapshot) -> list[str]:
    """The GMs can read every whisper, but are told only of those that are for nobody else."""
    if not event.secret or not event.stream:
        return []
    named = [seat for seat in event.audience.seats if seat != event.seat]
    is_a_players = event.seat in event.audience.seats
    was_addressed = event.has_post or event.kind == event_kinds.DICE.name
    return _gms(snapshot) if is_a_players and was_addressed and not named else named


def _seats_newly_called(event: Event) -> set[str]:
    """Mending a typo calls nobody a second time."""
    called = set(seats_called_by(event))
    if called and event.revises:
        events = Event.objects.filter(campaign=event.campaign_id, seq__lt=event.seq)
        for version in events.filter(seq=event.revises) | events.filter(revises=event.revises):
            called -= set(version.payload.called)
    return called
