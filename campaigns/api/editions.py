"""The new edition of the shipped rulebook that a campaign plays by."""

from pydantic import Field
from rest_framework import serializers

from campaigns.actions.rulebook_update import decline_update, offer_for, take_update
from campaigns.api.inputs import IdListField, RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.rendering.event_json import Shape
from campaigns.rendering.rulebook_update import Fate, preview_update
from library.editor.keys import input_name

MAX_GIVEN_UP = 300


class RuleChange(Shape):
    key: str = Field(description="Its dotted key in the rulebook's file.")
    place: str
    old: str = Field(description="In words. Empty if it is added.")
    new: str = Field(description="In words. Empty if it is removed.")


class HouseRule(Shape):
    key: str
    place: str
    yours: str
    edition: str = Field(description="What the new edition has there.")
    fate: Fate = Field(description="`overrides`: it is kept, though the new edition changes the same value.")
    reason: str = Field(description="Why a lost one cannot be kept.")


class RulebookUpdate(Shape):
    available: bool
    declined: bool
    token: str
    changes: list[RuleChange]
    house_rules: list[HouseRule]


class UpdateChoice(RequestSerializer):
    give_up = IdListField(MAX_GIVEN_UP, required=False, help_text="The keys of the house rules not to keep.")


class UpdateConfirmation(UpdateChoice):
    token = serializers.CharField(required=False, help_text="That of the update which was shown. If it is stale, 409.")


@operation(RulebookUpdate, UpdateChoice)
def get_rulebook_update(call: Call) -> RulebookUpdate:
    """What the new edition of a campaign's shipped rulebook would change, if there is one. GM only."""
    call.viewer.require_gm()
    offer = offer_for(call.viewer.snapshot)
    if offer is None:
        return RulebookUpdate(available=False, declined=False, token="", changes=[], house_rules=[])
    preview = preview_update(offer, call.data.get("give_up", ()))
    changes = [
        RuleChange(key=input_name(change.key), place=change.place, old=change.old, new=change.new)
        for change in preview.changes
    ]
    house_rules = [HouseRule(**vars(rule)) for rule in preview.house_rules]
    return RulebookUpdate(
        available=True, declined=offer.declined, token=offer.token, changes=changes, house_rules=house_rules
    )


@operation(Outcome, UpdateConfirmation)
def take_rulebook_update(call: Call) -> Outcome:
    """Take the new edition and keep the house rules. With none on offer, nothing happens. It can be undone. GM only."""
    give_up = call.data.get("give_up", ())
    return serialize_outcome(take_update(call.write_request, call.campaign_id, call.data.get("token"), give_up))


@operation(Outcome)
def decline_rulebook_update(call: Call) -> Outcome:
    """Stop offering this edition on the dashboard. It can still be taken. GM only."""
    return serialize_outcome(decline_update(call.write_request, call.campaign_id))


UPDATE = CAMPAIGN + "rulebook/update/"
urlpatterns = [
    route(UPDATE, "api_rulebook_update", get=get_rulebook_update, post=take_rulebook_update),
    route(UPDATE + "decline/", "api_decline_rulebook_update", post=decline_rulebook_update),
]
