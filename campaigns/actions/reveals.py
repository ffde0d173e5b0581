"""Making a secret event public. A reveal is a public copy: the original keeps its audience."""

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.post_edits import follow_revisions
from campaigns.actions.unit_of_work import UnitOfWork, gm_action
from campaigns.errors import Denied, post_withdrawn
from campaigns.event_kinds.payloads import Revealed
from campaigns.events.queries import event_for, events_of
from campaigns.events.reveals import REVEAL_MARKS, corrections_of, mark_reveals
from campaigns.models import Event
from rules.engine import Card
from rules.engine.entries import Answered, Checked, Entry, Fired


@gm_action
def reveal(work: UnitOfWork, seq: int) -> None:
    """A roll is revealed with its corrections. Sheets that are still hidden stay so in the copy."""
    event = event_for(work.viewer, seq).event
    if not event.secret or event.revealed_by:
        raise Denied("not_secret", "rules", _("Everyone can already see this."))
    if event.undone_by:
        raise Denied("already_undone", "rules", _("This has already been undone."))
    if event.is_wholly_withdrawn:
        raise post_withdrawn()
    chain = list(events_of(work.viewer).filter(chain=event.chain, seq__gt=seq, undone_by=None))
    copy = _log_copy(work, event)
    for correction in corrections_of(event, chain):
        if correction.secret and not correction.revealed_by:
            _log_copy(work, correction)
    follow_reveals(work, copy)
    follow_revisions(work, copy)


def _log_copy(work: UnitOfWork, event: Event) -> Event:
    entries = [_without_thread(entry) for entry in event.logged if not isinstance(entry, Answered)]
    # Earlier versions stay with those who could read them.
    if post := event.latest_post:
        entries[0] = post
    return work.log(
        event_kinds.REVEAL,
        Revealed(about=(event.seq,), copy=True, addressed=True),
        actor=event.actor,
        move=event.move,
        version=event.version,
        card=Card(entries=entries),
    )


def _without_thread(entry: Entry) -> Entry:
    """A copy of a roll cannot be corrected: only the original can."""
    return entry.model_copy(update={"resume": None}) if isinstance(entry, Checked | Fired) else entry


def follow_reveals(work: UnitOfWork, cause: Event) -> None:
    """Call this at the end of a reveal, a correction or an undo, with the event that it logged.

    It brings the secret events that `cause` concerns, their copies and their corrections into line with each other.
    """
    stored = events_of(work.viewer)
    concerned = stored.filter(seq__in=cause.payload.restyled_events())
    chains = {event.chain for event in concerned if event.secret or event.kind == event_kinds.CORRECTION.name}
    if not chains:
        return
    in_chains = list(stored.filter(chain__in=chains))
    copies = stored.filter(kind=event_kinds.REVEAL.name, seq__gt=in_chains[0].seq).exclude(chain__in=chains)
    changed = mark_reveals([*in_chains, *copies, *work.events])

    older = [event for event in changed if event.pk]
    Event.objects.bulk_update(older, REVEAL_MARKS)
    refreshes = (*cause.payload.refreshes, *(event.seq for event in older))
    cause.set_payload(cause.payload.model_copy(update={"refreshes": tuple(dict.fromkeys(refreshes))}))
