"""The hack guide's counters, traits and bonds in play: rights, undo, corrections, forum, API and archive."""

from io import BytesIO

import pytest

from campaigns.actions import corrections, lifecycle, sheets, undo
from campaigns.api.sheets import serialize_sheet
from campaigns.archive.importing import import_campaign
from campaigns.errors import Denied
from campaigns.forum.sheets import squad
from campaigns.rendering.moves import move_list
from campaigns.state.snapshot import load_snapshot
from library import store
from rules.loading import shipped, warnings_of
from tests.library.test_guide import ADDITIONS
from tests.support.party import Party

RALLY = """
[procedures.rally]
name = "Rally"
roll.stats = { heart = "" }
bands.hit.effects = [{ do = "counter", counter = "hope", by = 3 }]

[procedures.dare]
name = "Dare"
cost = { hope = 2 }
"""
SOURCE = shipped()["starter"] + "".join(ADDITIONS) + RALLY


@pytest.fixture
def caravan(transactional_db, monkeypatch):
    create = lifecycle.create_campaign
    monkeypatch.setattr(
        lifecycle,
        "create_campaign",
        lambda request, name, _book: create(request, name, store.add(request.user, SOURCE).id),
    )
    return Party(monkeypatch)


def hope(party):
    return party.value("table", "counters.hope")


def state(person, key):
    return serialize_sheet(person.viewer, key).state


def test_the_guides_examples_have_no_warnings():
    assert warnings_of(SOURCE) == ()


def test_players_change_the_partys_counter_and_nothing_else_of_the_table(caravan):
    assert hope(caravan) == 1
    caravan.anna.do(sheets.adjust, "table", "counters.hope", 1)
    assert state(caravan.watcher, "table")["counters"] == {"hope": 2}
    assert "Hope 2" in repr(squad(caravan.boris.viewer))
    for person, values in [
        (caravan.watcher, {"counters.hope": 9}),
        (caravan.anna, {"counters.hope": 9, "name": "Mine"}),
        (caravan.anna, {"counters.xp": 9}),
    ]:
        with pytest.raises(Denied):
            person.set("table", values)
    assert hope(caravan) == 2


def test_the_list_of_moves_follows_the_partys_and_the_units_counters(caravan):
    anna = caravan.anna

    def barred():
        groups = move_list(anna.viewer, anna.sheet, titled=False).groups
        return {"dare", "feast"} & {button.key for group in groups for button in group.moves if button.obstacle}

    assert barred() == {"dare", "feast"}
    caravan.boris.do(sheets.adjust, "table", "counters.hope", 1)
    wagons = anna.add("unit", "Wagons", supply=1)
    anna.set(anna.sheet, {"unit": wagons})
    assert barred() == set()
    anna.move("feast")
    assert barred() == {"feast"}


def test_an_undo_and_a_correction_leave_what_others_added(caravan):
    caravan.dice(5, 5)
    caravan.anna.move("rally")
    roll = caravan.snapshot.seq
    place = next(part.place for card in caravan.gm.log for part in card.parts if part.type == "check")
    caravan.boris.do(sheets.adjust, "table", "counters.hope", 1)
    by_hand = caravan.snapshot.seq
    assert hope(caravan) == 1 + 3 + 1
    caravan.gm.do(corrections.correct, roll, place, modifier=-1)
    assert hope(caravan) == 1 + 1
    caravan.gm.do(undo.undo, by_hand)
    assert hope(caravan) == 1


def test_a_sheet_lists_only_its_own_counters_and_an_enemys_stay_secret(caravan):
    anna = caravan.anna
    assert {"standing", "hope", "fodder"}.isdisjoint(state(anna, anna.sheet)["counters"])
    anna.move("enlist", answers={"playbook": {"playbook": "smuggler", "trait_rank": "guide", "trait_look": "Tall"}})
    anna.do(sheets.adjust, anna.sheet, "counters.standing", -2)
    assert state(anna, anna.sheet)["counters"]["standing"] == -2
    assert state(anna, anna.sheet)["traits"] == {"rank": "guide", "look": "Tall"}

    ogre = caravan.gm.add("unit", "Ogre", preset="ogre")
    assert state(caravan.gm, ogre)["counters"] == {"mettle": 2}
    assert {"counters", "hits"}.isdisjoint(state(anna, ogre))


def test_an_archive_keeps_them_with_an_open_split(caravan):
    anna = caravan.anna
    ogre = caravan.gm.add("unit", "Ogre", preset="ogre")
    anna.set(anna.sheet, {"traits.rank": "captain"})
    anna.move("swear_revenge", target=ogre)
    anna.move("brave_storm")
    assert caravan.value(anna.sheet, f"bonds.{ogre}") == -2

    archive = b"".join(caravan.gm.client.get(f"/c/{caravan.id}/archive/"))
    copy = load_snapshot(import_campaign(caravan.gm.request, BytesIO(archive)))
    assert copy.table.counters["hope"] == 1
    for key in (anna.sheet, ogre):
        assert copy.world[key].values == caravan.snapshot.world[key].values
