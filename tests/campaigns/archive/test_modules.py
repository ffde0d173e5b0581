"""A prepared operation goes from one campaign to another as a file."""

import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from accounts.tokens import create_token
from campaigns.actions import dossier, pictures, scenes, undo
from campaigns.models import Picture
from sheets.pictures import make_picture, make_portrait
from tests.support.party import Party
from tests.support.prepared import prepare_operation


def png(colour):
    content = BytesIO()
    Image.new("RGB", (40, 30), colour).save(content, "PNG")
    return content.getvalue()


def api(person):
    return Client(headers={"Authorization": f"Token {create_token(person.user, 'test')}"})


def download(person):
    answer = api(person).get(f"/api/v1/campaigns/{person.campaign}/module/")
    assert answer.status_code == 200
    return b"".join(answer.streaming_content)


def add(person, content):
    file = SimpleUploadedFile("module.json", content)
    return api(person).post(f"/api/v1/campaigns/{person.campaign}/module/", {"file": file})


def by_name(party):
    return {sheet.name: sheet for sheet in party.snapshot.world.values() if not sheet.removed}


@pytest.fixture
def operation(party):
    operation = prepare_operation(party.gm)
    operation.picture = party.gm.do(pictures.add_picture, make_picture(png("blue"))).result
    party.gm.set(operation.mill, {"text": f"Жернова стоят. ![Мельница](image:{operation.picture})"})
    guide = party.gm.add("character", "Проводник", scene=operation.bridge, npc=True)
    party.gm.do(pictures.set_portrait, guide, make_portrait(png("red")))
    party.gm.add("note", "Боевой приказ", text="Выйти к мельнице.", hidden=True)
    return operation


@pytest.fixture
def other(party, monkeypatch):
    return Party(monkeypatch)


def test_another_campaign_gets_the_scenes_with_their_links_and_pictures(party, operation, other):
    other.gm.add("scene", "Пролог")
    assert add(other.gm, download(party.gm)).status_code == 200

    sheets = by_name(other)
    assert [scene.name for scene in other.gm.viewer.scenes()] == ["Пролог", "Переправа", "Мельница"]
    assert sheets["Переправа"].complications == "Ракета над бродом\nЧасовой бежит к мельнице"
    assert sheets["Душман"].zone == sheets["Будка"].key
    assert sheets["Душман"].weapons["1"]["name"] == "ДШК"
    assert sheets["Кукушка"].hidden
    assert sheets["Боевой приказ"].hidden
    assert sheets["Будка"].key in sheets["Арык"].paths or sheets["Арык"].key in sheets["Будка"].paths
    assert Picture.objects.filter(campaign=other.id, key=sheets["Проводник"].portrait).exists()
    assert sorted(other.anna.viewer.names("character", "unit", "note", "clock", "zone").values()) == ["Грач", "Док"]

    other.gm.do(scenes.start_prepared, sheets["Мельница"].key)
    picture = Picture.objects.get(campaign=other.id, width=40)
    assert f"image:{picture.key}" in sheets["Мельница"].body
    assert other.anna.client.get(f"/c/{other.id}/images/{picture.key}/").status_code == 200


def test_a_played_scene_comes_out_fresh_and_with_nothing_of_the_players(party, operation, other):
    party.gm.do(scenes.start_prepared, operation.bridge)
    party.gm.set(operation.gunner, {"track": 1})
    party.gm.set(operation.dawn, {"filled": 3})
    party.gm.set(party.anna.sheet, {"scene": operation.bridge})
    module = download(party.gm)
    assert "Грач" not in module.decode()
    assert party.gm.seat not in module.decode()

    add(other.gm, module)
    sheets = by_name(other)
    assert (sheets["Душман"].track, sheets["Первый свет"].filled) == (0, 0)
    assert sheets["Душман"].prepared


def test_the_dossier_travels_with_its_links_and_without_its_readers_or_the_players_notes(party, operation, other):
    values = {"category": "place", "image": operation.picture, f"shown_to.{party.anna.seat}": True}
    party.gm.add("note", "Тропа", text=f"Её знает [Рогов](entry:{operation.captain}).", hidden=True, **values)
    party.anna.do(dossier.add_entry, {"name": "Догадка", "category": "note"}, None)
    module = download(party.gm)
    assert party.anna.seat not in module.decode()

    assert add(other.gm, module).status_code == 200
    sheets = by_name(other)
    assert "Догадка" not in sheets
    assert sheets["Тропа"].body == f"Её знает [Рогов](entry:{sheets['Капитан Рогов'].key})."
    assert Picture.objects.filter(campaign=other.id, key=sheets["Тропа"].image).exists()


