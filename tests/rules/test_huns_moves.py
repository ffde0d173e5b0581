"""Filthy Huns: each band and option of each move but Help."""

import pytest

from rules.engine import Ledger, Perform
from rules.engine.scenes import clear_scene
from tests.rules.table import FH, GM, HIT, MISS, PARTIAL, Table, english, refusal_of


@pytest.fixture
def t():
    table = Table(FH, ann={"weapons": "pistol knife", "gear": 2, "cash": 5, "ride": "bike"}, bob={}, cat={})
    return table.add("bike", preset="bike").enemy(weapons="pistol").enemy("van", preset="van")


def label(move, option):
    return english(FH.moves[move].options[option].name)


SINGLE_STATS = {
    "floor_it": "skill",
    "attack_vehicle": "battle",
    "shoot": "battle",
    "brawl": "battle",
    "assault": "battle",
    "covering_fire": "battle",
    "take_cover": "resolve",
    "push_yourself": "resolve",
    "assess": "skill",
    "rally": "leadership",
    "scrounge": "luck",
    "insist": "leadership",
    "right_person": "leadership",
    "legal": "luck",
}
STATS = [
    *SINGLE_STATS.items(),
    *(("battle_action", stat) for stat in ("battle", "skill", "luck")),
    *((move, stat) for move in ("gang", "stat_roll") for stat in ("battle", "resolve", "skill", "leadership", "luck")),
]


@pytest.mark.parametrize(("move", "stat"), STATS)
def test_each_move_rolls_its_stat_and_a_miss_marks_xp_and_gains_nothing(t, move, stat):
    t.set("ann", **{stat: 2})
    t.move("ann", move, "1 1", terms={"stat": stat}, target={}, shot={})
    assert (t.check, t["ann"].xp, t.shots) == ((4, "miss"), 1, [])
    assert t["ann"].gear == (1 if move in ("assault", "take_cover") else 2)
    assert t.asked == (["GM: tell"] if move == "assess" else [])


@pytest.mark.parametrize(("dice", "minor"), [(HIT, 0), (PARTIAL, 1)])
@pytest.mark.parametrize("band", ["close", "near", "far"])
def test_floor_it_shifts_the_range_a_step_and_on_7_dents_the_bike_in_any_case(t, dice, minor, band):
    t.set("ann", ranges={"van": "near"})
    t.move("ann", "floor_it", dice, on="van")
    assert t.options("distance", "range") == ["close", "near", "far"]
    t.answer("distance", range=band)
    assert (t["ann"]["ranges.van"], t["bob"]["ranges.van"], t["bike"].light) == (band, None, minor)


def test_a_passenger_keeps_the_drivers_range(t):
    t.set("ann", ranges={"van": "near"})
    t.set("bob", ride="bike", ranges={"van": "near"})
    t.move("ann", "floor_it", HIT, on="van").answer("distance", range="close")
    assert (t["ann"]["ranges.van"], t["bob"]["ranges.van"]) == ("close", "close")


def test_floor_it_suggests_whoever_is_being_chased_and_lists_those_out_of_the_scene_last(t):
    t.enemy("sheriff").set("foe", absent=True)
    t.set("ann", ranges={"sheriff": "near"})
    target = t.preview("ann", "floor_it").forms[0].form.fields[0]
    assert (target.suggested, target.options[-1].id) == ("sheriff", "foe")
    assert english(target.options[-1].hint) == "out of the scene"


def test_at_point_blank_floor_it_leads_on_to_a_ram_with_its_own_check(t):
    t.set("ann", ranges={"van": "close"})
    t.move("ann", "floor_it", HIT, on="van").answer("distance", PARTIAL, range="point_blank", follow=True).pick("ram")
    assert t.asked == ["GM: damage"]
    t.answer("damage", "1 4 6", damage=3)
    assert (t["van"].heavy, t["van"].light) == (2, 1)


