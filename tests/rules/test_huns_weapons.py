"""Filthy Huns: weapons, ranges, stances and each tag."""

import pytest

from rules.engine.effects.combat.aiming import weapon_summary
from tests.rules.table import ALL_WOUNDS, FH, GM, HIT, PARTIAL, Table, english, refusal_of
from tests.rules.test_fire import shot

PRINTED = {
    "knuckles": (1, "point_blank", "quick non_lethal"),
    "knife": (2, "point_blank", "quick"),
    "bat": (2, "point_blank", "non_lethal"),
    "pistol": (2, "point_blank close", "quick"),
    "carbine": (2, "near", "rapid"),
    "battle_rifle": (3, "near far", "rapid"),
    "heavy_rifle": (4, "far extreme", "optics ap"),
    "smg": (2, "close near", "rapid quick"),
    "shotgun": (3, "point_blank close", "area"),
    "frag_grenade": (6, "close near", "area"),
    "smoke_grenade": (None, "", "area"),
    "flashbang": (None, "", "area"),
    "rocket_launcher": (6, "near far", "incendiary area"),
    "flamethrower": (4, "point_blank close near", "incendiary"),
    "taser": (0, "point_blank close near", "shock"),
}


def armed(weapons, **values):
    table = Table(FH, ann={"weapons": weapons, **values}, bob={"orders": "no_reaction"})
    return table.enemy(weapons="pistol knife").enemy("other")


@pytest.mark.parametrize("name", PRINTED)
def test_each_weapon_is_as_the_game_lists_it(name):
    weapon = FH.weapons[name]
    assert (weapon.damage, " ".join(weapon.ranges), " ".join(weapon.tags)) == PRINTED[name]


@pytest.mark.parametrize(("band", "pool"), [("point_blank", 1), ("close", 2), ("near", 3), ("far", 3), ("extreme", 2)])
def test_each_step_from_the_nearest_good_range_costs_a_die(band, pool):
    assert shot(FH, "battle_rifle", range=band) == f"direct {pool}d"


@pytest.mark.parametrize(
    ("band", "expected"), [("near", "direct 3d"), ("far", "focused 4d"), ("extreme", "focused 4d")]
)
def test_optics_add_a_row_at_far_and_extreme_only(band, expected):
    assert shot(FH, "heavy_rifle", range=band) == expected


def test_rapid_fire_adds_a_die_for_a_gear():
    t = armed("smg", gear=1).move("ann", "shoot", "4 4 1 1 1", shot={"mode": "rapid"})
    assert (t.shots, t["ann"].gear) == (["direct 3d: s s s"], 0)
    assert refusal_of(t.move, "ann", "shoot", shot={"mode": "rapid"}) == "option_closed"
    assert t.move("ann", "shoot", "4 4 1 1", shot={}).shots[-1] == "direct 2d: s s"


def test_a_burst_adds_two_dice_and_is_incidental_for_everyone_whatever_else_applies():
    t = armed("smg+burst", gear=2, perks="dead_eye")
    card = {"mode": "burst", "targets": ["foe", "other"], "factors_foe": ["crossfire"], "perks": ["dead_eye"]}
    t.move("ann", "shoot", "4 4  1 3 5 6  1 1 1 1", shot=card)
    assert (t.shots, t["ann"].gear) == (["incidental 4d: - s s w", "incidental 4d: - - - -"], 0)


def test_an_area_weapon_has_one_check_and_a_roll_for_each_target_friends_included():
    card = {"targets": ["foe", "other", "bob"], "cover_other": "3", "outer_bob": True}
    t = armed("frag_grenade").move("ann", "shoot", PARTIAL + " 1" * 13, shot=card)
    assert ([fired[:9] for fired in t.shots], t.asked) == (["direct 6d", "direct 3d", "direct 4d"], ["bob: harm"])


@pytest.mark.parametrize(("weapon", "dice", "serious"), [("battle_rifle", "6 6 6", 0), ("heavy_rifle", "6 6 6 6", 4)])
def test_only_ap_harms_an_armoured_van(weapon, dice, serious):
    t = armed(weapon).enemy("van", preset="armoured_van").move("ann", "attack_vehicle", PARTIAL, on="van")
    assert t.pick("shoot").accept("shot", dice=dice)["van"].heavy == serious


@pytest.mark.parametrize(("check", "conditions"), [("3 3", set()), ("3 4", {"stunned"}), ("6 6", {"stunned"})])
def test_a_shock_wound_stuns_on_a_bare_7_and_never_gives_xp(check, conditions):
    t = armed("taser", battle=2).move("ann", "shoot", f"5 5  4  {check}", shot={})
    assert (t.shots, t["foe"].conditions, t["ann"].xp, t.asked) == (["direct 1d: w"], conditions, 0, [])


def test_a_shock_weapon_deals_no_stress_and_a_stopped_wound_shocks_nobody():
    t = armed("taser").move("ann", "shoot", "4 4 3", on="bob", shot={})
    assert (t.shots, t.asked) == (["direct 1d: -"], [])
    t.move("ann", "shoot", "4 4 6", on="bob", shot={}).answer("harm", spend_wounds=1)
    assert t["bob"].conditions == set()


