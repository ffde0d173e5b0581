"""What a roll's permanent page shows: the roll, what became of it, and the rolls around it."""

from dataclasses import dataclass
from itertools import islice

from django.db.models import Q, QuerySet

from campaigns.errors import not_found
from campaigns.event_kinds import names_where
from campaigns.events.description import Description, describe
from campaigns.events.parts import DicePart
from campaigns.events.queries import events_of
from campaigns.models import Event
from campaigns.state.snapshot import load_snapshot
from campaigns.visibility import UNKNOWN, Viewer, VisibleEvent

NEIGHBOURS_SHOWN = 5
NEIGHBOURS_SEARCHED = 100


@dataclass(frozen=True)
class RollPage:
    roll: Description
    consequences: tuple[Description, ...]
    rolls_before: tuple[Description, ...]
    rolls_after: tuple[Description, ...]
    for_member: bool
    is_public: bool

    @property
    def is_typed(self) -> bool:
        return any(dice.typed for dice in self._dice)

    @property
    def reuses_dice(self) -> bool:
        """As a correction does, it reads an earlier roll's dice again."""
        return bool(self._dice) and all(dice.again for dice in self._dice)

    @property
    def _dice(self) -> list[DicePart]:
        return [part for part in self.roll.parts if isinstance(part, DicePart)]


def find_roll(address: str, user_id: int | None) -> tuple[Viewer, Event]:
    """The viewer has a seat only if the user is a member."""
    event = Event.objects.filter(proof=address, campaign__published=True).exclude(proof="").first()
    if not event:
        raise not_found()
    snapshot = load_snapshot(event.campaign_id)
    return Viewer(snapshot, snapshot.seat_of(user_id)), event


def roll_page_for(viewer: Viewer, event: Event) -> RollPage:
    is_public = viewer.snapshot.table.public_rolls
    if not viewer.seat and not is_public:
        raise not_found()
    # A member gets the spectator's view if there is one, to see what the readers of the link will.
    spectator = Viewer(viewer.snapshot)
    reader = spectator if spectator.see(event) else viewer
    seen = reader.see(event)
    if not seen or not seen.proof:
        raise not_found()
    rolls = _same_roller(reader, seen)
    return RollPage(
        roll=describe(seen),
        consequences=_consequences(reader, event),
        rolls_before=_nearest(reader, rolls.filter(seq__lt=event.seq).reverse()),
        rolls_after=_nearest(reader, rolls.filter(seq__gt=event.seq).exclude(chain=event.chain)),
        for_member=bool(viewer.seat),
        is_public=is_public,
    )


def _same_roller(reader: Viewer, seen: VisibleEvent) -> QuerySet[Event]:
    rolls = events_of(reader).exclude(proof="")
    if seen.actor == UNKNOWN:
        # Listing them would tell which rolls belong to the same hidden sheet.
        return rolls.none()
    if seen.actor:
        return rolls.filter(actor=seen.actor)
    return rolls.filter(seat=seen.event.seat)


def _nearest(reader: Viewer, events: QuerySet[Event]) -> tuple[Description, ...]:
    visible = (seen for seen in reader.see_all(events[:NEIGHBOURS_SEARCHED]) if seen.proof)
    return tuple(describe(seen) for seen in islice(visible, NEIGHBOURS_SHOWN))


def _consequences(reader: Viewer, event: Event) -> tuple[Description, ...]:
    """The rest of its chain, the events that amend any of those, and so on."""
    is_amendment = Q(kind__in=names_where(lambda kind: kind.amends))
    candidates = events_of(reader).filter(Q(chain=event.chain) | is_amendment, seq__gt=event.seq)
    related_seqs = {event.seq}
    related = []
    for later in candidates:
        if later.chain == event.chain or related_seqs.intersection(later.about):
            related_seqs.add(later.seq)
            related.append(later)
    return tuple(describe(seen) for seen in reader.see_all(related))
