"""Where the two games look alike and differ. Each test plays the same moment at both tables."""

import re
from pathlib import Path

import pytest

import rules
from rules.engine import Perform
from rules.sheet.derived import fate
from rules.words import render
from tests.rules.table import ALL_WOUNDS, BW, FH, GM, HIT, MISS, PARTIAL, Table, english, refusal_of
from tests.rules.test_fire import shot

TROUBLE = {"way": "trouble"}


def table(book):
    cast = Table(book, ann={"weapons": "pistol", "gear": 3}, bob={})
    return cast.enemy(weapons="pistol", size="soldier" if book.fire.sizes else "")


@pytest.fixture
def bw():
    return table(BW)


@pytest.fixture
def fh():
    return table(FH)


def both(bw, fh, key, **values):
    bw.set(key, **values)
    fh.set(key, **values)


def test_toughness_stands_or_is_spent(bw, fh):
    assert (bw["ann"].tough, fh["ann"].tough) == (0, 1)
    both(bw, fh, "ann", tough=1)
    assert (bw.harm("ann", wounds=1).asked, fh.harm("ann", wounds=1).asked) == ([], ["ann: harm"])
    assert (bw["ann"].tough, fh.accept("harm")["ann"].tough) == (1, 0)


def test_grit_stops_attacks_only_or_any_stress(bw, fh):
    both(bw, fh, "bob", grit=1)
    bw.move("ann", "impose_will", PARTIAL, on="bob").pick("defy").accept("harm")
    fh.move("ann", "insist", PARTIAL, on="bob").pick("resist").accept("harm")
    assert [(t["bob"].stress, t["bob"].grit) for t in (bw, fh)] == [("flight_1/", 1), ("", 0)]


def test_shooting_cannot_miss_or_takes_a_check(bw, fh):
    bw.move("ann", BW.fire.move, "1 1", shot={})
    fh.move("ann", FH.fire.move, "1 1", shot={})
    assert [(t.shots, t["ann"].xp) for t in (bw, fh)] == [(["direct 2d: s s"], 0), ([], 1)]


def test_melee_is_a_plain_attack_or_a_move_of_its_own(bw, fh):
    both(bw, fh, "foe", cover=1)
    bw.move("ann", BW.fire.melee_move or BW.fire.move, "1", shot={"weapon": "_other", "damage": 2})
    fh.move("ann", FH.fire.melee_move, "5 5 1 1", shot={})
    assert (bw.shots, fh.shots) == (["direct 1d: s"], ["direct 2d: s s"])


def test_automatic_fire_is_a_free_row_or_a_bought_die(bw, fh):
    bw.set("ann", weapons="pistol+automatic")
    fh.set("ann", weapons="pistol+rapid")
    bw.move("ann", "attack", "1 1", shot={})
    fh.move("ann", "shoot", "4 4 1 1 1", shot={"mode": "rapid"})
    assert [(t.shots, t["ann"].gear) for t in (bw, fh)] == [(["focused 2d: s s"], 3), (["direct 3d: s s s"], 2)]


def test_a_shotgun_adds_a_die_or_more_targets(bw, fh):
    both(bw, fh, "ann", weapons="shotgun")
    bw.enemy("other", size="soldier").move("ann", "attack", "1 1 1 1", shot={"targets": ["foe", "other"]})
    fh.enemy("other").move("ann", "shoot", "4 4  1 1 1  1 1 1", shot={"targets": ["foe", "other"]})
    assert (bw.shots, fh.shots) == (["direct 4d: s s s s"], ["direct 3d: s s s"] * 2)


def test_overflow_is_a_die_a_step_or_one_die_in_all():
    assert (shot(BW, 5, suppression=5), shot(FH, 5, suppression=5)) == ("incidental 2d", "incidental 4d")


def test_size_counts_in_one_game_and_range_in_the_other(bw, fh):
    bw.set("foe", size="squad")
    bw.move("ann", "attack", "1 1", shot={"range_foe": "near"})
    fh.set("foe", size="squad")
    fh.move("ann", "shoot", "4 4 1", shot={"range_foe": "near"})
    assert (bw.shots, fh.shots) == (["incidental 2d: - -"], ["direct 1d: s"])


def test_an_ambush_lasts_or_ends_after_a_turn(bw, fh):
    both(bw, fh, "ann", factors="ambush")
    for _ in range(2):
        bw.move("ann", "attack", "1 1", on="foe", shot={})
        fh.move("ann", "shoot", "4 4 1 1", on="foe", shot={})
    assert [[fired.split()[0] for fired in t.shots] for t in (bw, fh)] == [["focused"] * 2, ["focused", "direct"]]


def test_diving_for_cover_is_free_and_sure_or_paid_and_rolled(bw, fh):
    bw.move("ann", BW.fire.reaction)
    fh.move("ann", FH.fire.reaction, HIT)
    assert [(t["ann"].gear, t["ann"].suppression) for t in (bw, fh)] == [(3, 2), (2, 1)]


