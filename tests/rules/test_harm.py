"""Harm to characters: boxes, defences, criticals, stabilising and death."""

import pytest

from rules.engine import Perform
from tests.rules.table import ALL_WOUNDS, BW, FH, GM, HIT, PARTIAL, Table, english, house_rule, refusal_of

ALL_STRESS = "flight_1/ flight_2/ fight_1/ fight_2/ shock_1/ shock_2/"
CINEMATIC = house_rule("burning-waters", {"harm.cinematic_death.on": True})


@pytest.fixture
def t():
    return Table(BW, ann={"weapons": "rifle"}, bob={})


@pytest.fixture
def huns():
    return Table(FH, ann={}, bob={})


def warnings(t, actor):
    return " ".join(english(note) for filled in t.preview(actor, "assess").forms for note in filled.form.notes)


def test_the_victim_places_stress_and_wounds_on_one_form(t):
    t.harm("ann", stress=1, wounds=2)
    assert t.asked == ["ann: harm"]
    t.answer("harm", stress_1="fight_2", wound_1="head", wound_2="left_leg")
    assert (t["ann"].stress, t["ann"].wounds, t.asked) == ("fight_2/", "head/ left_leg/", [])


def test_standing_defences_work_on_every_attack_but_never_on_a_critical(t):
    t.set("ann", tough=2, grit=1)
    t.harm("ann", stress=1, wounds=2).harm("ann", stress=1, wounds=1)
    assert (t.asked, t["ann"].tough, t["ann"].grit) == ([], 2, 1)
    t.harm("ann", stress=2, criticals=1)
    assert [field.name for field in t.form("harm").fields] == ["stress_1", "critical_1"]


def test_the_reaction_is_one_of_the_kinds_just_marked_and_lasts_one_action(t):
    t.harm("ann", stress=2)
    assert refusal_of(t.answer, "harm", stress_1="fight_1", stress_2="shock_1", reaction="flight") == "bad_option"
    t.answer("harm", stress_1="fight_1", stress_2="shock_1", reaction="fight")
    assert warnings(t, "ann").startswith("Fight:")
    assert warnings(t.move("ann", "assess", HIT), "ann") == ""


def test_the_reaction_goes_when_its_stress_is_healed(t):
    t.harm("ann", stress=1).accept("harm")
    assert t.move("ann", "downtime", rest={})["ann"]["reaction"] is None


def test_stress_turns_critical_only_when_no_box_is_empty_and_then_the_reminder_stays(t):
    t.set("ann", stress=ALL_STRESS.removesuffix(" shock_2/"))
    t.harm("ann", stress=2)
    assert refusal_of(t.answer, "harm", stress_1="fight_1") == "option_closed"
    t.answer("harm", stress_1="shock_2", stress_2="fight_1")
    assert t["ann"].stress == ALL_STRESS.replace("fight_1/", "fight_1X")
    assert warnings(t.move("ann", "assess", HIT), "ann").startswith("Fight:")


def test_a_pinned_character_is_reminded_that_they_cannot_move(t):
    t.set("ann", suppression=2)
    assert "cannot leave your position" in warnings(t, "ann")


def test_a_second_wound_crosses_that_box_and_calls_for_the_critical_roll(t):
    t.set("ann", wounds="head/ body/")
    t.harm("ann", wounds=1).answer("harm", "2 2", wound_1="body")
    assert (t["ann"].wounds, t.check) == ("head/ bodyX", (6, "miss"))


def test_a_wound_on_a_cross_is_a_new_critical_in_an_empty_box(t):
    t.set("ann", wounds="bodyX")
    t.harm("ann", wounds=1).answer("harm", "2 2", wound_1="body", critical_1="head")
    assert t["ann"].wounds == "headX bodyX"


def test_a_critical_goes_in_an_empty_box_and_an_attack_has_one_critical_roll(t):
    t.set("ann", wounds="head/")
    t.harm("ann", wounds=1, criticals=2)
    assert refusal_of(t.answer, "harm", critical_1="head") == "option_closed"
    assert t.accept("harm", dice="1 1").check == (6, "miss")


