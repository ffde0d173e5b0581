import json

import pytest

WORD = "Зарница"


def everything(caller):
    listed = [caller.all(address) for address in ("C/sheets/", "C/events/", "C/decisions/")]
    return json.dumps([*listed, caller.get("C/")], ensure_ascii=False)


def test_a_hidden_attacker_is_in_no_event_decision_modifier_or_undo_of_its_victim(waters):
    gm, anna = waters.gm, waters.anna
    gun = {"name": f"{WORD}-1", "damage": 2, "tags": ["automatic"]}
    unit = gm.add("unit", WORD, {"size": "squad", "weapons.1": gun}, hidden=True)
    shot = gm.move("attack", unit, target=anna.sheet, dice=[2, 2, 2], answers={"shot": {"react": False}})
    assert WORD in str(shot)
    assert [decision["kind"] for decision in anna.decisions] == ["harm"]
    seen = [everything(anna), anna.answer(), gm.undo(shot["events"][0]) and everything(anna)]
    assert [word for word in (WORD, unit, "Automatic", "Size") if word in str(seen)] == []


def test_a_secret_roll_is_for_the_gm_and_whoever_made_it_until_it_is_revealed(waters):
    gm, anna, boris = waters.gm, waters.anna, waters.boris
    outcome = anna.move("assess", secret=True, answers={"terms": {"question": WORD}})
    assert [WORD in everything(who) for who in (gm, anna, boris)] == [True, True, False]
    assert boris.refused("POST", f"C/events/{outcome['events'][0]['seq']}/undo/") == 404
    gm.post(f"C/events/{outcome['events'][0]['seq']}/reveal/")
    assert boris.events[-1]["roll"]["dice"] == outcome["events"][0]["roll"]["dice"]


def test_the_gms_secret_roll_for_a_character_leaves_its_player_no_event_and_no_decision(waters):
    before = waters.anna.events
    (pick,) = waters.gm.move("scrounge", waters.anna.sheet, dice=[5, 5], secret=True)["decisions"]
    assert (waters.anna.events, waters.anna.decisions) == (before, [])
    assert waters.anna.refused("POST", f"C/decisions/{pick['id']}/answer/", pick["suggested"]) == 404


def test_whoever_is_handed_a_secret_decision_sees_what_came_of_the_answer(waters):
    (pick,) = waters.gm.move("scrounge", waters.anna.sheet, dice=[5, 5], secret=True)["decisions"]
    waters.gm.post(f"C/decisions/{pick['id']}/reassign/", member=waters.anna.member)
    before = waters.boris.events
    assert [event["secret"] for event in waters.anna.answer()["events"]] == [True]
    assert waters.boris.events == before


def test_a_whisper_reaches_only_those_it_names(waters):
    waters.gm.post("C/messages/", text=WORD, to=[waters.anna.member])
    assert [WORD in everything(who) for who in (waters.anna, waters.boris)] == [True, False]


def test_notes_are_their_players_and_the_gms_notes_are_the_gms(waters):
    waters.gm.set(waters.anna.sheet, {"notes": "Своё", "gm_notes": WORD})
    seen = [[word in everything(who) for word in ("Своё", WORD)] for who in (waters.gm, waters.anna, waters.boris)]
    assert seen == [[True, True], [True, False], [False, False]]
    waters.gm.post(f"C/sheets/{waters.anna.sheet}/reveal-notes/")
    assert WORD in everything(waters.boris)


def test_a_sheet_that_is_renamed_and_revealed_at_once_keeps_its_old_name_secret(waters):
    unit = waters.gm.add("unit", WORD, hidden=True)
    waters.gm.set(unit, {"name": "Патруль", "hidden": False})
    assert "Патруль" in str(waters.anna.events)
    assert WORD not in everything(waters.anna)


@pytest.mark.parametrize("cover", [{"hidden": True, "name": WORD}, {"shown": False, "background": WORD}])
def test_undo_of_an_edit_that_covered_a_sheet_does_not_tell_what_it_wrote(waters, cover):
    waters.gm.set(waters.gm.add("unit", "Патруль", {"shown": True}), cover)
    waters.gm.undo(waters.gm.events[-1])
    assert WORD not in everything(waters.anna)


def test_a_player_can_neither_read_nor_spend_an_enemys_numbers_by_taking_it_for_their_own_unit(waters):
    anna, enemy = waters.anna, waters.gm.add("unit", "Враг", {"rating": 2, "supply": 3})
    anna.set(anna.sheet, {"unit": enemy, "counters.gear": 0})
    preview = anna.post("C/moves/preview/", move="npc_action", actor=anna.sheet, target=enemy)
    assert [part["total"] for part in preview["parts"] if part["type"] == "check"] == [0]
    draw = {"move": "resupply", "actor": anna.sheet, "target": enemy, "answers": {"resupply": {}}}
    assert (anna.refused("POST", "C/moves/", draw), waters.gm.state(enemy)["supply"]) == (409, 3)
