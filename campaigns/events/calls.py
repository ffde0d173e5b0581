"""`@name` in a post calls a member's attention. The name is a member's or their character's."""

import re
from collections import defaultdict

from campaigns.audience import Audience
from campaigns.events.description import Description
from campaigns.events.queries import events_of
from campaigns.models import Event
from campaigns.roles import Role
from campaigns.visibility import Viewer
from rules.words import fold


def seats_called_by(event: Event) -> list[str]:
    """For an edit, everyone whom the new text calls."""
    return [] if event.is_withdrawn else list(event.payload.called)


def calls_reader(viewer: Viewer, story: Description) -> bool:
    """Whether the post's present text does. Only an edited post with an `@` costs a query."""
    post = story.post
    if not post or post.withdrawn or "@" not in post.text:
        return False
    if post.edited_by:
        return viewer.key in seats_called_by(events_of(viewer).get(seq=post.edited_by))
    return viewer.key in story.called


def seats_called_in(writer: Viewer, text: str, audience: Audience) -> tuple[str, ...]:
    """Only those in the audience, and never the writer."""
    if "@" not in text:
        return ()
    seats_by_name = _seats_by_name(writer)
    # The longest name wins, so "@Anna Maria" does not call Anna.
    names = "|".join(re.escape(name) for name in sorted(seats_by_name, key=len, reverse=True))
    called: set[str] = set()
    for name in re.findall(rf"(?<![^\W_])@({names})(?![^\W_])", fold(text)):
        called |= seats_by_name[name]
    called.discard(writer.key)
    return tuple(sorted(key for key in called if writer.seats[key].role == Role.GM or audience.includes(key)))


def _seats_by_name(writer: Viewer) -> dict[str, set[str]]:
    snapshot = writer.snapshot
    seats_by_name = defaultdict(set)
    for key, seat in snapshot.seats.items():
        if not seat.left:
            seats_by_name[fold(snapshot.seat_names[key])].add(key)
    for sheet in snapshot.world.values():
        # To be called by a hidden sheet's name would give the sheet away.
        if sheet.is_character and not sheet.is_secret and not sheet.removed:
            seats_by_name[fold(sheet.name)].update(snapshot.keepers(sheet))
    return {name: seats for name, seats in seats_by_name.items() if name}
