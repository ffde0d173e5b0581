"""Each disputed ruling is a parameter: switched, it changes play."""

import tomllib

import pytest

from rules.loading import shipped
from rules.schema.references import faults_in
from rules.sheet.derived import fate
from tests.rules.table import ALL_WOUNDS, BW, FH, GM, HIT, Table, house_rule
from tests.rules.test_fire import shot


def die_read(book):
    return Table(book, ann={"weapons": "pistol"}).move("ann", book.fire.npc_move, "1 6", by=GM, shot={}).shots[0]


def stress_boxes(book):
    return Table(book, ann={}).harm("ann", stress=7).accept("harm")["ann"].stress.count("X")


def help_xp(book):
    return Table(book, ann={}, bob={}).move("ann", "help", HIT, on="bob").pick()["ann"].xp


def critical(book):
    t = Table(book, ann={}).harm("ann", criticals=1).accept("harm", dice="1 1")
    return t.check[0], t["ann"].xp


def best_pool(book):
    t = Table(book, ann={"weapons": "pistol"}, bob={"weapons": "pistol"})
    return t.move("ann", "group_attack", "3 3  1 4", shot={"size": "soldier"}).suggested("best")["pool"]


def unit_fates(book):
    t = Table(book).enemy()
    return [bool(fate(book, t.harm("foe", stress=stress).world["foe"])) for stress in (4, 1)]


def valour(book):
    t = Table(book, ann={}, bob={}, cat={})
    t.move("ann", "letter_home", letter={"valour": "cat"}).move("bob", "letter_home", letter={"valour": "cat"})
    return 5 * t["cat"].advances + t["cat"].xp


def death(book):
    return Table(book, ann={"wounds": ALL_WOUNDS}).harm("ann", criticals=1).accept("death").asked


def overflow(book):
    return shot(book, 5, suppression=5)


def pools(book):
    ann = Table(book, ann={"orders": "spend_wounds spend_stress"}).harm("ann", stress=1, wounds=1)["ann"]
    return ann.tough, ann.grit


def bond_past_3(book):
    t = Table(book, ann={"cash": 1, "bonds": {"bob": 3}}, bob={})
    t.move("ann", "blow_off_steam", HIT, terms={}).pick("bond")
    return t["ann"].bonds["bob"], t["ann"].xp


def zeroed(book):
    return Table(book, ann={"bonds": {"bob": 1}}, bob={}).move("ann", "ignore", on="bob", by=GM)["ann"].xp


def late_help(book):
    return Table(book, ann={}, bob={}).move("ann", "legal", "3 3").asked


def taser(book):
    t = Table(book, ann={"weapons": "taser"})
    (roll,) = t.preview("ann", "npc_attack", by=GM).rolls
    return roll.solution.pool, roll.solution.results[0]


def first_advances(book):
    return Table(book, ann={"xp": 5}).move("ann", "advance").options("advance")


DEADLY = {"fire.rows.direct.results": ["none"] * 5 + ["critical"]}
WATERS = [
    ("fire_table", DEADLY, die_read, "direct 2d: s w", "direct 2d: - k"),
    ("boxes", {"harm.stress.shock.boxes": 3}, stress_boxes, 1, 0),
    ("help_xp", {"moves.help.after.0.by": 0}, help_xp, 1, 0),
    ("critical_xp", {"moves.critical_wound.roll.miss_xp": False}, critical, (3, 1), (3, 0)),
    ("counting_wounds", {"harm.critical_counts": 2}, critical, (3, 1), (4, 1)),
    ("best_pool", {"procedures.group_attack.before.0.rank": "pips"}, best_pool, "bob", "ann"),
    ("unit_out", {"units.out": "overflow"}, unit_fates, [True, True], [False, True]),
    ("valour", {"moves.letter_home.before.0.valour_once": False}, valour, 3, 6),
    ("cinematic_death", {"harm.cinematic_death.on": True}, death, [], ["ann: last_stand"]),
]
HUNS = [
    ("fire_table", DEADLY, die_read, "direct 2d: s w", "direct 2d: - k"),
    ("overflow", {"fire.overflow": "per_step"}, overflow, "incidental 4d", "incidental 2d"),
    ("pools", {"harm.wound_defence.spent": False, "counters.grit.start": 3}, pools, (0, 0), (1, 2)),
    ("bonds", {"bonds.max": 4, "bonds.rolls_over_to": 1}, bond_past_3, (4, 0), (1, 1)),
    ("zeroed_bond", {"bonds.xp_when_zeroed": 0}, zeroed, 1, 0),
    ("late_help", {"late_help": None}, late_help, ["ann: hold"], []),
    ("taser", {"weapons.taser.damage": 2, "tags.shock.stress": True}, taser, (1, "none"), (2, "stress")),
    ("levels", {"advancement.options.grit.level": 1}, first_advances, ["stat", "perk"], ["stat", "perk", "grit"]),
]
GAMES = {"burning-waters": (BW, WATERS), "filthy-huns": (FH, HUNS)}


@pytest.mark.parametrize(
    ("game", "ruling", "changes", "play", "usual", "switched"),
    [pytest.param(game, *case, id=f"{game} {case[0]}") for game, (_, cases) in GAMES.items() for case in cases],
)
def test_switching_a_ruling_changes_play(game, ruling, changes, play, usual, switched):
    book = GAMES[game][0]
    assert all(key.startswith(book.rulings[ruling].keys) for key in changes)
    changed = house_rule(game, changes)
    assert (list(faults_in(changed)), play(book), play(changed)) == ([], usual, switched)


@pytest.mark.parametrize("game", GAMES)
def test_every_ruling_with_keys_is_switched_above(game):
    book, cases = GAMES[game]
    assert {name for name, ruling in book.rulings.items() if ruling.keys} == {case[0] for case in cases}


def texts_in(value):
    if isinstance(value, dict) and value.keys() & {"ru", "en"}:
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


@pytest.mark.parametrize("game", GAMES)
def test_every_text_of_a_game_is_in_both_languages(game):
    assert [text for text in texts_in(tomllib.loads(shipped()[game])) if not (text.get("ru") and text.get("en"))] == []


@pytest.mark.parametrize(
    ("book", "moves"),
    [
        (
            BW,
            (
                "engagement assault attack hit_the_deck battle_action keep_it_together assess help critical_wound "
                "impose_will petition scrounge letter_home npc_action downtime resupply"
            ),
        ),
        (
            FH,
            (
                "floor_it attack_vehicle shoot brawl assault covering_fire take_cover push_yourself battle_action "
                "assess rally help blow_off_steam scrounge insist right_person legal gang"
            ),
        ),
    ],
)
def test_a_game_has_its_moves_under_the_ids_that_programs_rely_on(book, moves):
    assert list(book.moves) == moves.split()
