"""Burning Waters: each band and option of the moves made in a fight."""

import pytest

from tests.rules.table import BW, GM, HIT, MISS, PARTIAL, Table, english, refusal_of

EVEN = {"is_support": False, "is_intel": False, "is_prepared": True, "is_conditions": False, "is_morale": True}
FEARS = ["freeze", "panic", "confusion", "despair", "rage"]


@pytest.fixture
def t():
    table = Table(BW, ann={"weapons": "rifle"}, bob={}, cat={})
    return table.enemy(size="soldier", grade="elite", weapons="rifle")


def pinned(t):
    return str(t["table"].sheet.under("pins"))


@pytest.mark.parametrize(
    ("question", "shift"),
    [("is_support", 1), ("is_intel", 1), ("is_prepared", -1), ("is_conditions", -1), ("is_morale", -1)],
)
def test_each_engagement_question_moves_the_roll_its_own_way(t, question, shift):
    t.add("squad", "unit", rating=2)
    t.move("ann", "engagement", "3 3", terms=EVEN | {question: not EVEN[question]})
    assert t.check[0] == 6 + 2 + shift


def test_engagement_on_12_takes_all_three_options_unasked(t):
    t.move("ann", "engagement", "6 6", terms=EVEN)
    assert (t.check, t.asked) == ((12, "crit"), [])
    assert all(name in pinned(t) for name in ("initiative", "as planned", "advantage"))


@pytest.mark.parametrize(("dice", "count"), [("6 5", 2), (HIT, 2), ("5 4", 1), ("4 3", 1)])
def test_engagement_offers_two_options_on_10_and_one_on_7(t, dice, count):
    t.move("ann", "engagement", dice, terms=EVEN)
    assert (t.asked, t.field("pick").most) == (["ann: pick"], count)


@pytest.mark.parametrize("option", ["initiative", "deployed", "advantage"])
def test_an_engagement_option_is_pinned_to_the_scene(t, option):
    t.move("ann", "engagement", PARTIAL, terms=EVEN).pick(option)
    assert english(BW.moves["engagement"].options[option].name) in pinned(t)


def test_a_missed_engagement_marks_xp_only_for_a_character_who_rolled(t):
    t.add("squad", "unit")
    t.move("squad", "engagement", MISS, terms=EVEN).move("bob", "engagement", MISS, terms=EVEN)
    assert (t["ann"].xp, t["bob"].xp, t.asked) == (0, 1, [])


@pytest.mark.parametrize(("dice", "count"), [(HIT, 3), (PARTIAL, 2)])
def test_assault_costs_a_gear_and_offers_three_options_or_two(t, dice, count):
    t.move("ann", "assault", dice, on="foe")
    assert (t["ann"].gear, t.asked, t.field("pick").most) == (5, ["ann: pick"], count)
    assert t.options("pick") == ["seize", "suppress", "opening", "attack", "save_skin"]


def test_a_missed_assault_still_costs_its_gear_and_may_draw_fire(t):
    t.move("ann", "assault", MISS, on="foe")
    assert (t["ann"].gear, t["ann"].xp, t.asked) == (5, 1, ["GM: return_fire"])


def test_with_no_gear_there_is_no_assault_unless_the_gm_waives_it_but_attack_works(t):
    t.set("ann", gear=0)
    assert refusal_of(t.move, "ann", "assault", on="foe") == "cannot_pay"
    assert refusal_of(t.move, "ann", "assault", on="foe", waived=True) == "gm_only"
    t.move("ann", "assault", HIT, on="foe", by=GM, waived=True).move("ann", "attack", "1 1 1", shot={})
    assert (t["ann"].gear, t["foe"].track) == (0, 3)


def test_an_option_cannot_be_taken_twice_nor_more_than_the_band_gives(t):
    t.move("ann", "assault", PARTIAL, on="foe")
    assert refusal_of(t.pick, "suppress", "suppress") == "repeated"
    assert refusal_of(t.pick, "seize", "suppress", "opening") == "bad_count"
    assert t.pick("suppress")["foe"].suppression == 1


