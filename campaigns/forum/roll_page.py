"""What a roll's permanent page shows: the roll, what became of it, and the rolls around it."""

from dataclasses import dataclass
from itertools import islice

from django.db.models import Q, QuerySet

from campaigns.errors import not_found
from campaigns.events.description import Description, describe
from campaigns.events.queries import events_of
from campaigns.forum.digest import AMENDING
from campaigns.models import Event
from campaigns.state.snapshot import load_snapshot
from campaigns.visibility import UNKNOWN, Viewer, VisibleEvent

NEIGHBOURS = 5
LOOKED_THROUGH = 100


@dataclass(frozen=True)
class Proof:
    viewer: Viewer
    """With a seat only for a member."""
    roll: Description
    later: list[Description]
    before: list[Description]
    after: list[Description]


def proof_of(address: str, user_id: int | None) -> Proof:
    """Everyone gets the spectator's view, so that a member who checks a link sees what its readers will."""
    event = Event.objects.filter(proof=address, campaign__published=True).exclude(proof="").first()
    if not event:
        raise not_found()
    snapshot = load_snapshot(event.campaign_id)
    viewer, public = Viewer(snapshot, snapshot.seat_of(user_id)), Viewer(snapshot)
    reader = public if public.see(event) else viewer
    if not (viewer.seat or snapshot.table.has("public_rolls")) or not (seen := reader.see(event)):
        raise not_found()
    rolls = _same_roller(reader, seen)
    before = _nearest(reader, rolls.filter(seq__lt=event.seq).reverse())
    after = _nearest(reader, rolls.filter(seq__gt=event.seq).exclude(chain=event.chain))
    return Proof(viewer, describe(seen), _what_followed(reader, event), before, after)


def _same_roller(reader: Viewer, seen: VisibleEvent) -> QuerySet[Event]:
    rolls = events_of(reader).exclude(proof="")
    if seen.actor == UNKNOWN:
        # Listing them would tell which unseen rolls belong together.
        return rolls.none()
    # A roll for nobody in particular is set beside all that its seat has rolled.
    return rolls.filter(actor=seen.actor) if seen.actor else rolls.filter(seat=seen.event.seat)


def _nearest(reader: Viewer, events: QuerySet[Event]) -> list[Description]:
    return [describe(seen) for seen in islice(reader.see_all(events[:LOOKED_THROUGH]), NEIGHBOURS)]


def _what_followed(reader: Viewer, event: Event) -> list[Description]:
    """The rest of its chain, and whatever amends it or amends those in turn."""
    concerned, found = {event.seq}, []
    for later in events_of(reader).filter(Q(chain=event.chain) | Q(kind__in=AMENDING), seq__gt=event.seq):
        if later.chain == event.chain or concerned.intersection(later.data.get("about", ())):
            concerned.add(later.seq)
            found.append(later)
    return [describe(seen) for seen in reader.see_all(found)]
