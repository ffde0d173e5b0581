import pytest

from tests.campaigns.api.outside import marked

WOUNDS = ["head", "body", "left_arm", "right_arm", "left_leg", "right_leg"]


def zeros(names):
    return dict.fromkeys(names.split(), 0)


def test_a_blank_character_of_burning_waters_has_gear_6_and_all_else_0(waters):
    sheet = waters.anna.get(f"C/sheets/{waters.anna.sheet}/")
    state = sheet.pop("state")
    assert sheet == {"id": waters.anna.sheet, "kind": "character", "name": "Грач", "hidden": False, "fate": ""}
    assert state["stats"] == zeros("battle guts leadership luck tactics")
    assert state["counters"] == zeros("xp advances smokes tough grit") | {"gear": 6}
    assert state["wounds"] == dict.fromkeys(WOUNDS, 0)
    assert state["stress"] == zeros("flight_1 flight_2 fight_1 fight_2 shock_1 shock_2")
    assert (state["bonds"], state["suppression"]) == ({waters.boris.sheet: 0}, 0)


def test_a_blank_character_of_filthy_huns_has_tough_and_grit_1_and_all_else_0(huns):
    state = huns.anna.state()
    assert state["stats"] == zeros("battle resolve skill leadership luck")
    assert state["counters"] == zeros("xp gear cash") | {"tough": 1, "grit": 1}
    assert state["wounds"] == dict.fromkeys(WOUNDS, 0)
    assert state["stress"] == zeros("fear_1 fear_2 anger_1 anger_2 shock_1 shock_2")


@pytest.mark.parametrize("kind", ["character", "unit", "vehicle"])
def test_a_sheet_is_its_creators_to_change_and_the_others_to_read(waters, kind):
    key = waters.anna.add(kind, "Моё")
    assert waters.anna.set(key, {"suppression": 2})["state"]["suppression"] == 2
    assert waters.boris.refused("PATCH", f"C/sheets/{key}/", {"set": {"suppression": 1}}) == 403
    assert waters.boris.all("C/sheets/")[-1] == waters.gm.get(f"C/sheets/{key}/")


def test_set_takes_any_state_path_and_a_bond_is_one_way(waters):
    anna, boris = waters.anna, waters.boris
    state = anna.set(anna.sheet, {"stats.battle": 2, "wounds.head": 2, f"bonds.{boris.sheet}": 1})["state"]
    assert (state["stats"]["battle"], marked(state["wounds"]), state["bonds"]) == (2, {"head": 2}, {boris.sheet: 1})
    assert boris.state()["bonds"] == {anna.sheet: 0}


def test_every_number_of_a_state_can_be_set_back(huns):
    for key in (huns.anna.sheet, huns.gm.add("unit", "Копы"), huns.gm.add("vehicle", "Фургон")):
        state = huns.gm.state(key)
        flat = {path: value for path, value in state.items() if not isinstance(value, dict)}
        flat |= {f"{group}.{k}": v for group in state.keys() - flat.keys() for k, v in state[group].items()}
        assert huns.gm.set(key, flat)["state"] == state


@pytest.mark.parametrize(
    "wrong",
    [
        {"stats.luck": 4},
        {"stats.luck": -4},
        {"stats.luck": 1.5},
        {"stats.luck": True},
        {"stats.charm": 1},
        {"counters.gear": 7},
        {"counters.smokes": -1},
        {"wounds.head": 3},
        {"suppression": -1},
        {"bonds.nobody": 1},
        {"name": " "},
        {"weapons.1": {"base": "laser"}},
    ],
    ids=str,
)
def test_set_is_all_or_nothing_and_refuses_a_value_out_of_range(waters, wrong):
    anna, before = waters.anna, waters.anna.state()
    assert anna.refused("PATCH", f"C/sheets/{anna.sheet}/", {"set": {"stats.battle": 2} | wrong}) == 400
    assert anna.state() == before


def test_set_triggers_no_rule(waters):
    anna, bond = waters.anna, f"bonds.{waters.boris.sheet}"
    state = anna.set(anna.sheet, {"wounds.head": 2, "counters.xp": 4, bond: 4})["state"]
    assert (state["bonds"][waters.boris.sheet], state["counters"]["xp"], state["conditions"]) == (4, 4, {})
    assert waters.gm.decisions == []


def test_an_adjustment_starts_from_the_present_value_and_rolls_over(waters):
    anna = waters.anna
    anna.set(anna.sheet, {"counters.xp": 3})
    for who in (anna, waters.gm):
        who.post(f"C/sheets/{anna.sheet}/adjust/", path="counters.xp", by=1)
    assert (anna.state()["counters"]["xp"], anna.state()["counters"]["advances"]) == (0, 1)


