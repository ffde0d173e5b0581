"""The arithmetic of an attack, group fire, and odds."""

from fractions import Fraction
from itertools import product

import pytest

from rules.engine.attack_math import Situation, solve, sum_attack
from rules.engine.odds import band_of, check_odds, fire_odds
from rules.schema.fire import Weapon
from tests.rules.table import BW, FH, GM, Table, english

TABLE = {
    "incidental": "--sssw",
    "scattered": "-sssww",
    "direct": "ssswww",
    "focused": "sswwwk",
    "concentrated": "swwwkk",
}
WORDS = {"-": "none", "s": "stress", "w": "wound", "k": "critical"}


def shot(book, weapon, tags=(), **situation):
    arm = Weapon(name="gun", damage=weapon) if isinstance(weapon, int) else book.weapons[weapon]
    arm = arm.model_copy(update={"tags": arm.tags + tuple(tags)})
    solution = solve(book.fire, sum_attack(book, arm, Situation(**situation)))
    return f"{solution.row} {solution.pool}d"


@pytest.mark.parametrize("book", [BW, FH])
def test_both_games_ship_the_parent_games_table(book):
    rows = {name: list(row.results) for name, row in book.fire.rows.items()}
    assert list(rows.items()) == [(name, [WORDS[letter] for letter in row]) for name, row in TABLE.items()]


def test_the_worked_example_direct_1_4_6_is_a_stress_and_two_wounds():
    t = Table(BW, ann={"weapons": "rifle"}).move("ann", "attack", "1 4 6", shot={})
    assert t.shots == ["direct 3d: s w w"]


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ("soldier", "direct 4d"),
        ("fire_team", "scattered 4d"),
        ("squad", "incidental 4d"),
        ("platoon", "incidental 3d"),
        ("company", "incidental 2d"),
        ("battalion", "incidental 1d"),
    ],
)
def test_the_size_ladder_costs_a_lone_soldier_a_row_a_step(size, expected):
    assert shot(BW, 4, attacker_size="soldier", target_size=size) == expected


@pytest.mark.parametrize("book", [BW, FH])
@pytest.mark.parametrize(
    ("situation", "expected"),
    [
        ({}, "direct 5d"),
        ({"cover": 1}, "direct 4d"),
        ({"cover": 2}, "direct 3d"),
        ({"cover": 3}, "direct 2d"),
        ({"factors": ["concealed"]}, "scattered 5d"),
        ({"factors": ["moving"]}, "scattered 5d"),
        ({"factors": ["ambush"]}, "focused 5d"),
        ({"factors": ["crossfire", "ambush"]}, "concentrated 5d"),
        ({"suppression": 1}, "scattered 5d"),
        ({"suppression": 2}, "incidental 5d"),
        ({"suppression": 3}, "incidental 4d"),
    ],
)
def test_the_modifiers_that_both_games_share(book, situation, expected):
    assert shot(book, 5, **situation) == expected


def test_automatic_adds_a_row_and_spray_a_die():
    assert (shot(BW, 3, ["automatic"]), shot(BW, 3, ["spray"])) == ("focused 3d", "direct 4d")


def test_the_floor_of_one_die_comes_once_and_last():
    assert shot(BW, 2, ["spray"], cover=3) == "direct 1d"
    assert shot(BW, 1, suppression=9, cover=3) == "incidental 1d"


def test_both_sides_moving_counts_once():
    t = Table(BW, ann={"weapons": "rifle", "factors": "moving"}).enemy(factors="moving")
    assert t.move("ann", "attack", "1 1 1", shot={}).shots == ["scattered 3d: - - -"]


@pytest.mark.parametrize("pool", [1, 2, 3, 4])
@pytest.mark.parametrize("row", TABLE)
def test_damage_odds_agree_with_counting_every_roll(row, pool):
    rolls = list(product(TABLE[row], repeat=pool))
    counted = {WORDS[letter]: Fraction(sum(letter in roll for roll in rolls), len(rolls)) for letter in "swk"}
    assert fire_odds(BW.fire.rows[row].results, pool) == counted