def test_players_see_nothing_of_a_module_until_the_gm_shows_it(party, operation, other):
    party.gm.add("note", "Сводка", category="document", hidden=False)
    party.gm.add("note", "Позывные", hidden=False)
    party.gm.do(scenes.start_prepared, operation.bridge)
    assert add(other.gm, download(party.gm)).status_code == 200
    assert not other.anna.viewer.names("note", "clock", "zone", "unit", "scene")

    other.gm.set(by_name(other)["Сводка"].key, {"hidden": False})
    assert list(other.anna.viewer.names("note").values()) == ["Сводка"]


def test_adding_it_twice_stores_its_pictures_once_and_an_undo_takes_one_back(party, operation, other):
    module = download(party.gm)
    add(other.gm, module)
    add(other.gm, b"\xef\xbb\xbf" + module.replace(b"\n", b"\r\n"))
    assert len(other.gm.viewer.scenes()) == 4
    assert Picture.objects.filter(campaign=other.id).count() == 2

    other.gm.do(undo.undo, other.snapshot.seq)
    assert len(other.gm.viewer.scenes()) == 2
    assert len(other.gm.viewer.keys_with_prepared("unit")) == 3


def test_its_event_says_only_what_was_added(party, operation, other):
    add(other.gm, download(party.gm))
    assert {change.text for change in other.gm.log[-1].changes} == {"is added"}


def test_a_module_for_another_game_is_explained(party, operation, club):
    seq = club.snapshot.seq
    answer = add(club.gm, download(party.gm))
    assert answer.status_code == 400
    assert "other_rulebook" in answer.text
    assert club.snapshot.seq == seq


def _values(module, name):
    return next(sheet["values"] for sheet in module["sheets"] if sheet["values"]["name"] == name)


FAULTS = [
    (lambda module: module.update(version=2), "version"),
    (lambda module: module["sheets"].append(module["sheets"][0]), "].key"),
    (lambda module: module.update(sheets=module["sheets"][:1] * 2001), "sheets"),
    (lambda module: module["sheets"][0].update(kind="table"), "sheets[0].kind"),
    (lambda module: _values(module, "Будка").update(cover=99), "values.cover"),
    (lambda module: _values(module, "Будка").update({f"paths.{module['sheets'][0]['key']}": True}), "values.paths."),
    (lambda module: _values(module, "Душман").update(zone="nowhere"), "values.zone"),
    (lambda module: _values(module, "Душман").update(owner="someone"), "values.owner"),
    (lambda module: _values(module, "Душман").update(removed=True), "values.removed"),
    (lambda module: _values(module, "Душман").update({"weapons.2": {"base": "laser"}}), "values.weapons.2"),
    (lambda module: _values(module, "Душман").pop("scene"), "values.scene"),
    (lambda module: _values(module, "Мельница").update(name=" "), "values.name"),
    (lambda module: module["portraits"].clear(), "values.portrait"),
    (lambda module: module["pictures"][0].update(image="AAAA"), "pictures[0].image"),
    (lambda module: module["pictures"].append(module["pictures"][0]), "pictures[1].id"),
]


def test_a_fault_is_named_and_changes_nothing(party, operation, other):
    good = download(party.gm)
    seq = other.snapshot.seq
    for spoil, place in FAULTS:
        module = json.loads(good)
        spoil(module)
        answer = add(other.gm, json.dumps(module).encode())
        assert answer.status_code == 400, place
        assert place in answer.text
    for content in (good[:-20], b"PK\x03\x04", b'{"format": "muster-campaign"}'):
        assert add(other.gm, content).status_code == 400
    assert other.snapshot.seq == seq
    assert not Picture.objects.filter(campaign=other.id).exists()


def test_a_campaign_with_no_room_for_the_pictures_gets_nothing(party, operation, other, set_quotas):
    module = download(party.gm)
    set_quotas(pictures=1)
    assert "too_many_pictures" in add(other.gm, module).text
    assert other.gm.viewer.scenes() == []
    assert not Picture.objects.filter(campaign=other.id).exists()
