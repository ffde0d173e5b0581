"""The one filter. Pages, sockets, the API, search and exports get sheets, events and decisions only from here."""

from campaigns.state.snapshot import ListedSeat
from campaigns.visibility.directory import Directory
from campaigns.visibility.events import UNKNOWN, EventAccess, VisibleEvent, filter_event, placeholder
from campaigns.visibility.fields import field_in
from campaigns.visibility.loading import sentence_of, viewer_for, viewer_in
from campaigns.visibility.sheets import ListedSheet, VisibleSheet
from campaigns.visibility.viewer import Viewer, awaited_seats

__all__ = [
    "UNKNOWN",
    "Directory",
    "EventAccess",
    "ListedSeat",
    "ListedSheet",
    "Viewer",
    "VisibleEvent",
    "VisibleSheet",
    "awaited_seats",
    "field_in",
    "filter_event",
    "placeholder",
    "sentence_of",
    "viewer_for",
    "viewer_in",
]
