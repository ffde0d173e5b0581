"""Burning Waters: each band and option of the support, peripheral and respite moves."""

import pytest

from rules.engine import Perform
from tests.rules.table import BW, GM, HIT, MISS, PARTIAL, Table, english, refusal_of


@pytest.fixture
def t():
    return Table(BW, ann={}, bob={}, cat={})


@pytest.mark.parametrize(("dice", "answer", "xp"), [(HIT, "full", 0), (PARTIAL, "short", 0), (MISS, "partial", 1)])
def test_assess_keeps_the_question_and_asks_the_gm_for_the_bands_answer(t, dice, answer, xp):
    t.move("ann", "assess", dice, terms={"question": "Where are they?"})
    assert (t.asked, english(t.form("tell").title), t["ann"].xp) == (["GM: tell"], f"A {answer} answer", xp)
    assert "Where are they?" in t.said


def test_help_on_10_gives_an_option_and_raises_the_helped_ones_bond(t):
    t.set("ann", bonds={"bob": 2})
    t.move("ann", "help", "4 4", on="bob")
    assert (t.check, t.asked, t.field("pick").most) == ((10, "hit"), ["ann: pick"], 1)
    t.pick("assist")
    assert (t["ann"].bonds, t["bob"].bonds, t["bob"].forward, t["ann"].xp) == ({"bob": 2}, {"ann": 1}, [1], 1)


@pytest.mark.parametrize(("options", "bond", "forward"), [(["assist"], 1, [1]), ([], 2, [])])
def test_help_on_7_costs_the_helpers_bond_unless_declined(t, options, bond, forward):
    t.set("ann", bonds={"bob": 2})
    t.move("ann", "help", "3 3", on="bob").pick(*options)
    assert (t["ann"].bonds, t["bob"].bonds, t["bob"].forward, t["ann"].xp) == ({"bob": bond}, {}, forward, 1)


def test_help_on_7_at_bond_0_has_no_option_unless_the_gm_waives_the_price(t):
    t.move("ann", "help", PARTIAL, on="bob")
    assert (t.field("pick").most, refusal_of(t.pick, "assist")) == (0, "option_closed")
    assert refusal_of(t.pick, "assist", waive=True) == "option_closed"
    assert t.pick("assist", by=GM, waive=True)["bob"].forward == [1]


def test_help_on_a_miss_costs_a_stress_that_grit_does_not_stop_and_marks_two_xp(t):
    t.set("ann", grit=2)
    t.move("ann", "help", MISS, on="bob").pick("assist").answer("harm", stress_1="shock_1")
    assert (t["ann"].stress, t["ann"].xp, t["bob"].forward) == ("shock_1/", 2, [1])


def test_help_declined_on_a_miss_costs_nothing(t):
    assert t.move("ann", "help", MISS, on="bob").pick().asked == []


def test_nobody_helps_themselves(t):
    assert refusal_of(t.move, "ann", "help", on="ann") == "wrong_target"


def test_first_aid_heals_the_wound_that_the_helper_picks(t):
    t.set("bob", wounds="head/ body/")
    t.move("ann", "help", HIT, on="bob").pick("first_aid").answer("cure", cure="wound:body")
    assert t["bob"].wounds == "head/"


def test_calming_empties_a_crossed_stress_box_and_never_a_slashed_one(t):
    t.set("bob", stress="fight_1X shock_1/")
    for _ in range(2):
        t.move("ann", "help", HIT, on="bob").pick("calm")
    assert t["bob"].stress == "shock_1/"


def test_helps_fourth_option_clears_the_whole_ladder(t):
    t.set("bob", suppression=3)
    t.move("ann", "help", HIT, on="bob")
    assert t.options("pick") == ["assist", "first_aid", "calm", "cover"]
    assert t.accept("pick")["bob"].suppression == 0


def test_a_bond_that_reaches_4_returns_to_1_with_xp_for_its_owner(t):
    t.set("bob", bonds={"ann": 3})
    t.move("ann", "help", HIT, on="bob").pick()
    assert (t["bob"].bonds, t["bob"].xp) == ({"ann": 1}, 1)


def test_only_the_gm_rules_a_comrade_ignored_for_stress_and_both_bonds(t):
    t.set("ann", bonds={"bob": 2, "cat": 1}, grit=1)
    t.set("bob", bonds={"ann": 3})
    assert refusal_of(t.move, "ann", "ignore", on="bob") == "gm_only"
    t.move("ann", "ignore", on="bob", by=GM).accept("harm")
    assert (t["ann"].stress.count("/"), t["ann"].bonds, t["bob"].bonds) == (2, {"cat": 1}, {})
    assert (t["ann"].xp, t["bob"].xp) == (0, 0)


