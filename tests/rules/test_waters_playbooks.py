"""Burning Waters' playbooks, and those of their moves that leave something behind. The rest are in test_perks.py."""

import tomllib

import pytest

from rules.engine import scenes
from rules.engine.ledger import Ledger
from rules.loading import shipped
from tests.release.released import read
from tests.rules.table import BW, GM, HIT, MISS, PARTIAL, Table, refusal_of

RELEASED = tomllib.loads(read("rulebooks/burning-waters.toml"))
RELEASED_CHOICES = [(name, perk) for name, playbook in RELEASED["playbooks"].items() for perk in playbook["perks"]]


def squad(perk, **values):
    ann = {"perks": perk, "weapons": "rifle"} | values
    return Table(BW, ann=ann, bob={"weapons": "rifle"}).enemy().enemy("other")


def then(t, change, *args):
    ledger = Ledger(t.book, t.world)
    change(ledger, *args)
    t.world = ledger.world
    return t


def end_scene(t):
    return then(t, scenes.end_scene, ["positions", "conditions"])


def downtime(t):
    return t.move("", "new_rest", by=GM)


def shot(t, actor, on):
    """An attack's row and dice, which are not rolled. A bare rifle's are "direct 3d"."""
    solution = t.preview(actor, "attack", on=on, shot={}).rolls[0].solution
    return f"{solution.row} {solution.pool}d"


def bonus(t, actor, move, on="", **terms):
    return t.preview(actor, move, on=on, terms=terms, pick={"pick": ["panic"]}).rolls[0].total


def stress_of(t, key):
    return t[key].stress.count("/")


@pytest.mark.parametrize("name", BW.playbooks)
def test_a_playbook_has_seven_starter_moves_and_a_last_one_and_starts_with_three(name):
    playbook = BW.playbooks[name]
    assert len(set(playbook.perks)) == 7
    assert all(part.starter for part in (playbook.last_move, *(BW.perks[perk] for perk in playbook.perks)))
    assert len(Table(BW, ann={}).move("ann", "enlist", playbook={"playbook": name})["ann"].perks) == 3


@pytest.mark.parametrize(("name", "perk"), RELEASED_CHOICES)
def test_a_program_that_names_one_released_move_gets_it_among_three(name, perk):
    perks = Table(BW, ann={}).move("ann", "enlist", playbook={"playbook": name, "perk": perk})["ann"].perks
    assert (perk in perks, len(perks)) == (True, 3)


def test_a_program_that_names_another_playbooks_move_is_refused():
    choice = {"playbook": "medic", "perk": "stormer"}
    assert refusal_of(Table(BW, ann={}).move, "ann", "enlist", playbook=choice) == "bad_option"


def without_russian(part):
    if not isinstance(part, dict):
        return part
    return {key: without_russian(value) for key, value in part.items() if key != "ru"}


def test_every_released_playbook_move_does_what_it_did():
    released, today = without_russian(RELEASED), without_russian(tomllib.loads(shipped()["burning-waters"]))
    own_moves = {name: move for name, move in released["procedures"].items() if "perk" in move}
    assert released["perks"].items() <= today["perks"].items()
    assert own_moves.items() <= today["procedures"].items()


def test_not_one_step_back_lends_toughness_and_grit_for_a_scene_once_a_downtime():
    t = squad("dig_in", tough=1).move("ann", "dig_in")
    assert (t["ann"].tough, t["ann"].grit) == (2, 1)
    assert (end_scene(t)["ann"].tough, t["ann"].grit) == (1, 0)
    assert refusal_of(t.move, "ann", "dig_in") == "once_rest"
    assert downtime(t).move("ann", "dig_in")["ann"].grit == 1