@pytest.mark.parametrize(("dice", "after"), [(HIT, ["GM: tell"]), (PARTIAL, [])])
def test_shooting_a_vehicle_adds_no_die_and_10_brings_a_special_effect(t, dice, after):
    t.move("ann", "attack_vehicle", dice, on="van")
    assert (t.options("pick"), t.field("pick").most) == (["shoot", "ram", "seize"], 1)
    t.pick("shoot").accept("shot", dice="1 4")
    assert (t["van"].heavy, t["van"].light, t.asked) == (1, 1, after)


@pytest.mark.parametrize(("weapon", "warned"), [("pistol", 1), ("heavy_rifle", 0)])
def test_a_biker_with_no_ap_is_warned_of_armour_before_the_check(t, weapon, warned):
    t.enemy("bank", preset="armoured_van").set("ann", weapons=weapon)
    assert len(t.preview("ann", "attack_vehicle", on="bank").forms[0].form.notes) == warned


def test_seizing_a_vehicle_does_it_no_harm(t):
    t.move("ann", "attack_vehicle", PARTIAL, on="van").pick("seize")
    assert (t.shots, t.asked) == ([], [])
    assert "Aboard" in t.said


@pytest.mark.parametrize(("dice", "shot"), [("5 5 1 4 6", "direct 3d: s w w"), ("4 4 1 4", "direct 2d: s w")])
def test_shooting_rolls_the_weapon_and_a_die_more_on_10(t, dice, shot):
    assert t.move("ann", "shoot", dice, on="foe", shot={}).shots == [shot]


@pytest.mark.parametrize(
    ("weapon", "check", "pool"), [("fists", HIT, 2), ("fists", PARTIAL, 1), ("2", HIT, 4), ("2", PARTIAL, 3)]
)
def test_a_brawl_rolls_two_dice_or_one_and_the_weapons_whatever_the_cover(t, weapon, check, pool):
    t.set("foe", cover=3, factors="concealed smoke")
    t.move("ann", "brawl", check + " 1" * pool, on="foe", shot={"weapon": weapon})
    assert (t.shots, t.asked) == ([f"direct {pool}d:" + " s" * pool], [])


def test_a_brawl_at_a_distance_is_warned_of_until_the_range_is_closed(t):
    t.set("ann", ranges={"foe": "near"})
    t.move("ann", "brawl", on="foe")
    assert "no effect at this range" in t.notes("shot")
    t.answer("shot", "4 4 1 1 1", range_foe="point_blank")
    assert (t.shots, t["ann"]["ranges.foe"]) == (["direct 3d: s s s"], "point_blank")


def test_a_brawl_suggests_someone_in_reach_and_people_before_vehicles(t):
    t.enemy("thug").set("ann", ranges={"foe": "near"})
    assert t.move("ann", "brawl").suggested("shot")["target"] == "thug"


@pytest.mark.parametrize(("band", "weapon"), [("point_blank", "1"), ("near", "2")])
def test_the_suggested_weapon_is_the_first_that_reaches(t, band, weapon):
    t.enemy("thug", weapons="knife pistol").set("ann", ranges={"thug": band})
    assert t.move("thug", "npc_attack", on="ann").suggested("shot")["weapon"] == weapon


def test_assault_on_7_attacks_and_no_more(t):
    t.move("ann", "assault", PARTIAL, on="foe").accept("shot", dice="1 4")
    assert (t.shots, t["ann"].gear, t.asked) == (["direct 2d: s w"], 1, [])


@pytest.mark.parametrize("option", ["flees", "surrenders", "position"])
def test_assault_on_10_attacks_with_no_extra_die_and_the_gm_picks_the_end(t, option):
    t.move("ann", "assault", HIT, on="foe").accept("shot", dice="1 4")
    assert t.asked == ["GM: pick"]
    assert t.pick(option).said.endswith(label("assault", option))