def test_seizing_takes_the_enemys_cover(t):
    t.set("foe", cover=2)
    assert t.move("ann", "assault", PARTIAL, on="foe").pick("seize")["foe"].cover == 0


def test_suppression_stacks_past_pinned_and_weakens_the_bearers_fire(t):
    for _ in range(3):
        t.move("ann", "assault", PARTIAL, on="foe").pick("suppress")
    t.move("foe", "attack", "6 6", on="bob", shot={"react": False})
    assert (t["foe"].suppression, t.shots) == (3, ["incidental 2d: w w"])


def test_an_opening_gives_1_forward_to_each_other_character_in_the_scene(t):
    t.set("cat", absent=True)
    t.move("ann", "assault", PARTIAL, on="foe").pick("opening")
    assert (t["ann"].forward, t["bob"].forward, t["cat"].forward, t["foe"].forward) == ([], [1], [], [])


def test_a_bonus_skips_damage_and_serves_only_the_first_check(t):
    t.move("bob", "assault", PARTIAL, on="foe").pick("opening")
    t.move("ann", "attack", "1 1 1", shot={})
    assert t.move("ann", "assess", "3 3").check == (7, "partial")
    assert t.move("ann", "assess", "3 3").check == (6, "miss")


def test_assault_chains_into_an_attack_on_the_move_with_no_second_check(t):
    t.move("ann", "assault", PARTIAL, on="foe").pick("attack").accept("shot", dice="1 2 5")
    assert (t.shots, t["foe"].track) == (["scattered 3d: - s w"], 3)


@pytest.mark.parametrize(("options", "row"), [((), "scattered"), (("save_skin",), "incidental")])
def test_saving_your_skin_takes_a_row_off_the_return_fire(t, options, row):
    t.move("ann", "assault", PARTIAL, on="foe").pick(*options)
    t.answer("return_fire", "1 1 1", shooter="foe", then={"shot": {"react": False}})
    assert t.shots == [f"{row} 3d: - - -"]


def test_return_fire_is_never_automatic(t):
    t.move("ann", "assault", MISS, on="foe").accept("return_fire")
    assert (t.shots, t.asked) == ([], [])


def test_attack_has_no_check_no_cost_and_no_xp(t):
    t.move("ann", "attack", "1 1 1", on="foe", shot={})
    assert (t.shots, t["ann"].gear, t["ann"].xp) == (["direct 3d: s s s"], 6, 0)


def test_hit_the_deck_comes_before_the_dice_and_its_cover_counts_against_them(t):
    t.move("foe", "attack", on="ann", shot={})
    assert (t.asked, t.shots) == (["ann: react"], [])
    t.answer("react", choice="react")
    assert (t.asked, t["ann"].suppression) == (["GM: position"], 2)
    t.answer("position", "2 5", cover="1", factor=True)
    assert (t.shots, t["ann"].cover, t["ann"].factors) == (["scattered 2d: s w"], 1, {"concealed"})


def test_staying_up_keeps_the_cover_you_had_and_leaves_you_free(t):
    t.set("ann", cover=1)
    t.move("foe", "attack", on="ann", shot={}).answer("react", "1 1", choice="stay")
    assert (t.shots, t["ann"].suppression) == (["direct 2d: s s"], 0)


def test_a_standing_order_skips_the_offer_to_dive(t):
    t.set("ann", orders="no_reaction")
    assert t.move("foe", "attack", "1 1 1", on="ann", shot={}).asked == ["ann: harm"]


@pytest.mark.parametrize(("stat", "total"), [("battle", 7), ("tactics", 8), ("luck", 5)])
def test_battle_action_rolls_the_stat_that_the_player_proposes(t, stat, total):
    t.set("ann", battle=1, tactics=2, luck=-1)
    assert t.move("ann", "battle_action", "3 3", terms={"stat": stat}).check[0] == total