@pytest.mark.parametrize("modifier", range(-12, 13))
def test_check_odds_agree_with_counting_every_roll(modifier):
    totals = [one + other + modifier for one, other in product(range(1, 7), repeat=2)]

    def chance(least, most):
        return Fraction(sum(least <= total <= most for total in totals), 36)

    low = {"miss": chance(-99, 6), "partial": chance(7, 9)}
    assert check_odds(modifier) == low | {"hit": chance(10, 99)}
    assert check_odds(modifier, True) == low | {"hit": chance(10, 11), "crit": chance(12, 99)}


def test_the_bands_meet_at_7_and_10():
    assert [band_of(total) for total in (6, 7, 9, 10, 12)] == ["miss", "partial", "partial", "hit", "hit"]


def test_the_card_shows_the_arithmetic_and_odds_before_any_die_is_rolled():
    t = Table(BW, ann={"weapons": "machine_gun"}).enemy(size="squad", cover=1)
    (roll,) = t.preview("ann", "attack").rolls
    assert [(english(line.label), line.value) for line in roll.reckoning.rows + roll.reckoning.dice] == [
        ("Automatic", 1),
        ("size", -2),
        ("Partial cover", -1),
    ]
    assert (roll.dice, roll.solution.row, roll.solution.odds["wound"]) == ((), "scattered", Fraction(5, 9))


def test_what_the_gms_card_says_of_a_target_stays_for_the_next_attack_and_a_players_does_not():
    t = Table(BW, ann={"weapons": "rifle"}).enemy(grade="")
    t.move("ann", "attack", "1", shot={"cover_foe": "2"})
    assert t["foe"].cover == 0
    t.move("ann", "attack", "1 1", by=GM, shot={"cover_foe": "1", "factors_foe": ["concealed"]})
    assert t.move("ann", "attack", "1 1", shot={}).shots[-1] == "scattered 2d: - -"


@pytest.fixture
def squad():
    rifle = {"weapons": "rifle"}
    return Table(BW, ann=rifle, bob=rifle).enemy(size="fire_team", grade="elite")


def test_the_worked_example_a_squad_in_crossfire_on_a_machine_gunner_is_concentrated_and_1d(squad):
    squad.set("foe", size="soldier", grade="regular")
    squad.move("ann", "group_attack", "1 1 1 1 1 2 3 5", shot={"size": "squad", "factors_foe": ["crossfire"]})
    assert squad.shots == ["concentrated 4d: s s s s", "concentrated 4d: s w w k"]
    assert squad.suggested("best") == {"pool": "bob"}
    assert squad.accept("best")["foe"].out


@pytest.mark.parametrize(
    ("dice", "best", "track"), [("3 3 3 1 1 4", "bob", 4), ("4 4 1 3 3 6", "ann", 5)], ids=["fewer pips", "more harm"]
)
def test_a_group_keeps_one_whole_pool_ranked_by_harm(squad, dice, best, track):
    squad.move("ann", "group_attack", dice, shot={})
    assert squad.suggested("best") == {"pool": best}
    assert squad.accept("best")["foe"].track == track


def test_the_table_may_keep_another_pool(squad):
    assert squad.move("ann", "group_attack", "1 1 1 6 6 6", shot={}).answer("best", pool="ann")["foe"].track == 3


def test_each_shooter_brings_their_own_weapon_and_suppression(squad):
    squad.set("ann", suppression=1)
    squad.set("bob", weapons="machine_gun")
    squad.move("ann", "group_attack", "1 1 1 1 1 1", shot={})
    assert squad.shots == ["scattered 3d: - - -", "focused 3d: s s s"]


def test_against_armour_the_best_pool_is_one_that_pierces(squad):
    squad.set("bob", weapons="rpg")
    squad.enemy("apc", preset="apc").move("ann", "group_attack", "6 6 6 1 1 1 1", on="apc", shot={})
    assert squad.suggested("best") == {"pool": "bob"}


def test_joining_a_group_attack_is_an_action_so_the_gravely_wounded_are_not_volunteered(squad):
    squad.set("bob", conditions="last_gasp")
    assert squad.preview("ann", "group_attack").forms[-1].answer["shooters"] == ("ann",)
    squad.move("ann", "group_attack", "1 1 1 1 1 1", shot={"shooters": ["ann", "bob"]})
    assert squad["bob"].conditions == {"dying"}