@pytest.mark.parametrize("move", ["assault", "take_cover"])
def test_with_no_gear_there_is_no_assault_and_no_taking_cover(t, move):
    assert refusal_of(t.move, "bob", move) == "cannot_pay"


@pytest.mark.parametrize(("dice", "forward"), [(HIT, [1]), (PARTIAL, [])])
@pytest.mark.parametrize(("option", "steps", "cover"), [("under_fire", 1, 0), ("pinned", 2, 1)])
def test_covering_fire_is_a_row_weaker_and_the_gm_picks_the_enemys_state(t, dice, forward, option, steps, cover):
    t.move("ann", "covering_fire", dice, on="foe").accept("shot", dice="1 5")
    assert (t.shots, t.asked) == (["scattered 2d: - w"], ["GM: pick"])
    t.pick(option)
    assert (t["foe"].suppression, t["foe"].cover, t["ann"].gear) == (steps, cover, 2)
    assert (t["ann"].forward, t["bob"].forward, t["cat"].forward) == ([], forward, forward)


def test_covering_fires_bonus_and_the_enemys_state_end_with_the_scene(t):
    t.move("cat", "help", HIT, on="bob", way={})
    t.move("ann", "covering_fire", HIT, on="foe").accept("shot", dice="1 1").pick("pinned")
    ledger = Ledger(FH, t.world)
    for key in ("bob", "foe"):
        clear_scene(ledger, ledger.world[key])
    t.world = ledger.world
    assert (t["bob"].forward, t["foe"].suppression, t["foe"].cover) == ([1], 0, 0)


@pytest.mark.parametrize(("dice", "steps"), [(HIT, 1), (PARTIAL, 2)])
def test_take_cover_counts_against_the_shot_that_prompted_it(t, dice, steps):
    t.move("foe", "npc_attack", on="ann", shot={}).answer("react", dice, choice="react")
    assert t.asked == ["ann: position"]
    t.answer("position", "5", cover="1", factor=True)
    assert (t.shots, t["ann"].suppression, t["ann"].gear) == (["scattered 1d: w"], steps, 1)


def test_a_failed_take_cover_loses_the_gear_and_takes_the_whole_shot(t):
    t.move("foe", "npc_attack", on="ann", shot={}).answer("react", MISS + " 1 1", choice="react")
    assert (t.shots, t["ann"].suppression, t["ann"].gear, t["ann"].xp) == (["direct 2d: s s"], 0, 1, 1)


def test_someone_with_no_gear_is_shot_at_once_and_told_why(t):
    assert t.move("foe", "npc_attack", "1 1", on="bob", shot={}).asked == ["bob: harm"]
    assert "No “Take Cover!”. bob cannot pay" in t.said


@pytest.mark.parametrize(
    ("state", "row"), [({"factors": "flashed"}, "concentrated"), ({"conditions": "stunned"}, "direct")]
)
def test_the_flashed_and_the_stunned_cannot_take_cover(t, state, row):
    t.set("ann", **state)
    t.move("foe", "npc_attack", "1 1", on="ann", shot={})
    assert (t.shots, t.asked) == ([f"{row} 2d: s s"], ["ann: harm"])


def test_covering_fire_and_shooting_a_vehicle_offer_no_knife(t):
    assert t.move("ann", "covering_fire", PARTIAL, on="foe").options("shot", "weapon") == ["1", "_other"]
    t.open.clear()
    assert t.move("ann", "attack_vehicle", PARTIAL, on="van").pick("shoot").options("shot", "weapon") == ["1", "_other"]


def test_the_gm_may_let_someone_with_no_gear_take_cover(t):
    assert t.move("bob", "take_cover", HIT, by=GM, waived=True).asked == ["bob: position"]


@pytest.mark.parametrize(("move", "pool"), [("shoot", 2), ("brawl", 3)])
def test_the_card_shows_the_pool_that_a_7_would_roll_before_the_check(t, move, pool):
    fired, check = t.preview("ann", move, on="foe").rolls
    assert (fired.target, fired.solution.pool, check.type) == ("foe", pool, "checked")


