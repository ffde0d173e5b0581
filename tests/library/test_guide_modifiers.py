"""The hack guide's examples of modifiers do what its prose says."""

import re

import pytest

from rules.loading import load, shipped
from tests.library.test_guide import ADDITIONS, GUIDE
from tests.rules.table import GM, HIT, PARTIAL, Table

BOOK = load(shipped()["starter"] + "".join(ADDITIONS))
[FOR_HUNS] = re.findall(r"```toml\n(# An addition to Filthy Huns.*?)```", GUIDE, re.DOTALL)


@pytest.fixture
def t():
    return Table(BOOK, ann={"supplies": 2}, bob={"supplies": 0}).enemy("foe", "character")


def bonus(t, move, on="", **terms):
    return t.preview("ann", move, on=on, terms=terms).rolls[0].total


def test_conditions_and_perks(t):
    t.set("ann", conditions="shaken", perks="forager mentor")
    assert (bonus(t, "persuade"), bonus(t, "scout", perk_forager__1=True, perk_forager__2=2)) == (-2, 3)
    assert t.move("ann", "aid", PARTIAL, on="bob", terms={})["bob"].forward == [2]
    t.set("bob", perks="ferryman")
    t.move("bob", "ford", "2 3")
    assert t.field("pick").most == 1


def test_for_a_while(t):
    t.move("ann", "read_the_land", PARTIAL).move("ann", "swear", on="foe")
    assert (bonus(t, "scout"), bonus(t, "fight", on="foe", stat="might")) == (1, 2)
    t.move("ann", "read_the_land", HIT)
    assert bonus(t, "persuade", perk___3=True) == 1


def test_counts(t):
    t.set("ann", conditions="down", heart=2)
    assert (bonus(t, "winter"), bonus(t, "hold_on")) == (2, 1)


def test_after_the_dice(t):
    assert t.move("bob", "winter", PARTIAL).move("ann", "look_out", on="bob").check == (10, "hit")
    assert t.move("foe", "hold_on", HIT, by=GM).move("ann", "heckle", on="foe").check == (9, "partial")


@pytest.mark.parametrize(("band", "more"), [("close", 1), ("near", 0)])
def test_weapons_and_ranges(band, more):
    book = load(shipped()["filthy-huns"] + FOR_HUNS)
    t = Table(book, ann={"weapons": "pistol", "ranges": {"foe": band}}).enemy().move("ann", "borrow")
    assert t["ann"]["weapons.2"] == {"base": "rocket_launcher", "until": "operation"}
    plain = t.preview("ann", book.fire.move, on="foe").rolls[0].reckoning.dice
    t.set("ann", perks="close_work")
    with_perk = t.preview("ann", book.fire.move, on="foe").rolls[0].reckoning.dice
    assert sum(line.value for line in with_perk) - sum(line.value for line in plain) == more
