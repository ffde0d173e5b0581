"""Creation, playbooks and advances."""

import pytest

from rules.sheet.derived import level
from tests.rules.table import BW, FH, MISS, Table, refusal_of

PLAYBOOKS = {
    "soldier": ({"battle": 2, "luck": 1}, 3),
    "officer": ({"tactics": 2, "luck": 1}, 2),
    "sergeant": ({"leadership": 2, "battle": 1}, 6),
    "medic": ({"guts": 2, "luck": 1}, 6),
    "sniper": ({"tactics": 2, "luck": 1}, 3),
    "technician": ({"battle": 2, "luck": 1}, 4),
}


def advance(t, option, **more):
    return t.move("ann", "advance", advance={"advance": option}, **{"stat": {}, "perk": {}} | more)


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_a_recruit_gets_the_playbooks_stats_smokes_three_moves_and_a_weapon(playbook):
    own, *_, one, other = BW.playbooks[playbook].perks
    t = Table(BW, ann={}).move("ann", "enlist", playbook={"playbook": playbook, "stat": "luck", "perks": [one, other]})
    ann = t["ann"]
    assert (ann.sheet.under("stats"), ann.smokes) == PLAYBOOKS[playbook]
    assert (ann.gear, ann.tough, ann.grit, len(ann.sheet.under("weapons"))) == (6, 0, 0, 1)
    assert ann.perks == {own, one, other}
    assert refusal_of(t.move, "ann", "enlist") == "once_ever"


def test_the_free_point_cannot_go_to_the_playbooks_own_stat():
    choice = {"playbook": "soldier", "stat": "battle"}
    assert refusal_of(Table(BW, ann={}).move, "ann", "enlist", playbook=choice) == "bad_option"


def test_a_free_form_character_is_left_blank():
    t = Table(BW, ann={}).move("ann", "enlist", playbook={"playbook": ""})
    assert (t["ann"].sheet.under("stats"), t["ann"].perks, t.asked) == ({}, set(), [])


def test_first_bonds_are_given_once_each_as_comrades_arrive():
    t = Table(BW, ann={}, bob={}).move("ann", "enlist", playbook={}).accept("first_bonds")
    t.add("cat").add("dan").add("eve")
    assert refusal_of(t.move, "ann", "first_bonds", first_bonds={"bond_1": "cat", "bond_2": "cat"}) == "repeated"
    t.move("ann", "first_bonds", first_bonds={}).move("ann", "first_bonds")
    assert (t["ann"].bonds, t.asked) == ({"bob": 2, "cat": 1, "dan": 1}, [])


def test_changing_playbook_takes_back_its_grants_and_nothing_else():
    t = Table(BW, ann={"wounds": "head/", "advances": 1})
    t.move("ann", "enlist", playbook={"playbook": "soldier", "stat": "luck", "perk": "thick_skin"})
    advance(t, "stat", stat={"stat": "battle"})
    t.move("ann", "change_playbook", playbook={"playbook": "sergeant", "perks": ["old_hand", "follow_me"]})
    assert t["ann"].sheet.under("stats") == {"battle": 2, "leadership": 2}
    assert (t["ann"].tough, t["ann"].wounds, t["ann"].smokes) == (0, "head/", 3)
    assert t["ann"].perks == {"stash", "old_hand", "follow_me"}


@pytest.mark.parametrize(
    ("profile", "stat", "pools"),
    [
        ("enforcer", "battle", (3, 1, 0)),
        ("road_captain", "skill", (1, 1, 3)),
        ("president", "leadership", (1, 3, 0)),
        ("veteran", "resolve", (1, 2, 2)),
    ],
)
def test_a_biker_gets_a_profile_and_1d6_dollars(profile, stat, pools):
    t = Table(FH, ann={}).move("ann", "enlist", "4", playbook={"playbook": profile})
    ann = t["ann"]
    assert (getattr(ann, stat), ann.cash, (ann.tough, ann.grit, ann.gear)) == (2, 4, pools)
    assert (ann["bases.tough"], ann["bases.grit"]) == pools[:2]


def test_five_xp_bank_an_advance_and_the_rest_carries_over():
    t = Table(BW, ann={"xp": 4}, bob={})
    assert refusal_of(advance, t, "stat") == "cannot_pay"
    t.move("ann", "help", MISS, on="bob").pick()
    assert (t["ann"].xp, t["ann"].advances) == (1, 1)


def test_a_soldiers_advances_open_and_run_out_as_listed():
    t = Table(BW, ann={"advances": 9, "playbook": "sniper"})
    for taken, option in enumerate(["stat", "stat", "perk", "grit", "tough", "perk", "any_perk", "second_character"]):
        t.move("ann", "advance")
        assert ("grit" in t.options("advance")) == (taken == 3)
        assert ("stat" in t.options("advance")) == (taken < 2)
        assert ("go_home" in t.options("advance")) == (taken >= 6)
        t.answer("advance", advance=option, then={"stat": {}, "perk": {"perk": "stormer"} if taken == 6 else {}})
    ann = t["ann"]
    assert (ann.battle, ann.grit, ann.tough, ann.perks) == (2, 1, 1, {"take_aim", "steady_hand", "stormer"})
    assert (advance(t, "go_home")["ann"].status, ann.advances) == ("retired", 0)


@pytest.mark.parametrize(("book", "purse"), [(BW, {"advances": 1}), (FH, {"xp": 5})])
def test_no_advance_lifts_a_stat_past_3(book, purse):
    t = Table(book, ann={"battle": 3, **purse})
    assert refusal_of(advance, t, "stat", stat={"stat": "battle"}) == "bad_option"


@pytest.fixture
def veteran():
    t = Table(FH, ann={"xp": 32, "owner": "seat"})
    for option in ("stat", "stat", "perk"):
        assert refusal_of(advance, t, "grit") == "option_closed"
        advance(t, option)
    for option in ("grit", "tough", "perk"):
        assert refusal_of(advance, t, "retire") == "option_closed"
        advance(t, option, perk={"perk": "oath"})
    return t


def test_a_biker_burns_5_xp_an_advance_within_the_limits(veteran):
    ann = veteran["ann"]
    assert (ann.xp, level(FH, ann.sheet), ann.battle, ann.grit, ann["bases.tough"]) == (2, 7, 2, 2, 2)
    veteran.set("ann", xp=10)
    assert [refusal_of(advance, veteran, option) for option in ("stat", "grit", "tough")] == ["option_closed"] * 3
    assert refusal_of(advance, advance(veteran, "perk"), "perk") == "option_closed"


def test_at_level_7_a_biker_may_ride_into_the_sunset(veteran):
    assert (advance(veteran, "retire")["ann"].status, veteran["ann"].xp) == ("retired", 2)


def test_at_level_7_a_biker_may_pass_to_the_gm(veteran):
    ann = advance(veteran, "retire_npc")["ann"]
    assert (ann.npc, ann["owner"], ann["status"]) == (True, None, None)
