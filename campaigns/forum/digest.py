"""A stretch of the log as the blocks of a post."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.errors import forbidden
from campaigns.events.batches import in_batches
from campaigns.events.description import Description, describe
from campaigns.events.parts import ChangePart, DescriptionPart, TextPart
from campaigns.events.queries import MAX_SEQ, events_of
from campaigns.events.waiting import due_in_words
from campaigns.forum.event_text import event_lines
from campaigns.forum.markup import Block, Line, bold, line
from campaigns.models import Decision, Event
from campaigns.visibility import Viewer, VisibleEvent
from rules.engine.entries import Changed
from rules.state import Sheet

MAX_EVENTS = 2000
MAX_LENGTH = 200_000
"""In characters of the events that its audience may see. A copy ends with the event that reaches it."""
SETTINGS = (Sheet.typed_dice.path, Sheet.public_rolls.path, Sheet.language.path)

Describer = Callable[[VisibleEvent], Description]


@dataclass(frozen=True)
class Digest:
    blocks: list[Block]
    last: int
    """The seq that it reaches."""
    more: bool
    """It stopped at its limit, short of what was asked for."""
    revised: tuple[int, ...]
    """The earlier posts that were edited or withdrawn in this stretch."""


@dataclass(frozen=True)
class Extras:
    """What a copy holds besides the story."""

    talk: bool = True
    bookkeeping: bool = True

    def admit(self, stream: str) -> bool:
        return {"story": True, "talk": self.talk, "": self.bookkeeping}[stream]


EVERYTHING = Extras()


class _MoveKey(NamedTuple):
    """Equal for a move and the answers to its questions."""

    chain: str
    move: str
    actor: str


def audience_of(viewer: Viewer, secrets: bool = False) -> Viewer:
    """A post is read by everyone, so it shows what a spectator sees unless a GM asks for more."""
    if secrets and not viewer.gm:
        raise forbidden()
    return viewer if secrets else Viewer(viewer.snapshot)


def describe_as_released(seen: VisibleEvent) -> Description:
    """Version 0.1.0 copied its narration and letters as they were typed, and the API's copies of those stay so."""
    description = describe(seen)
    converted = description.post if seen.post and seen.post.markdown else None
    parts = list(description.parts)
    for index, part in enumerate(description.parts):
        if isinstance(part, TextPart) and part is not converted:
            parts[index] = replace(part, markdown=False)
    return replace(description, parts=tuple(parts))


def digest(
    audience: Viewer,
    site: str,
    after: int,
    last: int = MAX_SEQ,
    extras: Extras = EVERYTHING,
    describer: Describer = describe,
) -> Digest:
    """`site` is the server's address, for links to the rolls' pages.

    The post ends with the open decisions: all of them, or only those that these events opened if `last` is given.
    """
    listed_decisions = range(MAX_SEQ) if last == MAX_SEQ else range(after + 1, last + 1)
    last = min(last, audience.seq)
    requested = events_of(audience).filter(seq__gt=min(after, MAX_SEQ), seq__lte=last)
    events, cut_at = _as_many_as_fit(audience, requested)
    more = 0 < cut_at < last
    if more:
        last = cut_at
    if not audience.snapshot.table.public_rolls:
        site = ""

    visible = _merge_edits(_copyable(audience, _wanted(audience, events, extras)))
    already_posted = _quoted_events(audience, visible, after, describer)
    blocks = []
    for seen, description in _worth_posting(visible, describer):
        quoted = [already_posted[seq] for seq in description.about if seq in already_posted]
        lines = event_lines(description, quoted, site)
        blocks.append(Block(tuple(lines), _whisper_readers(audience, seen)))
    if blocks and not more:
        blocks += _waiting_blocks(audience, listed_decisions)
    return Digest(blocks, last, more, _revised_earlier(audience, events, after, extras))


def _as_many_as_fit(audience: Viewer, requested: QuerySet[Event]) -> tuple[list[Event], int]:
    """The first events that the audience may see, and the seq at which the copy was full, or 0."""
    events = []
    length = 0
    for number, event in enumerate(in_batches(requested, "seq"), 1):
        if seen := audience.see(event):
            events.append(event)
            length += len(repr(seen.entries)) + (len(str(seen.post.words)) if seen.post and event.edited_by else 0)
        if number == MAX_EVENTS or length >= MAX_LENGTH:
            return events, event.seq
    return events, 0


def _wanted(audience: Viewer, events: list[Event], extras: Extras) -> list[Event]:
    """An undo is bookkeeping, but the forum must learn that something which it was told did not happen."""
    return [event for event in events if extras.admit(event.stream) or _amends_wanted(audience, event, extras)]


def _amends_wanted(audience: Viewer, event: Event, extras: Extras) -> bool:
    if not event.declaration.amends:
        return False
    amended = events_of(audience).filter(seq__in=event.about, seq__lt=event.seq)
    return bool(_wanted(audience, list(amended), extras))


def _revised_earlier(audience: Viewer, events: list[Event], after: int, extras: Extras) -> tuple[int, ...]:
    revisions = audience.see_all(event for event in events if event.revises and not event.undone_by)
    seqs = {seq for seen in revisions for seq in seen.event.about if seq <= after}
    posts = audience.see_all(events_of(audience).filter(seq__in=seqs))
    return tuple(seen.event.seq for seen in posts if extras.admit(seen.event.stream))


