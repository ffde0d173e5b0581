"""A campaign's feed, which repeats its public story in a group chat."""

from django.db.models import QuerySet
from rest_framework import serializers

from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.responses import Listing
from notices.api.channels import NoticeChannel, TelegramStart, chosen_channel, remove_channel, serialize_channel
from notices.channels import Visitor, new_telegram_link, point_feed_at_discord, send_test
from notices.models import Channel

FEED = CAMPAIGN + "feed/"


def _feeds(call: Call) -> QuerySet[Channel]:
    call.viewer.require_gm()
    return Channel.objects.filter(campaign=call.campaign_id)


class FeedList(Listing):
    results: list[NoticeChannel]


def _listed(call: Call) -> FeedList:
    return FeedList(results=[serialize_channel(channel) for channel in _feeds(call)], next=None)


@operation(FeedList)
def list_feeds(call: Call) -> FeedList:
    """Where the campaign's feed goes. GM only."""
    return _listed(call)


class Webhook(RequestSerializer):
    webhook = serializers.CharField(help_text="The address of a Discord channel's webhook.")


@operation(FeedList, Webhook)
def set_discord_feed(call: Call) -> FeedList:
    """Send the feed to a Discord channel, in place of any earlier one. It gets a test at once. GM only."""
    call.viewer.require_gm()
    point_feed_at_discord(Visitor.of(call.request), call.campaign_id, call.data["webhook"])
    return _listed(call)


@operation(TelegramStart)
def link_telegram_feed(call: Call) -> TelegramStart:
    """Make a link that adds the server's bot to a group, which then gets the feed. GM only."""
    call.viewer.require_gm()
    return TelegramStart(url=new_telegram_link(Visitor.of(call.request), call.campaign_id))


@operation(None, status=204)
def test_feed(call: Call, key: str) -> None:
    """Send a test to one of the feed's channels. GM only."""
    send_test(Visitor.of(call.request), chosen_channel(_feeds(call), key))


@operation(None, status=204)
def remove_feed(call: Call, key: str) -> None:
    """Remove one of the feed's channels. GM only."""
    remove_channel(_feeds(call), key)


urlpatterns = [
    route(FEED, "api_feeds", get=list_feeds),
    route(FEED + "discord/", "api_discord_feed", post=set_discord_feed),
    route(FEED + "telegram/", "api_telegram_feed", post=link_telegram_feed),
    route(FEED + "channels/<slug:key>/", "api_feed", delete=remove_feed),
    route(FEED + "channels/<slug:key>/test/", "api_test_feed", post=test_feed),
]
