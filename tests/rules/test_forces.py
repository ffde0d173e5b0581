"""Units and vehicles under fire."""

import pytest

from rules.sheet.derived import fate
from tests.rules.table import BW, FH, GM, Table, english, refusal_of


def state(t, key):
    return english(fate(t.book, t.world[key]))


@pytest.mark.parametrize(("grade", "halves"), [("regular", 4), ("elite", 8)])
def test_a_unit_is_out_when_its_last_box_is_crossed(grade, halves):
    t = Table(BW).enemy(grade=grade).harm("foe", stress=1, wounds=halves // 2 - 1)
    assert (t["foe"].track, state(t, "foe")) == (halves - 1, "")
    assert state(t.harm("foe", stress=1), "foe") == "out of the fight"


def test_a_critical_takes_even_an_elite_unit_out():
    assert state(Table(BW).enemy(grade="elite").harm("foe", criticals=1), "foe") == "out of the fight"


@pytest.mark.parametrize(
    ("preset", "weapon", "dice", "heavy", "light"),
    [
        ("truck", "rifle", "1 4 6", 2, 1),
        ("armoured_car", "rifle", "1 4 6", 0, 0),
        ("armoured_car", "rpg", "1 1 4 6", 2, 2),
        ("apc", "rpg", "1 1 4 6", 1, 2),
        ("tank", "rpg", "1 1 4 6", 0, 1),
    ],
)
def test_any_armour_needs_ap_and_its_value_cancels_wounds_first(preset, weapon, dice, heavy, light):
    t = Table(BW, ann={"weapons": weapon}).enemy(preset=preset, grade="elite").move("ann", "attack", dice, shot={})
    assert (t["foe"].heavy, t["foe"].light, t["foe"].track) == (heavy, light, 2 * heavy + light)


def test_the_card_says_that_a_rifle_is_useless_before_the_shot():
    t = Table(BW, ann={"weapons": "rifle"}).enemy(preset="apc").move("ann", "attack")
    assert "no effect" in t.notes("shot")


@pytest.mark.parametrize(("harm", "outcome"), [("wounds", "Destroyed"), ("stress", "Disabled")])
def test_three_consequences_of_one_weight_stop_a_vehicle(harm, outcome):
    t = Table(BW).enemy(preset="truck", grade="").harm("foe", stress=2, wounds=2)
    assert state(t, "foe") == ""
    assert state(t.harm("foe", **{harm: 1}), "foe") == outcome


def test_the_gm_names_consequences_and_may_repeat_one():
    t = Table(BW).enemy(preset="truck").harm("foe", stress=1, wounds=2)
    assert t.asked == ["GM: faults"]
    t.answer("faults", heavy_1="fire", heavy_2="fire", light_1="leak")
    assert t["foe"].sheet.under("faults") == {"heavy.fire": 2, "light.leak": 1}


def test_armour_never_cancels_a_critical_which_is_proposed_as_one_heavy():
    t = Table(BW).enemy(preset="tank").harm("foe", criticals=1)
    assert (t.asked, t.suggested("critical")) == (["GM: critical"], {"heavy": 1})
    assert t.accept("critical")["foe"].heavy == 1


def test_characters_aboard_take_what_gets_past_the_armour():
    t = Table(BW, ann={"ride": "apc"}, bob={}).add("apc", preset="apc").harm("apc", stress=1, wounds=2)
    assert t.asked == ["GM: faults", "ann: harm"]
    assert [field.name for field in t.form("harm").fields] == ["stress_1", "wound_1"]


@pytest.mark.parametrize(("harm", "outcome"), [("wounds", "Destroyed"), ("stress", "Disabled")])
def test_a_bikers_vehicle_stops_only_past_its_own_durability(harm, outcome):
    t = Table(FH).enemy(preset="van", durability=4).harm("foe", stress=4, wounds=4)
    assert state(t, "foe") == ""
    assert state(t.harm("foe", **{harm: 1}), "foe") == outcome


def test_a_repair_is_priced_by_the_gm_and_puts_the_bike_back_on_the_road():
    t = Table(FH, ann={"cash": 3, "gear": 1}).add("bike", preset="bike")
    assert refusal_of(t.move, "ann", "repair", on="bike") == "nothing_to_repair"
    t.harm("bike", stress=3, wounds=1).move("ann", "repair", on="bike")
    assert t.asked == ["GM: repair"]
    t.answer("repair", heavy=0, light=2, pay_cash=2, pay_gear=1)
    assert (t["bike"].heavy, t["bike"].light, t["ann"].cash, t["ann"].gear, state(t, "bike")) == (1, 1, 1, 0, "")


def test_a_repair_takes_the_named_consequences_with_it():
    t = Table(BW, ann={}).add("truck", preset="truck").harm("truck", wounds=1).accept("faults")
    t.move("ann", "repair", on="truck", by=GM, repair={})
    assert t["truck"].sheet.under("faults") == {}