def test_assault_is_the_players_picks_or_an_attack_and_the_gms(bw, fh):
    assert bw.move("ann", "assault", HIT, on="foe").asked == ["ann: pick"]
    assert fh.move("ann", "assault", HIT, on="foe").accept("shot", dice="1 1").asked == ["GM: pick"]


def test_suppressing_costs_gear_or_is_free_and_can_pin_at_once(bw, fh):
    bw.move("ann", "assault", PARTIAL, on="foe").pick("suppress")
    fh.move("ann", "covering_fire", PARTIAL, on="foe").accept("shot", dice="1 1").pick("pinned")
    assert [(t["ann"].gear, t["foe"].suppression) for t in (bw, fh)] == [(2, 1), (3, 2)]


def test_composure_names_a_fear_first_or_has_a_price_after(bw, fh):
    assert bw.move("ann", "keep_it_together").asked == ["ann: pick"]
    assert fh.move("ann", "push_yourself", PARTIAL).asked == ["ann: tell", "GM: price"]


def test_battle_action_on_10_may_hurt_or_is_clean(bw, fh):
    assert [t.move("ann", "battle_action", HIT, terms={}).asked for t in (bw, fh)] == [["GM: return_fire"], []]


def test_help_moves_bonds_and_works_on_a_miss_or_does_neither(bw, fh):
    bw.move("ann", "help", HIT, on="bob").pick().move("ann", "help", MISS, on="bob")
    fh.move("ann", "help", HIT, on="bob", way={}).move("ann", "help", MISS, on="bob", way={})
    assert [(t["bob"].bonds, t.asked) for t in (bw, fh)] == [({"ann": 1}, ["ann: pick"]), ({}, [])]


def test_help_serves_the_next_roll_or_this_one(bw, fh):
    bw.move("bob", "stat_roll", "3 3", terms={}).move("ann", "help", HIT, on="bob").pick("assist")
    fh.move("bob", "stat_roll", "3 3", terms={}).move("ann", "help", HIT, on="bob", way={})
    assert [(t["bob"].xp, t["bob"].forward) for t in (bw, fh)] == [(1, [1]), (0, [])]


def test_help_heals_a_wound_or_ordinary_stress(bw, fh):
    both(bw, fh, "bob", wounds="head/", stress="shock_1/")
    for option in ("first_aid", "calm"):
        bw.move("ann", "help", HIT, on="bob").pick(option)
    for option in ("condition", "stabilise", "stress"):
        fh.move("ann", "help", HIT, on="bob", way=TROUBLE).pick(option)
    assert [(t["bob"].wounds, t["bob"].stress) for t in (bw, fh)] == [("", "shock_1/"), ("head/", "")]


def test_assisting_marks_xp_or_does_not(bw, fh):
    bw.move("ann", "help", HIT, on="bob").pick("assist")
    fh.move("ann", "help", HIT, on="bob", way={"way": "roll"})
    assert (bw["ann"].xp, fh["ann"].xp) == (1, 0)


def test_a_bond_pays_at_4_or_at_0(bw, fh):
    both(bw, fh, "ann", bonds={"bob": 3})
    bw.set("ann", smokes=1)
    fh.set("ann", cash=1)
    bw.move("ann", "downtime", rest={"bond_bob": 1})
    fh.move("ann", "blow_off_steam", HIT, terms={}).pick("bond")
    assert [(t["ann"].bonds, t["ann"].xp) for t in (bw, fh)] == [({"bob": 1}, 1), ({"bob": 4}, 0)]
    assert [t.move("ann", "ignore", on="bob", by=GM)["ann"].xp for t in (bw, fh)] == [1, 1]


def test_a_critical_is_rolled_for_or_just_puts_you_out(bw, fh):
    bw.harm("ann", criticals=1).accept("harm", dice=HIT)
    fh.harm("ann", criticals=1).accept("harm")
    assert (bw["ann"].conditions, fh["ann"].conditions) == ({"out_of_action", "dying"}, {"out_of_action"})


def test_rest_eases_a_critical_or_cannot(bw, fh):
    bw.set("ann", wounds="bodyX", smokes=1)
    fh.set("ann", wounds="bodyX", cash=1)
    bw.move("ann", "downtime", rest={"critical_wound": ["body"]})
    fh.move("ann", "blow_off_steam", HIT, terms={}).pick("wound")
    assert (bw["ann"].wounds, fh["ann"].wounds) == ("body/", "bodyX")


def test_any_critical_on_full_boxes_kills_or_only_a_lethal_one(bw, fh):
    both(bw, fh, "ann", wounds=ALL_WOUNDS)
    assert all(tag.lethal for tag in BW.tags.values())
    assert bw.harm("ann", criticals=1).suggested("death") == {"fate": "die"}
    assert fh.harm("ann", criticals=1, tags=["non_lethal"]).suggested("death") == {"fate": "live"}


def test_a_replacement_has_an_advance_to_take_or_nothing(bw, fh):
    for t in (bw, fh):
        t.send("bob", Perform(actor="bob", steps=t.book.creation.replacement))
    assert bw.move("bob", "advance").asked == ["bob: advance"]
    assert refusal_of(fh.move, "bob", "advance") == "cannot_pay"


