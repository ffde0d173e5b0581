import tomllib
from itertools import product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rules.authoring.editing import with_value
from rules.loading import shipped
from tests.campaigns.api.outside import Caller, Game
from tests.campaigns.api.test_moves import MOVES

ROWS = ["incidental", "scattered", "direct", "focused", "concentrated"]
HUNS_WEAPONS = (
    "knuckles knife bat pistol carbine battle_rifle heavy_rifle smg shotgun frag_grenade smoke_grenade flashbang "
    "rocket_launcher flamethrower taser"
)


def ids(items):
    return [item["id"] for item in items]


def upload(caller, content, **headers):
    return caller.client.post(
        caller.url("rulebooks/"), {"file": SimpleUploadedFile("a.toml", content)}, headers=headers
    )


def source(caller, rulebook="burning-waters"):
    return caller.send("GET", f"rulebooks/{rulebook}/source/").content


@pytest.mark.parametrize("rulebook", MOVES)
def test_a_shipped_rulebook_lists_its_moves_and_rows(caller, rulebook):
    book = caller.get(f"rulebooks/{rulebook}/")
    assert (ids(book["moves"]), ids(book["rows"])) == (MOVES[rulebook].split(), ROWS)
    assert rulebook in ids(caller.all("rulebooks/"))


def test_filthy_huns_lists_its_weapons_and_ranges_and_burning_waters_its_sizes(caller):
    huns, waters = caller.get("rulebooks/filthy-huns/"), caller.get("rulebooks/burning-waters/")
    assert ids(huns["weapons"]) == HUNS_WEAPONS.split()
    assert ids(huns["ranges"]) == ["point_blank", "close", "near", "far", "extreme"]
    assert ids(waters["sizes"]) == ["soldier", "fire_team", "squad", "platoon", "company", "battalion"]


@pytest.mark.parametrize("accept", ["*/*", "application/json", "text/plain", "text/html", "application/toml"])
def test_the_source_is_toml_whatever_accept_says(caller, accept):
    response = caller.send("GET", "rulebooks/filthy-huns/source/", Accept=accept)
    assert "floor_it" in tomllib.loads(response.content.decode())["moves"]


def test_an_uploaded_rulebook_is_readable_by_its_owner_and_by_campaigns_that_use_it(caller):
    text = source(caller).replace(b"cost = { gear = 1 }", b"cost = { gear = 2 }")
    key = upload(caller, text).json()["id"]
    game, stranger = Game(key, caller), Caller("Чужой")
    player = game.player("Грач")
    assert key != "burning-waters"
    assert source(caller, key) == source(player, key) == player.send("GET", "C/rulebook/source/").content == text
    for method, address in (("GET", ""), ("GET", "source/"), ("POST", "fire/")):
        assert stranger.refused(method, f"rulebooks/{key}/{address}", {"damage": 1}) == 404
    assert stranger.refused("POST", "campaigns/", {"name": "Своя", "rulebook": key}) == 400
    player.move("assault")
    assert player.state()["counters"]["gear"] == 4


def test_a_rulebook_saved_on_windows_is_the_same_rulebook(caller):
    key = upload(caller, b"\xef\xbb\xbf" + source(caller).replace(b"\n", b"\r\n")).json()["id"]
    assert source(caller, key) == source(caller)


@pytest.mark.parametrize("content", [b"", b"format = ", b"format = 1\nname = 3", b"\xff\xfe", b"a = " + b"[" * 9999])
def test_a_faulty_rulebook_is_400_with_its_faults_and_is_not_kept(caller, content):
    before, response = caller.all("rulebooks/"), upload(caller, content)
    assert (response.status_code, response.json()["code"]) == (400, "bad_rulebook")
    assert response.json()["faults"][0] in response.json()["detail"]
    assert caller.all("rulebooks/") == before


def test_an_upload_takes_a_request_key(caller):
    key = {"Idempotency-Key": "one"}
    assert upload(caller, source(caller), **key).json() == upload(caller, source(caller), **key).json()
    assert upload(caller, source(caller, "filthy-huns"), **key).status_code == 409


