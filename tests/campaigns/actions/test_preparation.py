"""What belongs to a scene that has not started is out of play, and does not exist for players."""

import pytest

from campaigns.actions import moves, sheets, undo
from campaigns.errors import Denied


@pytest.fixture
def bridge(party):
    return party.gm.add("scene", "Мост", mission="Взять мост", text="Туман над рекой.")


def test_players_know_nothing_of_a_prepared_scene(party, bridge):
    cards_before = len(party.anna.log)
    keys = [party.gm.add(kind, "Тайна", scene=bridge) for kind in ("zone", "unit", "character", "clock", "note")]
    assert not any(map(party.anna.viewer.knows, [bridge, *keys]))
    assert len(party.anna.log) == cards_before


def test_the_gm_finds_it_under_its_scene_and_not_on_the_table(party, bridge):
    sentry = party.gm.add("unit", "Часовой", scene=bridge)
    viewer = party.gm.viewer
    assert viewer.sheet_keys("unit") == []
    assert [visible.sheet.key for visible in viewer.scene_members(bridge, "unit")] == [sentry]


def test_it_cannot_be_harmed(party, bridge):
    sentry = party.gm.add("unit", "Часовой", scene=bridge)
    with pytest.raises(Denied) as refusal:
        party.gm.do(moves.deal_harm, [sentry], wounds=1)
    assert refusal.value.code == "not_started"


def test_numbers_in_names_do_not_count_prepared_sheets(party, bridge):
    party.gm.do(sheets.add_sheet, "unit", {"name": "Часовой", "scene": bridge}, count=3)
    party.gm.do(sheets.add_sheet, "unit", {"name": "Часовой"}, count=2)
    assert list(party.anna.viewer.names("unit").values()) == ["Часовой 1", "Часовой 2"]


def test_a_sheet_that_is_put_into_a_scene_vanishes_until_that_is_undone(party, bridge):
    sentry = party.gm.add("unit", "Часовой")
    edit = party.gm.set(sentry, {"scene": bridge}).events[0]
    assert not party.anna.viewer.knows(sentry)
    party.gm.do(undo.undo, edit.seq)
    assert party.anna.viewer.knows(sentry)


def test_a_removed_scene_takes_its_sheets_with_it_and_an_undo_brings_them_back(party, bridge):
    sentry = party.gm.add("unit", "Часовой", scene=bridge)
    removal = party.gm.set(bridge, {"removed": True}).events[0]
    assert party.value(sentry, "removed")
    party.gm.do(undo.undo, removal.seq)
    assert not party.value(sentry, "removed")
    assert not party.anna.viewer.knows(sentry)
