"""Letters home across operations, what a death brings, and starting bonds as comrades arrive."""

import pytest

from campaigns.actions import moves, scenes, sheets, undo
from tests.support.party import Party

pytestmark = pytest.mark.django_db


@pytest.fixture
def party(monkeypatch):
    party = Party(monkeypatch)
    party.gm.do(scenes.start_operation, "Monsoon")
    complete(party, missions=2)
    return party


def complete(party, missions):
    for _ in range(missions):
        party.gm.do(scenes.end_scene, completed=True)


def write(person, **letter):
    return person.do(moves.answer_forms, person.awaited[0].key, {"asked": {}, "letter": letter})


def asked(person):
    return [decision.move or decision.form for decision in person.awaited]


def xp(party, person):
    return party.value(person.sheet, "counters.xp") + 5 * party.value(person.sheet, "counters.advances")


def page(party, person, path):
    return person.client.get(f"/c/{party.id}/{path}", headers={"Accept-Language": "en"}).text


def test_a_late_letter_pays_for_its_own_operation_and_leaves_the_next_one_open(party):
    party.gm.do(scenes.end_operation)
    party.gm.do(scenes.start_operation, "Drought")
    complete(party, missions=1)
    write(party.anna)
    assert xp(party, party.anna) == 2
    party.gm.do(scenes.end_operation)
    write(party.anna)
    assert xp(party, party.anna) == 3
    assert asked(party.boris) == ["letter_home", "letter_home"]


def test_valour_is_paid_once_for_each_operation_whenever_its_letters_come(party):
    cat = party.gm.add("character", "Cat")
    party.gm.do(scenes.end_operation)
    write(party.anna, valour=cat)
    party.gm.do(scenes.start_operation, "Drought")
    write(party.boris, valour=cat)
    assert party.value(cat, "counters.xp") == 3
    party.gm.do(scenes.end_operation)
    write(party.boris, valour=cat)
    assert (party.value(cat, "counters.advances"), party.value(cat, "counters.xp")) == (1, 1)


def test_a_second_close_asks_again_and_counts_only_new_missions(party):
    party.gm.do(scenes.end_operation)
    write(party.anna)
    complete(party, missions=1)
    party.gm.do(scenes.end_operation)
    write(party.anna)
    assert xp(party, party.anna) == 3


def test_closing_twice_in_a_row_asks_once(party):
    party.gm.do(scenes.end_operation)
    party.gm.do(scenes.end_operation)
    assert asked(party.anna) == ["letter_home"]


def test_a_letter_written_from_the_list_is_the_one_that_was_asked_for(party):
    party.gm.do(scenes.end_operation)
    party.anna.move("letter_home", answers={"letter": {}})
    assert (xp(party, party.anna), asked(party.anna)) == (2, [])
    assert "has been made in this operation" in page(party, party.anna, "")


def test_a_letter_in_mid_operation_is_warned_of_and_is_that_operations_letter(party):
    assert "is still going on" in page(party, party.anna, f"moves/letter_home/?actor={party.anna.sheet}")
    party.anna.move("letter_home", answers={"letter": {}})
    party.gm.do(scenes.end_operation)
    assert (asked(party.anna), asked(party.boris)) == ([], ["letter_home"])
    assert "For the operation “Monsoon”" in page(party, party.boris, "")
    assert "is still going on" not in page(party, party.boris, "")


def test_the_gm_is_told_who_has_not_written(party):
    party.gm.do(scenes.end_operation)
    write(party.anna)
    for path in ("", "tools/operation/"):
        assert "is still to come from: Док." in page(party, party.gm, path)
    party.gm.do(scenes.start_operation, "Drought")
    assert "Letter Home, still to come from: Док." in page(party, party.gm, "")


def kill_by_move(party):
    party.gm.move("death", party.anna.sheet)
    return party.gm.answer(fate="die")


def kill_by_hand(party):
    return party.gm.set(party.anna.sheet, {"status": "dead"})


@pytest.fixture(params=[kill_by_move, kill_by_hand])
def death(request, party):
    party.gm.set(party.anna.sheet, {"conditions.dying": True, "suppression": 2, "letter": "Dear Mo"})
    party.gm.do(moves.deal_harm, [party.anna.sheet, party.boris.sheet], wounds=1)
    return request.param(party)


def test_a_death_leaves_its_player_the_last_letter_and_no_old_cards_or_badges(party, death):
    assert (asked(party.anna), asked(party.boris)) == (["letter_home"], ["harm"])
    assert (party.value(party.anna.sheet, "conditions.dying"), party.value(party.anna.sheet, "suppression")) == (0, 0)
    room = page(party, party.anna, "")
    for text in ("<h2>Грач is dead", "Dear Mo", "This is the last letter", "Advances +1"):
        assert text in room


def test_the_last_letter_is_sent_once_and_pays_nothing(party, death):
    write(party.anna)
    party.gm.do(scenes.start_operation, "Drought")
    assert (xp(party, party.anna), asked(party.anna)) == (0, [])
    assert "Send the last letter" not in page(party, party.anna, "")


def test_a_last_letter_whose_card_was_cancelled_can_still_be_sent(party, death):
    party.gm.do(moves.cancel, party.anna.awaited[0].key)
    assert "Send the last letter" in page(party, party.anna, "")


def test_undoing_a_death_brings_back_its_cards_and_badges(party, death):
    party.gm.do(undo.undo, death.events[0].seq)
    assert asked(party.anna) == ["harm"]
    assert party.value(party.anna.sheet, "conditions.dying") is True


def test_a_death_leaves_one_letter_of_those_that_were_owed(party):
    party.gm.do(scenes.end_operation)
    complete(party, missions=1)
    party.gm.do(scenes.end_operation)
    kill_by_move(party)
    assert asked(party.anna) == ["letter_home"]


def test_the_first_character_is_asked_for_bonds_as_comrades_arrive(party):
    for person in (party.anna, party.boris):
        party.gm.set(person.sheet, {"removed": True})
    first = party.anna.do(sheets.add_sheet, "character", {"name": "First"}, guided=True).result
    party.anna.answer()
    assert asked(party.anna) == []
    for name, slot, bond in (("Second", "bond_0", 2), ("Third", "bond_1", 1), ("Fourth", "bond_2", 1)):
        comrade = party.boris.add("character", name)
        assert (asked(party.anna), asked(party.boris)) == (["first_bonds"], [])
        party.anna.do(moves.answer_forms, party.anna.awaited[0].key, {"asked": {}, "first_bonds": {slot: comrade}})
        assert party.value(first, f"bonds.{comrade}") == bond
    party.boris.add("character", "Fifth")
    assert asked(party.anna) == []