@pytest.mark.parametrize(
    ("dice", "steps", "asked"), [(HIT, 0, []), (PARTIAL, 0, ["ann: tell", "GM: price"]), (MISS, 3, [])]
)
def test_push_yourself_frees_the_pinned_and_on_7_the_player_explains_and_the_gm_prices(t, dice, steps, asked):
    t.set("ann", suppression=3)
    t.move("ann", "push_yourself", dice)
    assert (t["ann"].suppression, t.asked) == (steps, asked)


@pytest.mark.parametrize(
    ("move", "dice", "asked"),
    [
        ("battle_action", HIT, []),
        ("battle_action", PARTIAL, ["GM: price"]),
        ("gang", HIT, []),
        ("gang", PARTIAL, ["GM: tell"]),
        ("right_person", HIT, []),
        ("stat_roll", HIT, []),
        ("stat_roll", PARTIAL, []),
    ],
)
def test_a_10_is_clean_and_a_7_gives_the_gm_a_say_where_the_move_has_one(t, move, dice, asked):
    assert t.move("ann", move, dice, terms={}).asked == asked


@pytest.mark.parametrize(("dice", "word"), [(HIT, "in full"), (PARTIAL, "briefly"), (MISS, "hold something back")])
def test_assess_is_answered_on_every_band(t, dice, word):
    assert word in english(t.move("ann", "assess", dice).form("tell").title)


@pytest.mark.parametrize(("option", "after"), [("tough", (2, 1, 0)), ("grit", (1, 2, 0)), ("gear", (1, 1, 1))])
def test_rally_on_7_hands_one_point_to_a_comrade_and_never_to_oneself(t, option, after):
    t.move("ann", "rally", PARTIAL)
    assert t.field("pick").most == 1
    assert t.pick(option).options("comrade") == ["bob", "cat"]
    t.answer("comrade", comrade="cat")
    assert (t["cat"].tough, t["cat"].grit, t["cat"].gear) == after


def test_rally_on_10_hands_out_three_and_may_repeat(t):
    t.move("ann", "rally", HIT).pick("tough", "tough", "tough")
    for comrade in ("bob", "bob", "cat"):
        t.answer("comrade", comrade=comrade)
    assert (t["bob"].tough, t["bob"]["bases.tough"], t["cat"].tough) == (3, 1, 2)


@pytest.mark.parametrize(("spent", "bonus"), [(1, 1), (3, 3), (5, 3)])
def test_blowing_off_steam_adds_what_is_spent_up_to_3(t, spent, bonus):
    t.move("ann", "blow_off_steam", "1 1", terms={"stake": spent})
    assert (t.check[0], t["ann"].cash, t["ann"].xp, t.asked) == (2 + bonus, 5 - spent, 1, [])


def test_blowing_off_steam_needs_a_dollar_and_comes_once_a_rest(t):
    assert refusal_of(t.move, "bob", "blow_off_steam") == "cannot_pay"
    t.move("ann", "blow_off_steam", "1 1", terms={})
    assert refusal_of(t.move, "ann", "blow_off_steam") == "once_rest"
    assert t.send(GM, Perform("new_rest")).move("ann", "blow_off_steam", "1 1", terms={})["ann"].cash == 3


def test_blowing_off_steam_on_10_heals_a_wound_and_a_stress_but_no_cross(t):
    t.set("ann", wounds="head/ bodyX", stress="fear_1/ fear_2X")
    t.move("ann", "blow_off_steam", HIT, terms={}).pick("wound", "stress")
    assert (t["ann"].wounds, t["ann"].stress) == ("bodyX", "fear_2X")


