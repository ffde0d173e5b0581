"""Editing and withdrawing a post, and its history."""

from datetime import datetime

from pydantic import Field
from rest_framework import serializers

from campaigns.actions import post_edits
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.responses import Listing
from campaigns.events.revisions import history_of
from campaigns.rendering.event_json import Shape

MESSAGE = CAMPAIGN + "messages/<int:seq>/"


class MessageEdit(RequestSerializer):
    text = serializers.CharField()
    version = serializers.IntegerField(
        required=False,
        help_text="The post's `edited_by`, or else its `seq`, as you read it. A stale one is refused.",
    )


@operation(Outcome, MessageEdit)
def edit_message(call: Call, seq: int) -> Outcome:
    """Change the text of a message or a move. By its author or a GM.

    The 409 `post_changed` has the present `text` and `version`.
    """
    return serialize_outcome(post_edits.edit_post(call.write_request, call.campaign_id, seq, **call.data))


@operation(Outcome)
def withdraw_message(call: Call, seq: int) -> Outcome:
    """Withdraw the text of a message or a move. By its author or a GM, who alone can still read its history."""
    return serialize_outcome(post_edits.withdraw_post(call.write_request, call.campaign_id, seq))


class MessageVersion(Shape):
    text: str
    at: datetime
    by: str = Field(description="The name of the member who wrote this version.")


class MessageHistory(Listing):
    results: list[MessageVersion]


@operation(MessageHistory)
def get_message_history(call: Call, seq: int) -> MessageHistory:
    """Each version of a post, oldest first."""
    versions = [MessageVersion.model_validate(each, from_attributes=True) for each in history_of(call.viewer, seq)]
    return MessageHistory(results=versions, next=None)


urlpatterns = [
    route(MESSAGE, "api_message", patch=edit_message, delete=withdraw_message),
    route(MESSAGE + "history/", "api_message_history", get=get_message_history),
]
