"""The release's backup, campaign archive, character file and rulebooks."""

import json
import os

import pytest

from tests.release.comparing import answer_to, assert_holds, assert_recorded_answers, assert_recorded_steps, take_step
from tests.release.released import FILES, GAMES, IDS, UpgradedServer, read, recorded
from tests.support.servers import unstarted_server

pytestmark = [pytest.mark.server, pytest.mark.storage]


@pytest.fixture(scope="module")
def restored(tmp_path_factory):
    """A new server with the backup restored. Tests add campaigns to it, and leave the restored ones alone."""
    has_services = "DATABASE_URL" in os.environ and "REDIS_URL" in os.environ
    workers = 2 if has_services else 1
    with unstarted_server(tmp_path_factory.mktemp("restored"), UpgradedServer, workers=workers) as server:
        restore = server.run("restore", FILES / "backup.zip")
        assert restore.returncode == 0, restore.stderr
        yield server.start()


def upload(name):
    return {"file": (name, (FILES / name).read_bytes())}


def contents_of(name):
    """All but the format's version, which today's export may have raised."""
    contents = json.loads(read(name))
    del contents["version"]
    return contents


def created_id(response):
    assert response.is_success, response.text
    return response.json()["id"]


def import_archive(server):
    return created_id(server.api_of("gm").post("campaigns/import/", files=upload("archive.json")))


def new_campaign(server, rulebook):
    return created_id(server.api_of("gm").post("campaigns/", json={"name": "Новая", "rulebook": rulebook}))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("reader", IDS["tokens"])
def test_the_backup_restores_every_answer(restored, game, reader):
    assert_recorded_answers(restored, game, reader)


def test_the_backup_keeps_the_guest_signed_in(restored):
    room = restored.browser_of("guest").get(f"/c/{GAMES['burning-waters']['id']}/")
    assert room.status_code == 200
    assert "Гостья" in room.text


def test_the_archive_imports_whole(restored):
    gm = restored.api_of("gm", import_archive(restored))
    assert_holds(contents_of("archive.json"), answer_to(gm, "archive/"))


def test_the_archives_open_decisions_finish(restored):
    gm = restored.api_of("gm", import_archive(restored))
    *answers, sheets = recorded("finishing.jsonl", game="filthy-huns")
    # Only the end is compared: the copy's other seats are empty, so its decisions wait for the GM.
    for step in answers:
        assert take_step(gm, step).status_code == step["status"]
    assert_recorded_steps(gm, [sheets])
    assert answer_to(gm, "decisions/")["results"] == []


def test_the_character_file_imports_whole(restored):
    campaign_id = new_campaign(restored, "burning-waters")
    gm = restored.api_of("gm", campaign_id)
    # A bond comes back where the campaign has a character of that name.
    comrade = created_id(gm.post("sheets/", json={"kind": "character", "name": "Йод"}))
    browser = restored.browser_of("gm")
    imported = browser.post(f"/c/{campaign_id}/import-character/", files=upload("character.json"))
    assert imported.status_code == 302, imported.text

    [sheet] = [sheet for sheet in answer_to(gm, "sheets/")["results"] if sheet["name"] == "Бакен"]
    assert sheet["state"]["bonds"] == {comrade: 2}
    exported = answer_to(browser, f"/c/{campaign_id}/sheets/{sheet['id']}/export/")
    assert_holds(contents_of("character.json"), exported)


@pytest.mark.parametrize(
    ("name", "move", "stat"),
    [("burning-waters", "assess", "tactics"), ("filthy-huns", "assault", "battle"), ("starter", "scout", "wits")],
)
def test_a_rulebook_uploads_and_plays(restored, name, move, stat):
    file = f"rulebooks/{name}.toml"
    library = restored.api_of("gm")
    rulebook = created_id(library.post("rulebooks/", files=upload(file)))
    assert library.get(f"rulebooks/{rulebook}/source/").text == read(file)

    gm = restored.api_of("gm", new_campaign(restored, rulebook))
    character = {"kind": "character", "name": "Грач", "set": {f"stats.{stat}": 2}}
    if name == "filthy-huns":
        # An Assault costs Gear, and a new biker has none.
        character["set"]["counters.gear"] = 2
    actor = created_id(gm.post("sheets/", json=character))
    outcome = gm.post("moves/", json={"move": move, "actor": actor, "dice": [4, 5]})
    roll = outcome.json()["events"][0]["roll"]
    assert (roll["total"], roll["band"]) == (4 + 5 + 2, "hit")
