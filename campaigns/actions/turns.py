"""Awaiting players' posts, and reminding or excusing them."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.audience import Audience
from campaigns.errors import Denied, not_found
from campaigns.event_kinds.turns import AboutTurn, Turn
from campaigns.events.columns import fill_lookup_columns
from campaigns.events.queries import event_for, events_of
from campaigns.models import Event
from campaigns.roles import Role

BETWEEN_REMINDERS = timedelta(hours=1)
LONGEST_WAIT = timedelta(days=366)


def bad_due() -> Denied:
    return Denied("bad_due", "malformed", _("The date for answers must be in the future, and within a year."))


def await_answers(work: UnitOfWork, post: Event, seats: Sequence[str], due: datetime | None) -> None:
    """Make a post that has just been logged await these seats."""
    if not seats and not due:
        return
    work.viewer.require_gm()
    if not seats:
        raise Denied("nobody_awaited", "malformed", _("Choose whose answer you are waiting for, or clear the date."))
    if post.stream != "story":
        raise Denied("awaits_in_talk", "malformed", _("Only a story post can await an answer."))
    if due and not timezone.now() < due < timezone.now() + LONGEST_WAIT:
        raise bad_due()
    awaited = tuple(dict.fromkeys(seats))
    for key in awaited:
        _check_can_answer(work, post, key)
    update = {"awaited_seats": awaited, "due": due.astimezone(UTC) if due else None}
    post.set_payload(post.payload.model_copy(update=update))
    fill_lookup_columns(post)
    work.add_to_cast(post, [*awaited, *_characters_of(work, awaited)])


def _check_can_answer(work: UnitOfWork, post: Event, key: str) -> None:
    seat = work.seats.get(key)
    if not seat:
        raise not_found()
    name = {"name": work.viewer.name_of(key)}
    if not seat.plays or key == work.viewer.key:
        raise Denied("cannot_await", "rules", _("%(name)s cannot be awaited: choose among the players.") % name)
    if seat.role != Role.GM and not post.audience.includes(key):
        sentence = _("%(name)s would not see this whisper, and so cannot be awaited. Nothing was sent.")
        raise Denied("cannot_await", "rules", sentence % name)


def _characters_of(work: UnitOfWork, seats: Sequence[str]) -> list[str]:
    """The post's card calls a player by their character's name."""
    characters = work.viewer.sheets("character")
    return [sheet.key for sheet in characters if sheet.owner in seats and sheet.in_play and not sheet.hidden]


@gm_action
def remind(work: UnitOfWork, seq: int, seats: Sequence[str] = ()) -> None:
    """Each gets a whisper of their own, unless they have had one about this post within the hour."""
    post = event_for(work.viewer, seq).event
    recent = events_of(work.viewer).filter(at__gt=timezone.now() - BETWEEN_REMINDERS)
    turns = _open_turns(post, seats)
    to_remind = [turn for turn in turns if not turn.reminded_by or not recent.filter(seq=turn.reminded_by).exists()]
    if not to_remind:
        raise Denied("just_reminded", "rules", _("A reminder was already sent less than an hour ago."))
    for turn in to_remind:
        work.log(event_kinds.REMINDED, _about(work, post, turn), audience=Audience.whisper([turn.seat]))


@gm_action
def excuse(work: UnitOfWork, seq: int, seats: Sequence[str] = ()) -> None:
    post = event_for(work.viewer, seq).event
    for turn in _open_turns(post, seats):
        work.log(event_kinds.EXCUSED, _about(work, post, turn), audience=post.audience)


def _open_turns(post: Event, seats: Sequence[str]) -> list[Turn]:
    """Of these seats, or with none given, of all."""
    turns = [turn for turn in post.standing_turns if turn.state == "awaited" and (not seats or turn.seat in seats)]
    if not turns:
        raise Denied("not_awaited", "rules", _("This post no longer waits for that answer."))
    return turns


def _about(work: UnitOfWork, post: Event, turn: Turn) -> AboutTurn:
    return AboutTurn(about=(post.seq,), seat=turn.seat, name=work.viewer.name_of(turn.seat))