@pytest.mark.parametrize(
    ("dice", "option", "stress"), [(HIT, "defy_hard", 2), (PARTIAL, "defy", 1), (HIT, "obey", 0), (PARTIAL, "obey", 0)]
)
def test_the_target_of_impose_will_obeys_or_takes_stress(t, dice, option, stress):
    t.set("bob", grit=1)
    t.move("ann", "impose_will", dice, on="bob")
    assert (t.asked, len(t.options("pick"))) == (["bob: pick"], 2)
    t.pick(option).accept(*["harm"][:stress])
    assert (t["bob"].stress.count("/"), t["ann"].stress, t.asked) == (stress, "", [])


def test_the_gm_chooses_for_an_npc_whose_track_takes_the_stress(t):
    t.enemy().move("ann", "impose_will", HIT, on="foe")
    assert t.asked == ["GM: pick"]
    assert t.pick("defy_hard")["foe"].track == 2


@pytest.mark.parametrize("move", ["impose_will", "petition", "scrounge", "stat_roll"])
def test_a_miss_with_no_text_of_its_own_only_marks_xp(t, move):
    t.move("ann", move, MISS, terms={}, target={})
    assert (t["ann"].xp, t.asked) == (1, [])


def test_petition_on_10_has_no_catch(t):
    t.set("ann", leadership=2)
    t.move("ann", "petition", "4 4", terms={"stat": "leadership"})
    assert (t.check, t.asked) == ((10, "hit"), [])


@pytest.mark.parametrize("option", ["substitute", "last_time", "referral", "debt"])
def test_petition_on_7_has_the_gm_pick_the_catch(t, option):
    t.move("ann", "petition", PARTIAL, terms={})
    assert t.asked == ["GM: pick"]
    assert t.pick(option).said.endswith(english(BW.moves["petition"].options[option].name))


def test_smokes_replace_leadership_up_to_three_and_are_gone_on_a_miss(t):
    t.set("ann", leadership=3, smokes=5)
    assert refusal_of(t.move, "ann", "petition", terms={"stat": "_stake", "stake": 4}) == "out_of_range"
    t.move("ann", "petition", "1 2", terms={"stat": "_stake", "stake": 3})
    assert (t.check, t["ann"].smokes) == ((6, "miss"), 2)


@pytest.mark.parametrize(("dice", "options"), [(HIT, ["quick", "easy"]), (PARTIAL, ["quick"]), (PARTIAL, ["easy"])])
def test_in_scrounge_the_player_names_the_kind_and_the_gm_the_amount(t, dice, options):
    t.move("ann", "scrounge", dice)
    assert t.field("pick").most == len(options)
    t.pick(*options).answer("loot", find="smokes")
    assert t.asked == ["GM: find"]
    assert t.answer("find", amount=3)["ann"].smokes == 3


def test_a_jackpot_is_six_and_gear_past_six_goes_to_comrades(t):
    t.set("ann", gear=3)
    t.set("bob", gear=4)
    t.move("ann", "scrounge", PARTIAL).pick("jackpot").answer("loot", find="gear").answer("share", for_bob=2)
    assert (t["ann"].gear, t["bob"].gear) == (6, 6)
    assert "Left behind. Gear: 1" in t.said


def test_scrounged_intel_feeds_the_next_engagement_only(t):
    t.move("ann", "scrounge", PARTIAL).pick("jackpot").answer("loot", find="_intel")
    assert "Vital intel" in t.said
    assert t.move("bob", "engagement", "1 1", terms={}).check[0] == 3
    assert t.move("bob", "engagement", "1 1", terms={}).check[0] == 2


def test_a_letter_pays_its_writer_for_missions_and_moves_bonds_each_their_own_way(t):
    t.set("table", missions=2)
    t.set("ann", bonds={"bob": 1, "cat": 2}, letter="Dear all")
    t.move("ann", "letter_home", letter={"valour": "bob", "trust": ["bob"], "let_down": ["cat"]})
    assert (t["ann"].xp, t["bob"].xp) == (2, 3)
    assert (t["ann"].bonds, t["bob"].bonds, t["cat"].bonds) == ({"bob": 1, "cat": 1}, {"ann": 1}, {})
    assert t.said.startswith("Dear all")
    assert refusal_of(t.move, "ann", "letter_home") == "once_operation"


def test_valour_is_paid_once_an_operation_and_never_to_the_writer(t):
    assert refusal_of(t.move, "ann", "letter_home", letter={"valour": "ann"}) == "bad_option"
    t.move("ann", "letter_home", letter={"valour": "bob"}).move("cat", "letter_home", letter={"valour": "bob"})
    assert (t["bob"].xp, t["bob"].advances) == (3, 0)


