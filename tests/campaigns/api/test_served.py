"""The API on a real server: the socket, the manual's examples, and generated requests."""

import json
import os
import re
import subprocess
import sys

import pytest
from websockets.exceptions import InvalidStatus

from tests.campaigns.api.outside import Game, RemoteCaller
from tests.support.project import ROOT
from tests.support.services import find_program

PATIENCE = 30
DIRECT = os.environ | {"no_proxy": "127.0.0.1"}


@pytest.fixture
def game(server):
    game = Game("burning-waters", RemoteCaller(server, "Мастер"))
    game.gm.sheet = game.gm.add("character", "Rook")
    return game


@pytest.fixture
def gm(game):
    return game.gm


def next_event(socket):
    while "seq" not in (frame := json.loads(socket.recv(PATIENCE))):
        pass
    return frame


def test_the_socket_sends_the_same_events_as_the_list_one_to_a_frame(game, gm):
    player = game.join("Анна")
    with player.socket(after=1) as socket:
        gm.post("C/messages/", text="Тайна", secret=True)
        gm.post("C/moves/", move="assess", actor=gm.sheet)
        frames = [next_event(socket) for _ in range(3)]
    assert [frame["seq"] for frame in frames] == [2, 3, 5]
    assert frames == player.events[1:]


def test_the_socket_refuses_an_outsider(gm):
    with pytest.raises(InvalidStatus, match="403"):
        gm.another("Чужой").socket()


def test_the_first_roll_of_the_manual_works_as_printed(server):
    script = re.search(r"```sh\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)[1]
    for program in ("curl", "jq"):
        find_program(program, program)
    token = server.run("token", "reader", "--create").stdout.splitlines()[-1]
    env = DIRECT | {"SITE": server.url, "TOKEN": token}
    ran = subprocess.run(["sh", "-e", "-c", script], env=env, capture_output=True, text=True, timeout=PATIENCE)
    assert (ran.stdout, ran.stderr) == ("Rook · Assault\n", "")


def test_the_example_bot_prints_checks_and_rolls_when_asked(game, gm, server):
    command = [sys.executable, ROOT / "examples/dice_bot.py", server.url, gm.campaign]
    env = DIRECT | {"MUSTER_TOKEN": game.join("Бот").token}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as bot:
        try:
            assert bot.stdout.readline() == "Listening\n"
            asked = gm.post("C/messages/", text="!roll 3")["events"][0]
            with gm.socket(after=asked["seq"]) as socket:
                rolled = next_event(socket)
            assert (rolled["by"], len(rolled["parts"][0]["dice"])) == ("Бот", 3)
            gm.post("C/moves/", move="assess", actor=gm.sheet, dice=[4, 4])
            assert bot.stdout.readline() == "Rook · Assess: 8, partial\n"
        finally:
            bot.terminate()


def test_generated_requests_meet_no_server_error_and_every_answer_fits_the_schema(game, gm, server, tmp_path):
    """`FUZZ_EXAMPLES` and `FUZZ_SEED` make it a longer search."""
    made = gm.post("C/moves/", move="assault", actor=gm.sheet, dice=[5, 5])
    member = game.join("Анна").member
    keys = {"sheets": gm.sheet, "decisions": made["decisions"][0]["id"], "members": member}
    scene = gm.add("scene", "Мост")
    keys |= {"preparation": scene, "looking_back": gm.sheet}
    # Real ids, so that requests get past "not found" to the code behind it.
    settings = [f'[parameters]\ncampaign_id = "{gm.campaign}"\nrulebook_id = "filthy-huns"']
    settings += [
        f'[[operations]]\ninclude-tag = "{tag}"\nparameters = {{ key = "{key}" }}' for tag, key in keys.items()
    ]
    (tmp_path / "schemathesis.toml").write_text("\n".join(settings))
    options = {
        "--header": f"Authorization: Token {gm.token}",
        "--checks": "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance",
        "--phases": "fuzzing",
        "--max-examples": os.environ.get("FUZZ_EXAMPLES", "6"),
        "--seed": os.environ.get("FUZZ_SEED", "1"),
        "--generation-database": "none",
        "--suppress-health-check": "all",
        "--warnings": "off",
        # One would end the search, and the other makes the server call out.
        "--exclude-operation-id-regex": "delete_campaign|set_discord_feed",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/v1/schema/"]
    command += [word for option in options.items() for word in option]
    ran = subprocess.run(command, cwd=tmp_path, env=DIRECT, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert int(re.search(r"Tested: (\d+)", ran.stdout)[1]) > 40
