"""What a card says before a move wastes something, and what waits for the GM's word."""

import pytest

from rules.engine import Ledger, edits
from rules.sheet.derived import fate
from tests.rules.table import BW, FH, GM, HIT, PARTIAL, Table, english


def warnings_of(t, actor, move, on="", **answers):
    forms = t.preview(actor, move, on, **answers).forms
    return " ".join(english(note) for filled in forms for note in filled.form.notes)


def by_hand(t, key, path, value):
    ledger = Ledger(t.book, t.world)
    edits.set_value(ledger, ledger.world[key], path, value)
    t.world = ledger.world


@pytest.fixture
def dying():
    return Table(BW, ann={"wounds": "headX", "conditions": "out_of_action dying", "smokes": 2}, doc={}, cat={})


@pytest.mark.parametrize(
    ("key", "path", "value"),
    [
        ("doc", "holding", ""),
        ("doc", "holding", "cat"),
        ("doc", "removed", True),
        ("doc", "status", "dead"),
        ("ann", "conditions.stabilised", False),
    ],
)
def test_stabilising_lasts_only_while_the_helper_holds_on_however_the_hold_ends(dying, key, path, value):
    t = dying.move("doc", "help", HIT, on="ann").pick("first_aid")
    assert t["ann"].conditions == {"out_of_action", "stabilised"}
    by_hand(t, key, path, value)
    assert t["ann"].conditions == {"out_of_action", "dying"}
    assert t["doc"].holding != "ann"


@pytest.mark.parametrize(("choice", "wounds", "smokes"), [("allow", "head/", 1), ("refuse", "headX", 2)])
def test_downtime_saves_the_dying_only_on_the_gms_word(dying, choice, wounds, smokes):
    assert "once the GM allows it" in warnings_of(dying, "ann", "downtime")
    t = dying.move("ann", "downtime", rest={"critical_wound": ["head"]})
    assert (t.asked, t["ann"].wounds, t["ann"].smokes) == (["GM: ease"], "headX", 2)
    t.answer("ease", choice=choice)
    assert (t["ann"].wounds, t["ann"].smokes) == (wounds, smokes)
    assert ("dying" in t["ann"].conditions) == (choice == "refuse")


def test_a_gm_who_makes_the_downtime_has_given_their_word(dying):
    dying.move("ann", "downtime", by=GM, rest={"critical_wound": ["head"]})
    assert (dying.asked, dying["ann"].wounds) == ([], "head/")


@pytest.mark.parametrize(("gear", "warning"), [(6, "only 0 of 6"), (4, "only 4 of 6"), (3, "")])
def test_resupply_warns_of_gear_that_nobody_has_room_for(gear, warning):
    t = Table(BW, ann={"gear": gear}, bob={"gear": gear}).add("squad", "unit", supply=1)
    said = warnings_of(t, "ann", "resupply")
    assert warning in said
    assert bool(said) == bool(warning)


@pytest.fixture
def chase():
    t = Table(FH, fox={"ride": "bike", "ranges": {"van": "point_blank"}, "cash": 2})
    return t.add("bike", preset="bike").add("van", preset="van", enemy=True)


@pytest.mark.parametrize(
    ("key", "values", "warning"),
    [
        ("fox", {"ranges": {"van": "near"}}, "Too far. Range needed: Point-blank; now: Near."),
        ("fox", {"ride": ""}, "fox is on foot"),
        ("bike", {"heavy": 3}, "bike cannot be driven: Destroyed."),
        ("bike", {"light": 3}, "bike cannot be driven: Disabled."),
    ],
)
def test_a_ram_needs_a_working_vehicle_at_the_least_range(chase, key, values, warning):
    assert warnings_of(chase, "fox", "attack_vehicle", "van") == ""
    chase.set(key, **values)
    assert f"Ram. {warning}" in warnings_of(chase, "fox", "attack_vehicle", "van")
    chase.move("fox", "attack_vehicle", PARTIAL, on="van")
    warned = [option.id for option in chase.field("pick").options if warning in english(option.hint)]
    assert warned == ["ram"]