@pytest.mark.parametrize(
    ("dice", "state", "xp"),
    [("5 4", "dying", 0), ("4 4", "last_gasp", 0), ("3 3", "last_gasp", 0), ("3 2", "bleeding", 1)],
)
def test_the_critical_roll_is_worse_the_higher_it_is_and_takes_no_bonus(t, dice, state, xp):
    t.move("bob", "help", HIT, on="ann").pick("assist")
    t.harm("ann", criticals=1).accept("harm", dice=dice)
    assert (t["ann"].conditions, t["ann"].xp, t["ann"].forward) == ({"out_of_action", state}, xp, [1])


def test_on_7_one_action_is_left_and_then_the_dying_cannot_fight(t):
    t.harm("ann", criticals=1).accept("harm", dice="3 3").move("ann", "attack", "1 1 1", shot={})
    assert t["ann"].conditions == {"out_of_action", "dying"}
    assert refusal_of(t.move, "ann", "attack") == "forbidden_by"


@pytest.mark.parametrize(("price", "slashes"), [("wound", (1, 0)), ("stress", (0, 1))])
def test_on_a_6_each_action_costs_a_wound_or_a_stress_through_any_defence(t, price, slashes):
    t.set("ann", tough=1, grit=1)
    t.harm("ann", criticals=1).accept("harm", dice="1 1").move("ann", "attack", "1 1 1", shot={})
    assert t.asked == ["ann: pick"]
    t.pick(price).accept("harm")
    assert (t["ann"].wounds.count("/"), t["ann"].stress.count("/")) == slashes


@pytest.fixture
def held(t):
    t.harm("ann", criticals=1).accept("harm", dice=HIT)
    return t.move("bob", "help", HIT, on="ann").pick("first_aid")


def test_stabilising_lasts_until_the_helper_acts_and_they_are_warned(held):
    assert (held["ann"].conditions, held["bob"].holding) == ({"out_of_action", "stabilised"}, "ann")
    assert "letting go" in warnings(held, "bob")
    assert refusal_of(held.move, "ann", "attack") == "forbidden_by"
    held.move("bob", "assess", HIT)
    assert (held["ann"].conditions, held["bob"]["holding"]) == ({"out_of_action", "dying"}, None)


def test_a_fresh_critical_breaks_the_hold_and_a_low_roll_does_not_cure_the_dying(held):
    held.harm("ann", criticals=1).accept("harm", dice="1 1")
    assert held["ann"].conditions == {"out_of_action", "dying"}
    assert refusal_of(held.move, "ann", "help", on="bob") == "forbidden_by"
    assert held["bob"]["holding"] is None


def test_a_helper_who_takes_a_critical_lets_go(held):
    assert "dying" in held.harm("bob", criticals=1).accept("harm", dice="1 1")["ann"].conditions


def test_easing_the_last_critical_ends_its_conditions_and_frees_the_helper(held):
    held.set("ann", smokes=1)
    held.move("ann", "downtime", rest={"critical_wound": ["right_leg"]})
    assert (held["ann"].conditions, held["bob"]["holding"]) == (set(), None)


@pytest.mark.parametrize(("fate", "dice", "status"), [("die", "", "dead"), ("live", "1 1", None)])
def test_a_critical_with_no_empty_box_kills_once_the_gm_confirms(t, fate, dice, status):
    t.set("ann", wounds=ALL_WOUNDS, orders="accept_boxes")
    t.harm("ann", criticals=1)
    assert (t.asked, t["ann"]["status"]) == (["GM: death"], None)
    assert t.answer("death", dice, fate=fate)["ann"]["status"] == status


def test_a_fatal_placing_is_previewed_and_the_gm_may_move_it(t):
    t.set("ann", wounds=ALL_WOUNDS.removeprefix("head/"))
    t.harm("ann", wounds=1, criticals=1)
    assert "fatal" in t.notes("harm", wound_1="head")
    assert "fatal" not in t.notes("harm", wound_1="body")
    t.answer("harm", wound_1="head")
    assert (t.asked, t["ann"]["wounds.head"]) == (["GM: harm"], None)
    t.answer("harm", "1 1", wound_1="body")
    assert (t["ann"]["wounds.head"], t["ann"]["wounds.body"], t["ann"]["status"]) == (2, 2, None)


