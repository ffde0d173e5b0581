"""Steps on a map, drawing one, and what an attack takes from it."""

import pytest

from campaigns.actions import maps, scenes, undo
from campaigns.errors import Denied
from campaigns.events.parts import TextPart
from campaigns.rendering.move_form import card_of
from campaigns.rendering.story import gist_of
from rules.engine import Perform
from rules.words import Refusal
from tests.support.maps import fight_at_the_bridge


@pytest.fixture
def fight(club):
    return fight_at_the_bridge(club)


def warnings_in_last_event(person):
    return [part.text for part in person.log[-1].parts if isinstance(part, TextPart) and part.tone == "warn"]


def position(party, key):
    sheet = party.snapshot.world[key]
    return sheet.zone, sheet.cover, set(sheet.factors)


def attack_controls(person, target, actor=None, move="shoot"):
    """For the cover, the factors and the range: what is chosen, and the hint under it."""
    viewer = person.viewer
    actor = actor or person.sheet
    card = card_of(viewer, viewer.caller, Perform(move, actor, target), actor, viewer.version)
    controls = {control.name: control for form in card.forms for control in form.controls}
    found = (controls[f"shot.{name}"] for name in (f"cover_{target}", f"factors_{target}[]", f"range_{target}"))
    return [([option.value for option in control.chosen], control.hint) for control in found]


def test_a_step_trades_one_zones_cover_and_factors_for_the_others_and_keeps_its_own(club, fight):
    anna = club.anna
    anna.set(anna.sheet, {"factors.moving": True})
    anna.do(maps.step, anna.sheet, fight.ford)
    assert position(club, anna.sheet) == (fight.ford, 0, {"moving", "concealed"})
    assert warnings_in_last_event(club.boris) == []
    anna.do(maps.step, anna.sheet, fight.booth)
    assert position(club, anna.sheet) == (fight.booth, 1, {"moving"})


def test_the_folded_line_of_a_doubtful_step_gives_its_warning(club, fight):
    anna = club.anna
    anna.set(anna.sheet, {"suppression": 2})
    anna.do(maps.step, anna.sheet, fight.ford)
    [warning] = warnings_in_last_event(club.gm)
    assert warning in gist_of(club.gm.log[-1])


def test_a_second_tap_logs_nothing_and_a_player_undoes_their_step(club, fight):
    anna = club.anna
    before = club.snapshot.world
    (stepped,) = anna.do(maps.step, anna.sheet, fight.ford).events
    assert anna.do(maps.step, anna.sheet, fight.ford).events == []
    anna.do(undo.undo, stepped.seq)
    assert club.snapshot.world == before


def test_a_player_moves_only_their_own_and_only_on_this_map(club, fight):
    later = club.gm.add("zone", "Двор", scene=club.gm.add("scene", "Мельница"))
    refused = [
        (club.anna, club.boris.sheet, fight.ford, "forbidden"),
        (club.anna, fight.gunner, fight.ford, "forbidden"),
        (club.anna, club.anna.sheet, fight.tower, "not_found"),
        (club.anna, club.anna.sheet, later, "not_found"),
        (club.anna, club.anna.sheet, fight.gunner, "not_found"),
        (club.gm, club.anna.sheet, later, "other_scene"),
        (club.gm, fight.ford, fight.booth, "not_a_token"),
    ]
    for person, key, zone, code in refused:
        with pytest.raises(Denied) as refusal:
            person.do(maps.step, key, zone)
        assert refusal.value.code == code


@pytest.mark.parametrize(
    ("suppression", "zone", "count"), [(1, "ford", 0), (2, "ford", 1), (0, "booth", 1), (3, "booth", 2)]
)
def test_being_pinned_and_having_no_path_each_warn_and_do_not_forbid(club, fight, suppression, zone, count):
    anna = club.anna
    anna.set(anna.sheet, {"suppression": suppression})
    anna.do(maps.step, anna.sheet, getattr(fight, zone))
    assert club.value(anna.sheet, "zone") == getattr(fight, zone)
    assert len(warnings_in_last_event(anna)) == count


def test_a_vehicle_that_carries_a_pinned_rider_away_is_warned_of(club, fight):
    anna = club.anna
    truck = anna.add("vehicle", "Урал")
    anna.do(maps.step, truck, fight.ditch)
    anna.set(anna.sheet, {"ride": truck, "suppression": 2})
    anna.do(maps.step, truck, fight.ford)
    assert len(warnings_in_last_event(anna)) == 1


def test_riders_go_with_their_vehicle_and_one_who_steps_away_gets_off(club, fight):
    anna, boris = club.anna, club.boris
    truck = anna.add("vehicle", "Урал")
    anna.do(maps.step, truck, fight.ditch)
    boris.set(boris.sheet, {"ride": truck})
    anna.do(maps.step, truck, fight.ford)
    assert position(club, anna.sheet) == position(club, boris.sheet) == (fight.ford, 0, {"concealed"})
    boris.do(maps.step, boris.sheet, fight.booth)
    (warning,) = warnings_in_last_event(boris)
    assert "Урал" in warning
    anna.do(maps.step, truck, fight.ditch)
    assert (club.value(anna.sheet, "zone"), club.value(boris.sheet, "zone")) == (fight.ditch, fight.booth)


