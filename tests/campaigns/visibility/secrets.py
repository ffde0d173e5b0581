"""A campaign with a marker word in every kind of secret.

To add a secret, put `game.word("kind", …)` wherever a user would write it, in a function marked `@plants`.
`game.picture` does the same for a picture, which is known by its bytes.
"""

import re
from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

from tests.campaigns.api.outside import Game, RemoteCaller
from tests.support.servers import submit

MARKER = re.compile(r"zarnitsa([a-z]+)", re.IGNORECASE)
PLANTERS = []


@dataclass(frozen=True)
class Secret:
    readers: tuple[str, ...]
    """The roles that may read it, besides the GM."""
    was_public: bool
    """It was revealed and then taken back, so a socket that was open at the time has had it."""
    members_find_it_in: tuple[str, ...]
    """Parts of addresses at which it is no secret."""


class GameWithSecrets(Game):
    """`owner` and `player` are two players, each with a character and with secrets that the other must not get."""

    def __init__(self, server):
        super().__init__("burning-waters", RemoteCaller(server, "Мастер"))
        self.server = server
        self.secrets = {}
        self.pictures = {}
        self.hidden = []
        self.proofs = set()
        self.owner = self.player("Грач", {"weapons.1": "rifle"})
        self.other = self.player("Док")
        spectator = self.join("Зритель", "spectator")
        self.members = {"gm": self.gm, "owner": self.owner, "player": self.other, "spectator": spectator}
        self.outsider = self.gm.another("Чужой")
        self.gm.ok("PATCH", "C/", {"typed_dice": True, "public_rolls": True})
        submit(self.gm.client, f"/c/{self.id}/chronicle/share/", on="1")

    def word(self, kind, *readers, was_public=False, members_find_it_in=()):
        self.secrets[kind] = Secret(readers, was_public, members_find_it_in)
        return f"Zarnitsa{kind}"

    def picture(self, uploader, kind, *readers):
        """Returns the Markdown that shows it."""
        self.word(kind, *readers)
        file = BytesIO()
        Image.new("RGB", (8 + len(self.pictures), 8)).save(file, "PNG")
        answer = uploader.client.post(f"/api/v1/campaigns/{self.id}/images/", files={"file": file.getvalue()})
        uploaded = answer.raise_for_status().json()
        stored = uploader.client.get(uploaded["url"]).raise_for_status().content
        self.pictures[uploaded["id"]] = (kind, b64encode(stored).decode())
        return f"![](image:{uploaded['id']})"

    def secrets_in(self, text):
        return markers_in(text) | {kind for kind, encoded in self.pictures.values() if encoded in text}

    def add_hidden(self, kind, name, values=None):
        """Its id is a secret too."""
        self.hidden.append(self.gm.add(kind, name, values, hidden=True))
        return self.hidden[-1]

    def known_to(self, role):
        return {kind for kind, secret in self.secrets.items() if role == "gm" or role in secret.readers}

    def no_secret_at(self, address):
        """The kinds that any member may read there."""
        places = {kind: secret.members_find_it_in for kind, secret in self.secrets.items()}
        return {kind for kind, parts in places.items() if any(part in address for part in parts)}

    def note_roll_pages(self):
        """A link that was once posted to a forum stays known."""
        posts = "".join(self.gm.get("C/digest/?secrets=true&markup=dm")["parts"])
        self.proofs.update(re.findall(r"/r/(\w+)/", posts))

    def warm_caches(self):
        """Everyone loads the pages that show the most, as they would between one move and the next."""
        for member in self.members.values():
            for page in ("", "chronicle/", "chronicle/?text=zarnitsa", "forum/?from=1"):
                member.client.get(f"/c/{self.id}/{page}").raise_for_status()


def markers_in(text):
    return {kind.lower() for kind in MARKER.findall(text)}


def with_personal_move(source, name):
    return f"""{source}
[perks.own_move]
name = "{name}"
personal = true

[procedures.own_move]
name = "{name}"
perk = "own_move"
target = {{ kind = "anyone" }}
"""


def plants(function):
    PLANTERS.append(function)
    return function


@plants
def hidden_sheets(game):
    gm, word = game.gm, game.word
    gun = {"name": word("weapon"), "damage": 2}
    game.unit = game.add_hidden("unit", word("unit"), {"weapons.1": gun, "members": word("members")})
    game.spy = game.add_hidden("character", word("character"), {"callsign": word("callsign")})
    game.add_hidden("clock", word("clock"))
    gm.set(game.add_hidden("note", "План"), {"text": word("note")})
    game.add_hidden("vehicle", word("undone"))
    gone = game.add_hidden("unit", word("gone"))
    gm.undo(gm.events[-2])
    gm.ok("DELETE", f"C/sheets/{gone}/")
    game.enemy = gm.add("unit", word("oldname"), {"background": word("detail")}, hidden=True)
    gm.set(game.enemy, {"name": "Патруль", "hidden": False})
    gm.set(game.enemy, {"weapons.1": {"name": word("enemyweapon"), "damage": 1}})
    gm.set(game.owner.sheet, {f"bonds.{game.spy}": 2})


@plants
def a_prepared_scene(game):
    texts = {"text": game.word("aloud"), "gm_notes": game.word("plan"), "complications": game.word("twist")}
    scene = game.gm.add("scene", game.word("scene"), texts | {"mission": game.word("mission")})
    game.hidden += [scene, game.gm.add("unit", game.word("ambusher"), {"scene": scene})]


