"""Each starter perk does what its card says."""

import pytest

from rules.engine import Perform
from rules.engine.steps import Bestow
from tests.rules.table import BW, FH, GM, HIT, MISS, PARTIAL, Table, refusal_of

GRANTS = [
    (BW, "thick_skin", "tough"),
    (BW, "seen_it_all", "grit"),
    (BW, "command_voice", "leadership"),
    (BW, "know_how", "tactics"),
    (FH, "thick_hide", "tough"),
    (FH, "cold_blood", "grit"),
]
BONUSES = [
    (BW, "battle_plan", "engagement"),
    (BW, "battle_plan", "npc_action"),
    (BW, "old_hand", "help"),
    (BW, "spotter", "assess"),
    (FH, "born_to_ride", "floor_it"),
]
SWAPS = [
    (BW, "staff_friends", "petition", "tactics"),
    (BW, "follow_me", "assault", "leadership"),
    (BW, "through_fire", "battle_action", "guts"),
    (BW, "cold_blood", "keep_it_together", "tactics"),
    (FH, "scary", "insist", "battle"),
    (FH, "road_pirate", "attack_vehicle", "skill"),
]
PICKS = [
    (BW, "stormer", "assault", 3),
    (BW, "magpie", "scrounge", 2),
    (FH, "preacher", "rally", 2),
    (FH, "magpie", "scrounge", 2),
]
BOUGHT = [(BW, "aid_bag", "help", "gear"), (FH, "lawyer", "legal", "cash")]
SHOTS = [
    (BW, "long_burst", "rifle", True, "direct 4d"),
    (BW, "long_burst", "rifle", False, "direct 3d"),
    (BW, "steady_hand", "rifle", False, "focused 3d"),
    (BW, "steady_hand", "rpg", False, "direct 4d"),
    (BW, "heavy_weapons", "rpg", False, "direct 5d"),
    (BW, "heavy_weapons", "rifle", False, "direct 3d"),
    (FH, "heavy_hand", "knife", False, "direct 3d"),
    (FH, "heavy_hand", "pistol", False, "direct 2d"),
    (FH, "dead_eye", "pistol", True, "focused 2d"),
]


def gifted(book, perk, **values):
    return Table(book, ann={"perks": perk, **values}, bob={})


def roll(t, move, dice="1 1", **terms):
    return t.move("ann", move, dice, terms=terms, target={}, pick={"pick": ["panic"]})


@pytest.mark.parametrize(("book", "perk", "what"), GRANTS)
def test_a_perk_adds_a_point_for_as_long_as_it_is_held(book, perk, what):
    t = Table(book, ann={})
    before = getattr(t["ann"], what)
    for on in (True, True, False):
        t.send(GM, Perform(actor="ann", steps=[Bestow(perk=perk, on=on)]))
        assert getattr(t["ann"], what) == before + on


@pytest.mark.parametrize(("book", "perk", "move"), BONUSES)
def test_a_perk_adds_1_to_its_move_alone(book, perk, move):
    t = gifted(book, perk)
    assert (roll(t, move).check[0], roll(t, "stat_roll").check[0]) == (3, 2)


@pytest.mark.parametrize(("value", "total"), [(2, 4), (-1, 2)])
@pytest.mark.parametrize(("book", "perk", "move", "stat"), SWAPS)
def test_a_perk_swaps_in_its_stat_when_that_is_higher(book, perk, move, stat, value, total):
    assert roll(gifted(book, perk, **{stat: value}), move).check[0] == total


@pytest.mark.parametrize(("book", "perk", "move", "count"), PICKS)
def test_a_perk_gives_one_more_option(book, perk, move, count):
    assert roll(gifted(book, perk), move, PARTIAL).field("pick").most == count


@pytest.mark.parametrize(("book", "perk", "move", "counter"), BOUGHT)
def test_a_perk_sells_2_to_whoever_can_pay(book, perk, move, counter):
    t = gifted(book, perk, **{counter: 1})
    assert [roll(t, move, **{f"perk_{perk}": wanted}).check[0] for wanted in (False, True, True)] == [2, 4, 2]
    assert getattr(t["ann"], counter) == 0


@pytest.mark.parametrize(("book", "perk", "weapon", "paid", "expected"), SHOTS)
def test_a_perk_improves_attacks_with_its_kind_of_weapon(book, perk, weapon, paid, expected):
    t = gifted(book, perk, weapons=weapon, gear=1)
    t.move("ann", book.fire.npc_move, "1 " * int(expected[-2]), by=GM, shot={"perks": [perk] * paid})
    assert (t.shots[0].partition(":")[0], t["ann"].gear) == (expected, 1 - paid)


@pytest.mark.parametrize("book", [BW, FH])
def test_a_perks_move_is_its_owners_alone(book):
    moves = [name for name, move in book.procedures.items() if move.perk]
    assert {refusal_of(Table(book, ann={}).move, "ann", name) for name in moves} == {"needs_perk"}


