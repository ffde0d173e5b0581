"""A marker word is planted in every kind of secret, and looked for on every route and both sockets."""

import json
import re
from contextlib import ExitStack
from itertools import product
from string import Template

import pytest
from websockets.exceptions import InvalidStatus

from campaigns.live.routing import websocket_urlpatterns
from tests.campaigns.api.outside import Game, RemoteCaller
from tests.support.routes import ROUTES, unlisted
from tests.support.servers import submit

MARKER = re.compile(r"zarnitsa([a-z]+)", re.IGNORECASE)
THE_OWNERS = {"notes", "letter", "whisper", "answer", "ownroll", "ownwhisper"}
THE_GMS = {
    *("unit", "weapon", "members", "character", "callsign", "speech", "clock", "note", "undone", "oldname", "gone"),
    *("gmnotes", "oldgmnotes", "roll", "modifier", "correction", "stands", "freedice", "aside", "post", "pending"),
    *("detail", "enemyweapon"),
}
LAST_WORD = "Отбой"
PATIENCE = 30


def word(kind):
    return f"Zarnitsa{kind}"


class Secrets(Game):
    """`heard` holds what each role's sockets sent while the secrets were being made."""

    def __init__(self, server):
        super().__init__("burning-waters", RemoteCaller(server, "Мастер"))
        gm, owner = self.gm, self.player("Грач", {"weapons.1": "rifle"})
        self.server, self.owner = server, owner
        self.callers = {"gm": gm, "owner": owner, "player": self.player("Док"), "outsider": gm.another("Чужой")}
        self.callers["spectator"] = self.join("Зритель", "spectator")
        gm.ok("PATCH", "C/", {"typed_dice": True, "public_rolls": True})
        submit(gm.client, f"/c/{self.id}/chronicle/share/", on="1")
        with ExitStack() as stack:
            members = {role: caller for role, caller in self.callers.items() if role != "outsider"}
            sockets = {role: [stack.enter_context(s) for s in sockets_of(caller)] for role, caller in members.items()}
            self.hide_sheets()
            self.write_in_private()
            self.roll_in_secret()
            self.fight_unseen()
            self.last = gm.post("C/messages/", text=LAST_WORD)["events"][0]["seq"]
            self.heard = {role: "".join(map(until_the_last_word, pair)) for role, pair in sockets.items()}

    def hide_sheets(self):
        gm = self.gm
        gun = {"name": word("weapon"), "damage": 2}
        self.unit = gm.add("unit", word("unit"), {"weapons.1": gun, "members": word("members")}, hidden=True)
        self.spy = gm.add("character", word("character"), {"callsign": word("callsign")}, hidden=True)
        clock, note = gm.add("clock", word("clock"), hidden=True), gm.add("note", "План", hidden=True)
        gm.set(note, {"text": word("note")})
        undone, gone = gm.add("vehicle", word("undone"), hidden=True), gm.add("unit", word("gone"), hidden=True)
        gm.undo(gm.events[-2])
        gm.ok("DELETE", f"C/sheets/{gone}/")
        self.hidden = [self.unit, self.spy, clock, note, undone, gone]
        self.enemy = gm.add("unit", word("oldname"), {"background": word("detail")}, hidden=True)
        gm.set(self.enemy, {"name": "Патруль", "hidden": False})
        gm.set(self.enemy, {"weapons.1": {"name": word("enemyweapon"), "damage": 1}})
        gm.set(self.owner.sheet, {f"bonds.{self.spy}": 2})

    def write_in_private(self):
        gm, owner = self.gm, self.owner
        owner.set(owner.sheet, {"notes": word("notes"), "letter": word("letter")})
        gm.set(owner.sheet, {"gm_notes": word("gmnotes")})
        gm.set(owner.sheet, {"gm_notes": word("oldgmnotes")})
        gm.undo(gm.events[-1])
        gm.post("C/messages/", text=word("whisper"), to=[owner.member])
        gm.post("C/messages/", text=word("aside"), secret=True)
        gm.post("C/messages/", text=word("post"), secret=True, narration=True)
        gm.post("C/messages/", text=word("speech"), actor=self.spy)
        owner.post("C/messages/", text=word("ownwhisper"), secret=True)
        owner.move("assess", dice=[5, 5])
        gm.reply("tell", text=word("answer"), whisper=True)

    def roll_in_secret(self):
        gm, owner = self.gm, self.owner
        owner.move("assess", dice=[4, 4], secret=True, answers={"terms": {"question": word("ownroll")}})
        gm.post("C/dice/", count=2, label=word("freedice"), secret=True)
        terms = {"question": word("roll"), "modifier": -1, "why": word("modifier")}
        (event,) = gm.move("assess", owner.sheet, dice=[1, 2], secret=True, answers={"terms": terms})["events"]
        gm.post(f"C/events/{event['seq']}/correct/", place=event["roll"]["place"], modifier=5, why=word("correction"))
        gm.post(f"C/events/{event['seq']}/note/", text=word("stands"))
        gm.undo(event)
        terms = {"modifier": 1, "why": word("pending")}
        gm.move("scrounge", owner.sheet, external=True, secret=True, answers={"terms": terms})

    def fight_unseen(self):
        gm, owner = self.gm, self.owner
        at_once = {"shot": {"react": False}}
        shot = gm.move("attack", self.unit, target=owner.sheet, dice=[1, 1], answers=at_once)
        owner.reply("harm")
        gm.undo(shot["events"][0])
        gm.move("attack", self.enemy, target=owner.sheet, dice=[1], answers=at_once)
        gm.move("attack", owner.sheet, target=self.unit, dice=[1, 1, 1], answers={"shot": {}})
        gm.move("help", self.spy, target=owner.sheet, dice=[5, 5])
        gm.reply("pick", pick=["assist"])
        owner.move("assault", target=self.enemy, dice=[4, 4])
        gm.move("impose_will", self.spy, target=owner.sheet, dice=[5, 5])
        gm.move("attack", self.unit, target=owner.sheet, answers={"shot": {}})
        gm.move("death", self.spy)
        gm.reply("death")

    def choices(self, caller):
        """Every value that each `$name` of a route could have, for someone who has guessed the hidden ids."""
        gm = self.gm
        files = gm.client.get(f"/c/{self.id}/chronicle/files/").text
        posts = "".join(gm.get("C/digest/?secrets=true&markup=dm")["parts"])
        return {
            "c": [self.id],
            "public": re.findall(r"://[^/]+/chronicle/(\w+)/", files)[:1],
            "proof": sorted(set(re.findall(r"/r/(\w+)/", posts))),
            "invite": [gm.post("C/invites/", role="player")["code"]],
            "book": ["burning-waters"],
            "sheet": [self.owner.sheet, self.enemy, "table", *self.hidden[:5]],
            "own": [caller.sheet or self.owner.sheet],
            "move": ["attack", "help"],
            "decision": [decision["id"] for decision in gm.decisions],
            "dice": [decision["id"] for decision in gm.decisions if decision["kind"] == "dice"],
            "seq": range(1, self.last + 1),
            "moment": [self.last // 3, self.last],
            "search": ["zarnitsa"],
        }


def sockets_of(caller):
    return caller.socket("format=json"), caller.socket("page=")


def until_the_last_word(socket):
    frames = [socket.recv(PATIENCE)]
    while LAST_WORD not in frames[-1]:
        frames.append(socket.recv(PATIENCE))
    return "".join(frames)


def reads(choices):
    """Each GET, and each POST that only shows something, with every choice of ids."""
    for route in ROUTES:
        names = Template(route.address + json.dumps(route.body)).get_identifiers()
        if route.method == "GET" or (route.address.endswith("/preview/") and "place" not in names):
            for values in product(*(choices[name] for name in names)):
                yield route, *route.filled(dict(zip(names, values, strict=True)))


def walk(server, caller, choices, suffix=""):
    """Yields each request, in words, and what came back."""
    client = caller.client if caller else server.client()
    csrf = {"X-CSRFToken": caller.account.cookies["csrftoken"]} if caller else {}
    for route, address, body in reads(choices):
        if suffix and not address.startswith("/c/"):
            continue
        address += ("&" if "?" in address else "?") + suffix if suffix else ""
        content = {} if route.method == "GET" else {"json" if route.api else "data": body}
        # A sheet and the chronicle's search are drawn otherwise for htmx.
        for htmx in [{}, {"HX-Request": "true"}][: 1 + route.address.endswith(("sheets/$sheet/", "$search"))]:
            response = client.request(route.method, address, headers=csrf | htmx, **content)
            assert response.status_code < 500, address
            yield f"{address} {body}", f"{response.headers} {response.text}"


@pytest.fixture(scope="module")
def secrets(server):
    return Secrets(server)


def leaks(secrets, seen, known=frozenset()):
    """A hidden sheet's id counts too, unless the request itself named it."""
    found = {}
    for request, text in seen:
        ids = {key for key in secrets.hidden if key in text and key not in request}
        if leaked := ({kind.lower() for kind in MARKER.findall(text)} - known) | ids:
            found[request] = sorted(leaked)
    return "\n".join(f"{request}: {leaked}" for request, leaked in found.items())


def test_every_route_and_socket_is_walked():
    assert unlisted() == []
    assert [str(pattern.pattern) for pattern in websocket_urlpatterns] == ["ws/campaigns/<slug:campaign_id>/"]


def test_the_gm_finds_every_marker_so_the_search_for_them_works(secrets):
    choices = secrets.choices(secrets.gm)
    assert all(choices.values())
    seen = secrets.heard["gm"] + "".join(text for _, text in walk(secrets.server, secrets.gm, choices | {"seq": [1]}))
    assert {kind.lower() for kind in MARKER.findall(seen)} == THE_GMS | THE_OWNERS


@pytest.mark.parametrize("role", ["owner", "player", "spectator", "outsider", "anonymous"])
def test_no_route_gives_away_a_secret(secrets, role):
    caller = secrets.callers.get(role)
    seen = walk(secrets.server, caller, secrets.choices(caller or secrets.gm))
    assert not (found := leaks(secrets, seen, THE_OWNERS if role == "owner" else frozenset())), found


def test_a_gm_who_looks_as_a_player_sees_no_more_than_that_player(secrets):
    player = secrets.callers["player"]
    seen = walk(secrets.server, secrets.gm, secrets.choices(player), f"as={player.member}")
    assert not (found := leaks(secrets, seen)), found


@pytest.mark.parametrize("role", ["owner", "player", "spectator"])
def test_no_socket_gives_away_a_secret_live_or_in_catching_up(secrets, role):
    seen = [("live", secrets.heard[role])]
    for socket in sockets_of(secrets.callers[role]):
        with socket:
            seen.append(("catching up", until_the_last_word(socket)))
    assert not (found := leaks(secrets, seen, THE_OWNERS if role == "owner" else frozenset())), found


@pytest.mark.parametrize("query", ["format=json", "page="])
def test_an_outsider_gets_no_socket(secrets, query):
    with pytest.raises(InvalidStatus, match="403"):
        secrets.callers["outsider"].socket(query)
