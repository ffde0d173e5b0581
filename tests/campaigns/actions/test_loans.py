"""Who lends a character, when a loan ends, and who frees a character."""

import pytest

from campaigns.actions import seats, sheets, undo
from campaigns.errors import Denied
from campaigns.events.open_decisions import details_of
from tests.support.visits import get, soup


@pytest.fixture
def lent(party):
    """Anna has lent her character to Boris, and the spectator has become a third player."""
    party.gm.do(seats.set_role, party.watcher.seat, "player")
    party.anna.set(party.anna.sheet, {"notes": "Тайна", "deputy": party.boris.seat})
    return party


def edits_offered(person, key):
    page = soup(get(person, "room")).find(id=f"sheet-{key}")
    return [control["value"] for control in page.select("[value^='deputy=']")]


def test_a_borrower_can_give_a_character_back_but_not_lend_it_on(lent):
    sheet = lent.anna.sheet
    assert edits_offered(lent.boris, sheet) == ["deputy="]
    assert f"deputy={lent.watcher.seat}" in edits_offered(lent.anna, sheet)
    with pytest.raises(Denied, match="forbidden"):
        lent.boris.set(sheet, {"deputy": lent.watcher.seat})
    lent.boris.set(sheet, {"deputy": ""})
    assert sheet not in lent.boris.viewer.keeps
    lent.gm.set(sheet, {"deputy": lent.watcher.seat})
    assert sheet in lent.watcher.viewer.keeps


def test_a_loan_is_shown_to_everyone(lent):
    for person in (lent.gm, lent.anna, lent.boris, lent.watcher):
        for page in ("room", "members"):
            assert "lent to: boris" in soup(get(person, page)).text


def test_an_owner_is_not_offered_as_a_borrower(lent):
    assert f"deputy={lent.anna.seat}" not in edits_offered(lent.anna, lent.anna.sheet)


def test_a_borrowers_own_character_stays_first(lent):
    own_first = [lent.boris.sheet, lent.anna.sheet]
    page = soup(get(lent.boris, "room"))
    assert [voice["id"] for voice in page.select("#voices > [id^=voice-]")] == [f"voice-{key}" for key in own_first]
    assert lent.boris.viewer.own_characters() == own_first


def test_a_death_ends_the_loan_so_the_last_letter_is_the_owners(lent):
    lent.gm.set(lent.anna.sheet, {"status": "dead"})
    [letter] = lent.snapshot.decisions.values()
    assert [person.viewer.answers(letter) for person in (lent.anna, lent.boris)] == [True, False]
    assert details_of(lent.anna.viewer, letter.key).rule == ""
    lent.gm.do(undo.undo, letter.opened_by)
    assert lent.anna.sheet in lent.boris.viewer.keeps


ENDINGS = {
    "given to another": lambda party: party.gm.set(party.anna.sheet, {"owner": party.watcher.seat}),
    "freed": lambda party: party.gm.set(party.anna.sheet, {"owner": ""}),
    "left": lambda party: party.anna.do(seats.leave),
    "removed": lambda party: party.gm.do(seats.remove, party.anna.seat),
    "only watches": lambda party: party.gm.do(seats.set_role, party.anna.seat, "spectator"),
    "account deleted": lambda party: seats.delete_account(party.anna.user),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_loan_ends_with_the_ownership_and_only_a_gm_frees_the_character(lent, ending):
    sheet = lent.anna.sheet
    ENDINGS[ending](lent)
    assert not lent.value(sheet, "deputy")
    assert not lent.boris.viewer.sheet(sheet).notes
    assert seats.can_claim(lent.boris.viewer, sheet) == (ending == "freed")


def test_a_gm_can_name_a_new_owner_and_a_borrower_in_one_edit_in_either_order(lent):
    lent.gm.set(lent.anna.sheet, {"deputy": lent.anna.seat, "owner": lent.watcher.seat})
    assert lent.value(lent.anna.sheet, "deputy") == lent.anna.seat


def test_naming_the_same_owner_again_keeps_the_loan(lent):
    lent.gm.set(lent.anna.sheet, {"owner": lent.anna.seat})
    assert lent.value(lent.anna.sheet, "deputy") == lent.boris.seat


def test_a_clone_is_not_lent(lent):
    clone = lent.gm.do(sheets.clone_sheet, lent.anna.sheet).result
    assert clone not in lent.boris.viewer.keeps


def test_undoing_a_change_of_owner_ends_the_new_owners_loan(party):
    sheet = party.anna.sheet
    handed = party.gm.set(sheet, {"owner": party.boris.seat}).events[0]
    party.boris.set(sheet, {"deputy": party.gm.seat})
    party.gm.do(undo.undo, handed.seq, despite_conflicts=True)
    assert [party.value(sheet, path) for path in ("owner", "deputy")] == [party.anna.seat, 0]


def test_undoing_a_change_of_owner_brings_back_the_loan_that_it_ended(lent):
    handed = lent.gm.set(lent.anna.sheet, {"owner": lent.watcher.seat}).events[0]
    lent.gm.do(undo.undo, handed.seq)
    assert lent.value(lent.anna.sheet, "deputy") == lent.boris.seat
