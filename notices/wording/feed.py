"""A campaign's feed: the story and its rolls as a spectator sees them, in order and in full."""

from bisect import bisect_left
from collections.abc import Callable

from campaigns.events.description import describe
from campaigns.events.queries import events_of
from campaigns.models import Event
from campaigns.state.snapshot import load_snapshot
from campaigns.visibility import Viewer
from notices.message import Message
from notices.models import Channel, Notice
from notices.transports import TRANSPORTS
from notices.wording.batch import Batch
from notices.wording.plain import body_of

EVENTS_AT_A_TIME = 50
ZERO_WIDTH_SPACE = "\u200b"


def feed_batch(channel: Channel, notices: list[Notice]) -> Batch:
    viewer = Viewer(load_snapshot(str(channel.campaign_id)))
    fits = TRANSPORTS[channel.transport].fits
    notices = notices[:EVENTS_AT_A_TIME]
    events = {event.seq: event for event in events_of(viewer).filter(seq__in=[notice.seq for notice in notices])}

    text = ""
    settled = []
    for notice in notices:
        unsent = _event_text(viewer, events[notice.seq])[notice.sent_length :]
        longer = "\n\n".join(filter(None, (text, unsent.strip())))
        if fits(longer):
            text = longer
            settled.append(notice)
        elif text:
            break
        else:
            piece = _first_piece(unsent, fits)
            notice.sent_length += len(piece)
            return Batch(Message(viewer.campaign_name, piece.strip()), settled, begun=notice)
    return Batch(Message(viewer.campaign_name, text) if text else None, settled)


def _event_text(viewer: Viewer, event: Event) -> str:
    seen = viewer.see(event)
    if not seen or event.undone_by or event.is_wholly_withdrawn:
        return ""
    described = describe(seen)
    body = body_of(described)
    if not body and not described.title:
        return ""
    text = f"№{event.seq} {described.heading or described.by}\n{body}"
    # In a group, `@name` would ring whoever has that name there.
    return text.replace("@", "@" + ZERO_WIDTH_SPACE)


def _first_piece(text: str, fits: Callable[[str], bool]) -> str:
    """The longest start that fits, ending with a paragraph or a word if one ends in its second half."""
    too_long = bisect_left(range(len(text) + 1), True, key=lambda length: not fits(text[:length]))
    piece = text[: too_long - 1]
    for gap in ("\n", " "):
        end = piece.rfind(gap)
        if end > len(piece) // 2:
            return piece[: end + 1]
    return piece
