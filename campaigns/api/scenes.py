"""Scenes and operations."""

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework import serializers

from campaigns.actions import scenes
from campaigns.api.inputs import IdListField, RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.errors import Denied


class Titled(RequestSerializer):
    title = serializers.CharField()


class Scene(RequestSerializer):
    title = serializers.CharField(required=False, help_text="Give either this or `prepared`.")
    prepared = serializers.CharField(required=False, help_text="The id of a sheet of the kind `scene`.")
    completed = serializers.BooleanField(
        required=False, help_text="With `prepared`: the mission of the running scene, which this ends, is completed."
    )
    mission = serializers.CharField(default="", allow_blank=True)
    present = IdListField(
        required=False, max_length=settings.QUOTAS.sheets, help_text="With it, every other sheet is out of the scene."
    )


@operation(Outcome, Scene)
def start_scene(call: Call) -> Outcome:
    """Start a scene, either a new one or a prepared one. GM only."""
    data = call.data
    if ("title" in data) == ("prepared" in data):
        raise Denied("malformed", "malformed", _("Give either `title` or `prepared`."), field="title")
    if "title" in data:
        started = scenes.start_scene(
            call.write_request, call.campaign_id, data["title"], data["mission"], data.get("present")
        )
    elif data["mission"] or "present" in data:
        raise Denied("malformed", "malformed", _("A prepared scene has its own mission and its own sheets."))
    else:
        started = scenes.start_prepared(
            call.write_request, call.campaign_id, data["prepared"], data.get("completed", False)
        )
    return serialize_outcome(started)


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
