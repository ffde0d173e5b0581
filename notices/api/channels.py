"""What the routes of a person's channels and of a campaign's feed share."""

from django.db.models import QuerySet
from pydantic import Field

from campaigns.actions.idempotency import writing
from campaigns.errors import not_found
from campaigns.rendering.event_json import Shape
from notices.models import Channel


class TelegramStart(Shape):
    url: str = Field(description="A `t.me` link that ends in `=CODE`. It works for one chat, within an hour.")


class NoticeChannel(Shape):
    id: str
    transport: str = Field(description="`push`, `telegram`, `email` or `discord`.")
    label: str
    state: str = Field(description="`on`, `unconfirmed`, `unsubscribed` or `dead`.")
    problem: str = Field(description="Why deliveries fail, such as `HTTP 502`. Empty while they do not.")


def serialize_channel(channel: Channel) -> NoticeChannel:
    return NoticeChannel(
        id=channel.key, transport=channel.transport, label=channel.label, state=channel.state, problem=channel.problem
    )


def chosen_channel(channels: QuerySet[Channel], key: str) -> Channel:
    channel = channels.filter(key=key).first()
    if not channel:
        raise not_found()
    return channel


def remove_channel(channels: QuerySet[Channel], key: str) -> None:
    with writing():
        chosen_channel(channels, key).delete()
