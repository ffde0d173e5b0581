"""Modifiers with a scope and a lifetime, counts, changing a result after the dice, and gains that expire."""

from pathlib import Path

import pytest

from rules.engine import scenes
from rules.engine.entries import Checked
from rules.engine.ledger import Ledger
from rules.engine.steps import Tally
from rules.engine.threads import Frame
from rules.loading import load, shipped
from tests.rules.table import GM, HIT, PARTIAL, Table, english, refusal_of

SOURCE = shipped()["burning-waters"] + Path(__file__).with_name("modifiers.toml").read_text("utf-8")
BOOK = load(SOURCE)
CLOSE_WORK = """
[perks.t_close]
name = "Close Work"
modifiers = [{ dice = 1, ranges = ["close"] }, { moves = ["t_taunt"], bonus = 1, ranges = ["close"] }]

[procedures.t_taunt]
name = "Taunt"
target.kind = "foe"
roll = {}
"""


@pytest.fixture
def t():
    return Table(BOOK, ann={"gear": 3, "weapons": "pistol"}, bob={"gear": 1}).enemy(weapons="pistol").enemy("other")


def lines(t):
    return [(english(line.label), line.value) for line in t.entries(Checked)[-1].lines if line.value]


def asked_on(rehearsal, form):
    [filled] = [filled for filled in rehearsal.forms if filled.name == form]
    return [field.name for field in filled.form.fields if field.name.startswith("perk")]


def pool(t, actor, on, **shot):
    """The dice of an attack, which are not rolled."""
    return t.preview(actor, "attack", on=on, shot=shot).rolls[0].solution.pool


def then(t, change, *args):
    ledger = Ledger(t.book, t.world)
    change(ledger, *args)
    t.world = ledger.world


def end_scene(t):
    then(t, scenes.end_scene, ["positions"])


# Scope and lifetime


def test_a_condition_gives_minus_2_to_the_moves_that_it_names_while_it_lasts(t):
    t.set("ann", conditions="t_afraid")
    assert (t.move("ann", "assess", HIT).check, lines(t)) == ((8, "partial"), [("Afraid", -2)])
    assert t.move("ann", "t_survey", PARTIAL).check == (8, "partial")
    t.set("ann", **{"conditions.t_afraid": False})
    assert t.move("ann", "assess", HIT).check == (10, "hit")


def test_acting_on_the_answers_is_asked_on_each_roll_until_the_scene_ends(t):
    t.move("ann", "t_survey", HIT).move("ann", "assess")
    assert t.asked == ["ann: terms"]
    assert english(t.field("terms", "perk___1").hint) == "+1 · When you act on the answers."
    assert (t.answer("terms", PARTIAL, perk___1=True).check, lines(t)) == ((9, "partial"), [("Survey", 1)])
    assert t.move("ann", "assess", PARTIAL, terms={}).check == (8, "partial")
    end_scene(t)
    assert asked_on(t.preview("ann", "assess"), "terms") == []


def test_the_same_lasting_modifier_does_not_stack(t):
    t.move("ann", "t_survey", HIT).move("ann", "t_survey", HIT, terms={})
    assert len(t.world["ann"].modifiers) == 1
    assert "does not stack" in t.said


def test_a_bonus_against_one_target_counts_for_its_checks_and_attacks_and_no_others(t):
    t.move("ann", "t_mark", on="foe")
    assert [pool(t, "ann", target) for target in ("foe", "other")] == [3, 2]
    assert [t.move("ann", "t_charge", PARTIAL, on=target, shot={}).check[0] for target in ("foe", "other")] == [9, 8]
    assert asked_on(t.preview("ann", "assess"), "terms") == ["perk___1"]


def test_a_bonus_against_someone_with_no_sheet_is_asked(t):
    t.move("ann", "t_mark", target={"target": ""})
    assert [pool(t, "ann", "foe", perks=taken) for taken in ([], ["__1"])] == [2, 3]


def test_an_enemy_can_bear_a_modifier_against_whoever_gave_it(t):
    t.move("ann", "t_rattle", on="foe")
    assert [pool(t, "foe", target, react=False) for target in ("ann", "bob")] == [1, 2]


def test_a_bonus_to_the_next_use_of_one_move_waits_for_that_move(t):
    t.move("ann", "t_plan")
    end_scene(t)
    assert [t.move("ann", move, PARTIAL).check[0] for move in ("t_survey", "assess", "assess")] == [8, 9, 8]


def test_a_check_that_takes_no_bonuses_takes_no_general_modifier(t):
    t.move("ann", "t_nap")
    assert [t.preview("ann", move).rolls[0].total for move in ("assess", "critical_wound")] == [1, 0]


def test_a_modifier_until_a_rest_outlasts_the_scene_and_not_the_rest(t):
    t.move("ann", "t_nap")
    end_scene(t)
    assert len(t.world["ann"].modifiers) == 1
    assert len(t.move("bob", "t_nap").world["ann"].modifiers) == 0


def test_a_modifier_sleeps_while_its_counter_is_not_in_the_rulebook(t):
    t.set("ann", **{"modifiers.1": {"bonus": 1, "cost": {"gone": 1}}})
    assert t.move("ann", "assess", PARTIAL).check == (8, "partial")


