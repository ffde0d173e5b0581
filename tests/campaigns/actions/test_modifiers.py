"""Lasting modifiers and loans in a campaign: the sheet, secrets, undo, corrections, files and the API."""

import pytest

from campaigns.actions import scenes, undo
from campaigns.actions.rulebook import change_rulebook
from campaigns.archive.characters import character_file
from campaigns.events.parts import CheckPart
from library import store
from tests.campaigns.actions.test_corrections import correct, rolls
from tests.campaigns.actions.test_undo import refused
from tests.campaigns.chronicle.record import archive_of, import_as
from tests.rules.test_modifiers import SOURCE


@pytest.fixture
def hack(party):
    party.gm.do(change_rulebook, store.save_version(SOURCE), party.snapshot.version)
    party.foe = party.gm.add("unit", "Снайпер")
    for person in (party.anna, party.boris):
        party.gm.set(person.sheet, {"counters.gear": 3})
    return party


def page(person, path):
    return person.client.get(f"/c/{person.campaign}/{path}").text


def edit(person, key, **data):
    return person.client.post(f"/c/{person.campaign}/sheets/{key}/edit/", data, headers={"HX-Request": "true"})


def told(person):
    return [getattr(part, "text", "") for story in person.log for part in story.parts]


def test_the_sheet_the_log_and_the_forum_say_when_a_modifier_ends(hack):
    hack.anna.move("t_mark", target=hack.foe)
    terms = "against: Снайпер · until the scene ends"
    assert f"+1, +1d Mark · {terms}" in told(hack.boris)
    for path in (f"sheets/{hack.anna.sheet}/", f"forum/?sheet={hack.anna.sheet}"):
        assert terms in page(hack.boris, path), path
    hack.gm.do(scenes.end_scene, ["positions"])
    assert f"No longer in force: +1, +1d Mark · {terms}" in told(hack.boris)


def test_a_target_that_is_hidden_again_is_named_to_no_player(hack):
    hack.anna.move("t_mark", target=hack.foe)
    hack.gm.set(hack.foe, {"hidden": True})
    api = f"/api/v1/campaigns/{hack.id}/"
    seen = [hack.anna.api.get(api + route).text for route in (f"sheets/{hack.anna.sheet}/", "events/")]
    seen += [page(hack.anna, path) for path in ("", f"moves/assess/?actor={hack.anna.sheet}")]
    assert all("Mark" in text for text in seen)
    assert not any("Снайпер" in text or hack.foe in text for text in seen)
    assert (
        hack.anna.api.patch(
            f"{api}sheets/{hack.anna.sheet}/",
            {"set": {"modifiers.+": {"bonus": 1, "against": hack.foe}}},
            content_type="application/json",
        ).json()["code"]
        == "bad_option"
    )


def test_the_gm_changes_a_modifier_and_its_scope_stays(hack):
    key = hack.anna.sheet
    hack.anna.move("t_mark", target=hack.foe)
    change = {"modifier": "modifiers.1", "bonus": "−2", "dice": "", "until": "operation"}
    assert edit(hack.anna, key, **change).status_code == 403
    assert edit(hack.gm, key, **change).status_code == 204
    stored = hack.value(key, "modifiers.1")
    assert stored == {"bonus": -2, "label": {"en": "Mark"}, "against": hack.foe, "until": "operation"}
    for bad in ({"bonus": "0"}, {"bonus": "many"}, {"until": "never"}, {"modifier": "name"}):
        assert 400 <= edit(hack.gm, key, **change | bad).status_code < 500, bad
    edit(hack.gm, key, set="modifiers.1=")
    assert "already ended" in edit(hack.gm, key, **change).text


def test_undoing_a_roll_brings_back_the_modifier_that_it_used_up(hack):
    hack.anna.move("t_plan")
    hack.dice(4, 4)
    roll = hack.anna.move("assess").events[0]
    assert not hack.value(hack.anna.sheet, "modifiers.1")
    correction = correct(hack, rolls(hack, CheckPart)[-1], modifier=1)
    assert (rolls(hack, CheckPart)[-1][1].total, hack.value(hack.anna.sheet, "modifiers.1")) == (10, 0)
    for event in (correction, roll):
        hack.gm.do(undo.undo, event.seq)
    assert hack.value(hack.anna.sheet, "modifiers.1")["once"]


def test_a_loan_is_taken_back_once_whatever_is_undone(hack):
    loan = hack.anna.move("t_brace").events[0]
    end = hack.gm.do(scenes.end_scene, ["positions"]).events[0]
    assert refused(lambda: hack.gm.do(undo.undo, loan.seq, despite_conflicts=True)).code == "conflicts"
    gear = [hack.value(hack.anna.sheet, "counters.gear")]
    for event in (end, loan):
        hack.gm.do(undo.undo, event.seq)
        gear.append(hack.value(hack.anna.sheet, "counters.gear"))
    assert (gear, hack.value(hack.anna.sheet, "loans.2")) == ([3, 5, 3], 0)


def test_an_archive_keeps_what_lasts_and_a_characters_file_leaves_it(hack):
    hack.gm.set(hack.boris.sheet, {"perks.t_shout": True})
    for move in ("t_brace", "t_draw", "t_plan"):
        hack.anna.move(move)
    hack.anna.move("t_mark", target=hack.foe)
    hack.dice(2, 2)
    hack.anna.move("t_charge", target=hack.foe, answers={"shot": {}})
    assert [decision.kind for decision in hack.anna.awaited] == ["hold"]
    hack.gm.set(hack.foe, {"hidden": True})
    values = character_file(hack.anna.viewer, hack.anna.sheet)["values"]
    assert values == {"name": "Грач", "counters.gear": 3}
    for reader in (hack.anna, hack.gm):
        archive = archive_of(reader)
        import_as(hack.outsider, archive)
        assert len(hack.outsider.viewer.sheet(hack.anna.sheet).modifiers) == 2
    assert archive_of(hack.outsider) == archive


def test_taking_a_loan_off_by_hand_takes_its_points_back(hack):
    key = hack.anna.sheet
    hack.anna.move("t_brace")
    edit(hack.gm, key, modifier="loans.2", until="rest")
    hack.gm.do(scenes.end_scene, ["positions"])
    assert (hack.value(key, "stats.guts"), hack.value(key, "counters.gear")) == (0, 5)
    for _tap in range(2):
        assert edit(hack.anna, key, set="loans.2=").status_code == 204
    assert hack.value(key, "counters.gear") == 3


@pytest.mark.parametrize(("by", "total"), [(-2, 8), (-5, 7), (1, 9)])
def test_a_corrected_help_changes_the_helped_roll_by_what_it_now_gives(hack, by, total):
    hack.gm.set(hack.boris.sheet, {"perks.t_shout": True})
    hack.dice(3, 3, 5, 5)
    hack.anna.move("t_break")
    hack.boris.move("t_coach", target=hack.anna.sheet)
    _held, helping, _helped = rolls(hack, CheckPart)
    correct(hack, helping, modifier=by)
    annas = [part.total for _seq, part in rolls(hack, CheckPart) if part.dice == (3, 3)]
    assert (annas[1], annas[-1], hack.value(hack.anna.sheet, "forward.1")) == (9, total, 0)
