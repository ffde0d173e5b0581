"""The view-model of the page that copies the log and the sheets to a forum."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from campaigns.forum import sheets
from campaigns.forum.digest import Extras, digest
from campaigns.forum.marker import Marker
from campaigns.forum.markup import PROFILES, Block
from campaigns.forum.parts import ForumPost, parts_of
from campaigns.visibility import Viewer
from rules.state import FIGHTERS


@dataclass(frozen=True)
class Copy:
    """What is to be copied, before it is written in a forum's markup."""

    subject: Literal["new", "range", "sheet", "squad"]
    blocks: Sequence[Block]
    first: int = 0
    last: int = 0
    """The seqs that a copy of the log covers."""
    more: bool = False
    """The log goes on past the limit of one copy."""
    is_repeat: bool = False
    """Nothing is new, so this is the last copy again."""
    extras: Extras | None = None
    """None where there is no such choice."""
    revised: tuple[int, ...] = ()
    """The posts that were edited or withdrawn after they had been copied."""
    is_backwards: bool = False
    """The range was typed with its ends the wrong way round."""


@dataclass(frozen=True)
class CopyPage:
    copy: Copy
    parts: tuple[ForumPost, ...]
    marker: Marker
    markups: tuple[tuple[str, str], ...]
    """Ids and names."""
    sheets: tuple[tuple[str, str], ...]
    """Keys and names."""
    latest_seq: int
    has_secrets: bool


def copy_page(viewer: Viewer, audience: Viewer, marker: Marker, copy: Copy) -> CopyPage:
    sheet_names: dict[str, str] = {}
    for kind in FIGHTERS:
        sheet_names |= viewer.names(kind)
    return CopyPage(
        copy=copy,
        parts=tuple(parts_of(copy.blocks, PROFILES[marker.markup])),
        marker=marker,
        markups=tuple((markup, str(profile.name)) for markup, profile in PROFILES.items()),
        sheets=tuple(sheet_names.items()),
        latest_seq=viewer.seq,
        has_secrets=audience.gm,
    )


def copy_new(audience: Viewer, site: str, marker: Marker, extras: Extras) -> Copy:
    """With nothing new, the last copy again: the clipboard may have lost it, or the markup was wrong."""
    after = marker.posted
    found = digest(audience, site, after, extras=extras)
    revised = found.revised
    is_repeat = not found.blocks and not found.more
    if is_repeat:
        after = marker.posted_before
        found = digest(audience, site, after, extras=extras)
    return Copy(
        "new",
        found.blocks,
        first=after + 1,
        last=found.last,
        more=found.more,
        is_repeat=is_repeat,
        extras=extras,
        revised=revised,
    )


def copy_range(audience: Viewer, site: str, first: int, last: int, extras: Extras) -> Copy:
    """One event that is asked for by its number is copied whatever it is."""
    if first == last:
        return Copy("range", digest(audience, site, first - 1, last).blocks, first=first, last=min(last, audience.seq))
    found = digest(audience, site, first - 1, last, extras)
    return Copy("range", found.blocks, first=first, last=found.last, more=found.more, extras=extras)


def copy_sheet(viewer: Viewer, audience: Viewer, key: str, short: bool) -> Copy:
    sheet = viewer.sheet(key)
    if not audience.knows(sheet.key):
        # A GM came from a hidden sheet's page. The copy is empty, and the page offers to include secrets.
        return Copy("sheet", ())
    if short:
        return Copy("sheet", sheets.status(audience, key))
    return Copy("sheet", sheets.full_sheet(audience, key))


def copy_squad(audience: Viewer) -> Copy:
    return Copy("squad", sheets.squad(audience))
