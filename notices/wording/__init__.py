"""Turning a channel's notices into its next message. This is where they pass the filter."""

from notices.models import Channel, Notice
from notices.wording.batch import Batch
from notices.wording.feed import feed_batch
from notices.wording.personal import personal_batch
from notices.wording.service import SERVICE_KINDS, service_batch

__all__ = ["SERVICE_KINDS", "Batch", "next_batch"]


def next_batch(channel: Channel, notices: list[Notice]) -> Batch:
    for notice in notices:
        if notice.kind in SERVICE_KINDS:
            return service_batch(channel, notice)
    if channel.state != Channel.State.ON:
        return Batch(None, notices)
    return personal_batch(channel, notices) if channel.user else feed_batch(channel, notices)
