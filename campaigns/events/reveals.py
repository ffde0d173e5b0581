"""What follows from the reveals that stand: marks on originals and copies, and who reads a roll's corrections."""

from collections.abc import Iterable, Sequence

from campaigns import event_kinds
from campaigns.audience import EVERYONE
from campaigns.models import Event

REVEAL_MARKS = ("revealed_by", "corrected_by", "secret", "to")


def corrections_of(event: Event, later: Iterable[Event]) -> list[Event]:
    """Its corrections, and theirs. `later` is in the log's order."""
    corrected = {event.seq}
    corrections = []
    for each in later:
        if each.kind == event_kinds.CORRECTION.name and corrected.intersection(each.about):
            corrected.add(each.seq)
            corrections.append(each)
    return corrections


def standing_reveals(events: Iterable[Event]) -> dict[int, Event]:
    """The first reveal of each event that has not been undone, by the original's seq."""
    reveals: dict[int, Event] = {}
    for event in events:
        if event.kind == event_kinds.REVEAL.name and not event.undone_by:
            for seq in event.about:
                reveals.setdefault(seq, event)
    return reveals


def mark_reveals(events: Sequence[Event]) -> list[Event]:
    """Set `REVEAL_MARKS` on whole chains and their reveals, without saving. Returns the events that changed."""
    before = {event.seq: _marks(event) for event in events}
    by_seq = {event.seq: event for event in sorted(events, key=lambda event: event.seq)}
    reveals = standing_reveals(by_seq.values())
    for event in by_seq.values():
        reveal = reveals.get(event.seq)
        event.revealed_by = reveal.seq if reveal else None
        if event.kind == event_kinds.CORRECTION.name:
            _address_correction(event, by_seq)
    for seq, reveal in reveals.items():
        if seq in by_seq:
            reveal.corrected_by = _public_seq(by_seq.get(by_seq[seq].corrected_by or 0))
    return [event for event in events if _marks(event) != before[event.seq]]


def _marks(event: Event) -> list[object]:
    return [getattr(event, column) for column in REVEAL_MARKS]


def _address_correction(correction: Event, by_seq: dict[int, Event]) -> None:
    """It is for whoever reads the corrected roll. One made before the reveal is public by a copy of its own."""
    corrected = by_seq.get(correction.about[0]) if correction.about else None
    if not corrected:
        return
    follows_reveal = corrected.revealed_by is not None and corrected.revealed_by < correction.seq
    correction.set_audience(EVERYONE if follows_reveal else corrected.audience)


def _public_seq(event: Event | None) -> int | None:
    """Where everyone can read this event, if anywhere."""
    if not event:
        return None
    return event.revealed_by if event.secret else event.seq
