"""The chronicle: searching it, its files, and its public link."""

from django.urls import reverse
from pydantic import Field
from rest_framework import serializers
from rest_framework.utils.urls import replace_query_param

from accounts import lanes
from campaigns.api.events import EventList
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.archive.downloads import Download
from campaigns.chronicle import search, sharing
from campaigns.events.queries import MAX_SEQ
from campaigns.rendering.chronicle import FILE_WRITERS
from campaigns.rendering.event_json import Shape, event_shape
from rules.sheet.fields import LINE_LENGTH


def _filter(help_text: str) -> serializers.CharField:
    return serializers.CharField(default="", allow_blank=True, max_length=LINE_LENGTH, help_text=help_text)


class SearchQuery(RequestSerializer):
    text = _filter("Words, each of which must be there. `№17` finds that event and the posts that cite it.")
    sheet = _filter("The id of a sheet that the event concerns.")
    move = _filter("A move's id.")
    kind = serializers.ChoiceField(list(search.GROUPS), required=False)
    before = serializers.IntegerField(min_value=1, max_value=MAX_SEQ, default=MAX_SEQ, help_text="A `seq`.")


@operation(EventList, SearchQuery)
@lanes.reading
def search_events(call: Call) -> EventList:
    """Search the log, newest first.

    One request goes back only so far, so a page may be short or empty and still have a `next`.
    """
    filters = dict(call.data)
    before = filters.pop("before")
    results = search.find(call.viewer, search.Query(**filters), before)
    next_url = None
    if results.before:
        next_url = replace_query_param(call.request.build_absolute_uri(), "before", results.before)
    return EventList(results=[event_shape(seen) for seen in results.seen], next=next_url)


class ChronicleQuery(RequestSerializer):
    markup = serializers.ChoiceField(list(FILE_WRITERS), default="md")
    talk = serializers.BooleanField(default=True, help_text="With the talk out of character.")


@operation(str, ChronicleQuery, media_type="text/*")
def export_chronicle(call: Call) -> Download:
    """The story as one Markdown or HTML file, as the caller may see it."""
    viewer = call.viewer
    ending = call.data["markup"]
    return Download(
        FILE_WRITERS[ending](viewer, call.data["talk"]), viewer.campaign_name, str(viewer.seq), ending, call.user.pk
    )


class ChronicleLink(Shape):
    url: str | None = Field(description="Whoever has it reads what a spectator would. Null while there is none.")


def _link(call: Call) -> ChronicleLink:
    key = sharing.public_key_of(call.campaign_id)
    if not key:
        return ChronicleLink(url=None)
    return ChronicleLink(url=call.request.build_absolute_uri(reverse("public_chronicle", args=[key])))


@operation(ChronicleLink)
def get_chronicle_link(call: Call) -> ChronicleLink:
    """The chronicle's public link. GM only."""
    call.viewer.require_gm()
    return _link(call)


@operation(ChronicleLink)
def share_chronicle(call: Call) -> ChronicleLink:
    """Make the chronicle's public link, unless it has one. GM only."""
    sharing.share(call.write_request, call.campaign_id, on=True)
    return _link(call)


@operation(ChronicleLink)
def revoke_chronicle_link(call: Call) -> ChronicleLink:
    """Close the chronicle's public link for good. Sharing again makes another. GM only."""
    sharing.share(call.write_request, call.campaign_id, on=False)
    return _link(call)


urlpatterns = [
    route(CAMPAIGN + "search/", "api_search", get=search_events),
    route(CAMPAIGN + "chronicle/", "api_chronicle", get=export_chronicle),
    route(
        CAMPAIGN + "chronicle/link/",
        "api_chronicle_link",
        get=get_chronicle_link,
        post=share_chronicle,
        delete=revoke_chronicle_link,
    ),
]
