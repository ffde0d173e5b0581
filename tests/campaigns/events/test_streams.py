from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from campaigns.actions import moves, reveals, talk
from campaigns.models import Event
from tests.campaigns.chronicle.record import archive_of, import_as

MIGRATION = import_module("campaigns.migrations.0012_fill_event_stream")


def seq_of(result):
    return result.events[0].seq


@pytest.fixture
def expected(party):
    """For each of a few events, its stream and whether it holds a post."""
    anna = party.anna
    whisper = seq_of(anna.do(talk.post, "Тихо", anna.sheet, secret=True))
    return {
        whisper: ("story", True),
        seq_of(party.gm.do(reveals.reveal, whisper)): ("story", True),
        seq_of(party.gm.do(talk.post, "Туман.", narration=True)): ("story", True),
        seq_of(anna.do(talk.post, "Отойду на час")): ("talk", True),
        seq_of(anna.do(moves.roll_dice, 2, "на удачу")): ("story", False),
        seq_of(anna.move("assess")): ("story", False),
        seq_of(anna.set(anna.sheet, {"counters.gear": 1})): ("", False),
    }


def streams(campaign, seqs):
    return {
        event.seq: (event.stream, event.has_post) for event in Event.objects.filter(campaign=campaign, seq__in=seqs)
    }


def test_words_in_character_and_rolls_are_story_and_other_words_are_talk(party, expected):
    assert streams(party.id, expected) == expected


def test_a_writers_choice_of_stream_stands_and_survives_an_archive(party, expected):
    expected[seq_of(party.anna.do(talk.post, "Вне игры", party.anna.sheet, stream="talk"))] = ("talk", True)
    expected[seq_of(party.anna.do(talk.post, "Вдали гром.", stream="story"))] = ("story", True)
    assert streams(import_as(party.outsider, archive_of(party.gm)), expected) == expected


def test_the_migration_sorts_stored_events_in_the_same_way(party, expected):
    Event.objects.update(stream="", has_post=False)
    MIGRATION.fill(apps, connection.schema_editor())
    assert streams(party.id, expected) == expected
