"""Moving on the map. Zones are sheets, and have the sheets' routes."""

from rest_framework import serializers

from campaigns.actions import maps
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.sheets import SHEET


class TokenStep(RequestSerializer):
    zone = serializers.CharField(help_text="The id of a zone of the running scene.")


@operation(Outcome, TokenStep)
def move_token(call: Call, key: str) -> Outcome:
    """Move a combatant and its riders to a zone, whose cover and factors they take. The outcome may hold warnings."""
    return serialize_outcome(maps.step(call.write_request, call.campaign_id, key, call.data["zone"]))


urlpatterns = [route(SHEET + "move/", "api_move_token", post=move_token)]
