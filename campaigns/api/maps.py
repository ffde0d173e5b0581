"""Drawing a map, and moving on it. Zones are sheets, and have the sheets' routes."""

from rest_framework import serializers

from campaigns.actions import maps
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.preparation import SCENE
from campaigns.api.sheets import SHEET, SheetList, serialize_sheet


class TokenStep(RequestSerializer):
    zone = serializers.CharField(help_text="The id of a zone of the running scene.")


@operation(Outcome, TokenStep)
def move_token(call: Call, key: str) -> Outcome:
    """Move a combatant and its riders to a zone, whose cover and factors they take. The outcome may hold warnings."""
    return serialize_outcome(maps.step(call.write_request, call.campaign_id, key, call.data["zone"]))


class NewZones(RequestSerializer):
    zones = serializers.CharField(help_text="As a GM types them: `Ditch, solid; Ford; Minaret, hidden`.")
    scene = serializers.CharField(default="", allow_blank=True, help_text="By default, the one that is running.")


@operation(SheetList, NewZones, status=201)
def add_zones(call: Call) -> SheetList:
    """Add zones, each with a path to the one before it. A running scene's first zones get the party. GM only."""
    added = maps.add_zones(call.write_request, call.campaign_id, call.data["scene"], call.data["zones"])
    return SheetList(results=[serialize_sheet(added.viewer, key) for key in added.result], next=None)


@operation(Outcome)
def tidy_map(call: Call, key: str) -> Outcome:
    """Let Muster place all the zones of a scene again. GM only."""
    return serialize_outcome(maps.tidy(call.write_request, call.campaign_id, key))


urlpatterns = [
    route(SHEET + "move/", "api_move_token", post=move_token),
    route(CAMPAIGN + "zones/", "api_zones", post=add_zones),
    route(SCENE + "tidy/", "api_tidy_map", post=tidy_map),
]
