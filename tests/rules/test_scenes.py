"""Starting and ending scenes and operations."""

import pytest

from rules.engine import Ledger, scenes
from rules.state import TABLE
from tests.rules.table import BW, Table

CLOSING_MOVE = BW.operations.closing_move


def apply(t, rule, *args, **kwargs):
    ledger = Ledger(t.book, t.world)
    rule(ledger, *args, **kwargs)
    t.world = ledger.world


@pytest.fixture
def t():
    table = Table(BW, ann={"cover": 1, "suppression": 1}, bob={"absent": True})
    table.enemy("foe", cover=2).enemy("ambush", hidden=True).enemy("reserve", absent=True)
    table.set(TABLE, scene="The bridge", mission="Cross it", missions=2, **{"pins.1": "Night"})
    return table


def keys_with(t, path):
    return [key for key, sheet in t.world.items() if sheet.has(path)]


def test_a_new_scene_changes_who_is_absent_only_if_told_who_is_present(t):
    apply(t, scenes.start_scene, "The ford")
    assert keys_with(t, "absent") == ["bob", "reserve"]
    apply(t, scenes.start_scene, "The mill", present=["bob", "foe"])
    assert keys_with(t, "absent") == ["ann", "ambush", "reserve"]


def test_ending_a_scene_clears_only_its_title_and_mission_unless_asked(t):
    apply(t, scenes.end_scene)
    assert t.world[TABLE].values == {"missions": 2, "pins.1": "Night"}
    assert keys_with(t, "cover") == ["ann", "foe"]
    assert keys_with(t, "removed") == []


def test_clearing_a_scene_keeps_the_enemies_that_were_not_in_it(t):
    apply(t, scenes.end_scene, ["positions", "enemies", "pins"], completed=True)
    assert t.world[TABLE].values == {"missions": 3}
    assert keys_with(t, "removed") == ["foe"]
    assert t["ann"].cover == 0
    assert t["ann"].suppression == 0


def test_a_new_operation_renews_all_but_what_is_done_once_ever(t):
    t.set("ann", **{"used.a": "rest", "used.b": "operation", "used.c": "ever", "rested.stress": 1})
    apply(t, scenes.start_operation, "Monsoon")
    assert t["ann"].sheet.used.keys() == ["c"]
    assert t["ann"].sheet.rested.keys() == []
    assert t.world[TABLE].missions == 0


@pytest.mark.parametrize(
    ("values", "is_asked"),
    [
        ({}, True),
        ({"absent": True}, True),
        ({"status": "dead", "letter": "Dear Mother"}, True),
        ({"status": "dead"}, False),
        ({"status": "retired", "letter": "Dear Mother"}, False),
        ({f"used.{CLOSING_MOVE}": "operation"}, False),
        ({"npc": True}, False),
        ({"enemy": True}, False),
        ({"hidden": True}, False),
        ({"removed": True}, False),
    ],
)
def test_who_is_asked_for_the_closing_move(values, is_asked):
    t = Table(BW, ann=values).add("squad", "unit")
    asked = [sheet.key for sheet in scenes.closing_move_makers(BW, t.world)]
    assert asked == (["ann"] if is_asked else [])