def _copyable(audience: Viewer, events: Iterable[Event]) -> Iterator[VisibleEvent]:
    return audience.see_all(event for event in events if event.declaration.has_card and not event.is_wholly_withdrawn)


def _quoted_events(
    audience: Viewer, visible: list[VisibleEvent], after: int, describer: Describer
) -> dict[int, Description]:
    """The events of earlier posts that this one amends. A forum's reader does not remember them by number."""
    seqs = []
    for seen in visible:
        if seen.event.declaration.amends:
            seqs += [seq for seq in seen.event.about if seq <= after]
    earlier = events_of(audience).filter(seq__in=seqs)
    return {seen.event.seq: describer(seen) for seen in _copyable(audience, earlier)}


def _worth_posting(visible: list[VisibleEvent], describer: Describer) -> Iterator[tuple[VisibleEvent, Description]]:
    """Leaves out an edit with nothing to tell, and a move that only waited for the dice that follow."""
    last_answers = {_move_key(seen): seen.event.seq for seen in visible if seen.event.declaration.closes_decision}
    targets: dict[_MoveKey, str] = {}
    for seen in visible:
        description = describer(seen)
        move = _move_key(seen)
        # An answer does not name the move's target, and the move itself may be left out.
        targets[move] = description.target or targets.get(move, "")
        parts = _copied_parts(description)
        forum_copy = description.declaration.forum_copy
        is_answered_later = forum_copy == "prelude" and description.seq < last_answers.get(move, 0)
        if not parts and (is_answered_later or forum_copy == "merged"):
            continue
        yield seen, replace(description, target=targets[move], parts=parts)


def _copied_parts(description: Description) -> tuple[DescriptionPart, ...]:
    """Without a withdrawn post, changes of settings, and what the heading already tells, such as a scene's name."""
    kind = description.declaration
    left_out = (*kind.implied_paths, *kind.uncopied_paths, *SETTINGS)
    is_withdrawn = description.post and description.post.withdrawn
    parts = description.parts_after_post if is_withdrawn else description.parts
    return tuple(part for part in parts if not (isinstance(part, ChangePart) and part.path in left_out))


def _move_key(seen: VisibleEvent) -> _MoveKey:
    return _MoveKey(seen.event.chain, seen.event.move, seen.actor)


def _merge_edits(visible: Iterable[VisibleEvent]) -> list[VisibleEvent]:
    """Each tap on a sheet is an event. A run of them becomes one event, under the first one's number."""
    merged: list[VisibleEvent] = []
    for seen in visible:
        if merged and _continues(merged[-1], seen):
            first = merged[-1]
            merged[-1] = replace(
                first,
                entries=first.entries + seen.entries,
                places=first.places + seen.places,
                cast=first.cast | seen.cast,
            )
        else:
            merged.append(seen)
    return merged


def _continues(previous: VisibleEvent, seen: VisibleEvent) -> bool:
    same_person = previous.event.seat == seen.event.seat
    same_sheet = previous.actor == seen.actor
    return same_person and same_sheet and _may_merge(previous) and _may_merge(seen)


def _may_merge(seen: VisibleEvent) -> bool:
    if seen.event.declaration.forum_copy != "merged" or seen.event.undone_by:
        return False
    # Readers need each new name, to follow who is who.
    return not any(isinstance(entry, Changed) and entry.path == Sheet.name.path for entry in seen.entries)


def _whisper_readers(audience: Viewer, seen: VisibleEvent) -> tuple[str, ...] | None:
    """The names of the characters whose players may read a secret event. None for a public one."""
    if not seen.event.secret:
        return None
    characters = [sheet for sheet in audience.sheets("character") if sheet.in_play and not sheet.hidden]
    return tuple(sheet.name for sheet in characters if sheet.owner in seen.event.to)


def _waiting_blocks(audience: Viewer, opened_in: range) -> list[Block]:
    """One block for the open decisions and the wanted posts that these seqs opened, or none."""
    decisions = [decision for decision in audience.decisions() if decision.opened_by in opened_in]
    lines = [_waiting_line(audience, decision) for decision in decisions]
    posts = [post for post in audience.snapshot.awaiting if post.seq in opened_in]
    for seen in audience.see_all(post for post in posts if not post.secret):
        lines += _wanted_lines(describe(seen))
    if not lines:
        return []
    heading = line(bold(_("Waiting for")))
    return [Block((heading, *dict.fromkeys(lines)))]


def _wanted_lines(post: Description) -> list[Line]:
    wanted = _("a post in answer to №%(seq)d") % {"seq": post.seq}
    if post.due:
        wanted += f", {due_in_words(post.due)}"
    return [line(player.name, ": ", wanted) for player in post.awaited_players if player.state == "awaited"]


def _waiting_line(audience: Viewer, decision: Decision) -> Line:
    """The decision's title is not used: it may hold what only the one who answers is to know."""
    answerer = decision.seat or decision.owner
    details = []
    if decision.actor and decision.actor != answerer:
        details.append(audience.name_of(decision.actor))
    move = audience.known_move(decision.move, decision.version)
    if move:
        details.append(audience.words(move.name))
    wanted = {"dice": _("dice to roll"), "harm": _("harm to mark"), "hold": _("open for help")}
    return line(
        audience.name_of(answerer) if answerer else _("GM"),
        ": ",
        wanted.get(decision.kind, _("a choice to make")),
        f" ({' · '.join(details)})" if details else "",
    )
