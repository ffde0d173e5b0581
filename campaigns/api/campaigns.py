"""Campaigns and their settings."""

from pydantic import Field
from rest_framework import serializers

from campaigns import models
from campaigns.actions import lifecycle, sheets
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.responses import Listing
from campaigns.api.turns import UnreadCounts, unread_counts
from campaigns.events.turns import wanted_from
from campaigns.rendering.event_json import Shape
from campaigns.visibility import Viewer, viewer_for
from rules.sheet.model import Sheet
from rules.sheet.values import WORDS
from rules.state import TABLE


class Membership(Shape):
    id: str
    name: str
    rulebook: str = Field(description="The one that it began with.")
    role: str = Field(description="The caller's: `gm`, `player` or `spectator`.")
    member: str = Field(description="The caller's id among its members.")
    seq: int = Field(description="Of its last event.")


class Campaign(Membership):
    pitch: str = Field(description="Markdown, shown on the page of an invite link.")
    operation: str
    scene: str
    mission: str
    missions: int
    intel: int
    vital_intel: int = Field(description="Counted apart from `intel`.")
    pins: list[str] = Field(description="Choices that hold for the scene.")
    typed_dice: bool
    public_rolls: bool
    language: str
    unread: UnreadCounts
    awaited: bool = Field(description="A post is wanted from the caller.")


class CampaignList(Listing):
    results: list[Membership]


def serialize_campaign(viewer: Viewer) -> Campaign:
    assert viewer.seat
    table = viewer.sheet(TABLE)
    return Campaign(
        id=viewer.campaign_id,
        name=viewer.campaign_name,
        rulebook=models.Campaign.objects.values_list("rulebook", flat=True).get(id=viewer.campaign_id),
        role=viewer.seat.role,
        member=viewer.key,
        seq=viewer.seq,
        pitch=table.pitch,
        operation=table.operation,
        scene=table.scene_title,
        mission=table.mission,
        missions=table.missions,
        intel=table.intel,
        vital_intel=table.vital_intel,
        pins=[viewer.words(WORDS.validate_python(pin)) for pin in table.pins.values()],
        typed_dice=table.typed_dice,
        public_rolls=table.public_rolls,
        language=table.language,
        unread=unread_counts(viewer),
        awaited=bool(wanted_from(viewer)),
    )


@operation(CampaignList)
def list_campaigns(call: Call) -> CampaignList:
    """The campaigns that the caller is a member of."""
    seats = models.Seat.objects.filter(user=call.user, left=False, campaign__published=True).select_related("campaign")
    memberships = [
        Membership(
            id=seat.campaign.id,
            name=str(seat.campaign),
            rulebook=seat.campaign.rulebook,
            role=seat.role,
            member=seat.key,
            seq=seat.campaign.seq,
        )
        for seat in seats
    ]
    return CampaignList(results=memberships, next=None)


class NewCampaign(RequestSerializer):
    name = serializers.CharField()
    rulebook = serializers.CharField()


@operation(Campaign, NewCampaign, status=201)
def create_campaign(call: Call) -> Campaign:
    """Start a campaign, with the caller as its GM."""
    campaign_id = lifecycle.create_campaign(call.write_request, **call.data)
    return serialize_campaign(viewer_for(call.user.pk, campaign_id))


@operation(Campaign)
def get_campaign(call: Call) -> Campaign:
    """A campaign's scene and settings."""
    return serialize_campaign(call.viewer)


class Settings(RequestSerializer):
    name = serializers.CharField(required=False)
    pitch = serializers.CharField(required=False, allow_blank=True, help_text="Whoever has an invite link reads it.")
    missions = serializers.IntegerField(required=False)
    intel = serializers.IntegerField(required=False)
    typed_dice = serializers.BooleanField(required=False, help_text="Players may give dice rolled elsewhere.")
    public_rolls = serializers.BooleanField(required=False, help_text="A roll's page opens without an account.")
    language = serializers.ChoiceField(list(Sheet.language.choices), required=False)


@operation(Campaign, Settings)
def edit_campaign(call: Call) -> Campaign:
    """Change a campaign's name or settings. GM only."""
    result = sheets.set_values(call.write_request, call.campaign_id, TABLE, call.data)
    return serialize_campaign(result.viewer)


class Deletion(RequestSerializer):
    name = serializers.CharField(help_text="The campaign's name, to confirm.")


@operation(None, Deletion, status=204)
def delete_campaign(call: Call) -> None:
    """Delete a campaign for good. GM only."""
    lifecycle.delete_campaign(call.write_request, call.campaign_id, call.data["name"])


urlpatterns = [
    route("campaigns/", "api_campaigns", get=list_campaigns, post=create_campaign),
    route(CAMPAIGN, "api_campaign", get=get_campaign, patch=edit_campaign),
    route(CAMPAIGN + "delete/", "api_delete_campaign", post=delete_campaign),
]