@pytest.mark.parametrize("harm", [{"wounds": 1, "criticals": 1}, {"wounds": 2}, {"wounds": 4, "criticals": 1}])
def test_the_suggested_placing_is_not_fatal_where_another_would_do(t, harm):
    t.set("ann", wounds=ALL_WOUNDS.removeprefix("head/"))
    assert t.harm("ann", **harm).accept("harm", dice="1 1").asked == []


def test_a_replacement_starts_one_advance_ahead(t):
    t.send("bob", Perform(actor="bob", steps=BW.creation.replacement))
    assert (t["bob"].advances, t["bob"].xp) == (1, 0)


@pytest.fixture
def doomed():
    t = Table(CINEMATIC, ann={"playbook": "medic", "battle": 1, "guts": -3}, bob={})
    t.harm("ann", criticals=1).accept("harm", dice=HIT).move("bob", "help", HIT, on="ann").pick("first_aid")
    return t.move("ann", "death", by=GM).accept("death")


def test_a_cinematic_death_is_the_players_choice_and_plays_the_last_move(doomed):
    assert (doomed.asked, doomed.options("last_stand", "fate")) == (
        ["ann: last_stand"],
        ["_die", "battle", "guts", "tactics"],
    )
    assert doomed.answer("last_stand", fate="_die")["ann"].status == "dead"
    assert "One more" in doomed.said


@pytest.mark.parametrize(("stat", "value"), [("battle", 0), ("guts", -3), ("tactics", -1)])
def test_a_maimed_survivor_loses_1_down_to_minus_3_and_needs_no_holding(doomed, stat, value):
    doomed.answer("last_stand", fate=stat).move("bob", "assess", HIT)
    assert (getattr(doomed["ann"], stat), doomed["ann"].conditions) == (
        value,
        {"out_of_action", "stabilised", "maimed"},
    )


@pytest.mark.parametrize(("spent", "left", "marks"), [(0, 2, 2), (1, 1, 1), (2, 0, 0)])
def test_a_biker_chooses_how_much_of_each_pool_to_spend(huns, spent, left, marks):
    huns.set("ann", tough=2, grit=2)
    huns.harm("ann", stress=2, wounds=2).answer("harm", spend_stress=spent, spend_wounds=spent)
    assert (huns["ann"].tough, huns["ann"].grit) == (left, left)
    assert (huns["ann"].wounds.count("/"), huns["ann"].stress.count("/")) == (marks, marks)


def test_toughness_stops_a_second_wound_but_not_a_table_critical(huns):
    huns.set("ann", wounds=ALL_WOUNDS.removeprefix("head/"), tough=3)
    huns.harm("ann", wounds=1, criticals=1)
    assert refusal_of(huns.answer, "harm", spend_wounds=2) == "out_of_range"
    huns.accept("harm")
    assert (huns["ann"].tough, huns["ann"]["wounds.head"], huns["ann"].conditions) == (2, 2, {"out_of_action"})
    assert refusal_of(huns.move, "ann", "shoot") == "forbidden_by"


def test_a_pool_is_spent_unasked_only_by_standing_order_and_never_towards_a_death(huns):
    huns.set("ann", orders="spend_wounds accept_boxes", tough=2)
    huns.harm("ann", wounds=1).harm("bob", wounds=1)
    assert (huns["ann"].tough, huns["bob"].tough, huns.asked) == (1, 1, ["bob: harm"])
    huns.set("ann", wounds=ALL_WOUNDS)
    assert (huns.harm("ann", wounds=2).asked[-1], huns["ann"].tough) == ("ann: harm", 1)


def test_the_gm_refills_pools_to_their_base_and_a_surplus_stays(huns):
    huns.set("ann", tough=0, grit=3, bases={"tough": 2})
    assert refusal_of(huns.send, "ann", Perform("refill")) == "gm_only"
    huns.send(GM, Perform("refill"))
    assert (huns["ann"].tough, huns["ann"].grit) == (2, 3)


def test_a_death_cancels_no_bond_and_pays_no_xp(huns):
    huns.set("bob", bonds={"ann": 2})
    huns.move("ann", "death", by=GM).accept("death")
    assert (huns["ann"].status, huns["bob"].bonds, huns["bob"].xp) == ("dead", {"ann": 2}, 0)
    assert refusal_of(huns.move, "bob", "help", PARTIAL, on="ann") == "wrong_target"