def test_a_new_vehicle_stands_by_its_rider_and_a_passenger_comes_to_it(club, fight):
    club.anna.do(maps.step, club.anna.sheet, fight.ford)
    bike = club.anna.add("vehicle", "Байк")
    club.boris.set(club.boris.sheet, {"ride": bike})
    assert position(club, bike) == position(club, club.boris.sheet) == (fight.ford, 0, {"concealed"})


def test_getting_into_a_vehicle_does_not_find_its_hidden_zone(club, fight):
    van = club.gm.add("vehicle", "Фургон", zone=fight.tower)
    club.boris.set(club.boris.sheet, {"ride": van})
    assert club.value(club.boris.sheet, "zone") == fight.ditch


def test_a_path_holds_both_ways_and_is_removed_from_either_end(club, fight):
    assert club.value(fight.ditch, f"paths.{fight.ford}")
    assert club.value(fight.ford, f"paths.{fight.ditch}")
    club.gm.set(fight.ditch, {f"paths.{fight.ford}": None})
    club.anna.do(maps.step, club.anna.sheet, fight.ford)
    assert len(warnings_in_last_event(club.anna)) == 1


def test_occupants_follow_their_zone_and_a_newcomer_takes_its_cover(club, fight):
    club.boris.set(club.boris.sheet, {"cover": 3})
    club.gm.set(fight.ditch, {"cover": 1, "factors.smoke": True})
    assert position(club, club.anna.sheet) == (fight.ditch, 1, {"smoke"})
    assert position(club, club.boris.sheet) == (fight.ditch, 3, {"smoke"})
    assert position(club, club.gm.add("unit", "Подмога", zone=fight.booth)) == (fight.booth, 1, set())
    assert position(club, club.gm.add("unit", "Дзот", cover=3, zone=fight.booth)) == (fight.booth, 3, set())


def test_the_map_fills_in_an_attack_and_says_so(club, fight):
    anna = club.anna
    cover, factors, band = attack_controls(anna, fight.gunner)
    assert cover[0] == ["1"]
    assert "Будка" in cover[1]
    assert factors == ([], "")
    assert band[0] == ["near"]
    assert "2" in band[1]
    club.gm.do(maps.step, fight.gunner, fight.ford)
    cover, factors, band = attack_controls(anna, fight.gunner)
    assert (cover[0], factors[0], band[0]) == (["0"], ["concealed"], ["close"])
    assert "Брод" in factors[1]


def test_an_override_is_remembered_until_either_side_moves(club, fight):
    anna, gunner = club.anna, fight.gunner
    anna.move("shoot", target=gunner, answers={"shot": {f"cover_{gunner}": "3", f"range_{gunner}": "extreme"}})
    cover, _factors, band = attack_controls(anna, gunner)
    assert (cover[0], band[0]) == (["3"], ["extreme"])
    assert "Будка" not in cover[1]
    anna.do(maps.step, anna.sheet, fight.booth)
    cover, _factors, band = attack_controls(anna, gunner)
    assert (cover[0], band[0]) == (["1"], ["point_blank"])


def test_an_accepted_range_is_not_stored_so_it_follows_the_paths(club, fight):
    club.anna.move("shoot", target=fight.gunner)
    club.gm.set(fight.ditch, {f"paths.{fight.booth}": True})
    assert attack_controls(club.anna, fight.gunner)[2][0] == ["close"]


def test_typed_zones_make_a_map_of_a_scene_that_was_not_prepared(party):
    gm = party.gm
    with pytest.raises(Denied):
        gm.do(maps.add_zones, "", "Арык")
    gm.do(scenes.start_scene, "Засада")
    before = party.snapshot.world
    added = gm.do(maps.add_zones, "", "1. Арык, НАДЕЖНОЕ\r\n2. Минарет (скрыта); Брод (старый), Маскировка, Мост,")
    ditch, tower, ford, bridge = (party.snapshot.world[key] for key in added.result)
    assert [zone.name for zone in (ditch, tower, ford, bridge)] == ["Арык", "Минарет", "Брод (старый)", "Мост"]
    assert (ditch.cover, tower.hidden, list(ford.factors)) == (2, True, ["concealed"])
    assert set(ford.paths) == {ditch.key, bridge.key}
    assert position(party, party.anna.sheet) == (ditch.key, 2, set())
    gm.do(undo.undo, added.events[0].seq)
    assert {key: sheet for key, sheet in party.snapshot.world.items() if not sheet.removed} == before


@pytest.mark.parametrize("typed", ["", " ;, ", "я" * 81, "зона;" * 31, "Трасса; Колонки, слабое"])
def test_a_bad_list_of_zones_changes_nothing(party, typed):
    scene = party.gm.add("scene", "Засада")
    seq = party.snapshot.seq
    with pytest.raises(Refusal):
        party.gm.do(maps.add_zones, scene, typed)
    assert party.snapshot.seq == seq