def test_payback_costs_a_stress_and_works_on_that_enemy_for_the_scene():
    t = squad("payback", grit=1).move("ann", "payback", on="foe").accept("harm")
    assert stress_of(t, "ann") == 1
    assert [shot(t, "ann", foe) for foe in ("foe", "other")] == ["direct 4d", "direct 3d"]
    assert [bonus(t, "ann", "assault", foe) for foe in ("foe", "other")] == [1, 0]
    assert shot(end_scene(t), "ann", "foe") == "direct 3d"


@pytest.mark.parametrize(("dice", "plans"), [(HIT, 3), (PARTIAL, 2), (MISS, 1)])
def test_a_briefing_gives_plans_once_a_downtime(dice, plans):
    t = squad("briefing", playbook="officer").move("ann", "briefing", dice)
    assert (t["ann"].plans, refusal_of(t.move, "ann", "briefing")) == (plans, "once_rest")


def test_a_briefing_works_for_another_playbook_and_never_leaves_more_than_3_plans():
    t = squad("briefing", playbook="medic").move("ann", "briefing", PARTIAL)
    assert (downtime(t).move("ann", "briefing", HIT)["ann"].plans, t.asked) == (3, [])


def test_a_plan_adds_1_after_the_dice_or_to_the_next_roll_and_no_roll_waits_without_one():
    t = squad("briefing", playbook="officer", plans=2).move("bob", "stat_roll", "3 3", terms={})
    assert (t.move("ann", "as_planned", on="bob").check, t["ann"].plans) == ((7, "partial"), 1)
    assert (t.move("ann", "as_planned", on="bob")["bob"].forward, t["ann"].plans) == ([1], 0)
    assert (t.move("bob", "stat_roll", "2 3", terms={}).check, t.asked) == ((6, "miss"), [])


@pytest.mark.parametrize(("dice", "totals"), [(HIT, [8, 9, 9]), (PARTIAL, [8, 9, 8])])
def test_reconnoitring_gives_1_when_acted_on_always_or_once(dice, totals):
    t = squad("reconnoitre").move("ann", "reconnoitre", dice)
    assert t.asked == ["GM: tell"]
    rolls = [t.move("ann", "stat_roll", PARTIAL, terms={"perk___1": acts}).check[0] for acts in (False, True, True)]
    assert rolls == totals
    assert bonus(end_scene(t), "ann", "stat_roll", perk___1=True) == 0


@pytest.mark.parametrize("move", ["reconnoitre", "take_aim", "heads_down"])
def test_a_miss_out_in_front_gains_nothing_and_may_draw_fire(move):
    t = squad(move).move("ann", move, MISS, on="foe" if BW.procedures[move].target else "")
    assert (t.asked, len(t.world["ann"].modifiers), t["foe"].suppression) == (["GM: return_fire"], 0, 0)


def test_owning_an_order_is_a_stress_and_2_xp_once_a_downtime():
    t = squad("my_order").move("ann", "my_order").accept("harm")
    assert (t["ann"].xp, stress_of(t, "ann"), refusal_of(t.move, "ann", "my_order")) == (2, 1, "once_rest")


@pytest.mark.parametrize(
    ("smokes", "dice", "total", "after"),
    [(6, "4 4", 10, (3, 6)), (1, "4 4", 9, (2, 0)), (6, "2 2", 6, (0, 6))],
)
def test_the_stash_rolls_up_to_2_smokes_for_gear(smokes, dice, total, after):
    t = squad("stash", smokes=smokes, gear=0).move("ann", "stash", dice)
    assert (t.check[0], (t["ann"].gear, t["ann"].smokes)) == (total, after)
    assert refusal_of(t.move, "ann", "stash") == "once_rest"


def test_driving_them_on_shares_3_stress_for_1_to_everyones_assault():
    t = squad("drive_them").move("ann", "drive_them")
    assert t.asked == ["ann: split"]
    t.accept("split", "harm", "harm")
    assert (stress_of(t, "ann") + stress_of(t, "bob"), t.asked) == (3, [])
    assert [bonus(t, key, "assault", "foe") for key in ("ann", "bob")] == [1, 1]
    assert bonus(end_scene(t), "bob", "assault", "foe") == 0