@plants
def personal_move(game):
    gm = game.gm
    name = game.word("ownmove", members_find_it_in=("/source/", "/archive/"))
    source = with_personal_move(gm.send("GET", "C/rulebook/source/").text, name)
    uploaded = gm.client.post("/api/v1/rulebooks/", files={"file": ("book.toml", source)})
    gm.ok("PUT", "C/rulebook/", {"rulebook": uploaded.raise_for_status().json()["id"]})
    gm.post(f"C/sheets/{game.spy}/perks/", perk="own_move", on=True)
    gm.move("own_move", game.spy, target=game.owner.sheet)


@plants
def notes(game):
    gm, owner, other, word = game.gm, game.owner, game.other, game.word
    owner.set(owner.sheet, {"notes": word("notes", "owner"), "letter": word("letter", "owner")})
    other.set(other.sheet, {"notes": word("othernotes", "player")})
    gm.set(owner.sheet, {"gm_notes": word("gmnotes")})
    gm.set(owner.sheet, {"gm_notes": word("oldgmnotes")})
    gm.undo(gm.events[-1])


@plants
def whispers(game):
    gm, owner, other, word = game.gm, game.owner, game.other, game.word
    gm.post("C/messages/", text=word("whisper", "owner"), to=[owner.member])
    gm.post("C/messages/", text=word("aside"), secret=True)
    gm.post("C/messages/", text=word("post"), secret=True, narration=True)
    gm.post("C/messages/", text=word("speech", "player"), actor=game.spy, to=[other.member])
    owner.post("C/messages/", text=word("ownwhisper", "owner"), secret=True)
    owner.post("C/messages/", text=word("between", "owner", "player"), to=[other.member])
    gm.post("C/dice/", count=2, label=word("whispereddice", "player"), to=[other.member])
    owner.move("assess", dice=[5, 5])
    gm.reply("tell", text=word("answer", "owner"), whisper=True)


@plants
def secret_rolls(game):
    gm, owner, word = game.gm, game.owner, game.word
    owner.move("assess", dice=[4, 4], secret=True, answers={"terms": {"question": word("ownroll", "owner")}})
    gm.post("C/dice/", count=2, label=word("freedice"), secret=True)
    terms = {"question": word("roll"), "modifier": -1, "why": word("modifier")}
    (event,) = gm.move("assess", owner.sheet, dice=[1, 2], secret=True, answers={"terms": terms})["events"]
    gm.post(f"C/events/{event['seq']}/correct/", place=event["roll"]["place"], modifier=5, why=word("correction"))
    gm.post(f"C/events/{event['seq']}/note/", text=word("stands"))
    gm.undo(event)
    terms = {"modifier": 1, "why": word("pending")}
    gm.move("scrounge", owner.sheet, external=True, secret=True, answers={"terms": terms})


@plants
def things_taken_back(game):
    gm, other, word = game.gm, game.other, game.word
    terms = {"question": word("unrevealed", was_public=True)}
    (roll,) = gm.move("assess", other.sheet, dice=[1, 2], secret=True, answers={"terms": terms})["events"]
    (reveal,) = gm.post(f"C/events/{roll['seq']}/reveal/")["events"]
    why = word("latecorrection", was_public=True)
    gm.post(f"C/events/{roll['seq']}/correct/", place=roll["roll"]["place"], modifier=1, why=why)
    gm.set(other.sheet, {"gm_notes": word("shownnotes", was_public=True)})
    (shown_notes,) = gm.post(f"C/sheets/{other.sheet}/reveal-notes/")["events"]
    (message,) = other.post("C/messages/", text=word("unsaid", "player", was_public=True))["events"]
    game.warm_caches()
    game.note_roll_pages()
    for event in (reveal, shown_notes, message):
        gm.undo(event)


@plants
def pictures(game):
    gm, owner, other = game.gm, game.owner, game.other

    def post(writer, text, **fields):
        return writer.post("C/messages/", text=text, **fields)["events"][0]

    unsent = game.picture(gm, "unsentpicture")
    whispered = game.picture(gm, "whisperedpicture", "owner")
    post(gm, whispered, to=[owner.member])
    withdrawn = post(other, game.picture(other, "withdrawnpicture", "player"))
    edited = post(gm, game.picture(gm, "editedpicture"), narration=True)
    undone = post(gm, game.picture(gm, "undonepicture"), narration=True)
    game.warm_caches()
    other.ok("DELETE", f"C/messages/{withdrawn['seq']}/")
    gm.ok("PATCH", f"C/messages/{edited['seq']}/", {"text": "Без карты"})
    gm.undo(undone)
    guessed = post(other, f"{unsent} {whispered}", actor=other.sheet)
    gm.ok("PATCH", f"C/messages/{guessed['seq']}/", {"text": f"{unsent} {whispered} Исправлено."})


@plants
def fighting_unseen(game):
    gm, owner = game.gm, game.owner
    at_once = {"shot": {"react": False}}
    shot = gm.move("attack", game.unit, target=owner.sheet, dice=[1, 1], answers=at_once)
    owner.reply("harm")
    gm.undo(shot["events"][0])
    gm.move("attack", game.enemy, target=owner.sheet, dice=[1], answers=at_once)
    gm.move("attack", owner.sheet, target=game.unit, dice=[1, 1, 1], answers={"shot": {}})
    gm.move("help", game.spy, target=owner.sheet, dice=[5, 5])
    gm.reply("pick", pick=["assist"])
    owner.move("assault", target=game.enemy, dice=[4, 4])
    gm.move("impose_will", game.spy, target=owner.sheet, dice=[5, 5])
    gm.move("attack", game.unit, target=owner.sheet, answers={"shot": {}})
    gm.move("death", game.spy)
    gm.reply("death")
