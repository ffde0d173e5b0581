"""Editing and withdrawing a post. Each is a new event, and the post's own entries stay as they were sent."""

from django.utils.translation import gettext as _

from campaigns import event_kinds
from campaigns.actions.talk import read_post, write_post
from campaigns.actions.unit_of_work import UnitOfWork, player_action
from campaigns.audience import EVERYONE
from campaigns.errors import Denied, forbidden, post_withdrawn
from campaigns.event_kinds import EventKind
from campaigns.event_kinds.payloads import Revised
from campaigns.events.queries import event_for, events_of
from campaigns.events.revisions import REVISION_MARKS, families_of, mark_revisions, original_seq
from campaigns.models import Event
from campaigns.visibility import Viewer


def post_to_change(viewer: Viewer, seq: int) -> Event:
    """Refuses unless the viewer may change it. A reveal's copy stands for its original.

    Words belong to the seat that wrote them, whoever now plays the character that spoke.
    """
    seen = event_for(viewer, seq)
    event = seen.event
    if not event.post or event.revises or 0 not in seen.places:
        raise Denied("not_a_post", "missing", _("№%(seq)d has no post to change.") % {"seq": seq})
    original = event if original_seq(event) == seq else events_of(viewer).filter(seq=original_seq(event)).first()
    if not original or not viewer.plays or not (viewer.gm or viewer.wrote(original)):
        raise forbidden()
    return original


def version_of(event: Event) -> int:
    """The seq of the event that holds its post's present text."""
    return event.edited_by or event.seq


@player_action
def edit_post(work: UnitOfWork, seq: int, text: str, version: int | None = None) -> None:
    """With `version`, it is refused if the text has changed since. Saving the present text again logs nothing."""
    event = post_to_change(work.viewer, seq)
    post = event.post_now
    if not post:
        raise post_withdrawn()
    if event.undone_by:
        raise Denied("already_undone", "rules", _("This has already been undone."))
    text = read_post(text)
    if text == post.words:
        return
    if version not in (None, version_of(event)):
        sentence = _("The post was changed while you were writing. Your text is not saved yet.")
        raise Denied("post_changed", "rules", sentence, version=version_of(event), text=post.words)
    if post.is_markdown:
        write_post(work, text, post.tone, earlier=post)
    else:
        # Mending a word in a plain message must not turn its asterisks into italics.
        work.ledger.say(text, post.tone)
    _log_revision(work, event_kinds.POST_EDIT, event)


@player_action
def withdraw_post(work: UnitOfWork, seq: int) -> None:
    """A move keeps its roll. Withdrawing a post again logs nothing."""
    event = post_to_change(work.viewer, seq)
    if not event.withdrawn_by:
        _log_revision(work, event_kinds.WITHDRAWAL, event)


def _log_revision(work: UnitOfWork, kind: EventKind[Revised], original: Event) -> None:
    copy = original.revealed_by
    payload = Revised(
        about=(original.seq, copy) if copy else (original.seq,),
        author=original.seat,
        addressed=original.payload.addressed or bool(copy),
    )
    audience = EVERYONE if copy else original.audience
    revision = work.log(kind, payload, actor=original.actor, audience=audience)
    # It tells no more of who spoke than the post does, even if that sheet has come into sight since.
    if original.actor in original.cast:
        revision.cast[original.actor] = original.cast[original.actor]
    follow_revisions(work, revision)


def follow_revisions(work: UnitOfWork, cause: Event) -> None:
    """Call this last in an edit, a withdrawal, a reveal or an undo, with the event that it logged.

    It brings the marks of the posts that `cause` concerns into line with the edits and withdrawals that stand.
    """
    stored = events_of(work.viewer)
    concerned = stored.filter(seq__in=cause.payload.restyled_events())
    seqs = {original_seq(event) for event in concerned if event.has_post or event.revises}
    changed: list[Event] = []
    for family in families_of(stored, seqs, new=work.events):
        changed += [event for event in mark_revisions(family) if event.pk]
    Event.objects.bulk_update(changed, REVISION_MARKS)

    told = cause.payload.restyled_events()
    untold = [event.seq for event in changed if event.declaration.has_card and event.seq not in told]
    if untold:
        cause.set_payload(cause.payload.model_copy(update={"refreshes": (*cause.payload.refreshes, *untold)}))
