"""What is new to the caller, and whose answer a post waits for."""

from pydantic import Field
from rest_framework import serializers

from campaigns.actions import read_markers, turns
from campaigns.api.inputs import IdListField, RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.posts import MESSAGE
from campaigns.event_kinds.payloads import STREAMS
from campaigns.events.unread import Unread
from campaigns.rendering.event_json import Shape
from campaigns.visibility import Viewer


class UnreadCounts(Shape):
    story: int = Field(description="Others' posts that the caller may see, after the caller's marker.")
    talk: int


def unread_counts(viewer: Viewer) -> UnreadCounts:
    return UnreadCounts(**Unread(viewer).counts(most=None))


class Read(RequestSerializer):
    stream = serializers.ChoiceField(STREAMS)
    seq = serializers.IntegerField(min_value=0, help_text="The last event that has been read.")


@operation(UnreadCounts, Read)
def mark_read(call: Call) -> UnreadCounts:
    """Move the caller's read marker forward. It never moves back, and nothing is logged."""
    read_markers.mark_read(call.viewer, **call.data)
    return unread_counts(call.viewer)


class AwaitedMembers(RequestSerializer):
    members = IdListField(default=list, help_text="By default, all who have yet to answer.")


@operation(Outcome, AwaitedMembers)
def remind_awaited(call: Call, seq: int) -> Outcome:
    """Remind those whom a post still awaits, at most once an hour. GM only."""
    return serialize_outcome(turns.remind(call.write_request, call.campaign_id, seq, call.data["members"]))


@operation(Outcome, AwaitedMembers)
def excuse_awaited(call: Call, seq: int) -> Outcome:
    """Stop waiting for answers to a post. GM only."""
    return serialize_outcome(turns.excuse(call.write_request, call.campaign_id, seq, call.data["members"]))


urlpatterns = [
    route(CAMPAIGN + "read/", "api_read", post=mark_read),
    route(MESSAGE + "remind/", "api_remind", post=remind_awaited),
    route(MESSAGE + "excuse/", "api_excuse", post=excuse_awaited),
]
