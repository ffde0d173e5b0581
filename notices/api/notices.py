"""The caller's notices. A mailbox can reset the password, so only a page adds one."""

from pydantic import Field
from rest_framework import serializers

from campaigns.api.inputs import RequestSerializer
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.errors import Denied
from campaigns.rendering.event_json import Shape
from notices.api.channels import NoticeChannel, TelegramStart, chosen_channel, remove_channel, serialize_channel
from notices.channels import Visitor, new_telegram_link, send_test
from notices.forms import PreferencesForm
from notices.models import Mute, Preferences
from notices.preferences import save_preferences, set_muted

CHANNEL = "notices/channels/<slug:key>/"
CLOCK = "%H:%M"


class NoticeSettings(Shape):
    all_posts: bool = Field(description="Every story post is told of, and not only what concerns the caller.")
    without_text: bool = Field(description="A notice holds no words of the game.")
    quiet: bool = Field(description="Nothing is sent from `quiet_from` to `quiet_until`.")
    quiet_from: str = Field(description="As `23:00`.")
    quiet_until: str
    time_zone: str = Field(description="As `Europe/Moscow`.")
    muted: list[str] = Field(description="The ids of the campaigns that send the caller nothing.")
    channels: list[NoticeChannel]


def _settings(call: Call) -> NoticeSettings:
    shown = PreferencesForm.showing(Preferences.of(call.user)).initial
    times = {name: shown[name].strftime(CLOCK) for name in ("quiet_from", "quiet_until")}
    return NoticeSettings(
        **{**shown, **times},
        muted=list(Mute.objects.filter(user=call.user).values_list("campaign", flat=True)),
        channels=[serialize_channel(channel) for channel in call.user.channels.all()],
    )


@operation(NoticeSettings)
def get_notice_settings(call: Call) -> NoticeSettings:
    """What the caller is told of, when, and where."""
    return _settings(call)


class NoticeSettingsEdit(RequestSerializer):
    all_posts = serializers.BooleanField(required=False)
    without_text = serializers.BooleanField(required=False)
    quiet = serializers.BooleanField(required=False, help_text="The hours are kept only while it is on.")
    quiet_from = serializers.CharField(required=False)
    quiet_until = serializers.CharField(required=False)
    time_zone = serializers.CharField(required=False)


@operation(NoticeSettings, NoticeSettingsEdit)
def edit_notice_settings(call: Call) -> NoticeSettings:
    """Change the settings that are given."""
    present = PreferencesForm.showing(Preferences.of(call.user)).initial
    form = PreferencesForm({**present, **call.data})
    if not form.is_valid():
        raise Denied("malformed", "malformed", " ".join(str(errors[0]) for errors in form.errors.values()))
    save_preferences(call.user, form.columns)
    return _settings(call)


@operation(NoticeSettings)
def mute_campaign(call: Call) -> NoticeSettings:
    """Get no notices from this campaign."""
    set_muted(call.user, call.campaign_id, True)
    return _settings(call)


@operation(NoticeSettings)
def unmute_campaign(call: Call) -> NoticeSettings:
    """Get this campaign's notices again."""
    set_muted(call.user, call.campaign_id, False)
    return _settings(call)


@operation(TelegramStart)
def link_telegram(call: Call) -> TelegramStart:
    """Make a link to the server's Telegram bot.

    The private chat that sends `/start CODE` gets the caller's notices. Refused with 409 if the server has no bot.
    """
    return TelegramStart(url=new_telegram_link(Visitor.of(call.request)))


@operation(None, status=204)
def test_notice_channel(call: Call, key: str) -> None:
    """Send a test to one of the caller's channels."""
    send_test(Visitor.of(call.request), chosen_channel(call.user.channels.all(), key))


@operation(None, status=204)
def remove_notice_channel(call: Call, key: str) -> None:
    """Remove one of the caller's channels."""
    remove_channel(call.user.channels.all(), key)


urlpatterns = [
    route("notices/", "api_notices", get=get_notice_settings, patch=edit_notice_settings),
    route("notices/telegram/", "api_link_telegram", post=link_telegram),
    route(CHANNEL, "api_notice_channel", delete=remove_notice_channel),
    route(CHANNEL + "test/", "api_test_notice_channel", post=test_notice_channel),
    route(CAMPAIGN + "mute/", "api_mute", post=mute_campaign, delete=unmute_campaign),
]
