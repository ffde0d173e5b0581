from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from campaigns.actions import invites, moves, post_edits, seats, talk, undo
from campaigns.actions.read_markers import mark_read
from campaigns.events import rows
from campaigns.events.calls import seats_called_by
from campaigns.events.unread import Unread, first_unread
from campaigns.models import ReadMarker
from campaigns.visibility import viewer_for
from rules.engine import Perform
from tests.campaigns.chronicle.record import archive_of, import_as

NOTHING = {"story": 0, "talk": 0}


def narrate(party, text="Туман.", **more):
    return party.gm.do(talk.post, text, narration=True, **more).events[0]


def counts(person):
    return Unread(person.viewer).counts()


def calls(person):
    return [seen.event.seq for seen in Unread(person.viewer).calls()]


def test_only_others_standing_posts_that_the_reader_may_see_count(party):
    anna, gm = party.anna, party.gm
    narrate(party, to=[party.boris.seat])
    gm.do(undo.undo, narrate(party).seq)
    gm.do(post_edits.withdraw_post, narrate(party).seq)
    anna.do(talk.post, "Иду.", anna.sheet)
    sniper = gm.add("character", "Снайпер", hidden=True)
    gm.move("assess", sniper)
    gm.do(moves.make_move, Perform("assess", sniper, secret=True), text="Целится.")
    gm.set(sniper, {"hidden": False})
    assert (counts(anna), first_unread(anna.viewer, "story")) == (NOTHING, None)

    roll = party.boris.move("assess").events[0]
    gm.do(post_edits.edit_post, narrate(party).seq, "Дождь.")
    narrate(party, to=[anna.seat])
    party.boris.do(talk.post, "Отойду")
    assert (counts(anna), first_unread(anna.viewer, "story")) == ({"story": 2, "talk": 1}, roll.seq)


def test_a_marker_moves_only_forward_in_its_own_stream_and_logs_nothing(party):
    anna = party.anna
    party.boris.do(talk.post, "Отойду")
    first = narrate(party)
    second = narrate(party)
    mark_read(anna.viewer, "story", first.seq)
    mark_read(anna.viewer, "story", 1)
    assert counts(anna) == {"story": 1, "talk": 1}
    assert Unread(anna.viewer).marker("story") == first.seq
    mark_read(anna.viewer, "story", 10**30)
    assert narrate(party).seq == second.seq + 1
    assert counts(anna) == {"story": 1, "talk": 1}


def test_a_gm_who_looks_as_a_player_neither_moves_nor_sees_their_marker(party):
    post = narrate(party, "@Грач")
    borrowed = viewer_for(party.gm.user.pk, party.id, party.anna.seat)
    mark_read(borrowed, "story", post.seq)
    assert counts(party.anna)["story"] == 1
    assert (Unread(borrowed).counts(), Unread(borrowed).calls(), first_unread(borrowed, "story")) == (NOTHING, [], None)


def test_all_that_came_before_joining_counts_as_read(party):
    party.gm.do(seats.remove, party.boris.seat)
    narrate(party)
    code = party.gm.do(invites.invite, "player").result
    for person in (party.outsider, party.boris):
        invites.join(person.request, code)
        assert counts(person) == NOTHING
    narrate(party)
    assert counts(party.outsider) == counts(party.boris) == {"story": 1, "talk": 0}


def test_all_that_came_before_an_import_or_the_upgrade_counts_as_read(party):
    party.anna.do(talk.post, "Иду.", party.anna.sheet)
    party.anna.do(talk.post, "Отойду")
    copy = viewer_for(party.outsider.user.pk, import_as(party.outsider, archive_of(party.gm)))
    assert Unread(copy).counts() == NOTHING
    ReadMarker.objects.all().delete()
    import_module("campaigns.migrations.0015_fill_read_markers").fill(apps, connection.schema_editor())
    assert counts(party.boris) == NOTHING


@pytest.mark.parametrize(
    ("text", "called"),
    [
        ("@грач, ложись!", ["anna"]),
        ("**@ANNA** и _@Док_", ["anna", "boris"]),
        ("@Грач  младший, сюда", ["boris"]),
        ("@Грачи прилетели, пишите на post@anna.example", []),
        ("@Тень", []),
        ("@gm", []),
    ],
)
def test_whom_a_name_calls(party, text, called):
    party.boris.add("character", "Грач Младший")
    party.gm.add("character", "Тень", hidden=True, owner=party.anna.seat)
    assert seats_called_by(narrate(party, text)) == sorted(getattr(party, name).seat for name in called)


def test_a_call_never_widens_a_whisper(party):
    whisper = narrate(party, "@Грач и @Док", to=[party.anna.seat])
    assert (calls(party.anna), calls(party.boris)) == ([whisper.seq], [])
    assert not party.boris.viewer.see(whisper)


def test_a_call_follows_the_present_text_until_it_is_read(party):
    post = narrate(party, "@Грач").seq
    party.gm.do(post_edits.edit_post, post, "@Док и @watcher")
    assert (calls(party.anna), calls(party.boris)) == ([], [post])
    mark_read(party.boris.viewer, "story", post)
    assert (calls(party.boris), calls(party.watcher)) == ([], [post])
    party.gm.do(post_edits.withdraw_post, post)
    assert calls(party.watcher) == []


def test_a_character_who_waits_in_a_prepared_scene_is_not_called_by_name(party):
    scene = party.gm.add("scene", "Мельница")
    miller = party.gm.add("character", "Мельник", scene=scene, owner=party.anna.seat)
    assert not party.anna.viewer.knows(miller)
    assert seats_called_by(narrate(party, "@Мельник")) == []


def test_counts_and_calls_go_on_past_one_batch_of_rows(party, monkeypatch):
    monkeypatch.setattr(rows, "ROWS_AT_A_TIME", 2)
    call = f"@{party.anna.viewer.seat.name}, иди."
    standing = narrate(party, call)
    for _ in range(6):
        party.gm.do(post_edits.withdraw_post, narrate(party, call).seq)
        narrate(party, to=[party.boris.seat])
    narrate(party)
    assert counts(party.anna) == {"story": 2, "talk": 0}
    assert calls(party.anna) == [standing.seq]