def test_point_man_marks_xp_and_1_forward_once_an_operation():
    t = gifted(BW, "point_man").move("ann", "point_man")
    assert (t["ann"].xp, t["ann"].forward, refusal_of(t.move, "ann", "point_man")) == (1, [1], "once_operation")


def test_the_clubs_word_marks_xp_once_a_rest():
    t = gifted(FH, "oath").move("ann", "keep_oath")
    assert (t["ann"].xp, refusal_of(t.move, "ann", "keep_oath")) == (1, "once_rest")


@pytest.mark.parametrize(
    ("move", "dice", "expected", "steps", "gear"),
    [
        ("fire_mission", HIT, "direct 5d", 1, 6),
        ("fire_mission", PARTIAL, "direct 3d", 0, 6),
        ("demolition", HIT, "focused 5d", 0, 4),
        ("demolition", PARTIAL, "direct 3d", 0, 4),
    ],
)
def test_shells_and_charges_deal_their_dice(move, dice, expected, steps, gear):
    t = gifted(BW, move).enemy().move("ann", move, dice, on="foe").accept("damage", dice="1 " * int(expected[-2]))
    assert (t.shots[0].partition(":")[0], t["foe"].suppression, t["ann"].gear) == (expected, steps, gear)


@pytest.mark.parametrize(
    ("dice", "steps", "asked"), [(HIT, 0, []), (PARTIAL, 0, ["ann: harm"]), (MISS, 2, ["GM: return_fire"])]
)
def test_on_your_feet_frees_pinned_allies(dice, steps, asked):
    t = gifted(BW, "on_your_feet")
    t.set("bob", suppression=2)
    assert (t.move("ann", "on_your_feet", dice)["bob"].suppression, t.asked) == (steps, asked)


@pytest.mark.parametrize(
    ("dice", "wound", "asked"), [(HIT, "body/", []), (PARTIAL, "body/", ["ann: harm"]), (MISS, "bodyX", [])]
)
def test_field_surgery_eases_a_critical_for_two_gear(dice, wound, asked):
    t = gifted(BW, "field_surgery")
    t.set("bob", wounds="bodyX")
    t.move("ann", "field_surgery", dice, on="bob")
    assert (t["bob"].wounds, t["ann"].gear, t.asked) == (wound, 4, asked)


def test_a_kind_word_heals_two_stress():
    t = gifted(BW, "kind_word")
    t.set("bob", stress="flight_1/ fight_1/ shock_1/")
    assert t.move("ann", "kind_word", on="bob").accept("cure", "cure")["bob"].stress == "shock_1/"


@pytest.mark.parametrize(
    ("dice", "cover", "factors"), [(HIT, 2, {"concealed"}), (PARTIAL, 0, {"concealed"}), (MISS, 0, set())]
)
def test_a_snipers_hide_conceals_and_on_10_covers(dice, cover, factors):
    ann = gifted(BW, "hide").move("ann", "hide", dice)["ann"]
    assert (ann.cover, ann.factors) == (cover, factors)


@pytest.mark.parametrize(("dice", "gear"), [(HIT, 1), (PARTIAL, 0)])
def test_a_roadside_fix_is_free_on_10(dice, gear):
    t = gifted(FH, "wrench", gear=1).add("bike", preset="bike", light=2)
    t.move("ann", "field_fix", dice, on="bike").accept("repair")
    assert (t["bike"].light, t["ann"].gear) == (0, gear)


def test_every_round_counts_makes_assault_free_and_nothing_else():
    t = gifted(BW, "count_rounds long_burst", gear=1, weapons="rifle")
    assert roll(t, "assault")["ann"].gear == 1
    assert t.move("ann", "attack", "1 1 1 1", by=GM, shot={"perks": ["long_burst"]})["ann"].gear == 0


def test_watch_and_learn_makes_assist_give_2():
    assert gifted(BW, "show_once").move("ann", "help", HIT, on="bob").pick("assist")["bob"].forward == [2]


@pytest.mark.parametrize("paid", [0, 1, 2])
def test_the_right_tool_gives_1_for_each_gear_up_to_2(paid):
    t = roll(gifted(BW, "right_tool"), "battle_action", perk_right_tool__1=paid)
    assert (t.check[0], t["ann"].gear) == (2 + paid, 6 - paid)
    assert refusal_of(roll, t, "battle_action", perk_right_tool__1=3) == "out_of_range"


def test_every_shipped_perk_is_tried():
    tried = {(book.accent, perk) for book, perk, *_ in GRANTS + BONUSES + SWAPS + PICKS + BOUGHT + SHOTS}
    tried |= {(BW.accent, perk) for perk in ("count_rounds", "show_once", "right_tool")}
    for book in (BW, FH):
        gates = {part.perk for move in book.all_moves.values() for part in (move, *move.options.values())}
        assert {perk for perk in book.perks if (book.accent, perk) not in tried} == gates - {None}
