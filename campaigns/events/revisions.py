"""What follows from the edits and withdrawals of a post: the marks on it and on its copies, and its versions."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from django.db.models import QuerySet

from campaigns import event_kinds
from campaigns.audience import EVERYONE
from campaigns.errors import not_found
from campaigns.events.columns import pictures_column
from campaigns.events.queries import event_for, events_of
from campaigns.models import Event
from campaigns.state.mentions import Mention
from campaigns.visibility import Viewer
from rules.engine.entries import Said

REVISION_MARKS = ("edited_by", "edited_post", "pictures", "withdrawn_by", "secret", "to")


@dataclass
class Family:
    """All the events that hold a version of one post, or withdraw it. The lists are in the log's order."""

    original: Event | None = None
    """A player's archive may hold only the public copy of a whisper."""
    copies: list[Event] = field(default_factory=list)
    revisions: list[Event] = field(default_factory=list)

    @property
    def events(self) -> list[Event]:
        originals = [self.original] if self.original else []
        return [*originals, *self.copies, *self.revisions]

    def standing_edits(self, after: int) -> list[Event]:
        return [event for event in self.revisions if event.post and event.seq > after and not event.undone_by]

    @property
    def withdrawal(self) -> int | None:
        """The seq of the first withdrawal that has not been undone."""
        standing = (event for event in self.revisions if not event.undone_by)
        return next((event.seq for event in standing if event.kind == event_kinds.WITHDRAWAL.name), None)


@dataclass(frozen=True)
class Version:
    seq: int
    post: Said
    at: datetime
    by: str

    @property
    def text(self) -> str:
        return str(self.post.words)


def original_seq(event: Event) -> int:
    """Of the post that this event repeats, edits or withdraws, or else its own."""
    if event.declaration.repeats_entries and event.about:
        return event.about[0]
    return event.revises or event.seq


def families_of(stored: QuerySet[Event], seqs: Collection[int], new: Sequence[Event] = ()) -> Iterator[Family]:
    """For the posts first sent as `seqs`. `new` are events that have yet to be stored."""
    if not seqs:
        return
    reveals = stored.filter(kind=event_kinds.REVEAL.name, has_post=True, seq__gt=min(seqs))
    copies: dict[int, list[Event]] = {}
    for event in [*reveals, *new]:
        if event.declaration.repeats_entries:
            copies.setdefault(original_seq(event), []).append(event)
    for seq in seqs:
        revisions = [*stored.filter(revises=seq), *(event for event in new if event.revises == seq)]
        yield Family(stored.filter(seq=seq).first(), copies.get(seq, []), revisions)


def mark_revisions(family: Family) -> list[Event]:
    """Set `REVISION_MARKS`, without saving. Returns the events that changed."""
    before = {event.seq: _marks(event) for event in family.events}
    original = family.original
    withdrawn_by = family.withdrawal
    if original:
        _mark_text(original, family, withdrawn_by)
        if original.is_withdrawn and not withdrawn_by:
            withdrawn_by = original.undone_by
    for copy in family.copies:
        _mark_text(copy, family, withdrawn_by)
    for revision in family.revisions:
        revision.withdrawn_by = withdrawn_by if revision.post else None
        if original:
            _address(revision, original)
    return [event for event in family.events if _marks(event) != before[event.seq]]


def _marks(event: Event) -> list[object]:
    return [getattr(event, column) for column in REVISION_MARKS]


def _mark_text(event: Event, family: Family, withdrawn_by: int | None) -> None:
    if not event.post:
        return
    event.withdrawn_by = withdrawn_by
    event.edited_by = None
    event.edited_post = None
    event.pictures = pictures_column(event.post)
    if edits := family.standing_edits(after=event.seq):
        event.edited_by = edits[-1].seq
        event.edited_post = edits[-1].entries[0]
        event.pictures = pictures_column(edits[-1].post)


def _address(revision: Event, original: Event) -> None:
    """It is for whoever reads the post. One that follows a reveal is public for as long as that reveal stands."""
    follows_reveal = original.revealed_by is not None and original.revealed_by < revision.seq
    revision.set_audience(EVERYONE if follows_reveal else original.audience)


def history_of(viewer: Viewer, seq: int) -> list[Version]:
    """Oldest first, without undone edits. The history of a reveal's copy begins at the reveal."""
    seen = event_for(viewer, seq)
    event = seen.event
    if not seen.post or event.revises:
        raise not_found()
    revisions = events_of(viewer).filter(revises=original_seq(event))
    edits = Family(revisions=list(revisions)).standing_edits(after=event.seq)
    return [
        Version(each.seq, viewer.without_hidden_links(each.post), each.at, _writer_of(each))
        for each in [event, *edits]
        if each.post
    ]


def _writer_of(event: Event) -> str:
    return Mention(*event.cast[event.seat]).name if event.seat in event.cast else ""
