"""Filthy Huns: the two ways to help, and a result held for it."""

import pytest

from rules.engine.entries import Checked, Fired
from tests.rules.table import FH, GM, HIT, MISS, PARTIAL, Table, refusal_of

ROLL, TROUBLE = {"way": "roll"}, {"way": "trouble"}


@pytest.fixture
def t():
    return Table(FH, ann={"cash": 1}, bob={})


@pytest.mark.parametrize("total", range(2, 13))
def test_a_result_is_held_only_at_6_and_9(t, total):
    t.move("ann", "stat_roll", f"{total // 2} {total - total // 2}", terms={})
    assert t.asked == (["ann: hold"] if total in (6, 9) else [])


@pytest.mark.parametrize(
    "comrade", [{"absent": True}, {"status": "dead"}, {"npc": True}, {"conditions": "out_of_action"}]
)
def test_a_result_is_not_held_when_no_comrade_could_help(t, comrade):
    t.set("bob", **comrade)
    assert (t.move("ann", "legal", "3 3").asked, t["ann"].xp) == ([], 1)


def test_an_enemys_roll_does_not_wait_for_the_players(t):
    assert t.enemy(kind="character").move("foe", "legal", "3 3", by=GM).asked == []


@pytest.mark.parametrize("who", ["ann", GM])
def test_the_roller_or_the_gm_settles_it_and_only_then_is_xp_marked(t, who):
    assert t.move("ann", "legal", "3 3")["ann"].xp == 0
    assert (t.answer("hold", by=who)["ann"].xp, t.asked) == (1, [])


@pytest.mark.parametrize(("dice", "after", "cash"), [("3 3", (7, "partial"), 0), ("4 5", (10, "hit"), 1)])
def test_help_after_the_roll_changes_the_band_on_the_same_dice(t, dice, after, cash):
    t.move("ann", "legal", dice).move("bob", "help", HIT, on="ann", way=ROLL)
    assert (t.check, t.entries(Checked)[-1].dice) == (after, tuple(map(int, dice.split())))
    assert (t["ann"].cash, t["ann"].xp, t["ann"].forward, t["bob"].xp, t.asked) == (cash, 0, [], 0, [])


def test_help_on_7_shares_the_trouble(t):
    t.set("bob", bonds={"ann": 2})
    t.move("ann", "legal", "3 3").move("bob", "help", "2 3", on="ann", way=ROLL)
    assert (t.check, t.asked) == ((7, "partial"), ["GM: price"])
    t.answer("price", stress=1)
    assert (t.asked, t["bob"].bonds) == (["bob: harm"], {"ann": 2})


def test_failed_help_leaves_the_result_held_and_is_not_held_itself(t):
    t.move("ann", "legal", "3 3").move("bob", "help", "3 3", on="ann", way=ROLL)
    assert (t.asked, t["bob"].xp) == (["ann: hold"], 1)


def test_help_before_the_roll_waits_for_it(t):
    t.move("bob", "help", HIT, on="ann", way=ROLL)
    assert t.move("ann", "legal", "3 3").check == (7, "partial")


def test_a_shot_waits_for_a_take_cover_that_is_held_for_help(t):
    t.set("ann", gear=1)
    t.enemy(weapons="pistol").move("foe", "npc_attack", on="ann", shot={}).answer("react", "3 3", choice="react")
    t.move("bob", "help", HIT, on="ann", way=ROLL).answer("position", "1", cover="2", factor=False)
    assert (t.shots, t["ann"].suppression) == (["direct 1d: s"], 2)


@pytest.mark.parametrize(("dice", "xp", "asked"), [(HIT, 1, ["bob: pick"]), (PARTIAL, 1, ["bob: pick"]), (MISS, 2, [])])
def test_helping_someone_in_trouble_marks_xp_on_any_roll_and_has_no_catch(t, dice, xp, asked):
    t.move("bob", "help", dice, on="ann", way=TROUBLE)
    assert (t["bob"].xp, t.asked) == (xp, asked)


def rescue(t, option):
    return t.move("bob", "help", PARTIAL, on="ann", way=TROUBLE).pick(option)


def test_a_rescue_removes_one_condition_and_all_of_the_ladder_is_one(t):
    t.set("ann", suppression=3, conditions="burning out_of_action")
    rescue(t, "condition").answer("cure", cure="suppression:")
    assert (t["ann"].suppression, t["ann"].conditions) == (0, {"burning", "out_of_action"})
    assert rescue(t, "condition")["ann"].conditions == {"out_of_action"}
    assert rescue(t, "condition")["ann"].conditions == {"out_of_action"}


@pytest.mark.parametrize("mark", "/X")
def test_a_rescue_removes_a_stress_even_a_critical_one(t, mark):
    t.set("ann", stress=f"fear_1{mark}")
    assert rescue(t, "stress")["ann"].stress == ""


def test_stabilising_is_a_label_that_ties_nobody_up(t):
    t.harm("ann", criticals=1).answer("harm", critical_1="body")
    rescue(t, "stabilise").move("bob", "legal", HIT)
    assert (t["ann"].wounds, t["ann"].conditions) == ("bodyX", {"out_of_action", "stabilised"})


def test_only_a_medic_turns_a_critical_into_an_ordinary_wound(t):
    t.harm("ann", criticals=1).answer("harm", critical_1="body")
    assert refusal_of(rescue, t, "medic") == "bad_option"
    t.set("bob", perks="medic")
    t.pick("medic")
    assert (t["ann"].wounds, t["ann"].conditions) == ("body/", set())


@pytest.mark.parametrize(("theirs", "their_xp"), [(3, 1), (0, 0)])
def test_failing_to_help_costs_stress_and_pays_xp_for_each_bond_zeroed(t, theirs, their_xp):
    t.set("bob", bonds={"ann": 2})
    t.set("ann", bonds={"bob": theirs})
    t.move("bob", "ignore", on="ann", by=GM).answer("harm", spend_stress=1)
    assert (t["bob"].stress.count("/"), t["bob"].bonds, t["ann"].bonds) == (1, {}, {})
    assert (t["bob"].xp, t["ann"].xp) == (1, their_xp)


def test_typed_damage_dice_wait_for_the_shot_while_its_target_rolls_to_take_cover(t):
    t.set("ann", gear=1)
    t.enemy(weapons="pistol").move("foe", "npc_attack", on="ann", typed="6 2", shot={})
    t.answer("react", choice="react").answer("dice", MISS, roll=True)
    assert t.check == (4, "miss")
    assert [shot.dice for shot in t.entries(Fired)] == [(6, 2)]


def test_typed_damage_dice_that_no_longer_fit_after_a_helped_take_cover_are_asked_for_again(t):
    t.set("ann", gear=1)
    t.enemy(weapons="pistol").move("foe", "npc_attack", on="ann", typed="6 2", shot={})
    t.answer("react", choice="react").answer("dice", "3 3", roll=True)
    t.move("bob", "help", HIT, on="ann", way=ROLL).answer("position", cover="2", factor=False)
    assert (t.shots, t.asked) == ([], ["GM: dice"])
