"""Starting a prepared scene, undoing that, and going on to the next one or back."""

from io import BytesIO

import pytest

from campaigns.actions import preparation, scenes, undo
from campaigns.archive.export import Export
from campaigns.archive.importing import import_campaign
from campaigns.errors import Denied
from rules.engine.preparation import members_of
from tests.support.prepared import prepare_operation


@pytest.fixture
def plan(party):
    return prepare_operation(party.gm)


def start(party, key, **more):
    return party.gm.do(scenes.start_prepared, key, **more)


def archive_of(person):
    return "".join(Export(person.viewer).text())


def test_a_start_posts_the_text_and_brings_in_all_but_the_hidden(party, plan):
    start(party, plan.bridge)
    viewer = party.anna.viewer
    assert all(map(viewer.knows, (plan.gunner, plan.dawn, plan.captain, plan.booth)))
    assert not any(map(viewer.knows, (plan.sniper, plan.tower, plan.mill, plan.miller)))
    assert viewer.sheet("table").scene_title == "Переправа"
    assert viewer.sheet("table").mission == "Взять мост до рассвета"
    received = archive_of(party.anna)
    assert "Туман лежит на реке." in received
    for secret in ("Снайпер ждёт", "Ракета", "Минарет", "Кукушка", "Мельни", plan.sniper, plan.tower):
        assert secret not in received


def test_enemies_take_their_zones_cover_and_the_party_the_first_free_zone(party, plan):
    start(party, plan.bridge)
    assert party.value(plan.gunner, "cover") == 1
    assert party.value(plan.sniper, "cover") == 2
    assert party.value(party.anna.sheet, "zone") == plan.ditch
    assert party.value(party.anna.sheet, "cover") == 2


def test_the_party_starts_where_the_gm_chose_and_a_reserve_stays_out(party, plan):
    party.gm.set(plan.bridge, {"start_zone": plan.booth})
    party.gm.set(party.boris.sheet, {"absent": True})
    start(party, plan.bridge)
    assert party.value(party.anna.sheet, "zone") == plan.booth
    assert not party.value(party.boris.sheet, "zone")


def test_an_undone_start_is_secret_again_with_what_was_added_since(party, plan):
    before = party.snapshot.world
    started = start(party, plan.bridge)
    latecomer = party.gm.add("unit", "Подмога", scene=plan.bridge)
    party.gm.do(undo.undo, started.events[0].seq)
    assert {key: sheet for key, sheet in party.snapshot.world.items() if key != latecomer} == before
    received = archive_of(party.anna)
    for secret in ("Переправа", "Взять мост", "Туман", "Душман", "Арык", "Первый свет", "Подмога", plan.bridge):
        assert secret not in received


def test_an_undone_start_can_be_made_again(party, plan):
    party.gm.do(undo.undo, start(party, plan.bridge).events[0].seq)
    start(party, plan.bridge)
    assert party.anna.viewer.knows(plan.gunner)
    assert archive_of(party.anna).count("Туман лежит на реке.") == 1


def test_every_archive_of_it_can_be_imported(party, plan):
    start(party, plan.bridge)
    party.gm.do(undo.undo, start(party, plan.mill).events[0].seq)
    for person in (party.anna, party.gm):
        sheets = [key for key in party.snapshot.world if person.viewer.knows(key)]
        person.campaign = import_campaign(person.request, BytesIO(archive_of(person).encode()))
        assert list(person.viewer.snapshot.world) == sheets
    assert party.gm.viewer.sheet(plan.miller).prepared


def test_a_second_start_and_one_from_a_stale_page_change_nothing(party, plan):
    start(party, plan.bridge, running="")
    seq = party.snapshot.seq
    for key, code in ((plan.bridge, "already_running"), (plan.mill, "scene_changed")):
        with pytest.raises(Denied) as refusal:
            start(party, key, running="")
        assert refusal.value.code == code
    assert party.snapshot.seq == seq


def test_the_next_scene_ends_the_running_one_and_one_undo_takes_back_both(party, plan):
    start(party, plan.bridge)
    before = party.snapshot.world
    events = start(party, plan.mill, completed=True).events
    assert [event.kind for event in events[:2]] == ["scene_end", "scene"]
    assert party.value("table", "missions") == 1
    assert party.value(plan.gunner, "absent")
    assert party.value(plan.sniper, "absent")
    assert not party.value(party.anna.sheet, "cover")
    party.gm.do(undo.undo, events[-1].seq)
    assert party.snapshot.world == before


def test_a_return_finds_the_enemies_as_they_were_left_and_does_not_repeat_the_text(party, plan):
    start(party, plan.bridge)
    party.gm.set(plan.gunner, {"track": 1})
    start(party, plan.mill)
    events = start(party, plan.bridge).events
    assert "post" not in [event.kind for event in events]
    assert not party.value(plan.gunner, "absent")
    assert party.value(plan.gunner, "track") == 1
    assert party.value(plan.gunner, "cover") == 1
    assert party.value(plan.miller, "absent")


def test_ending_a_scene_leaves_prepared_sheets_alone(party, plan):
    party.gm.set(plan.miller, {"cover": 2})
    party.gm.do(scenes.start_scene, "Привал", present=[])
    party.gm.do(scenes.end_scene, ["positions", "enemies"])
    miller = party.snapshot.world[plan.miller]
    assert miller.cover == 2
    assert not miller.removed
    assert not miller.absent


def test_a_copy_of_a_played_scene_is_prepared_unharmed_and_has_its_own_map(party, plan):
    start(party, plan.bridge)
    party.gm.set(plan.gunner, {"track": 1})
    copy = party.gm.do(preparation.copy_scene, plan.bridge).result
    assert [scene.name for scene in party.gm.viewer.scenes()] == ["Переправа", "Переправа 2", "Мельница"]
    members = {sheet.name: sheet for sheet in members_of(party.snapshot.world, copy)}
    assert len(members) == 7
    assert not any(party.anna.viewer.knows(sheet.key) for sheet in members.values())
    assert members["Душман"].zone == members["Будка"].key
    assert not members["Душман"].track
    assert list(members["Арык"].paths) == [members["Будка"].key]


def test_the_first_reordering_is_described(party, plan):
    party.gm.do(preparation.move_scene, plan.mill, 1)
    assert (plan.mill, "order", 1) in {(part.sheet, part.path, part.after) for part in party.gm.log[-1].changes}


def test_scenes_are_reordered_and_a_new_one_comes_last(party, plan):
    party.gm.do(preparation.move_scene, plan.mill, 1)
    party.gm.add("scene", "Отход")
    assert [scene.name for scene in party.gm.viewer.scenes()] == ["Мельница", "Переправа", "Отход"]