# Perks


@pytest.mark.parametrize(("applies", "bonus"), [(True, 2), (False, 0)])
def test_a_perk_asks_whether_it_applies(t, applies, bonus):
    t.set("ann", perks="t_scavenger")
    assert t.preview("ann", "scrounge", terms={"perk_t_scavenger__1": applies}).rolls[0].total == bonus


@pytest.mark.parametrize(("band", "bonus", "asked"), [("close", 1, []), ("far", 0, []), ("", 0, ["perk_t_close__2"])])
def test_a_perk_works_at_its_ranges_and_asks_if_the_range_is_unknown(band, bonus, asked):
    t = Table(load(shipped()["filthy-huns"] + CLOSE_WORK), ann={"perks": "t_close", "ranges": {"foe": band}}).enemy()
    preview = t.preview("ann", "t_taunt", on="foe")
    assert (preview.rolls[0].total, asked_on(preview, "terms")) == (bonus, asked)


@pytest.mark.parametrize(("band", "dice"), [("close", [1]), ("point_blank", [])])
def test_the_range_on_the_attack_card_decides_a_perks_dice(band, dice):
    book = load(shipped()["filthy-huns"] + CLOSE_WORK)
    t = Table(book, ann={"perks": "t_close", "weapons": "pistol", "ranges": {"foe": "far"}}).enemy()
    [shot] = t.preview("ann", book.fire.move, on="foe", shot={"range_foe": band}).rolls[:1]
    assert [line.value for line in shot.reckoning.dice if english(line.label) == "Close Work"] == dice


def test_each_point_paid_gives_1_as_far_as_the_purse_goes(t):
    t.set("ann", perks="t_prepared")
    t.move("ann", "assess", PARTIAL, terms={"perk_t_prepared__1": 2})
    assert (lines(t), t["ann"].gear) == ([("Prepared", 2)], 1)
    assert refusal_of(t.move, "ann", "assess", terms={"perk_t_prepared__1": 2}) == "bad_value"


def test_the_same_perk_buys_dice_with_its_second_modifier(t):
    t.set("ann", perks="t_prepared")
    t.move("ann", "attack", "1 1 1 1", on="foe", shot={"perk_t_prepared__2": 2})
    assert t["ann"].gear == 1


def test_two_prices_that_are_too_much_together_are_refused_whole(t):
    t.set("ann", perks="t_prepared t_bribe")
    assert refusal_of(t.move, "ann", "assess", terms={"perk_t_prepared__1": 3, "perk_t_bribe": True}) == "cannot_pay"


def test_a_modifier_of_both_the_check_and_the_attack_is_asked_and_paid_once(t):
    t.set("ann", perks="t_all_in")
    t.move("ann", "t_charge", "4 5 1 1 1 1", on="foe", shot={"perks": ["t_all_in__1"]})
    assert (t.check, t["ann"].gear) == ((10, "hit"), 2)


def test_a_perk_takes_one_cost_fewer(t):
    t.set("ann", perks="t_careful", gear=0)
    assert t.move("ann", "t_raid", HIT).asked == []
    picks = t.move("ann", "t_raid", PARTIAL).field("pick")
    assert (picks.least, picks.most, t["ann"].gear) == (1, 1, 0)
    picks = t.pick("noise").move("bob", "t_raid", PARTIAL).field("pick")
    assert (picks.least, picks.most, t["bob"].gear) == (2, 2, 0)


def test_a_discount_comes_off_a_fire_mode(t):
    t.set("ann", perks="t_careful", gear=0, weapons="pistol+t_burst")
    assert t.move("ann", "attack", "1 1 1", on="foe", shot={"mode": "t_burst"}).shots == ["direct 3d: s s s"]


def test_your_help_gives_2_and_your_own_bonuses_stay_as_they_are(t):
    t.set("ann", perks="t_wingman")
    assert t.move("ann", "help", HIT, on="bob").pick("assist")["bob"].forward == [2]
    assert t.move("ann", "t_nudge", on="bob")["bob"].forward == [2, 2]


@pytest.mark.parametrize(("pays", "total", "gear"), [(True, 10, 2), (False, 8, 3)])
def test_a_stat_with_a_cost_is_swapped_only_when_paid(t, pays, total, gear):
    t.set("ann", perks="t_bribe", luck=2)
    assert (t.move("ann", "assess", PARTIAL, terms={"perk_t_bribe": pays}).check[0], t["ann"].gear) == (total, gear)


@pytest.mark.parametrize(
    ("luck", "terms", "total"),
    [(2, {}, 10), (2, {"perk_t_hunch": False}, 8), (-1, {}, 8), (-1, {"perk_t_hunch": 1}, 7)],
)
def test_a_free_swap_is_suggested_when_higher_and_never_forced(t, luck, terms, total):
    t.set("ann", perks="t_hunch", luck=luck)
    assert t.move("ann", "assess", PARTIAL, terms=terms).check[0] == total


