"""Waking the sockets of a campaign, in every worker. The message holds only a number: sockets fetch what is new."""

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer


def group_of(campaign_id: str) -> str:
    return f"room.{campaign_id}"


def announce(campaign_id: str, seq: int) -> None:
    async_to_sync(get_channel_layer().group_send)(group_of(campaign_id), {"type": "room.moved", "seq": seq})