@pytest.mark.parametrize(
    ("rulebook", "shot", "row", "pool"),
    [
        ("burning-waters", {"damage": 3}, "direct", 3),
        ("burning-waters", {"damage": 3, "cover": 1, "factors": ["moving"]}, "scattered", 2),
        ("burning-waters", {"damage": 1, "cover": 3}, "direct", 1),
        ("burning-waters", {"damage": 3, "suppression": 2}, "incidental", 3),
        ("burning-waters", {"damage": 3, "attacker_size": "squad", "target_size": "fire_team"}, "focused", 3),
        ("burning-waters", {"damage": 3, "attacker_size": "battalion"}, "direct", 3),
        ("burning-waters", {"damage": 3, "tags": ["automatic"], "factors": ["ambush", "crossfire"]}, "concentrated", 4),
        ("burning-waters", {"weapon": "rifle", "tags": ["automatic"]}, "focused", 3),
        ("burning-waters", {"weapon": "machine_gun", "tags": ["automatic"]}, "focused", 3),
        ("burning-waters", {"damage": 3, "factors": ["ambush", "ambush"]}, "focused", 3),
        ("filthy-huns", {"weapon": "smg"}, "direct", 2),
        ("filthy-huns", {"weapon": "smg", "modes": ["rapid"], "factors": ["moving"]}, "scattered", 3),
        ("filthy-huns", {"damage": 2, "modes": ["rapid"]}, "direct", 3),
        ("filthy-huns", {"damage": 2, "range": "extreme"}, "direct", 2),
        ("filthy-huns", {"weapon": "bat", "factors": ["attacking_stance"] * 2, "cover": 2}, "concentrated", 2),
    ],
)
def test_a_shot_gives_its_row_its_pool_and_the_odds_of_every_throw(caller, rulebook, shot, row, pool):
    solved = caller.post(f"rulebooks/{rulebook}/fire/", **shot)
    assert (solved["row"], solved["pool"]) == (row, pool)
    throws = list(
        product(tomllib.loads(source(caller, rulebook).decode())["fire"]["rows"][row]["results"], repeat=pool)
    )
    counted = {harm: sum(harm in throw for throw in throws) / len(throws) for harm in ("stress", "wound", "critical")}
    assert solved["odds"] == pytest.approx(counted)


@pytest.mark.parametrize(
    "shot",
    [
        {},
        {"weapon": "smoke_grenade"},
        {"weapon": "laser"},
        {"weapon": "smg", "damage": 2},
        {"damage": -1},
        {"damage": 10**9},
        {"damage": 2, "cover": 4},
        {"damage": 2, "suppression": -1},
        {"damage": 2, "tags": ["automatic"]},
        {"damage": 2, "factors": ["rain"]},
        {"damage": 2, "range": "orbit"},
        {"damage": 2, "attacker_size": "squad"},
        {"damage": 2, "modes": ["ap"]},
        {"damage": 2, "modes": ["rapid", "burst"]},
    ],
    ids=str,
)
def test_a_shot_with_no_damage_or_an_unknown_id_is_400(caller, shot):
    assert caller.refused("POST", "rulebooks/filthy-huns/fire/", shot) == 400


def test_a_new_edition_is_shown_declined_and_taken(huns, monkeypatch):
    gm, address = huns.gm, "C/rulebook/update/"
    assert gm.get(address)["available"] is False
    for damage in (8, 9):
        stale = gm.get(address)["token"]
        edition = with_value(shipped()["filthy-huns"], ("weapons", "knife", "damage"), damage)
        monkeypatch.setitem(shipped(), "filthy-huns", edition)
    gm.post(address + "decline/")
    offer = gm.get(address)
    [change] = offer["changes"]
    assert (offer["declined"], change["key"], change["new"]) == (True, "weapons.knife.damage", "9")
    assert gm.refused("POST", address, {"token": stale}) == 409
    assert gm.refused("POST", address, {"give_up": ["weapons.bat"]}) == 400
    assert len(gm.post(address, token=offer["token"])["events"]) == 1
    assert gm.post(address, token=offer["token"])["events"] == []
    assert gm.send("GET", "C/rulebook/source/").text == edition
