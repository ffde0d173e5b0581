"""What the room's panel offers for a post: its menu, its editor and its history."""

from dataclasses import dataclass
from datetime import datetime

from campaigns.actions.post_options import EditablePost, PostOptions, editable_post, post_options
from campaigns.events.log import read_event
from campaigns.events.parts import TextPart
from campaigns.events.pictures import for_members
from campaigns.events.prose import ProsePicture
from campaigns.events.revisions import Version, history_of
from campaigns.events.text_changes import TextChange, small_change
from campaigns.rendering.view_model import ViewModel
from campaigns.visibility import Viewer
from campaigns.visibility.pictures import visible_pictures
from rules.engine.entries import Said


@dataclass(frozen=True)
class PostMenu(ViewModel):
    template = "posts/menu.html"

    campaign_id: str
    seq: int
    options: PostOptions


@dataclass(frozen=True)
class PostEditor(ViewModel):
    template = "posts/editor.html"

    campaign_id: str
    post: EditablePost


@dataclass(frozen=True)
class VersionCard(ViewModel):
    template = "posts/version.html"

    by: str
    at: datetime
    post: TextPart
    change: TextChange | None


@dataclass(frozen=True)
class PostHistory(ViewModel):
    template = "posts/history.html"

    seq: int
    versions: tuple[VersionCard, ...]
    """Newest first."""
    is_withdrawn: bool


@dataclass(frozen=True)
class EditConflict(ViewModel):
    """Someone else saved the post while it was open in the editor."""

    template = "posts/conflict.html"

    version: int
    theirs: VersionCard


def post_menu(viewer: Viewer, seq: int) -> PostMenu:
    return PostMenu(viewer.campaign_id, seq, post_options(viewer, seq))


def post_editor(viewer: Viewer, seq: int) -> PostEditor:
    return PostEditor(viewer.campaign_id, editable_post(viewer, seq))


def post_history(viewer: Viewer, seq: int) -> PostHistory:
    versions = history_of(viewer, seq)
    pairs = zip([None, *versions], versions, strict=False)
    cards = [_version_card(viewer, version, earlier) for earlier, version in pairs]
    post = read_event(viewer, seq).post
    return PostHistory(seq, tuple(reversed(cards)), is_withdrawn=bool(post and post.withdrawn))


def edit_conflict(viewer: Viewer, seq: int, seen_version: int) -> EditConflict:
    versions = history_of(viewer, seq)
    seen = next((version for version in versions if version.seq == seen_version), None)
    return EditConflict(versions[-1].seq, _version_card(viewer, versions[-1], seen))


def _version_card(viewer: Viewer, version: Version, earlier: Version | None) -> VersionCard:
    post = version.post
    part = TextPart(version.text, post.tone, post.is_markdown, _pictures_in_sight(viewer, post))
    change = small_change(earlier.text, version.text) if earlier else None
    return VersionCard(version.by, version.at, part, change)


def _pictures_in_sight(viewer: Viewer, post: Said) -> tuple[ProsePicture, ...]:
    """One that an edit took out may be closed to the reader, and then gives way to its caption."""
    if not post.pictures:
        return ()
    in_sight = {row.key for row in visible_pictures(viewer, [picture.id for picture in post.pictures])}
    return for_members(viewer.campaign_id, (picture for picture in post.pictures if picture.id in in_sight))
