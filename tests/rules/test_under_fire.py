"""Suppression that piles up, the cover that a shooter remembers, and diving for cover while a shot waits."""

import pytest

from rules.engine import Perform
from tests.rules.table import BW, FH, GM, HIT, PARTIAL, Table


@pytest.mark.parametrize(
    ("before", "dice", "after"),
    [(0, HIT, 1), (1, HIT, 2), (2, HIT, 3), (0, PARTIAL, 2), (1, PARTIAL, 2), (2, PARTIAL, 3), (3, PARTIAL, 4)],
)
def test_taking_cover_adds_to_being_under_fire_or_pinned(before, dice, after):
    t = Table(FH, fox={"gear": 1, "suppression": before}).move("fox", "take_cover", dice)
    assert t["fox"].suppression == after


@pytest.mark.parametrize(
    ("before", "option", "after"), [(1, "under_fire", 2), (2, "under_fire", 3), (1, "pinned", 2), (2, "pinned", 3)]
)
def test_covering_fire_adds_to_being_under_fire_or_pinned(before, option, after):
    t = Table(FH, fox={"weapons": "pistol"}).enemy(suppression=before)
    t.move("fox", "covering_fire", PARTIAL, on="foe").answer("shot", "1 1").pick(option)
    assert t["foe"].suppression == after


@pytest.fixture
def t():
    table = Table(BW, ann={"weapons": "rifle"})
    return table.enemy(weapons="rifle", grade="elite").enemy("other", grade="elite")


def test_a_player_finds_each_target_as_they_last_described_it(t):
    t.move("ann", "attack", "1 1", on="foe", shot={"cover_foe": "1", "factors_foe": ["concealed"]})
    t.move("ann", "attack", "1 1 1", on="other", shot={})
    t.move("ann", "attack", "1 1", on="foe", shot={})
    assert t.shots == ["scattered 2d: - -", "direct 3d: s s s", "scattered 2d: - -"]
    assert t["foe"].cover == 0


def test_the_cover_that_the_gm_then_sets_replaces_what_a_player_remembers(t):
    t.move("ann", "attack", "1 1", on="foe", shot={"cover_foe": "1"})
    t.set("foe", cover=2)
    assert t.move("ann", "attack", "1", on="foe", shot={}).shots[-1] == "direct 1d: s"


def test_remembered_cover_goes_when_an_assault_seizes_it(t):
    t.move("ann", "attack", "1 1", on="foe", shot={"cover_foe": "1"})
    t.move("ann", "assault", PARTIAL, on="foe").pick("seize")
    assert t.move("ann", "attack", "1 1 1", on="foe", shot={}).shots[-1] == "direct 3d: s s s"


def test_hitting_the_deck_from_the_list_answers_the_shot_that_waits(t):
    t.move("foe", "attack", on="ann", shot={}).move("ann", "hit_the_deck")
    assert t.asked == ["GM: position"]
    t.answer("position", "4", cover="2", factor=True)
    assert (t.shots, t["ann"].suppression) == (["scattered 1d: s"], 2)


def test_the_cover_counts_against_a_second_waiting_shot_too(t):
    t.set("other", weapons="rifle")
    t.move("foe", "attack", on="ann", shot={}).move("other", "attack", on="ann", shot={})
    t.move("ann", "hit_the_deck").answer("position", "1", cover="2", factor=True).answer("react", "1", choice="stay")
    assert t.shots == ["scattered 1d: -", "scattered 1d: -"]


def test_hitting_the_deck_counts_until_a_forums_dice_are_entered(t):
    t.send(GM, Perform("attack", "foe", "ann", answers={"shot": {"react": False}}, external=True))
    t.move("ann", "hit_the_deck").answer("position", cover="1", factor=False).answer("dice", dice=[1, 2])
    assert t.shots == ["direct 2d: s s"]


def test_a_shot_at_somebody_else_keeps_waiting(t):
    t.add("bob").move("foe", "attack", on="bob", shot={}).move("ann", "hit_the_deck")
    assert t.asked == ["bob: react", "GM: position"]


def test_taking_cover_from_the_list_with_typed_dice_counts_against_the_shot():
    t = Table(FH, fox={"gear": 1}).enemy(weapons="battle_rifle")
    t.set("table", typed_dice=True)
    t.move("foe", "npc_attack", on="fox", shot={}).move("fox", "take_cover", typed="5 5")
    assert (t.check, t["fox"].gear) == ((10, "hit"), 0)
    t.answer("position", cover="1", factor=False).answer("dice", dice=[1, 2])
    assert t.shots == ["direct 2d: s s"]