@pytest.mark.parametrize(("typed", "stat"), [*((n, n) for n in range(-3, 4)), ("−2", -2), ("+ 1", 1)])
def test_any_stat_reaches_the_total_and_a_zero_is_shown(waters, typed, stat):
    anna = waters.anna
    anna.set(anna.sheet, {"stats.tactics": 3})
    assert anna.set(anna.sheet, {"stats.tactics": typed})["state"]["stats"]["tactics"] == stat
    roll = waters.gm.move("assess", anna.sheet, dice=[3, 4])["events"][0]["roll"]
    assert (roll["total"], roll["modifiers"]) == (7 + stat, [{"label": "Tactics", "value": stat}])


def test_a_counter_that_goes_back_to_0_is_shown_as_0(waters):
    anna = waters.anna
    anna.set(anna.sheet, {"counters.smokes": 1})
    assert anna.set(anna.sheet, {"counters.smokes": 0})["state"]["counters"]["smokes"] == 0
    assert anna.events[-1]["parts"][0]["text"].endswith("1 → 0")


def test_an_edit_of_a_text_that_has_changed_meanwhile_is_409_with_the_other_text(waters):
    anna = waters.anna
    waters.gm.set(anna.sheet, {"notes": "Долг"})
    assert anna.refused("PATCH", f"C/sheets/{anna.sheet}/", {"set": {"notes": "План"}, "expect": {"notes": ""}}) == 409
    assert anna.refusal["theirs"] == anna.state()["notes"] == "Долг"


def test_only_the_gm_hides_a_sheet_and_then_it_is_404_to_a_player(waters):
    gm, anna = waters.gm, waters.anna
    assert anna.refused("POST", "C/sheets/", {"kind": "unit", "name": "Моё", "hidden": True}) == 403
    made = gm.post("C/sheets/", kind="vehicle", name="БТР", hidden=True)
    address = f"C/sheets/{made['id']}/"
    assert made["hidden"]
    assert [sheet["name"] for sheet in anna.all("C/sheets/")] == ["Грач", "Док"]
    assert anna.refused("GET", address) == anna.refused("PATCH", address, {"name": "Танк"}) == 404
    assert anna.refused("POST", "C/moves/", {"move": "attack", "actor": anna.sheet, "target": made["id"]}) == 404
    gm.ok("PATCH", address, {"hidden": False})
    assert anna.get(address)["name"] == "БТР"


def test_of_an_enemy_a_player_gets_no_number_not_even_a_zero_until_it_is_shown(waters):
    apc = waters.gm.add("vehicle", "БТР", {"armoured": True, "armour": 1, "suppression": 1})
    state = waters.anna.state(apc)
    assert state["suppression"] == 1
    assert not {"armour", "armoured", "track", "heavy"} & set(state)
    waters.gm.set(apc, {"shown": True})
    assert (waters.anna.state(apc)["armour"], waters.anna.state(apc)["track"]) == (1, 0)


def test_a_preset_can_be_cloned_unharmed_and_removed(waters):
    gm = waters.gm
    first = gm.post("C/sheets/", kind="unit", preset="machine_gun_team", set={"track": 3})
    clone = gm.post(f"C/sheets/{first['id']}/clone/")
    assert (clone["name"], clone["state"]) == (f"{first['name']} 2", first["state"] | {"track": 0})
    removal = gm.ok("DELETE", f"C/sheets/{clone['id']}/")
    assert gm.refused("GET", f"C/sheets/{clone['id']}/") == 404
    gm.undo(removal["events"][0])
    assert gm.get(f"C/sheets/{clone['id']}/") == clone


def test_clocks_and_notes_are_listed_when_asked_for(waters):
    waters.gm.add("clock", "Рассвет", {"filled": 2})
    assert len(waters.anna.all("C/sheets/")) == 2
    assert [sheet["state"] for sheet in waters.anna.all("C/sheets/?kind=clock")] == [{"segments": 6, "filled": 2}]


def test_a_new_playbook_takes_away_the_old_grants_and_keeps_the_rest_until_it_is_undone(waters):
    anna = waters.anna
    anna.settle(anna.move("change_playbook"))
    anna.post(f"C/sheets/{anna.sheet}/perks/", perk="thick_skin", on=True)
    soldier = anna.set(anna.sheet, {"wounds.body": 1, f"bonds.{waters.boris.sheet}": 2, "notes": "Дом"})["state"]
    assert (soldier["playbook"], soldier["stats"]["battle"], soldier["counters"]["tough"]) == ("soldier", 2, 1)

    change = anna.move("change_playbook")
    anna.settle(anna.answer(playbook="medic"))
    medic = anna.state()
    assert (medic["playbook"], medic["stats"]["guts"], medic["counters"]["tough"]) == ("medic", 2, 0)
    assert medic["stats"]["battle"] < 2
    assert "thick_skin" not in medic["perks"]
    assert all(medic[kept] == soldier[kept] for kept in ("wounds", "bonds", "notes"))

    waters.gm.undo(change["events"][0])
    assert anna.state() == soldier
