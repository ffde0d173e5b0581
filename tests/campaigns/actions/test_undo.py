import random

import pytest

from campaigns.actions import corrections, moves, sheets, undo
from campaigns.events.description import FirePart
from campaigns.models import Event
from rules.engine import Perform
from rules.words import Refusal


def refused(action):
    with pytest.raises(Refusal) as caught:
        action()
    return caught.value


def test_undoing_harm_returns_boxes_and_toughness_and_keeps_a_later_edit(club):
    gm, anna = club.gm, club.anna
    harm = gm.do(moves.deal_harm, [anna.sheet], wounds=2).events[0]
    anna.answer(spend_wounds=1, wound_1="body")
    anna.set(anna.sheet, {"callsign": "Лиса"})
    assert (club.value(anna.sheet, "counters.tough"), club.value(anna.sheet, "wounds.body")) == (0, 1)

    gm.do(undo.undo, harm.seq)

    assert (club.value(anna.sheet, "counters.tough"), club.value(anna.sheet, "wounds.body")) == (1, 0)
    assert club.value(anna.sheet, "callsign") == "Лиса"
    assert [(story.kind, bool(story.undone_by)) for story in anna.log[-4:]] == [
        ("harm", True),
        ("placed", True),
        ("edit", False),
        ("undo", False),
    ]


def test_undoing_an_answer_opens_its_decision_again_on_the_same_dice(party):
    anna = party.anna
    party.dice(4, 4)
    anna.move("scrounge")
    decision = anna.awaited[0]
    answered = anna.answer().events[0]

    party.gm.do(undo.undo, answered.seq)

    assert [d.key for d in party.snapshot.decisions.values()] == [decision.key]
    assert [story.check.dice for story in anna.log if story.check] == [(4, 4)]


def test_undoing_a_move_cancels_its_decisions_and_cannot_be_done_twice(party):
    party.dice(4, 4)
    move = party.anna.move("assault").events[0]
    party.gm.do(undo.undo, move.seq)
    assert party.snapshot.decisions == {}
    assert party.value(party.anna.sheet, "counters.gear") == 6
    assert refused(lambda: party.gm.do(undo.undo, move.seq)).code == "already_undone"


def test_undoing_an_undo_brings_the_move_and_its_decision_back(party):
    party.dice(4, 4)
    move = party.anna.move("assault").events[0]
    waiting = list(party.snapshot.decisions)
    party.gm.do(undo.undo, party.gm.do(undo.undo, move.seq).events[0].seq)
    assert list(party.snapshot.decisions) == waiting
    assert party.value(party.anna.sheet, "counters.gear") == 5
    assert Event.objects.get(pk=move.pk).undone_by is None


def test_a_counter_changed_since_takes_the_difference_back(party):
    anna = party.anna
    spent = anna.do(sheets.adjust, anna.sheet, "counters.gear", -1).events[0]
    anna.do(sheets.adjust, anna.sheet, "counters.gear", -2)
    party.gm.do(undo.undo, spent.seq)
    assert party.value(anna.sheet, "counters.gear") == 4


def test_xp_that_has_since_rolled_over_takes_the_banked_advance_back(party):
    anna = party.anna
    anna.set(anna.sheet, {"counters.xp": 3})
    first = anna.do(sheets.adjust, anna.sheet, "counters.xp", 1).events[0]
    anna.do(sheets.adjust, anna.sheet, "counters.xp", 1)
    party.gm.do(undo.undo, first.seq)
    assert (party.value(anna.sheet, "counters.xp"), party.value(anna.sheet, "counters.advances")) == (4, 0)


def test_a_conflict_is_listed_and_the_gm_can_apply_the_rest(party):
    anna, gm = party.anna, party.gm
    edit = anna.set(anna.sheet, {"wounds.head": 1, "stats.luck": 2}).events[0]
    anna.set(anna.sheet, {"wounds.head": 2})
    refusal = refused(lambda: gm.do(undo.undo, edit.seq))
    assert [conflict["path"] for conflict in refusal.details["conflicts"]] == ["wounds.head"]
    assert party.value(anna.sheet, "stats.luck") == 2

    gm.do(undo.undo, edit.seq, despite_conflicts=True)
    assert (party.value(anna.sheet, "wounds.head"), party.value(anna.sheet, "stats.luck")) == (2, 0)


