"""A hidden zone, token or path leaves no trace in what a player receives."""

import re

import pytest

from campaigns.actions import maps, scenes
from campaigns.archive.export import Export
from campaigns.rendering.maps import map_regions
from tests.support.maps import fight_at_the_bridge
from tests.support.party import Party


def map_of(person):
    """As HTML, with each id replaced by its sheet's name. A token's colour comes from its id."""
    html = "".join(region.element() for region in map_regions(person.viewer))
    for key, sheet in person.viewer.snapshot.world.items():
        html = html.replace(key, sheet.name)
    return re.sub(r"colour-\d", "", html).replace(person.campaign, "")


def places_of(person):
    return dict(re.findall(r'data-zone="(\w+)"\s*transform="([^"]+)"', map_of(person)))


def everything_for(person, fight):
    campaign = f"/c/{person.campaign}"
    attack = f"moves/shoot/?actor={person.sheet}&target={fight.gunner}"
    pages = ("", "live/?after=0", "log/", "chronicle/", "chronicle/files/chronicle.html", "forum/?all=1", attack)
    answers = [person.client.get(f"{campaign}/{page}") for page in pages]
    return "".join(answer.getvalue().decode() for answer in answers) + "".join(Export(person.viewer).text())


def assert_no_secrets(text, fight):
    for secret in ("Минарет", "Кукушка", fight.tower, fight.sniper, "hidden_paths", "trail unseen"):
        assert secret not in text


def test_a_players_map_and_warnings_are_those_of_a_scene_with_no_secrets(club, monkeypatch):
    plain = Party(monkeypatch, "filthy-huns")
    seen = []
    for party in (club, plain):
        fight = fight_at_the_bridge(party, secrets=party is club)
        before = map_of(party.anna)
        party.anna.do(maps.step, party.anna.sheet, fight.booth)
        said = [part.text for part in party.boris.log[-1].parts]
        seen.append((before, said, map_of(party.anna), map_of(party.watcher)))
    assert seen[0] == seen[1]
    assert len(places_of(club.anna)) == 3
    assert len(places_of(club.gm)) == 4


def test_what_goes_on_in_hiding_changes_nothing_for_a_player(club):
    fight = fight_at_the_bridge(club)
    gm, anna = club.gm, club.anna
    before = map_of(anna), len(anna.log)
    gm.do(maps.step, fight.sniper, fight.ditch)
    gm.do(maps.step, fight.sniper, fight.tower)
    gm.do(maps.place_zone, fight.tower, "96", "70")
    gm.set(fight.tower, {"cover": 3, f"paths.{fight.booth}": True})
    gm.set(fight.ditch, {f"hidden_paths.{fight.booth}": None})
    gm.do(maps.add_zones, fight.scene, "Подвал, hidden")
    assert (map_of(anna), len(anna.log)) == before
    assert_no_secrets(everything_for(anna, fight), fight)


def test_a_map_that_begins_with_a_hidden_zone_begins_for_players_with_the_next(club):
    club.gm.do(scenes.start_scene, "Засада")
    before = map_of(club.anna), len(club.anna.log)
    club.gm.do(maps.add_zones, "", "Минарет, hidden")
    assert (map_of(club.anna), len(club.anna.log)) == before
    (ditch,) = club.gm.do(maps.add_zones, "", "Арык").result
    assert club.value(club.anna.sheet, "zone") == ditch


def test_an_enemy_that_enters_a_hidden_zone_only_leaves_the_map(club):
    fight = fight_at_the_bridge(club)
    club.gm.do(maps.step, fight.gunner, fight.tower)
    assert "Душман" not in map_of(club.anna)
    assert_no_secrets(everything_for(club.anna, fight), fight)
    club.gm.do(maps.step, fight.gunner, fight.ford)
    assert "Душман" in map_of(club.anna)
    assert_no_secrets(everything_for(club.anna, fight), fight)


def test_revealing_or_dragging_one_zone_moves_no_other(club):
    fight = fight_at_the_bridge(club)
    before = places_of(club.anna)
    club.gm.do(maps.place_zone, fight.ditch, "-300", "70")
    club.gm.set(fight.tower, {"hidden": False})
    after = places_of(club.anna)
    assert {name for name in after if after[name] != before.get(name)} == {"Арык", "Минарет"}
    assert len(set(after.values())) == 4


@pytest.mark.parametrize("ending", ["ended", "replaced", "followed"])
def test_the_chronicle_keeps_the_last_map_for_each_reader(club, ending):
    fight = fight_at_the_bridge(club)
    gm, anna = club.gm, club.anna
    anna.do(maps.step, anna.sheet, fight.ford)
    if ending == "ended":
        gm.do(scenes.end_scene, ["positions", "enemies"])
    elif ending == "replaced":
        gm.do(scenes.start_scene, "Привал")
    else:
        gm.do(scenes.start_prepared, gm.add("scene", "Мельница"))
    gm.set(fight.tower, {"hidden": False, "name": "Башня"})
    gm.set(fight.ford, {"removed": True})

    def kept_map(person):
        page = person.client.get(f"/c/{club.id}/chronicle/").text
        return re.search(r'<figure class="kept-map".*</figure>', page, re.S)[0]

    assert re.search(rf'data-in-zone="{fight.ford}"[^/]*<title>Грач', kept_map(anna))
    assert "Душман" in kept_map(anna)
    assert_no_secrets(kept_map(anna), fight)
    assert "Кукушка" in kept_map(gm)
    gm.set(fight.booth, {"hidden": True})
    assert "Будка" not in kept_map(anna) + "".join(Export(anna.viewer).text())