def test_a_taser_has_no_effect_from_far_and_the_card_says_so():
    t = armed("taser", ranges={"foe": "far"}).move("ann", "shoot", on="foe")
    assert "no effect" in t.notes("shot")
    assert t.accept("shot", dice=HIT).shots == []


def test_a_burning_target_is_hurt_after_each_action_until_the_fire_is_out():
    t = armed("flamethrower").move("ann", "shoot", "4 4 1 1 1 1", on="bob", shot={}).accept("harm")
    assert t["bob"].conditions == {"burning"}
    t.move("bob", "legal", HIT).accept("hurt").answer("harm", spend_wounds=0, wound_1="body")
    t.move("bob", "put_out").move("bob", "legal", HIT)
    assert (t["bob"].wounds, t["bob"].conditions, t.asked) == ("body/", set(), [])


@pytest.mark.parametrize(("weapon", "fate"), [("knife", "die"), ("bat", "live"), ("fists", "live"), ("taser", "live")])
def test_a_non_lethal_weapon_kills_only_if_the_gm_so_rules(weapon, fate):
    t = Table(FH, ann={"wounds": ALL_WOUNDS}).harm("ann", criticals=1, tags=FH.weapons[weapon].tags)
    assert (t.asked, t.suggested("death")) == (["GM: death"], {"fate": fate})
    assert t.answer("death", fate="die")["ann"].status == "dead"


def test_whoever_survives_a_non_lethal_critical_is_out_of_action():
    t = Table(FH, ann={"wounds": ALL_WOUNDS}).harm("ann", criticals=1, tags=["non_lethal"]).accept("death")
    assert (t["ann"]["status"], t["ann"].conditions) == (None, {"out_of_action"})


def test_a_single_use_weapon_is_gone_even_on_a_miss():
    t = armed("rocket_launcher+single_use pistol").move("ann", "shoot", "1 1", shot={})
    assert list(t["ann"].sheet.under("weapons")) == ["2"]


def test_legal_is_shown_on_legal_niceties_blunt_to_the_victim_and_quick_on_the_card():
    t = armed("pistol+legal smg")
    assert [english(note) for note in t.preview("ann", "legal").forms[0].form.notes] == [
        "Pistol: Legal",
        "SMG: not “Legal”",
    ]
    assert "broken bones" in t.harm("bob", wounds=1, tags=["blunt"]).notes("harm")
    assert english(weapon_summary(FH, FH.weapons["knife"])) == "2d · Quick"


def test_smoke_takes_two_rows_off_firearms_either_way_and_off_nothing_else():
    t = armed("smoke_grenade pistol frag_grenade").move("ann", "shoot", PARTIAL, shot={"targets": ["foe"]})
    t.move("ann", "shoot", "4 4 1 1", shot={"weapon": "2"}).move("foe", "npc_attack", "1 1", on="bob", shot={})
    t.move("ann", "shoot", PARTIAL + " 1" * 6, shot={"weapon": "3"})
    assert [fired.partition(":")[0] for fired in t.shots] == ["incidental 2d", "incidental 2d", "direct 6d"]


def test_smoke_that_the_gm_has_cleared_is_off_the_next_card():
    t = armed("pistol")
    t.set("foe", factors="smoke")
    t.move("ann", "shoot", "1 1", shot={}).set("foe", **{"factors.smoke": False})
    assert t.move("ann", "shoot", "4 4 1 1", shot={}).shots == ["direct 2d: s s"]


def test_smoke_can_be_thrown_at_ones_own_feet():
    t = armed("smoke_grenade").move("ann", "shoot", PARTIAL, shot={"targets": ["ann", "bob"]})
    assert t["ann"].factors == t["bob"].factors == {"smoke"}


def test_a_flashbang_gives_two_rows_against_its_victim_for_their_turn():
    t = armed("flashbang pistol").move("ann", "shoot", PARTIAL, shot={})
    assert t.move("ann", "shoot", "4 4 1 1", shot={"weapon": "2"}).shots == ["concentrated 2d: s s"]
    assert t.move("foe", "npc_attack", "1 1", on="other", shot={})["foe"].factors == set()


@pytest.mark.parametrize(
    ("mine", "theirs", "row"),
    [
        ("attacking_stance", "", "focused"),
        ("defensive_stance", "", "scattered"),
        ("attacking_stance", "attacking_stance", "concentrated"),
        ("attacking_stance", "defensive_stance", "direct"),
    ],
)
def test_stances_act_on_both_sides_and_add_up(mine, theirs, row):
    t = armed("knife")
    t.set("foe", factors=theirs)
    ticked = [mine, f"{theirs}@target"] if theirs else [mine]
    t.move("ann", "brawl", "4 4 1 1 1", shot={"factors_foe": ticked})
    t.move("foe", "npc_attack", "1 1", on="ann", by=GM, shot={"weapon": "2"})
    assert [fired.split()[0] for fired in t.shots] == [row, row]


def test_a_stance_does_nothing_to_gunfire_and_nobody_holds_both():
    t = armed("pistol", factors="attacking_stance")
    assert t.move("ann", "shoot", "4 4 1 1", shot={}).shots == ["direct 2d: s s"]
    both = {"factors_foe": ["attacking_stance", "defensive_stance"]}
    assert refusal_of(t.move, "ann", "brawl", shot=both) == "factors_clash"