def test_floor_it_warns_of_a_wreck_and_of_having_no_vehicle(chase):
    assert warnings_of(chase, "fox", "floor_it", "van") == ""
    chase.set("bike", heavy=3)
    assert "Destroyed" in warnings_of(chase, "fox", "floor_it", "van")
    chase.set("fox", ride="")
    assert "on foot" in warnings_of(chase, "fox", "floor_it", "van")


@pytest.mark.parametrize("dice", [HIT, PARTIAL])
@pytest.mark.parametrize(("choice", "band"), [("escape", None), ("chase", "extreme")])
def test_the_gm_rules_on_an_escape_past_the_last_range(chase, dice, choice, band):
    chase.set("fox", ranges={"van": "extreme"})
    chase.move("fox", "floor_it", dice, on="van").answer("distance", range="_escape")
    assert chase.asked == ["GM: escape"]
    assert chase.answer("escape", choice=choice)["fox"]["ranges.van"] == band


def test_no_escape_is_offered_short_of_the_last_range(chase):
    chase.set("fox", ranges={"van": "far"})
    assert chase.move("fox", "floor_it", HIT, on="van").options("distance", "range") == ["near", "far", "extreme"]


def test_a_price_above_the_buyers_cash_waits_until_they_can_pay(chase):
    t = chase.move("fox", "buy", shop={"what": "_weapon", "weapon": "shotgun"}).answer("quote", price=5)
    assert (t.asked, t.options("bill", "choice"), t["fox"]["weapons.1"]) == (["fox: bill"], ["decline"], None)
    t.set("fox", cash=6)
    t.answer("bill", choice="pay")
    assert (t["fox"].cash, t["fox"]["weapons.1"]) == (1, {"base": "shotgun"})


def test_a_repair_that_is_too_dear_can_be_declined(chase):
    chase.set("bike", heavy=1)
    t = chase.move("fox", "repair", on="bike").answer("repair", heavy=1, pay_cash=5).answer("bill", choice="decline")
    assert (t.asked, t["fox"].cash, t["bike"].heavy) == ([], 2, 1)


def test_a_moves_price_above_the_payers_cash_goes_to_the_gm_as_unpaid(chase):
    t = chase.move("fox", "battle_action", PARTIAL, terms={}).answer("price", pay_cash=5)
    assert (t.asked, t["fox"].cash) == (["GM: unpaid"], 2)


def test_a_rally_with_no_comrades_warns_first_and_offers_nothing():
    t = Table(FH, fox={})
    assert "no suitable comrade" in warnings_of(t, "fox", "rally")
    assert t.move("fox", "rally", HIT).asked == []


def test_a_bond_is_not_on_offer_with_no_comrade():
    t = Table(FH, fox={"cash": 1}).move("fox", "blow_off_steam", HIT, terms={})
    assert t.options("pick") == ["wound", "stress"]


def test_characters_aboard_are_the_crew_in_place_of_the_npcs():
    t = Table(BW, ann={"ride": "truck"}).add("truck", preset="truck").harm("truck", wounds=2)
    assert (t["truck"].track, t["truck"].heavy, fate(BW, t.world["truck"])) == (0, 2, "")
    assert "ann: harm" in t.asked


def test_an_enemys_crew_is_still_hit_with_a_character_aboard_who_can_then_take_the_wheel():
    t = Table(BW, ann={"ride": "truck"}).add("truck", preset="truck", enemy=True).harm("truck", wounds=2)
    assert english(fate(BW, t.world["truck"])) == "the crew is out"
    by_hand(t, "truck", "enemy", False)
    assert fate(BW, t.world["truck"]) == ""


def test_vital_intel_is_kept_apart_and_used_last():
    t = Table(BW, ann={}).move("ann", "scrounge", PARTIAL).pick("jackpot").answer("loot", find="_intel")
    t.set("table", intel=1)
    stocks = []
    for _ in range(2):
        assert t.move("ann", "engagement", PARTIAL, terms={}).check == (9, "partial")
        stocks.append((t["table"].intel, t["table"].vital_intel))
    assert stocks == [(0, 1), (0, 0)]
