"""Forum play: the log as posts, and dice pasted from a post."""

from pydantic import Field
from rest_framework import serializers

from accounts import lanes
from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.events.queries import MAX_SEQ
from campaigns.forum.copy_page import copy_sheet, copy_squad
from campaigns.forum.dice_parser import read_paste
from campaigns.forum.digest import Extras, audience_of, describe_as_released, digest
from campaigns.forum.formulas import in_campaign_language
from campaigns.forum.markup import DEFAULT_MARKUP, PROFILES
from campaigns.forum.matching import reading_warnings
from campaigns.forum.parts import parts_of
from campaigns.rendering.event_json import Shape


class DigestQuery(RequestSerializer):
    markup = serializers.ChoiceField(list(PROFILES), default=DEFAULT_MARKUP)
    after = serializers.IntegerField(min_value=0, default=0, help_text="Begin after this seq.")
    to = serializers.IntegerField(min_value=0, required=False, help_text="The last seq to include.")
    secrets = serializers.BooleanField(default=False, help_text="For a GM: include what spectators cannot see.")
    talk = serializers.BooleanField(default=True, help_text="Include talk out of character.")
    bookkeeping = serializers.BooleanField(default=True, help_text="Include edits of sheets, and who joins and leaves.")


class Digest(Shape):
    parts: list[str] = Field(description="Each fits one post.")
    last: int = Field(description="The seq that it reaches: the next request's `after`.")
    more: bool = Field(description="The log goes on past the limit of one request.")


class PastedText(RequestSerializer):
    text = serializers.CharField(allow_blank=True, trim_whitespace=False)


class ForumRoll(Shape):
    dice: list[int] = Field(description="Empty where the post shows only a total.")
    modifier: int
    comment: str
    count: int
    total: int
    number: int | None = Field(description="Its number in the post.")
    starred: bool = Field(description="The GM made it before posting, and could have edited it.")


class ForumRolls(Shape):
    rolls: list[ForumRoll]
    warnings: list[str]


@operation(Digest, DigestQuery)
@lanes.reading
def get_digest(call: Call) -> Digest:
    """The log as forum posts, in the campaign's language.

    It shows what a spectator sees, and moves nobody's marker.
    """
    audience = audience_of(call.viewer, call.data["secrets"])
    site = call.request.build_absolute_uri("/").removesuffix("/")
    extras = Extras(talk=call.data["talk"], bookkeeping=call.data["bookkeeping"])
    with in_campaign_language(audience):
        found = digest(audience, site, call.data["after"], call.data.get("to", MAX_SEQ), extras, describe_as_released)
    parts = parts_of(found.blocks, PROFILES[call.data["markup"]])
    return Digest(parts=[part.text for part in parts], last=found.last, more=found.more)


class SheetDigestQuery(RequestSerializer):
    markup = serializers.ChoiceField(list(PROFILES), default=DEFAULT_MARKUP)
    sheet = serializers.CharField(default="", allow_blank=True, help_text="By default, the whole squad in brief.")
    short = serializers.BooleanField(default=False, help_text="Only that sheet's status.")
    secrets = serializers.BooleanField(default=False, help_text="For a GM: include what spectators cannot see.")


class SheetDigest(Shape):
    parts: list[str] = Field(description="Each fits one post.")


@operation(SheetDigest, SheetDigestQuery)
def get_sheet_digest(call: Call) -> SheetDigest:
    """A sheet or the squad as forum posts, in the campaign's language. It shows what a spectator sees."""
    audience = audience_of(call.viewer, call.data["secrets"])
    with in_campaign_language(audience):
        if call.data["sheet"]:
            copy = copy_sheet(call.viewer, audience, call.data["sheet"], call.data["short"])
        else:
            copy = copy_squad(audience)
    parts = parts_of(copy.blocks, PROFILES[call.data["markup"]])
    return SheetDigest(parts=[part.text for part in parts])


@operation(ForumRolls, PastedText)
def read_dice(call: Call) -> ForumRolls:
    """Find the rolls in a forum post, or in typed faces. Nothing is changed."""
    reading = read_paste(call.data["text"])
    serialized = [ForumRoll.model_validate(roll, from_attributes=True) for roll in reading.rolls]
    return ForumRolls(rolls=serialized, warnings=reading_warnings(reading))


urlpatterns = [
    route(CAMPAIGN + "digest/", "api_digest", get=get_digest),
    route(CAMPAIGN + "digest/sheets/", "api_sheet_digest", get=get_sheet_digest),
    route("dice/read/", "api_read_dice", post=read_dice),
]
