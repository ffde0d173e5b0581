"""Counters of a party, a unit, an enemy or one playbook; negative counters and bonds; harm that is shared out."""

import pytest

from tests.rules.table import GM, Table, english, house_rule, refusal_of

ANY = {"kind": "anyone", "optional": True}


def hack(*effects, base="burning-waters", more=None, **move):
    """A book with counters of every kind, and the move `it`, which has these effects."""
    changes = {
        "counters.hope": {"name": "Hope", "owners": ["party"], "max": 5},
        "counters.morale": {"name": "Morale", "owners": ["unit"]},
        "counters.stores": {"name": "Stores", "supply": True},
        "counters.fame": {"name": "Fame", "min": -3, "max": 3},
        "counters.faith": {"name": "Faith", "playbooks": ["priest"], "start": 2},
        "counters.coin": {"name": "Coin"},
        "perks.pray": {"name": "Pray"},
        "playbooks.priest": {"name": "Priest", "perks": ["pray"]},
        "conditions.shaken": {"name": "Shaken"},
        "procedures.it": {"name": "It", "before": list(effects)} | move,
    }
    return house_rule(base, changes | (more or {}))


def test_the_party_adds_to_one_pool_and_spends_it():
    spend = {"procedures.spend": {"name": "Spend", "cost": {"hope": 2}}}
    table = Table(hack({"do": "counter", "counter": "hope", "who": "party", "by": 3}, more=spend), ann={}, bob={})
    table.enemy("spy", "character").move("ann", "it")
    assert table["table"].hope == 3
    table.move("bob", "spend")
    assert table["table"].hope == 1
    assert refusal_of(table.move, "ann", "spend") == "cannot_pay"
    assert refusal_of(table.move, "spy", "spend", by=GM) == "no_counter"
    table.move("ann", "it").move("bob", "it")
    assert table["table"].hope == 5
    assert "Left behind. Hope: 2" in table.said


def test_a_roll_counts_the_partys_pool_and_stakes_it():
    roll = {"count": {"counters": ["hope"]}, "stake": {"counter": "hope"}}
    table = Table(hack(roll=roll), ann={})
    table.set("table", hope=4)
    table.move("ann", "it", "1 1", terms={"stake": 3})
    assert (table["table"].hope, table.check[0]) == (1, 2 + 3 + 1)


def test_a_units_supply_pays_for_a_perk():
    perk = {"perks.pray": {"name": "Pray", "modifiers": [{"bonus": 2, "cost": {"stores": 1}}]}}
    table = Table(hack(roll={}, more=perk), ann={"perks": "pray", "unit": "squad"}).add("squad", "unit", supply=2)
    table.move("ann", "it", "1 1", terms={"perk_pray__1": True})
    assert (table["squad"].supply, table.check[0]) == (1, 4)


@pytest.mark.parametrize("unit", [{"hidden": True}, {"enemy": True}, {"removed": True}])
def test_nobody_pays_from_a_unit_that_is_not_theirs_to_see(unit):
    table = Table(hack(cost={"morale": 1}), ann={"unit": "squad"}).add("squad", "unit", morale=3, **unit)
    assert refusal_of(table.move, "ann", "it") == "no_unit_counter"


def test_a_counter_is_one_playbooks_and_comes_with_its_perk():
    table = Table(hack(cost={"faith": 1}), ann={"playbook": "priest"}, bob={}, cat={"perks": "pray"})
    table.move("ann", "it").move("cat", "it")
    assert (table["ann"].faith, table["cat"].faith) == (1, 1)
    assert refusal_of(table.move, "bob", "it") == "no_counter"


def test_a_counter_goes_below_zero_but_pays_nothing_there():
    buy = {"procedures.buy": {"name": "Buy", "cost": {"fame": 1}}}
    table = Table(hack({"do": "counter", "counter": "fame", "by": -2}, more=buy), ann={})
    assert [table.move("ann", "it")["ann"].fame for _ in range(3)] == [-2, -3, -3]
    assert "Fame: it goes no lower." in table.said
    assert refusal_of(table.move, "ann", "buy") == "cannot_pay"


def test_a_negative_amount_of_dice_is_subtracted():
    table = Table(hack({"do": "counter", "counter": "coin", "by": -1, "dice": 1}), ann={"coin": 9})
    assert table.move("ann", "it", "4")["ann"].coin == 5


def test_the_dead_spend_a_counter_in_a_posthumous_move():
    book = hack({"do": "counter", "counter": "coin", "by": -2}, posthumous=True)
    assert Table(book, ann={"coin": 3, "status": "dead"}).move("ann", "it")["ann"].coin == 1