def test_the_dead_send_their_unfinished_letter_and_gain_nothing(t):
    t.set("table", missions=2)
    t.set("ann", status="dead", letter="Dear a")
    t.move("ann", "letter_home", letter={})
    assert (t.said, t["ann"].xp) == ("Dear a", 0)
    assert refusal_of(t.move, "ann", "assess") == "not_in_play"


def test_downtime_heals_two_stress_and_a_wound_free_once_a_declared_rest(t):
    t.set("ann", stress="flight_1/ flight_2/ fight_1/ shock_1X", wounds="head/ body/")
    t.move("ann", "downtime", rest={}).move("ann", "downtime", rest={})
    assert (t["ann"].stress, t["ann"].wounds) == ("fight_1/ shock_1X", "body/")
    t.send(GM, Perform("new_rest")).move("ann", "downtime", rest={})
    assert (t["ann"].stress, t["ann"].wounds) == ("shock_1X", "")


def test_downtime_sells_each_further_option_for_a_smoke_in_one_basket(t):
    t.set("ann", smokes=6, stress="flight_1/ flight_2/ fight_1/", wounds="head/ body/ left_armX")
    t.set("ann", conditions="out_of_action bleeding")
    basket = {"stress": ["flight_1", "flight_2", "fight_1"], "wound": ["head", "body"], "critical_wound": ["left_arm"]}
    t.move("ann", "downtime", rest=basket | {"bond_bob": 2})
    assert (t["ann"].smokes, t["ann"].stress, t["ann"].wounds, t["ann"].conditions) == (1, "", "left_arm/", set())
    t.answer("reciprocate", accept=True).answer("reciprocate", accept=False)
    assert (t["ann"].bonds, t["bob"].bonds, t["bob"].smokes) == ({"bob": 2}, {"ann": 1}, 0)


def test_a_basket_that_cannot_be_paid_for_is_refused_whole(t):
    t.set("ann", smokes=1, stress="flight_1/")
    assert refusal_of(t.move, "ann", "downtime", rest={"bond_bob": 2}) == "cannot_pay"


def test_gear_cannot_be_given_to_a_comrade_who_has_no_room(t):
    t.set("ann", smokes=1)
    gear, smokes = t.move("ann", "give", on="bob").field("give", "counter").options
    assert (english(gear.off), smokes.off) == ("the comrade has no room", "")


def test_resupply_shares_six_gear_out_of_one_supply(t):
    t.add("squad", "unit", supply=2)
    t.set("ann", gear=0)
    t.set("bob", gear=0)
    assert refusal_of(t.move, "ann", "resupply", resupply={"for_ann": 4, "for_bob": 3}) == "shared_too_much"
    t.move("ann", "resupply", resupply={"way": "draw", "for_ann": 2, "for_bob": 4})
    assert (t["squad"].supply, t["ann"].gear, t["bob"].gear) == (1, 2, 4)


def test_of_two_who_reach_for_the_last_supply_one_is_refused(t):
    t.add("squad", "unit", supply=1).move("ann", "resupply").move("bob", "resupply")
    t.answer("resupply", of="ann", way="draw")
    assert refusal_of(t.answer, "resupply", of="bob", way="draw") == "option_closed"


@pytest.mark.parametrize(("agree", "after"), [(True, (1, 2, 4)), (False, (0, 6, 6))])
def test_pooling_six_gear_into_a_supply_needs_each_givers_consent(t, agree, after):
    t.add("squad", "unit").move("ann", "resupply", resupply={"way": "pool", "for_ann": 4, "for_bob": 2})
    assert t.asked == ["bob: consent"]
    t.answer("consent", agree=agree)
    assert (t["squad"].supply, t["ann"].gear, t["bob"].gear) == after


def test_an_enemy_unit_lends_neither_its_supply_nor_its_rating(t):
    t.enemy(supply=3, rating=2)
    assert refusal_of(t.move, "ann", "resupply", on="foe") == "no_unit"
    assert t.move("ann", "engagement", MISS, on="foe", terms={}).check[0] == 4
    assert "does not count as your unit" in t.said


def test_a_unit_that_the_gm_names_counts_whichever_side_it_is_on(t):
    t.enemy(supply=3, rating=2).move("ann", "resupply", on="foe", by=GM).accept("resupply")
    assert (t["foe"].supply, t.move("ann", "engagement", MISS, on="foe", by=GM, terms={}).check[0]) == (2, 6)


def test_scrounge_suggests_what_there_is_room_for(t):
    assert t.move("ann", "scrounge", PARTIAL).pick().suggested("loot") == {"find": "smokes"}


def test_resupply_with_no_unit_says_so(t):
    assert refusal_of(t.move, "ann", "resupply") == "no_unit"