def test_rest_is_free_and_sure_or_paid_and_rolled(bw, fh):
    both(bw, fh, "ann", wounds="head/")
    fh.set("ann", cash=1)
    bw.move("ann", "downtime", rest={})
    fh.move("ann", "blow_off_steam", MISS, terms={})
    assert (bw["ann"].wounds, fh["ann"].wounds) == ("", "head/")


def test_an_npc_may_defy_your_will_or_must_give_in(bw, fh):
    assert bw.move("ann", "impose_will", HIT, on="foe").asked == ["GM: pick"]
    assert fh.move("ann", "insist", HIT, on="foe").asked == []


def test_asking_for_a_favour_has_four_catches_or_three(bw, fh):
    bw.move("ann", "petition", PARTIAL, terms={})
    fh.move("ann", "right_person", PARTIAL, terms={})
    assert (len(bw.options("pick")), len(fh.options("pick"))) == (4, 3)


def test_scrounging_can_find_intel_or_cannot(bw, fh):
    finds = [t.move("ann", "scrounge", PARTIAL).pick().options("loot", "find") for t in (bw, fh)]
    assert finds == [["gear", "smokes", "_intel"], ["gear", "cash"]]


def test_allies_roll_their_own_rating_or_your_stat(bw, fh):
    for t in (bw, fh):
        t.add("friends", "unit", rating=1).set("ann", battle=3)
    bw.move("ann", "npc_action", "4 4", terms={})
    fh.move("ann", "gang", "4 4", terms={"stat": "battle"})
    assert [(t.check[0], t.asked) for t in (bw, fh)] == [(9, ["GM: damage"]), (11, [])]


def test_before_a_fight_10_gives_two_options_or_three_points(bw, fh):
    bw.move("ann", "engagement", HIT, terms={})
    fh.move("ann", "rally", HIT)
    assert (bw.field("pick").most, fh.field("pick").most) == (2, 3)
    assert (bw.accept("pick")["bob"].tough, fh.accept("pick")["bob"].tough) == (0, 2)


def test_gear_stops_at_6_and_is_not_for_sale_or_neither(bw, fh):
    for t in (bw, fh):
        t.move("ann", "scrounge", PARTIAL).pick("jackpot").answer("loot", find="gear")
    assert (bw["ann"].gear, fh["ann"].gear) == (6, 9)
    assert (refusal_of(bw.move, "ann", "buy"), fh.move("ann", "buy").asked) == ("unknown_move", ["ann: shop"])


def test_a_vehicle_stops_at_three_and_its_crew_is_hit_or_neither(bw, fh):
    for t in (bw, fh):
        t.add("car", "vehicle", durability=3).set("bob", ride="car")
        t.harm("car", wounds=3)
    assert [english(fate(t.book, t.world["car"])) for t in (bw, fh)] == ["Destroyed", ""]
    assert (bw.asked, fh.asked) == (["GM: faults", "bob: harm"], [])


def test_xp_resets_at_5_or_piles_up(bw, fh):
    both(bw, fh, "ann", xp=4)
    assert [t.move("ann", "scrounge", MISS)["ann"].xp for t in (bw, fh)] == [0, 5]


def test_npcs_have_a_track_and_groups_fire_together_or_the_gm_judges(bw, fh):
    assert [english(fate(t.book, t.harm("foe", wounds=2).world["foe"])) for t in (bw, fh)] == ["out of the fight", ""]
    assert bw.move("ann", "group_attack").asked == ["ann: shot"]
    assert refusal_of(fh.move, "ann", "group_attack") == "unknown_move"


def test_a_miss_is_the_gms_move_but_blowing_off_steam_is_harmless(bw, fh):
    fh.set("ann", cash=1)
    assert "GM" in bw.move("ann", "scrounge", MISS).said
    assert "GM" not in fh.move("ann", "blow_off_steam", MISS, terms={}).said


def test_each_game_has_its_own_names():
    def names(book):
        parts = (*book.stats.values(), *book.harm.stress.values(), *book.fire.suppression)
        return ", ".join(part.name.ru for part in parts)

    assert names(BW) == "Бой, Стержень, Лидерство, Удача, Тактика, Бегство, Схватка, Шок, Подавлен, Прижат"
    assert names(FH) == "Битва, Решительность, Мастерство, Лидерство, Удача, Страх, Злость, Шок, Под огнём, Зажат"


def test_the_letter_that_looks_like_c_is_stress_or_a_critical_and_rows_hold_words():
    assert (render(BW.fire.letters["stress"], "ru"), render(FH.fire.letters["critical"], "ru")) == (
        "\N{CYRILLIC CAPITAL LETTER ES}",
        "C",
    )
    assert [book.fire.rows["focused"].results[::5] for book in (BW, FH)] == [("stress", "critical")] * 2


def test_the_engine_never_asks_which_game_it_runs():
    sources = Path(rules.__file__).parent.rglob("*.py")
    assert [path.name for path in sources if re.search(r"burning.waters|filthy.huns", path.read_text(), re.I)] == []