def test_blowing_off_steam_on_7_may_raise_a_bond_that_the_other_may_return(t):
    t.move("ann", "blow_off_steam", "3 4", terms={})
    assert t.field("pick").most == 1
    t.pick("bond").answer("comrade", comrade="bob")
    assert (t["ann"].bonds, t.asked) == ({"bob": 1}, ["bob: reciprocate"])
    assert t.accept("reciprocate")["bob"].bonds == {"ann": 1}


@pytest.mark.parametrize(("dice", "options"), [(HIT, ["quickly", "safely"]), (PARTIAL, ["safely"])])
def test_scrounge_finds_what_the_gm_says(t, dice, options):
    t.move("bob", "scrounge", dice)
    assert t.field("pick").most == len(options)
    assert t.pick(*options).answer("loot", find="cash").answer("find", amount=2)["bob"].cash == 2


def test_a_jackpot_is_six_with_no_cap(t):
    assert t.move("ann", "scrounge", PARTIAL).pick("jackpot").answer("loot", find="gear")["ann"].gear == 8


@pytest.mark.parametrize(("dice", "option", "stress"), [(HIT, "resist_hard", 2), (PARTIAL, "resist", 1)])
def test_a_player_may_resist_insist_for_stress(t, dice, option, stress):
    t.move("ann", "insist", dice, on="bob")
    assert (t.asked, t.options("pick")) == (["bob: pick"], ["obey", option])
    assert t.pick(option).answer("harm", spend_stress=0)["bob"].stress.count("/") == stress


def test_giving_in_costs_nothing(t):
    assert t.move("ann", "insist", HIT, on="bob").pick("obey").asked == []


@pytest.mark.parametrize(("option", "after"), [("pay_more", ["GM: price"]), ("almost", []), ("bad_blood", [])])
def test_the_right_person_can_be_bought_and_on_7_the_gm_picks_the_catch(t, option, after):
    t.set("ann", leadership=3)
    t.move("ann", "right_person", "3 3", terms={"stat": "_stake", "stake": 2})
    assert (t.check[0], t["ann"].cash, t.asked) == (8, 3, ["GM: pick"])
    assert t.pick(option).asked == after


@pytest.mark.parametrize(("dice", "cash"), [(HIT, 5), (PARTIAL, 4), (MISS, 5)])
def test_legal_niceties_cost_a_dollar_on_7(t, dice, cash):
    assert t.move("ann", "legal", dice)["ann"].cash == cash


@pytest.mark.parametrize(("payer", "cash", "word"), [("ann", 4, "$1."), ("_debt", 5, "debt"), ("_fail", 5, "through")])
def test_with_no_dollar_a_comrade_pays_or_the_gm_rules(t, payer, cash, word):
    t.move("bob", "legal", PARTIAL)
    assert t.asked == ["GM: unpaid"]
    assert t.answer("unpaid", payer=payer)["ann"].cash == cash
    assert t.said.endswith(word)


def test_gear_costs_a_dollar_a_point_and_is_not_sold_on_credit(t):
    t.move("ann", "buy", shop={"what": "gear", "amount": 3})
    assert (t["ann"].cash, t["ann"].gear) == (2, 5)
    assert refusal_of(t.move, "ann", "buy", shop={"what": "gear", "amount": 3}) == "cannot_pay"


def test_a_weapon_is_bought_at_the_gms_price(t):
    t.move("ann", "buy", shop={"what": "_weapon", "weapon": "shotgun"})
    assert t.asked == ["GM: quote"]
    t.answer("quote", price=4)
    assert (t["ann"].cash, t["ann"]["weapons.3"]) == (1, {"base": "shotgun"})


def test_money_is_given_to_a_comrade_or_just_spent(t):
    t.move("ann", "give", on="bob", give={"counter": "cash", "amount": 2})
    t.move("ann", "give", target={"target": ""}, give={"counter": "cash", "amount": 1})
    assert (t["ann"].cash, t["bob"].cash, t["cat"].cash) == (2, 2, 0)