def test_a_painkiller_heals_a_stress_and_leaves_its_patient_calm_and_slow_for_the_scene():
    t = squad("painkiller")
    t.set("bob", stress="shock_1/")
    assert (t.move("ann", "painkiller", on="bob")["bob"].stress, t["ann"].gear) == ("", 5)
    assert [bonus(t, "bob", move) for move in ("keep_it_together", "assess", "stat_roll")] == [2, -1, 0]
    assert bonus(t, "bob", "assault", "foe") == -1
    assert end_scene(t)["bob"].conditions == set()


def test_a_proper_dressing_is_its_owners_option_and_heals_2_wounds_for_a_gear():
    t = squad("proper_dressing", wounds="head/")
    t.set("bob", wounds="head/ body/ left_arm/")
    t.move("ann", "help", HIT, on="bob").pick("proper_dressing").accept("cure", "cure")
    assert (t["bob"].wounds.count("/"), t["ann"].gear) == (1, 5)
    assert "proper_dressing" not in t.move("bob", "help", HIT, on="ann").options("pick")


def test_carrying_a_comrade_out_marks_xp_and_raises_their_bond_once_a_downtime():
    t = squad("carry_out").move("ann", "carry_out", on="bob")
    assert (t["ann"].xp, t["ann"].bonds, t["bob"].bonds) == (1, {}, {"ann": 1})
    assert refusal_of(t.move, "ann", "carry_out", on="bob") == "once_rest"


@pytest.mark.parametrize(("dice", "pool"), [(HIT, 5), (PARTIAL, 4)])
def test_taking_aim_adds_dice_to_one_shot_at_that_enemy(dice, pool):
    t = squad("take_aim").move("ann", "take_aim", dice, on="foe")
    t.move("ann", "attack", "1 1 1", on="other", shot={})
    t.move("ann", "attack", "1 " * pool, on="foe", shot={})
    assert len(t.world["ann"].modifiers) == 0


def test_a_marked_target_gives_each_ally_a_row_once():
    t = squad("tracer").move("ann", "tracer", on="foe")
    assert (t["ann"].gear, shot(t, "ann", "foe"), shot(t, "bob", "other")) == (5, "direct 3d", "direct 3d")
    t.move("bob", "attack", "1 1 1", on="foe", shot={})
    assert (t.shots, shot(t, "bob", "foe")) == (["focused 3d: s s s"], "direct 3d")


@pytest.mark.parametrize(("dice", "steps"), [(HIT, 2), (PARTIAL, 1)])
def test_heads_down_pins_or_suppresses_for_a_gear(dice, steps):
    t = squad("heads_down").move("ann", "heads_down", dice, on="foe")
    assert (t["foe"].suppression, t["ann"].gear) == (steps, 5)


def test_a_zeroed_gun_has_a_die_more_until_the_next_downtime():
    t = squad("tune_up").move("ann", "tune_up", on="bob")
    assert refusal_of(t.move, "ann", "tune_up", on="bob") == "once_rest"
    assert shot(end_scene(t), "bob", "foe") == "direct 4d"
    assert shot(downtime(t), "bob", "foe") == "direct 3d"


@pytest.mark.parametrize("weapon", ["rpg", "heavy_machine_gun", "mortar"])
def test_a_heavy_weapon_costs_the_unit_a_supply_and_goes_back_after_the_operation(weapon):
    t = squad("sign_for_it").add("ours", "unit", supply=1)
    t.set("ann", unit="ours")
    then(t, scenes.start_operation, "Dawn").move("ann", "sign_for_it").pick(weapon)
    assert [held["base"] for held in end_scene(t).world["ann"].weapons.values()] == ["rifle", weapon]
    assert refusal_of(t.move, "ann", "sign_for_it") == "cannot_pay"
    assert [held["base"] for held in then(t, scenes.end_operation).world["ann"].weapons.values()] == ["rifle"]
