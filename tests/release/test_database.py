"""Reading the release's database. Nothing here changes a campaign."""

import base64
import json
import re

import pytest
from websockets.sync.client import connect

from tests.release.comparing import answer_to, assert_holds, assert_recorded_answers
from tests.release.released import GAMES, IDS, read, recorded

pytestmark = [pytest.mark.server, pytest.mark.storage]
each_game = pytest.mark.parametrize("game", GAMES)

GM_SECRETS = {"SECRET-gm-notes", "SECRET-hidden-enemy", "SECRET-roll"}
PLAYER_SECRETS = {"SECRET-player-notes", "SECRET-whisper"}
SECRETS_OF = {
    "gm": GM_SECRETS | PLAYER_SECRETS,
    "player": PLAYER_SECRETS,
    "guest": set(),
    "spectator": set(),
}
CHRONICLE_PAGES = [
    "",
    "?from=1",
    "?text=SECRET",
    "letters/",
    "fallen/",
    "dice/",
    "sheets/{player_sheet}/{last_event}/",
    "sheets/{guest_sheet}/{last_event}/",
    "files/",
    "files/chronicle.html",
    "files/chronicle.md",
]
MEMBER_PAGES = [
    "",
    "live/?after=0",
    "log/?before={roll}",
    "members/",
    "rules/",
    "calculator/",
    "archive/",
    "forum/?from=1",
    "forum/?squad=1",
    "forum/dice/",
    "events/{roll}/",
    "sheets/{player_sheet}/",
    "sheets/{player_sheet}/export/",
    "sheets/{guest_sheet}/",
    "sheets/{guest_sheet}/history/",
    "sheets/{dead_sheet}/",
    "sheets/{enemy}/",
    *(f"chronicle/{page}" for page in CHRONICLE_PAGES),
]


def text_of(client, address):
    response = client.get(address)
    assert response.status_code == 200, address
    return response.text


def secrets_on(client, prefix, pages, ids):
    found = set()
    for page in pages:
        text = text_of(client, prefix + page.format(**ids))
        found.update(re.findall(r"SECRET-[a-z-]+", text))
    return found


@each_game
@pytest.mark.parametrize("reader", IDS["tokens"])
def test_an_old_token_gets_the_answers_that_it_got(upgraded, game, reader):
    assert_recorded_answers(upgraded, game, reader)


@each_game
def test_the_guest_is_still_signed_in_and_has_her_character(upgraded, game):
    ids = GAMES[game]
    guest = upgraded.browser_of("guest")
    assert f"/c/{ids['id']}/" in text_of(guest, "/")
    assert "Гостья" in text_of(guest, f"/c/{ids['id']}/")
    assert guest.get(f"/c/{ids['id']}/sheets/{ids['guest_sheet']}/moves/").status_code == 200
    assert guest.get(f"/c/{ids['id']}/sheets/{ids['player_sheet']}/moves/").status_code == 403


def test_an_old_password_signs_in(upgraded):
    # An account whose session no test uses: signing in may hash the password anew, which ends its other sessions.
    browser = upgraded.browser_of("stranger")
    browser.post("/account/login/", data={"login": "visitor", "password": IDS["password"]})
    browser.headers.clear()
    assert "Прохожий" in text_of(browser, "/account/")


@each_game
def test_each_member_reads_their_own_secrets_and_no_others(upgraded, game):
    ids = GAMES[game]
    # The GM reads first, so that whatever the server keeps of a page holds every secret.
    for reader, secrets in SECRETS_OF.items():
        browser = upgraded.browser_of(reader)
        assert secrets_on(browser, f"/c/{ids['id']}/", MEMBER_PAGES, ids) == secrets, reader


@each_game
def test_the_public_links_still_open_and_show_no_secret(upgraded, game):
    ids = GAMES[game]
    stranger = upgraded.browser_of("stranger")
    assert "Слышите меня?" in text_of(stranger, f"/chronicle/{ids['chronicle']}/files/chronicle.html")
    assert secrets_on(stranger, f"/chronicle/{ids['chronicle']}/", CHRONICLE_PAGES, ids) == set()
    assert secrets_on(stranger, "/", ["r/{roll_page}/", "join/{invite}/"], ids) == set()


@each_game
@pytest.mark.parametrize("path", ["sheets/{hidden_enemy}/", "events/{secret_roll}/", "events/{whisper}/"])
def test_a_secret_is_not_found_at_its_own_address(upgraded, game, path):
    ids = GAMES[game]
    path = path.format(**ids)
    for reader, status in {"gm": 200, "spectator": 404}.items():
        assert upgraded.api_of(reader, ids["id"]).get(path).status_code == status
        assert upgraded.browser_of(reader).get(f"/c/{ids['id']}/{path}").status_code == status


@each_game
def test_the_card_of_each_open_decision_opens(upgraded, game):
    campaign_id = GAMES[game]["id"]
    browser = upgraded.browser_of("gm")
    [line] = recorded("answers.jsonl", game=game, reader="gm", path="decisions/", language="en")
    for decision in line["answer"]["results"]:
        assert decision["id"] in text_of(browser, f"/c/{campaign_id}/decisions/{decision['id']}/")


def test_the_portrait_is_the_same_picture(upgraded):
    ids = GAMES["filthy-huns"]
    [portrait] = json.loads(read("archive.json"))["portraits"]
    picture = upgraded.browser_of("guest").get(f"/c/{ids['id']}/sheets/{ids['player_sheet']}/portrait/")
    assert picture.content == base64.b64decode(portrait["image"])


def test_the_house_rule_holds_in_its_campaign_alone(upgraded):
    gm = upgraded.api_of("gm")
    shot = {"damage": 1}
    by_the_book = gm.post("rulebooks/filthy-huns/fire/", json=shot).json()
    by_the_house = gm.post(f"campaigns/{GAMES['filthy-huns']['id']}/rulebook/fire/", json=shot).json()
    assert by_the_book["results"][0] != "critical"
    assert by_the_house["results"][0] == "critical"


def test_the_gms_own_rulebook_is_in_the_library(upgraded):
    assert text_of(upgraded.api_of("gm"), f"rulebooks/{IDS['own_rulebook']}/source/") == read("rulebooks/starter.toml")


@each_game
def test_a_request_from_before_the_upgrade_is_not_done_twice(upgraded, game):
    ids = GAMES[game]
    player = upgraded.api_of("player", ids["id"])
    again = player.post("messages/", json={"text": "Слышите меня?"}, headers={"Idempotency-Key": f"sent-twice-{game}"})
    assert [event["seq"] for event in again.json()["events"]] == [ids["last_event"]]
    assert answer_to(player, "")["seq"] == ids["last_event"]


@each_game
def test_the_socket_sends_the_old_log(upgraded, game):
    [line] = recorded("answers.jsonl", game=game, reader="spectator", path="events/?limit=200")
    old_events = line["answer"]["results"]
    address = f"{upgraded.ws_url}/ws/campaigns/{GAMES[game]['id']}/?format=json&after=0"
    headers = {"Authorization": f"Token {IDS['tokens']['spectator']}", "Accept-Language": "en"}
    events = []
    with connect(address, additional_headers=headers, proxy=None) as socket:
        while not events or events[-1]["seq"] < old_events[-1]["seq"]:
            frame = json.loads(socket.recv(timeout=30))
            if "seq" in frame:
                events.append(frame)
    assert_holds(old_events, events)