def test_a_player_undoes_only_their_own_last_edit_and_never_a_roll(party):
    anna = party.anna
    older = anna.set(anna.sheet, {"stats.luck": 1}).events[0]
    last = anna.set(anna.sheet, {"stats.guts": 1}).events[0]
    roll = anna.move("scrounge").events[0]
    for person, event in ((anna, older), (anna, roll), (party.boris, last)):
        assert refused(lambda person=person, event=event: person.do(undo.undo, event.seq)).cause == "forbidden"
    anna.do(undo.undo, last.seq)
    assert party.value(anna.sheet, "stats.guts") == 0


def test_a_correction_keeps_the_first_die_and_removes_only_the_wound(party):
    anna, gm = party.anna, party.gm
    gunner = gm.add("unit", "Пулемёт", **{"weapons.+": {"name": "ПК", "damage": 2}})
    party.dice(2, 5)
    shot = gm.move("attack", gunner, answers={"shot": {"targets": [anna.sheet], "react": False}}).events[0]
    anna.answer(stress_1="fight_1", wound_1="left_arm")
    anna.set(anna.sheet, {"stats.luck": 1})
    place = next(part.place for part in gm.log[-3].parts if isinstance(part, FirePart))

    gm.do(corrections.correct, shot.seq, place, dice=-1, why="надёжное укрытие")

    assert [part.dice for part in anna.log[-1].parts if isinstance(part, FirePart)] == [(2,)]
    marks = [party.value(anna.sheet, path) for path in ("stress.fight_1", "wounds.left_arm", "stats.luck")]
    assert marks == [1, 0, 1]
    assert party.snapshot.decisions == {}


def test_a_corrected_miss_gives_back_its_xp_and_opens_the_new_band(party):
    anna, gm = party.anna, party.gm
    party.dice(3, 3)
    roll = anna.move("scrounge").events[0]
    gm.do(corrections.correct, roll.seq, gm.log[-1].check.place, modifier=1)
    assert (anna.log[-1].check.dice, anna.log[-1].check.band) == ((3, 3), "partial")
    assert party.value(anna.sheet, "counters.xp") == 0
    assert [decision.kind for decision in anna.awaited] == ["pick"]


@pytest.mark.sweep
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("table", ["party", "club"])
def test_random_play_undone_in_reverse_restores_every_sheet(table, request):
    party, chance = request.getfixturevalue(table), random.Random(7)
    gm, book = party.gm, party.snapshot.book
    for preset in list(book.presets)[::4]:
        gm.add("unit", "", preset)
    start, requests = party.snapshot, []
    party.dice(*(chance.randint(1, 6) for _ in range(2000)))
    while len(requests) < 100:
        actor, waiting = chance.choice([party.anna.sheet, party.boris.sheet]), gm.viewer.decisions()
        try:
            if waiting and chance.random() < 0.7:
                done = gm.answer(chance.choice(waiting))
            elif chance.random() < 0.2:
                done = gm.set(actor, {"status": "", "counters.gear": chance.randint(0, 6), "wounds.head": 0})
            elif chance.random() < 0.15:
                done = gm.do(moves.deal_harm, [actor], stress=chance.randint(1, 2), wounds=chance.randint(0, 2))
            else:
                done = gm.do(moves.make_move, Perform(chance.choice(list(book.all_moves)), actor))
        except Refusal:
            continue
        requests.append(done.events[0].seq)
    assert party.snapshot.world != start.world

    for seq in reversed(requests):
        gm.do(undo.undo, seq)

    assert party.snapshot.world == start.world
    assert party.snapshot.decisions == {}