def test_battle_action_may_hurt_even_on_10(t):
    t.move("ann", "battle_action", HIT, terms={})
    t.answer("return_fire", shooter="_harm", then={"hurt": {"stress": 0, "wounds": 1}})
    assert t.answer("harm", wound_1="body")["ann"].wounds == "body/"


@pytest.mark.parametrize(("choice", "gear", "stress"), [("pay", 4, "flight_1/"), ("instead", 6, "")])
def test_battle_action_on_7_lets_the_player_pay_the_gms_price_or_settle_for_less(t, choice, gear, stress):
    t.move("ann", "battle_action", PARTIAL, terms={})
    assert t.asked == ["GM: price", "GM: return_fire"]
    t.accept("return_fire").answer("price", stress=1, pay_gear=2)
    assert t.asked == ["ann: toll"]
    t.answer("toll", choice=choice, then={"harm": {}})
    if t.asked:
        t.accept("harm")
    assert (t["ann"].gear, t["ann"].stress) == (gear, stress)


def test_a_missed_battle_action_marks_xp(t):
    assert t.move("ann", "battle_action", MISS, terms={})["ann"].xp == 1


def test_keep_it_together_rolls_nothing_until_the_fear_is_named(t):
    t.set("ann", guts=2, suppression=3)
    t.move("ann", "keep_it_together")
    assert (t.asked, t.options("pick")) == (["ann: pick"], FEARS)
    assert refusal_of(t.pick) == "bad_count"
    t.pick("panic", dice="4 4")
    assert (t.check, t.asked, t["ann"].suppression) == ((10, "hit"), [], 0)


@pytest.mark.parametrize("fear", FEARS)
def test_keep_it_together_on_7_has_the_gm_pick_one_of_the_other_four(t, fear):
    t.set("ann", suppression=2)
    t.move("ann", "keep_it_together", PARTIAL, pick={"pick": [fear]})
    assert (t.asked, t["ann"].suppression) == (["GM: pick"], 0)
    assert t.options("pick") == [other for other in FEARS if other != fear]


@pytest.mark.parametrize("fear", FEARS)
def test_keep_it_together_on_a_miss_brings_the_named_fear(t, fear):
    t.set("ann", suppression=2)
    t.move("ann", "keep_it_together", MISS, pick={"pick": [fear]})
    assert t.said.endswith(f"Consequence: {english(BW.moves['keep_it_together'].options[fear].name)}")
    assert (t.asked, t["ann"].suppression, t["ann"].xp) == ([], 2, 1)


def test_typed_dice_wait_through_the_naming_of_the_fear(t):
    t.move("ann", "keep_it_together", typed="6 5", by=GM).pick("rage")
    assert t.check == (11, "hit")


@pytest.mark.parametrize(("dice", "band", "word"), [(HIT, "hit", "all they can"), (PARTIAL, "partial", "lose people")])
def test_npc_action_rolls_the_units_rating_and_need_not_hurt(t, dice, band, word):
    t.add("squad", "unit", rating=1)
    t.move("ann", "npc_action", dice).answer("damage", damage=0)
    assert (t.check, t["squad"].track, t.asked) == ((sum(map(int, dice.split())) + 1, band), 0, [])
    assert word in t.said


def test_npc_action_suggests_3d_direct_against_the_friendly_unit(t):
    t.add("squad", "unit", grade="elite")
    t.move("ann", "npc_action", MISS)
    assert (t.asked, t["ann"].xp) == (["GM: damage"], 1)
    t.accept("damage", dice="1 4 6")
    assert (t.shots, t["squad"].track, t["foe"].track) == (["direct 3d: s w w"], 5, 0)


def test_a_unit_that_is_out_of_the_fight_cannot_shoot(t):
    t.harm("foe", criticals=1)
    assert refusal_of(t.move, "foe", "attack", on="ann") == "forbidden_by"
