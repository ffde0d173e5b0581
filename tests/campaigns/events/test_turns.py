from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.actions import invites, moves, post_edits, seats, talk, turns, undo
from campaigns.events import turns as questions
from campaigns.events.log import read_event
from campaigns.models import Event
from campaigns.state import snapshot
from campaigns.visibility import viewer_for
from rules.engine import Perform
from rules.words import Refusal
from tests.campaigns.chronicle.record import archive_of, import_as


def seq_of(result):
    return result.events[0].seq


def ask(party, *people, **more):
    awaits = [person.seat for person in people]
    return seq_of(party.gm.do(talk.post, "Что делаете?", narration=True, awaits=awaits, **more))


def reply(person, **more):
    return seq_of(person.do(talk.post, "Бегу.", person.sheet, **more))


def states(viewer, seq):
    return {player.name: player.state for player in read_event(viewer, seq).awaited_players}


def wanted(person):
    """The same from this process's snapshot and from one that another would read."""
    cached = [each.seq for each in questions.wanted_from(person.viewer)]
    snapshot._cache.clear()
    assert [each.seq for each in questions.wanted_from(person.viewer)] == cached
    return cached


def row(party, seq):
    return Event.objects.get(campaign=party.id, seq=seq)


def refusal(person, action, *args, **kwargs):
    with pytest.raises(Refusal) as caught:
        person.do(action, *args, **kwargs)
    return caught.value.code


def test_a_story_post_or_a_move_answers_and_nothing_else_does(party):
    anna, boris = party.anna, party.boris
    post = ask(party, anna, boris)
    anna.do(talk.post, "Отвечу вечером")
    anna.do(moves.roll_dice, 2)
    anna.set(anna.sheet, {"counters.gear": 1})
    party.gm.do(moves.deal_harm, [anna.sheet], wounds=1)
    anna.answer()
    party.gm.move("assess", anna.sheet)
    assert states(party.gm.viewer, post) == {"Грач": "awaited", "Док": "awaited"}
    reply(anna)
    assert (wanted(anna), wanted(boris)) == ([], [post])
    assert questions.seats_awaited_by(row(party, post)) == [boris.seat]
    assert [turn.seat for turn in row(party, post).standing_turns if turn.state == "answered"] == [anna.seat]
    assert not questions.everyone_has_answered(row(party, post))
    assert boris.move("assess").events[0].payload.changes_turns == (post,)
    assert questions.everyone_has_answered(row(party, post))
    assert not party.snapshot.awaiting


def test_a_move_that_the_gm_asked_for_answers(party):
    post = ask(party, party.anna)
    party.gm.do(moves.ask_for_move, "assess", [party.anna.sheet])
    assert wanted(party.anna) == [post]
    party.anna.answer()
    assert wanted(party.anna) == []


def test_one_answer_meets_every_earlier_post_and_no_later_one(party):
    first = ask(party, party.anna)
    second = ask(party, party.anna, party.boris)
    assert wanted(party.anna) == [first, second]
    reply(party.anna)
    third = ask(party, party.anna)
    assert (wanted(party.anna), wanted(party.boris)) == ([third], [second])


def test_an_answer_counts_only_while_it_stands(party):
    anna = party.anna
    post = ask(party, anna)
    first = reply(anna)
    second = reply(anna)
    anna.do(post_edits.withdraw_post, first)
    assert wanted(anna) == []
    undone = seq_of(party.gm.do(undo.undo, second))
    assert wanted(anna) == [post]
    party.gm.do(undo.undo, undone)
    assert wanted(anna) == []


def test_a_move_whose_words_are_withdrawn_still_answers(party):
    ask(party, party.anna)
    move = party.anna.do(moves.make_move, Perform("assess", party.anna.sheet), text="Смотрю.")
    party.anna.do(post_edits.withdraw_post, seq_of(move))
    assert wanted(party.anna) == []


