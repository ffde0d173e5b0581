"""Scenes and operations."""

from rest_framework import serializers

from campaigns.actions import scenes
from campaigns.actions.sheets import MAX_SHEETS
from campaigns.api.inputs import IdListField, RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome


class Titled(RequestSerializer):
    title = serializers.CharField()


class Scene(Titled):
    mission = serializers.CharField(default="", allow_blank=True)
    present = IdListField(
        required=False, max_length=MAX_SHEETS, help_text="With it, every other sheet is out of the scene."
    )


@operation(Outcome, Scene)
def start_scene(call: Call) -> Outcome:
    """Start a scene. GM only."""
    return serialize_outcome(scenes.start_scene(call.write_request, call.campaign_id, **call.data))


class SceneEnd(RequestSerializer):
    clear = serializers.ListField(
        child=serializers.ChoiceField(["positions", "enemies", "pins"]), max_length=3, default=list
    )
    completed = serializers.BooleanField(default=False, help_text="The mission counts towards the operation.")


@operation(Outcome, SceneEnd)
def end_scene(call: Call) -> Outcome:
    """End the scene. GM only."""
    return serialize_outcome(scenes.end_scene(call.write_request, call.campaign_id, **call.data))


@operation(Outcome, Titled)
def start_operation(call: Call) -> Outcome:
    """Start an operation. GM only."""
    return serialize_outcome(scenes.start_operation(call.write_request, call.campaign_id, **call.data))


class OperationEnd(RequestSerializer):
    refill = serializers.BooleanField(default=False, help_text="Bring spent pools back to their bases.")


@operation(Outcome, OperationEnd)
def end_operation(call: Call) -> Outcome:
    """End the operation, and ask each character for the rulebook's closing move. GM only."""
    return serialize_outcome(scenes.end_operation(call.write_request, call.campaign_id, **call.data))


urlpatterns = [
    route(CAMPAIGN + "scene/", "api_scene", post=start_scene),
    route(CAMPAIGN + "scene/end/", "api_end_scene", post=end_scene),
    route(CAMPAIGN + "operation/", "api_operation", post=start_operation),
    route(CAMPAIGN + "operation/end/", "api_end_operation", post=end_operation),
]