def test_an_enemys_grit_stops_stress_and_is_spent_where_the_game_spends_it():
    for_units = {"counters.grit.owners": ["character", "unit"]}
    table = Table(hack(more=for_units)).enemy(grade="elite", grit=2).harm("foe", stress=3)
    assert (table["foe"].grit, table["foe"].track) == (2, 1)

    table = Table(hack(base="filthy-huns", more=for_units)).enemy(grade="elite", grit=2).harm("foe", stress=3)
    assert table.asked == ["GM: withstand"]
    table.answer("withstand", spend_stress=1)
    assert (table["foe"].grit, table["foe"].track) == (1, 2)


def test_an_enemy_falls_to_three_hits_of_any_kind():
    table = Table(hack(more={"presets.brute": {"name": "Brute", "hits": 3}})).enemy(preset="brute")
    table.harm("foe", stress=1).harm("foe", criticals=1)
    assert (table["foe"].track, table["foe"].out) == (4, 0)
    table.harm("foe", stress=1)
    assert refusal_of(table.move, "foe", table.book.fire.npc_move) == "forbidden_by"


def test_a_bond_can_be_negative_and_with_an_enemy():
    grudge = {"do": "bond", "of": "both", "by": -2}
    table = Table(hack(grudge, target=ANY, more={"bonds.min": -3, "bonds.with_anyone": True}), ann={}).enemy()
    table.move("ann", "it", on="foe").move("ann", "it", on="foe")
    assert (table["ann"].bonds, table["foe"].bonds) == ({"foe": -3}, {})

    table = Table(hack(grudge, target=ANY), ann={}).enemy().move("ann", "it", on="foe")
    assert "the rules give no such bond" in table.said


def crew_of_three(effect, **move):
    riders = {key: {"ride": "car", "orders": "accept_boxes"} for key in ("ann", "bob", "cat")}
    return Table(hack(effect, **move), **riders, dan={"orders": "accept_boxes"}).add("car", "vehicle")


def wounds(table):
    return [len(table[key].wounds.split()) for key in ("ann", "bob", "cat", "dan")]


def test_three_wounds_are_split_among_the_crew():
    table = crew_of_three({"do": "harm", "who": "crew", "wounds": 3, "share": "split", "by": "actor"}).move("ann", "it")
    assert table.asked == ["ann: split"]
    assert table.suggested("split") == {"wounds_ann": 1, "wounds_bob": 1, "wounds_cat": 1}
    assert refusal_of(table.answer, "split", wounds_ann=0) == "split_exactly"
    assert wounds(table.answer("split", wounds_ann=2, wounds_bob=0)) == [2, 0, 1, 0]


def test_the_gm_picks_who_takes_it():
    table = crew_of_three({"do": "harm", "who": "party", "wounds": 2, "share": "one"}).move("ann", "it")
    assert table.asked == ["GM: victims"]
    assert wounds(table.answer("victims", victim="dan")) == [0, 0, 0, 2]


def test_a_blast_hits_friends_in_the_targets_zone():
    table = crew_of_three({"do": "attack", "damage": 1, "at": "everyone"}, target=ANY).enemy(zone="yard")
    table.set("dan", zone="yard")
    table.move("ann", "it", on="foe")
    assert list(table.suggested("damage")["victims"]) == ["dan", "foe"]
    table.answer("damage", "1 1")
    assert [shot.target for shot in table.entries(object) if shot.type == "fired"] == ["dan", "foe"]


def test_an_attack_at_the_unit_hits_the_actors_own_whoever_the_gm_targets():
    book = hack({"do": "attack", "damage": 1, "at": "unit"}, target={"kind": "foe"})
    table = Table(book, ann={"unit": "squad"}).add("squad", "unit").enemy()
    table.move("ann", "it", on="foe", by=GM).answer("damage", "1")
    assert [shot.target for shot in table.entries(object) if shot.type == "fired"] == ["squad"]


def test_an_option_that_marks_what_is_marked_is_unavailable():
    options = {
        "shake": {"name": "Shake", "effects": [{"do": "condition", "condition": "shaken"}]},
        "run": {"name": "Run"},
    }
    table = Table(hack({"do": "pick", "at_least": 1}, options=options), ann={"conditions": "shaken"}).move("ann", "it")
    assert [english(option.off) for option in table.field("pick").options] == ["already marked", ""]
    assert list(table.suggested("pick")["pick"]) == ["run"]