@pytest.mark.parametrize("take_back", [undo.undo, post_edits.withdraw_post])
def test_a_post_that_is_taken_back_awaits_nobody_until_that_is_undone(party, take_back):
    post = ask(party, party.anna, party.boris)
    taken = seq_of(party.gm.do(take_back, post))
    assert (wanted(party.anna), states(party.gm.viewer, post)) == ([], {})
    reply(party.boris)
    party.gm.do(undo.undo, taken)
    assert (wanted(party.anna), wanted(party.boris)) == ([post], [])


def test_a_whispered_answer_is_known_only_to_its_writer_and_the_gms(party):
    post = ask(party, party.anna)
    reply(party.anna, secret=True)
    assert states(party.gm.viewer, post) == states(party.anna.viewer, post) == {"Грач": "answered"}
    assert states(party.boris.viewer, post) == {"Грач": "awaited"}
    reply(party.anna)
    assert states(party.boris.viewer, post) == {"Грач": "answered"}


def test_who_may_await_whom(party):
    anna, gm = party.anna, party.gm
    yesterday = timezone.now() - timedelta(days=1)
    before = party.snapshot.seq
    assert refusal(anna, talk.post, "Ну?", anna.sheet, awaits=[party.boris.seat]) == "forbidden"
    assert refusal(gm, talk.post, "Ну?", to=[party.boris.seat], awaits=[anna.seat]) == "cannot_await"
    assert refusal(gm, talk.post, "Ну?", awaits=[party.watcher.seat]) == "cannot_await"
    assert refusal(gm, talk.post, "Ну?", awaits=["nobody"]) == "not_found"
    assert refusal(gm, talk.post, "Ну?", stream="talk", awaits=[anna.seat]) == "awaits_in_talk"
    assert refusal(gm, talk.post, "Ну?", awaits=[anna.seat], due=yesterday) == "bad_due"
    assert party.snapshot.seq == before


def test_a_removed_member_is_not_awaited_even_after_coming_back(party):
    post = ask(party, party.anna, party.boris)
    party.gm.do(seats.remove, party.boris.seat)
    assert states(party.gm.viewer, post) == {"Грач": "awaited"}
    invites.join(party.boris.request, party.gm.do(invites.invite, "player").result)
    assert wanted(party.boris) == []


def test_a_reminder_goes_once_to_each_who_has_yet_to_answer(party):
    post = ask(party, party.anna, party.boris)
    reply(party.anna)
    [reminder] = party.gm.do(turns.remind, post).events
    assert questions.seats_reminded_by(reminder) == [party.boris.seat]
    assert not party.anna.viewer.see(reminder)
    assert [each.reminded for each in questions.wanted_from(party.boris.viewer)] == [True]
    assert refusal(party.gm, turns.remind, post) == "just_reminded"
    assert refusal(party.anna, turns.remind, post) == "forbidden"
    Event.objects.filter(seq=reminder.seq).update(at=timezone.now() - timedelta(hours=2))
    assert len(party.gm.do(turns.remind, post).events) == 1


def test_excusing_acts_once_and_can_be_undone(party):
    post = ask(party, party.anna, party.boris)
    excused = seq_of(party.gm.do(turns.excuse, post, [party.anna.seat]))
    assert states(party.boris.viewer, post) == {"Грач": "excused", "Док": "awaited"}
    assert refusal(party.gm, turns.excuse, post, [party.anna.seat]) == "not_awaited"
    party.gm.do(undo.undo, excused)
    assert wanted(party.anna) == [post]


def test_turns_survive_an_archive(party):
    anna, boris, gm = party.anna, party.boris, party.gm
    first = ask(party, anna, boris, due=timezone.now() + timedelta(days=2))
    reply(anna, secret=True)
    boris.do(post_edits.withdraw_post, reply(boris))
    gm.do(turns.remind, first)
    second = ask(party, anna, boris)
    gm.do(turns.excuse, second, [anna.seat])
    copy = viewer_for(party.outsider.user.pk, import_as(party.outsider, archive_of(gm)))
    assert states(copy, first) == {"Грач": "answered", "Док": "awaited"}
    assert states(copy, second) == {"Грач": "excused", "Док": "awaited"}
    assert questions.wanted_posts(copy) == questions.wanted_posts(gm.viewer)
