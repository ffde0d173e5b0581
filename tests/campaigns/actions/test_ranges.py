"""Ranges that are set by hand."""

import pytest

from campaigns.actions import moves, undo
from rules.engine import Perform
from rules.sheet.derived import range_between
from tests.support.visits import get, soup


@pytest.fixture
def van(club):
    """Anna and Boris share a bike, far from a van."""
    bike = club.gm.add("vehicle", "Байк", enemy=False)
    for rider in (club.anna, club.boris):
        club.gm.set(rider.sheet, {"ride": bike})
    van = club.gm.add("vehicle", "Фургон", enemy=True)
    club.gm.set(van, {f"ranges.{club.anna.sheet}": "far"})
    return van


def ranges_to(club, key):
    world = club.snapshot.world
    return [range_between(club.snapshot.book, world[rider.sheet], world[key]) for rider in (club.anna, club.boris)]


def test_riders_keep_one_range_whichever_sheet_is_edited(club, van):
    assert ranges_to(club, van) == ["far", "far"]
    (edit,) = club.boris.set(club.boris.sheet, {f"ranges.{van}": "close"}).events
    assert ranges_to(club, van) == ["close", "close"]
    club.boris.do(undo.undo, edit.seq)
    assert ranges_to(club, van) == ["far", "far"]


def test_a_second_press_on_the_ladder_keeps_the_range(club, van):
    pressed = soup(get(club.gm, "room")).select(".ladder [aria-pressed=true]")
    assert [button["value"].partition("=")[2] for button in pressed] == ["far", "far"]


def test_a_sheet_does_not_deny_a_range_that_the_foe_keeps(club, van):
    assert soup(get(club.anna, "room")).select_one(f"option[value='ranges.{van}=']").text == "as in the scene"


def test_a_sum_of_dice_says_when_it_stops_at_one(club, van):
    anna = club.anna
    anna.set(anna.sheet, {"weapons.1": "pistol"})
    club.gm.do(moves.make_move, Perform("shoot", anna.sheet, van, answers={"shot": {}}, faces=(4, 4)))
    club.gm.answer(*club.snapshot.decisions.values())
    [shot] = [part for story in anna.log for part in story.parts if part.type == "fire"]
    assert shot.dice_sum.endswith("= 1d, the least")
