"""What holds for any move: rights, dice from elsewhere, stale decisions, corrections and odd rulebooks."""

from typing import get_args

import pytest

from rules.engine import Perform
from rules.engine.entries import Began, Checked, Fired
from rules.schema import effects
from rules.schema.references import parts_of
from tests.rules.table import BW, FH, GM, HIT, MISS, Table, house_rule, refusal_of
from tests.rules.test_random_play import Game


@pytest.fixture
def t():
    return Table(BW, ann={"weapons": "rifle"}, bob={}).enemy(size="soldier", grade="elite")


def test_a_player_moves_only_their_own_character(t):
    assert refusal_of(t.move, "ann", "assess", by="bob") == "not_your_sheet"
    assert refusal_of(t.move, "foe", "assess") == "wrong_actor"
    assert refusal_of(t.move, "ann", "dance") == "unknown_move"


def test_an_answer_sent_ahead_never_makes_another_persons_choice(t):
    t.move("ann", "assault", MISS, on="foe", return_fire={"shooter": ""})
    t.move("ann", "attack", on="bob", shot={}, react={"choice": "stay"})
    assert t.asked == ["GM: return_fire", "bob: react"]


def headings(t):
    firsts = (next((entry for entry in card.entries if isinstance(entry, Began)), None) for card in t.cards)
    return [(began.move, began.actor, began.target) for began in firsts if began]


def test_a_cards_heading_names_the_target_that_its_form_settled(t):
    t.move("ann", "attack", "1 1 1", shot={}).move("ann", "help", HIT, target={"target": "bob"})
    assert headings(t) == [("attack", "ann", "foe"), ("help", "ann", "bob")]


def test_damage_that_waited_for_its_victim_gets_a_heading_of_its_own(t):
    t.move("ann", "attack", on="bob", shot={}).answer("react", "1 1 1", choice="stay")
    assert headings(t) == [("attack", "ann", "bob")] * 2


def test_a_chained_move_does_not_head_the_changes_before_it(t):
    t.move("bob", "enlist").accept("playbook")
    assert isinstance(t.cards[-1].entries[0], Began)


def test_a_player_is_not_offered_a_hidden_enemy(t):
    t.enemy("sniper", hidden=True).move("ann", "attack")
    assert t.options("shot", "target") == ["foe", "bob"]


def test_a_player_types_dice_only_once_the_gm_allows_it(t):
    assert refusal_of(t.move, "ann", "assess", typed="6 6") == "typed_dice_forbidden"
    t.set("table", typed_dice=True)
    assert t.move("ann", "assess", typed="6 6").check == (12, "hit")


def test_a_check_refuses_three_typed_dice_before_it_asks_anything(t):
    assert refusal_of(t.move, "ann", "keep_it_together", typed="1 2 3", by=GM) == "wrong_dice"


def test_after_typed_dice_the_next_roll_of_the_chain_is_asked_for(t):
    t.move("ann", "assault", typed="4 4", on="foe", by=GM).pick("attack").accept("shot")
    assert (t.asked, t.suggested("dice")) == (["ann: dice", "GM: return_fire"], {"roll": True})
    assert refusal_of(t.answer, "dice", by=GM, dice=[1, 7, 1]) == "out_of_range"
    assert refusal_of(t.answer, "dice", dice=[6, 6, 6]) == "typed_dice_forbidden"
    assert t.accept("dice", dice="1 2 5").shots == ["scattered 3d: - s w"]


def test_a_check_may_be_typed_as_a_sum(t):
    t.send(GM, Perform("scrounge", "ann", external=True)).answer("dice", by=GM, sum=9)
    assert t.check == (9, "partial")


def test_a_decision_is_checked_again_and_can_be_dropped_only_once_it_is_impossible(t):
    t.move("ann", "assault")
    assert refusal_of(t.answer, "target", drop=True) == "still_open"
    t.set("ann", gear=0)
    assert refusal_of(t.answer, "target", target="foe") == "cannot_pay"
    assert t.suggested("target") == {"drop": True}
    assert (t.accept("target").asked, t.entries(Checked)) == ([], [])


def test_correcting_a_check_reads_the_same_dice_and_takes_the_new_band(t):
    t.move("ann", "scrounge", "3 3")
    roll = t.entries(Checked)[-1]
    t.correct(roll, t.since(roll), modifier=1)
    assert (t.check, t["ann"].xp, t.asked) == ((7, "partial"), 0, ["ann: pick"])


def test_correcting_an_attack_keeps_its_dice_and_rolls_only_the_extra_ones(t):
    t.move("ann", "attack", "1 3 4", shot={})
    roll = t.entries(Fired)[-1]
    t.correct(roll, t.since(roll), "2", modifier=1, dice=1)
    assert (t.shots[-1], t["foe"].track) == ("focused 4d: s w w s", 6)


def test_a_rulebook_that_loops_through_a_condition_is_stopped():
    t = Table(house_rule("filthy-huns", {"procedures.burn.action": True, "procedures.burn.before": []}), ann={})
    t.set("ann", conditions="burning")
    assert "the chain stops here" in t.move("ann", "legal", HIT).said


def every_effect(book):
    found = {repr(part): part for _, part in parts_of(book) if isinstance(part, get_args(get_args(effects.Effect)[0]))}
    return list(found.values())


@pytest.mark.parametrize("actor", ["ann", "npc0", "npc2", ""])
@pytest.mark.parametrize("book", [BW, FH])
def test_any_effect_can_run_outside_a_move_for_any_kind_of_sheet(book, actor):
    for seed, effect in enumerate(every_effect(book)):
        game = Game(book, seed)
        game.attempt(GM, Perform(actor=actor, target=("bob", "npc3", "")[seed % 3], steps=[effect]))
        game.wind_up()
        assert game.table.asked == []
