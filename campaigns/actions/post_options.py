"""What a reader may do with a post, asked before any write."""

from dataclasses import dataclass

from campaigns.actions.post_edits import post_to_change, version_of
from campaigns.errors import post_withdrawn
from campaigns.events.queries import event_for
from campaigns.visibility import Viewer
from rules.words import Refusal


@dataclass(frozen=True)
class PostOptions:
    has_history: bool = False
    can_change: bool = False
    withdrawal: int | None = None
    """The event that a GM undoes to bring the post back."""


@dataclass(frozen=True)
class EditablePost:
    seq: int
    """For a reveal's copy, that of its original."""
    text: str
    version: int
    is_markdown: bool
    has_roll: bool


def post_options(viewer: Viewer, seq: int) -> PostOptions:
    seen = event_for(viewer, seq)
    if not seen.post or seen.event.revises:
        return PostOptions()
    has_history = bool(seen.event.edited_by or seen.event.withdrawn_by)
    try:
        original = post_to_change(viewer, seq)
    except Refusal:
        return PostOptions(has_history)
    if original.undone_by:
        return PostOptions(has_history)
    withdrawal = original.withdrawn_by if viewer.gm else None
    return PostOptions(has_history, can_change=not original.is_withdrawn, withdrawal=withdrawal)


def editable_post(viewer: Viewer, seq: int) -> EditablePost:
    event = post_to_change(viewer, seq)
    post = event.post_now
    if not post:
        raise post_withdrawn()
    return EditablePost(event.seq, str(post.words), version_of(event), post.is_markdown, event.has_roll)
