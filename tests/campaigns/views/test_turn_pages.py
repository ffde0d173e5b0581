"""Whose turn it is, and the recap, as the room and the GM's table show them."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from campaigns.actions import post_edits, talk
from campaigns.actions.read_markers import mark_read
from campaigns.models import ReadMarker
from tests.support.visits import get, post, soup_of


def words(person, selector):
    return [" ".join(part.text.split()) for part in soup_of(get(person, "room")).select(selector)]


def ask(party, *people, **fields):
    return post(party.gm, "say", text="Что делаете?", actor="table", awaits=[each.seat for each in people], **fields)


def read_all(person):
    mark_read(person.viewer, "story", person.viewer.seq)


def test_the_picker_suggests_those_in_the_scene_and_is_only_the_gms(party):
    party.gm.set(party.boris.sheet, {"absent": True})
    assert words(party.gm, "#await-list .chip") == ["Грач", "Док"]
    assert words(party.gm, "#await-list .chip:has([data-present])") == ["Грач"]
    assert words(party.anna, "#await-list") == []


def test_a_date_is_kept_as_the_moment_that_the_gm_meant(party):
    year, month, day = (timezone.now() + timedelta(days=3)).timetuple()[:3]
    assert ask(party, party.anna, due=f"{year}-{month:02}-{day:02}T21:00:00.000+03:00").status_code == 204
    assert party.anna.log[-1].due == datetime(year, month, day, 18, tzinfo=UTC)


@pytest.mark.parametrize("due", ["завтра", "2020-01-01T00:00:00.000Z", "9999-12-31T23:59:00.000-12:00", "2030-01-01"])
def test_a_bad_date_is_refused_and_nothing_is_sent(party, due):
    before = party.snapshot.seq
    assert ask(party, party.anna, due=due).status_code == 400
    assert party.snapshot.seq == before


def test_the_gm_reminds_one_player_and_excuses_another(party):
    ask(party, party.anna, party.boris)
    seq = party.snapshot.seq
    assert words(party.gm, "#waiting .wait b") == ["Грач:", "Док:"]
    assert words(party.anna, ".turns button, #waiting .wait") == []

    post(party.gm, "remind", seq, seat=party.anna.seat)
    assert words(party.anna, "#turn") == ["The GM reminds you that your post is wanted"]
    assert words(party.boris, "#turn") == ["The GM is waiting for your post"]
    assert words(party.gm, ".turns .badge") == ["Грач · reminded ✕", "Док ✕"]

    post(party.gm, "excuse", seq, seat=party.boris.seat)
    party.anna.do(talk.post, "Бегу.", party.anna.sheet)
    assert words(party.gm, ".turns") == ["Answers: ✓ Грач Док · excused"]
    assert words(party.gm, "#waiting .wait") == []
    assert words(party.anna, "#turn") == words(party.boris, "#turn") == [""]


def test_the_names_to_call_leave_out_the_writer_and_hidden_characters(party):
    party.gm.add("character", "Шпион", hidden=True, owner=party.boris.seat)
    assert words(party.anna, "#names-to-call button") == ["@Док", "@gm", "@boris"]
    assert words(party.gm, "#names-to-call button") == ["@Грач", "@Док", "@anna", "@boris"]


def test_a_card_is_marked_for_those_whom_its_present_text_calls(party):
    seq = party.gm.do(talk.post, "@Грач, ложись!", narration=True).events[0].seq
    assert [len(words(person, ".calls-reader")) for person in (party.anna, party.boris)] == [1, 0]
    party.gm.do(post_edits.edit_post, seq, "@Док, ложись!")
    assert [len(words(person, ".calls-reader")) for person in (party.anna, party.boris)] == [0, 1]


def test_the_recap_says_what_happened_to_my_character_and_what_waits_until_it_is_read(party):
    read_all(party.anna)
    assert words(party.anna, "#recap") == [""]
    ReadMarker.objects.update(at=timezone.now() - timedelta(days=2, hours=3))
    party.gm.set(party.anna.sheet, {"counters.xp": 2})
    party.gm.set(party.boris.sheet, {"counters.xp": 3})
    party.boris.do(talk.post, "@Грач, за мной!", party.boris.sheet)
    party.boris.move("scrounge")
    ask(party, party.anna)
    assert words(party.anna, "#recap .recap > *") == [
        "While you were away · 2 days",
        "2 posts · 1 roll",
        "Грач: XP 0 → 2",
        "Док mentions you",
        "The GM is waiting for your post Answer",
    ]
    read_all(party.anna)
    assert words(party.anna, "#recap") == [""]
    assert words(party.anna, "#turn") == ["The GM is waiting for your post"]


def test_the_recap_keeps_to_one_paragraph_of_the_latest_changes(party):
    for xp in (1, 2, 3, 4, 3, 2):
        party.gm.set(party.anna.sheet, {"counters.xp": xp})
    party.gm.do(talk.post, "Светает.", narration=True)
    latest = "XP 1 → 2 · XP 2 → 3 · XP 3 → 4 · XP 4 → 3 · XP 3 → 2"
    assert words(party.anna, "#recap p") == ["1 post", f"Грач: … {latest}"]
