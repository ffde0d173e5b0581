"""A room whose first player has been away for a month of posts, and whose second player has read them all."""

from datetime import timedelta

from django.utils import timezone

from benchmarks import seed
from benchmarks.rooms import Member
from benchmarks.seed import later_event, prepare
from campaigns.actions import sheets, talk
from campaigns.actions.idempotency import WriteRequest, writing
from campaigns.actions.read_markers import start_reading_at
from campaigns.models import Campaign, Event, ReadMarker, Seat

__all__ = ["make_room", "prepare"]

TEXT = "Туман лежит на реке так плотно, что моста не видно.\n\n— Идём вдоль берега, держим **дистанцию**."


def make_room(size: int, posts: int) -> list[Member]:
    members = seed.make_room(size, events=0)
    campaign = members[0].campaign
    gm_seat, absent, present, *_others = Seat.objects.filter(campaign=campaign)
    assert gm_seat.user
    gm = WriteRequest(gm_seat.user)

    sheets.set_values(gm, campaign, members[1].actor, {"counters.smokes": 1})
    [post] = talk.post(gm, campaign, TEXT, narration=True).events
    with writing():
        Event.objects.bulk_create(later_event(post, shift) for shift in range(1, posts - 1))
        Campaign.objects.filter(id=campaign).update(seq=post.seq + posts - 2)
    [last] = talk.post(gm, campaign, f"@{absent.name}, что делаешь?", narration=True, awaits=[absent.key]).events

    start_reading_at([present], last.seq)
    ReadMarker.objects.filter(seat=absent).update(at=timezone.now() - timedelta(days=30))
    return members
