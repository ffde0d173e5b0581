"""A process keeps rooms and renderings in memory. They must never differ from the database."""

from contextlib import suppress

import pytest
from django.db import OperationalError, transaction

from campaigns.actions import talk
from campaigns.events.log import events_after
from campaigns.live.frames import collect_frames
from campaigns.live.listeners import Listener
from campaigns.models import Campaign, Event
from campaigns.rendering import feeds
from campaigns.state import snapshot
from rules.caching import SizedCache


def as_another_worker(write):
    """This process does not hear of it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(snapshot, "_cache", SizedCache(snapshot.SNAPSHOT_BYTES_KEPT))
        write()


def test_a_room_that_follows_another_workers_writes_is_the_one_read_afresh(party):
    def write():
        party.anna.set(party.anna.sheet, {"wounds.head": 1})
        party.gm.add("unit", "Засада")
        party.boris.move("stat_roll")

    as_another_worker(write)
    followed = party.snapshot
    snapshot._cache.clear()
    assert list(followed.world.items()) == list(party.snapshot.world.items())
    assert followed.world[party.anna.sheet].number("wounds.head") == 1
    assert (followed.rows, followed.contents, len(followed.decisions)) == (
        party.snapshot.rows,
        party.snapshot.contents,
        1,
    )


def test_a_write_that_was_rolled_back_is_not_remembered(party):
    with suppress(ZeroDivisionError), transaction.atomic():
        party.anna.set(party.anna.sheet, {"wounds.head": 1})
        assert party.value(party.anna.sheet, "wounds.head") == 1
        raise ZeroDivisionError
    as_another_worker(lambda: party.anna.do(talk.post, "Цел"))
    assert party.value(party.anna.sheet, "wounds.head") == 0


def test_a_campaign_that_is_turned_back_shows_its_new_events_under_the_old_numbers(party):
    seq, client = party.snapshot.seq, party.anna.client
    party.anna.do(talk.post, "Первое")
    assert "Первое" in client.get(f"/c/{party.id}/").text
    Event.objects.filter(campaign=party.id, seq__gt=seq).delete()
    Campaign.objects.filter(id=party.id).update(seq=seq)
    party.anna.do(talk.post, "Второе")
    page = client.get(f"/c/{party.id}/").text
    assert ("Первое" in page, "Второе" in page) == (False, True)


def test_a_database_failure_in_mid_round_costs_no_socket_an_event(party):
    seq = party.snapshot.seq
    first, second = (Listener(None, feeds.JsonFeed(seq - n), party.gm.user, "ru", party.gm.seat) for n in (1, 2))

    def failing(viewer, cursor):
        if cursor == seq - 2:
            raise OperationalError
        return events_after(viewer, cursor)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("campaigns.live.frames.events_after", failing)
        _, during = collect_frames(party.id, [first, second], seq, frozenset())
    _, after = collect_frames(party.id, [first, second], seq, frozenset())
    assert [len(frames.get(listener, ())) for frames in (during, after) for listener in (first, second)] == [1, 0, 0, 2]
