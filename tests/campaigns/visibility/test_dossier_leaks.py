"""A hidden entry, one shown to a single player and one that waits for its scene, on every surface."""

import re
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.campaigns.visibility.secrets import GameWithSecrets
from tests.campaigns.visibility.surfaces import LAST_WORD, Seen, ids_in, sockets_of, until_the_last_word, walk

pytestmark = pytest.mark.sweep


def plant(game):
    """By entry, all the strings that give it away."""
    gm = game.gm
    scene = gm.post("C/sheets/", kind="scene", name="Мост")["id"]
    settings = {
        "hidden": {"hidden": True},
        "confided": {"hidden": True},
        "prepared": {"scene": scene, "hidden": True, f"shown_to.{game.owner.member}": True},
        "open": {},
    }
    traces = {}
    for name, values in settings.items():
        game.picture(gm, name)
        picture_id, (_kind, picture) = list(game.pictures.items())[-1]
        values |= {"text": f"zarnitsa {name}text", "image": picture_id, "gm_notes": "gmsnotes", "category": "person"}
        key = gm.add("note", "oldname" if name == "confided" else f"{name}name", values)
        traces[name] = [key, f"{name}name", f"{name}text", picture_id, picture]
    keys = {name: its[0] for name, its in traces.items()}
    gm.set(keys["confided"], {"name": "confidedname", f"shown_to.{game.owner.member}": True})

    links = " ".join(f'[кто-то](entry:{key}) [ещё](<entry:{key}> "так")' for key in keys.values())
    gm.set(keys["open"], {"text": f"zarnitsa opentext {links}"})
    seq = gm.post("C/messages/", text=links, narration=True)["events"][0]["seq"]
    gm.ok("PATCH", f"C/messages/{seq}/", {"text": f"Иначе: {links}"})
    for name in ("hidden", "confided", "open"):
        gm.post("C/messages/", text="Стой!", actor=keys[name])
    return traces | {"gm": ["gmsnotes", "oldname"]}


@pytest.fixture(scope="module")
def dossier(server):
    game = GameWithSecrets(server)
    game.invite = game.gm.post("C/invites/", role="player")["code"]
    game.enemy = game.gm.add("unit", "Дзот")
    with ExitStack() as stack:
        sockets = {role: list(map(stack.enter_context, sockets_of(member))) for role, member in game.members.items()}
        traces = plant(game)
        game.last = game.gm.post("C/messages/", text=LAST_WORD)["events"][0]["seq"]
        heard = {role: "".join(map(until_the_last_word, pair)) for role, pair in sockets.items()}
    keys = [its[0] for name, its in traces.items() if name != "gm"]
    ids = ids_in(game, game.owner) | {"sheet": keys, "move": []}
    # The GM goes first, so that every cache holds the secrets.
    list(walk(server, game.gm, ids | {"seq": [], "sheet": []}))
    return SimpleNamespace(game=game, traces=traces, heard=heard, ids=ids)


def found_in(seen, traces):
    """A key counts unless the request itself named it."""
    found = ((trace, request) for request, text in seen for trace in traces if trace in text)
    return {(trace[:20], request) for trace, request in found if trace not in request}


@pytest.mark.parametrize(("role", "may_see"), [("owner", {"confided", "open"}), ("player", {"open"})])
def test_a_player_finds_all_that_is_shown_to_them_and_nothing_else(dossier, role, may_see):
    game = dossier.game
    seen = [*walk(game.server, game.members[role], dossier.ids), Seen("live", dossier.heard[role])]
    everything = "".join(text for _request, text in seen)
    for name, traces in dossier.traces.items():
        if name in may_see:
            assert [trace for trace in traces if trace not in everything] == []
        else:
            assert found_in(seen, traces) == set()

    public = [each for each in seen if re.match(r"/chronicle/|/c/\w+/forum/\?", each.request)]
    assert public
    assert found_in(public, dossier.traces["confided"]) == set()
