"""A correction keeps what came later: help, dice that fell, and other events' effects."""

import pytest

from campaigns.actions import corrections, moves, undo
from campaigns.events.description import CheckPart, FirePart, describe
from campaigns.models import Event
from rules.engine import Perform
from tests.campaigns.actions.test_undo import refused
from tests.campaigns.actions.test_undo_later_events import annas, critical, enemy_shoots


def rolls(party, kind):
    """Each roll of this kind in the log, with its event's seq."""
    return [(story.seq, part) for story in party.gm.log for part in story.parts if isinstance(part, kind)]


def correct(party, roll, **amendment):
    """It also checks that the preview told the same, unless dice are added."""
    seq, part = roll
    shown = corrections.preview_correction(party.gm.viewer, seq, part.place, **amendment)
    done = party.gm.do(corrections.correct, seq, part.place, **amendment)
    if amendment.get("dice", 0) <= 0:
        logged = [part for seen in done.viewer.see_all(done.events) for part in describe(seen).parts]
        assert [part.dice for part in shown.effect.parts if hasattr(part, "dice")] == [
            part.dice for part in logged if hasattr(part, "dice")
        ]
    return done.events[0]


def help_anna(club, *dice):
    club.dice(*dice)
    club.boris.move("help", target=club.anna.sheet, answers={"way": {"way": "roll"}, "terms": {}})


@pytest.fixture
def helped(club):
    """Anna's 6, Boris's 10 to help, and her 7."""
    club.dice(3, 3)
    club.anna.move("legal")
    help_anna(club, 5, 5)
    checks = rolls(club, CheckPart)
    assert [part.total for _seq, part in checks] == [6, 10, 7]
    return checks


@pytest.mark.parametrize("card", [0, 2])
def test_help_stays_whichever_card_of_the_roll_is_corrected(club, helped, card):
    correct(club, helped[card], modifier=3)
    assert rolls(club, CheckPart)[-1][1].total == 10
    assert refused(lambda: correct(club, helped[2], modifier=1)).code == "corrected"
    correct(club, rolls(club, CheckPart)[-1], modifier=1)
    assert rolls(club, CheckPart)[-1][1].total == 11


def test_a_help_corrected_to_a_miss_takes_its_bonus_back(club, helped):
    correction = correct(club, helped[1], modifier=-4)
    latest = rolls(club, CheckPart)[-1][1]
    assert (latest.dice, latest.total, latest.band) == ((3, 3), 6, "miss")
    assert [club.value(person.sheet, "counters.xp") for person in (club.anna, club.boris)] == [1, 1]

    club.gm.do(undo.undo, correction.seq)
    assert [club.value(person.sheet, "counters.xp") for person in (club.anna, club.boris)] == [0, 0]
    assert not Event.objects.exclude(corrected_by=None).exists()


def test_a_help_that_still_succeeds_gives_no_second_bonus_and_can_yet_fail(club, helped):
    correct(club, helped[1], modifier=-2)
    assert ([part.total for _seq, part in rolls(club, CheckPart)], annas(club, "forward")) == ([6, 10, 7, 8], {})
    correct(club, rolls(club, CheckPart)[-1], modifier=-2)
    assert [part.total for _seq, part in rolls(club, CheckPart)[-2:]] == [6, 6]


def test_a_help_in_advance_that_becomes_a_miss_leaves_no_bonus(club):
    help_anna(club, 5, 5)
    correct(club, rolls(club, CheckPart)[0], modifier=-4)
    assert annas(club, "forward") == {}


def test_a_bonus_that_was_used_is_not_given_again_and_the_gm_is_told(club):
    help_anna(club, 5, 5)
    club.dice(5, 5)
    used = club.anna.move("legal").events[0]
    seq, part = rolls(club, CheckPart)[0]
    [told] = corrections.preview_correction(club.gm.viewer, seq, part.place, modifier=-4).staying
    assert f"used up in №{used.seq}" in told
    correct(club, (seq, part), modifier=1)
    assert annas(club, "forward") == {}


def test_damage_dice_that_fell_are_kept_when_take_cover_becomes_a_success(club):
    enemy_shoots(club)
    club.dice(1, 1, 5, 2)
    club.anna.answer(choice="react")
    club.dice(6, 6, 6)

    correct(club, rolls(club, CheckPart)[0], modifier=8)
    club.anna.answer(cover="1", factor=False)
    assert rolls(club, FirePart)[-1][1].dice == (5, 2)[: rolls(club, FirePart)[-1][1].pool]

    correct(club, rolls(club, CheckPart)[-1], modifier=-8)
    assert rolls(club, FirePart)[-1][1].dice == (5, 2)
    assert club.faces == [6, 6, 6]


def gunner_hits(party, *dice):
    gunner = party.gm.add("unit", "Пулемёт", **{"weapons.+": {"name": "ПК", "damage": len(dice)}})
    party.dice(*dice)
    move = party.snapshot.book.fire.npc_move
    shot = {"targets": [party.anna.sheet], "react": False}
    party.gm.do(moves.make_move, Perform(move, gunner, answers={"shot": shot}))
    return rolls(party, FirePart)[-1]


def test_a_die_that_one_correction_dropped_returns_in_the_next(party):
    correct(party, gunner_hits(party, 2, 5), dice=-1)
    party.dice(6)
    correct(party, rolls(party, FirePart)[-1], dice=1)
    assert rolls(party, FirePart)[-1][1].dice == (2, 5)


def test_a_wound_that_was_healed_since_stays_healed_through_corrections(party):
    gunner_hits(party, 5, 2)
    party.anna.answer(stress_1="fight_1", wound_1="left_arm")
    party.gm.set(party.anna.sheet, {"wounds.left_arm": 0})
    for _ in range(2):
        correct(party, rolls(party, FirePart)[-1], why="сверка")
        assert (annas(party, "wounds"), annas(party, "stress")) == ({}, {"fight_1": 1})


def critical_shot(club):
    """A hit on the row that has a critical. Returns its roll."""
    book = club.snapshot.book
    rows = list(book.fire.rows)
    deadly = next(row for row in rows if book.fire.rows[row].results[5] == "critical")
    correct(club, gunner_hits(club, 6), modifier=rows.index(deadly) - rows.index(book.fire.start))
    club.anna.answer(critical_1="left_arm")
    return rolls(club, FirePart)[-1]


def test_correcting_the_first_of_two_criticals_away_leaves_its_victim_out_of_action(club):
    shot = critical_shot(club)
    critical(club, "left_leg")
    correct(club, shot, modifier=-1)
    assert (annas(club, "wounds"), set(annas(club, "conditions"))) == ({"left_leg": 2}, {"out_of_action"})


def test_a_critical_that_a_correction_keeps_stays_stabilised(club):
    shot = critical_shot(club)
    club.gm.set(club.anna.sheet, {"conditions.stabilised": True})
    correct(club, shot, why="сверка")
    assert set(annas(club, "conditions")) == {"out_of_action", "stabilised"}