def test_terms_stored_by_the_first_release_still_get_their_swap(t):
    t.set("ann", perks="t_hunch", luck=2)
    pending, _form = t.move("ann", "t_raid", HIT).open["1"]
    pending.thread.frames[:] = [Frame(move="assess", actor="ann", stat="tactics", steps=[Tally()])]
    assert t.answer("pick", PARTIAL).check == (10, "hit")


# Counts


@pytest.mark.parametrize(("gear", "total"), [(0, 8), (2, 10), (5, 11)])
def test_a_roll_adds_a_counter_up_to_its_limit_without_spending_it(t, gear, total):
    t.set("ann", gear=gear)
    assert (t.move("ann", "t_stash", PARTIAL).check[0], t["ann"].gear) == (total, gear)


def test_a_roll_or_a_perk_counts_the_conditions_marked(t):
    t.set("ann", conditions="t_afraid t_angry", perks="t_fury")
    assert lines(t.move("ann", "t_break", HIT)) == [("conditions marked", -2)]
    assert lines(t.move("ann", "assess", HIT)) == [("Fury", 2), ("Afraid", -2)]


# After the dice


@pytest.mark.parametrize("total", range(2, 13))
def test_a_result_is_held_wherever_2_would_change_it(t, total):
    t.set("bob", perks="t_shout")
    t.move("ann", "t_break", f"{total // 2} {total - total // 2}")
    assert t.asked == (["ann: hold"] if total in (5, 6, 8, 9) else [])


def test_a_result_is_not_held_for_a_move_that_cannot_be_paid(t):
    t.set("bob", perks="t_shout", gear=0)
    assert t.move("ann", "t_break", PARTIAL).asked == []


def test_2_after_the_dice_changes_the_band_and_the_preview_says_so(t):
    t.set("bob", perks="t_shout")
    t.move("ann", "t_break", "2 3")
    assert [entry.total for entry in t.preview("bob", "t_shout", on="ann").entries if isinstance(entry, Checked)] == [7]
    t.move("bob", "t_shout", on="ann")
    assert (t.check, t.asked, t["ann"].xp, t["bob"].gear) == ((7, "partial"), [], 0, 0)


def test_a_rivals_roll_is_held_for_minus_1_and_a_comrades_is_not(t):
    t.set("bob", perks="t_jinx")
    assert t.move("ann", "t_break", "3 4").asked == []
    assert t.enemy("rival", "character").move("rival", "t_break", "3 4", by=GM).asked == ["rival: hold"]
    assert (t.move("bob", "t_jinx", on="rival").check, lines(t)) == ((6, "miss"), [("hindered: bob", -1)])


def test_a_character_can_raise_their_own_result(t):
    t.set("ann", perks="t_second_wind")
    t.move("ann", "t_break", "3 3").move("ann", "t_second_wind")
    assert (t.check, t.asked, t["ann"].gear) == ((7, "partial"), [], 2)


def test_help_that_is_not_enough_leaves_the_result_held_for_someone_else(t):
    t.add("cid", perks="t_shout", gear=1).move("ann", "t_break", "2 3")
    assert (t.move("bob", "t_nudge", on="ann").check, t.asked) == ((6, "miss"), ["ann: hold"])
    assert (t.move("cid", "t_shout", on="ann").check, t.asked) == ((8, "partial"), [])


@pytest.mark.parametrize(
    ("move", "dice", "total"), [("t_twice", "", 8), ("t_coach", PARTIAL, 8), ("t_coach", "1 1", 7)]
)
def test_the_assists_of_one_move_add_up_on_a_held_6(t, move, dice, total):
    t.set("bob", perks="t_shout")
    t.move("ann", "t_break", "3 3").move("bob", move, dice, on="ann")
    assert (t.check, t["ann"].forward, t.asked) == ((total, "partial"), [], [])


# Gains that expire


@pytest.mark.parametrize(("spent", "left"), [(0, 3), (1, 3), (2, 3), (4, 1)])
def test_lent_points_are_spent_first_and_the_rest_go_back(t, spent, left):
    assert (t.move("ann", "t_brace")["ann"].gear, t["ann"].guts) == (5, 1)
    t.set("ann", gear=5 - spent)
    end_scene(t)
    assert (t["ann"].gear, t["ann"].guts, len(t.world["ann"].loans)) == (left, 0, 0)


def test_two_loans_both_go_back_and_only_what_fitted_does(t):
    t.set("ann", guts=BOOK.stats["guts"].max - 1)
    t.move("ann", "t_brace").move("ann", "t_brace")
    assert "no room" in t.said
    end_scene(t)
    assert (t["ann"].gear, t["ann"].guts) == (3, BOOK.stats["guts"].max - 1)


def test_a_weapon_drawn_before_an_operation_lasts_until_its_end(t):
    t.move("ann", "t_draw")
    then(t, scenes.start_operation, "Dawn")
    end_scene(t)
    assert [weapon["base"] for weapon in t.world["ann"].weapons.values()] == ["pistol", "rpg"]
    then(t, scenes.end_operation)
    assert [weapon["base"] for weapon in t.world["ann"].weapons.values()] == ["pistol"]
