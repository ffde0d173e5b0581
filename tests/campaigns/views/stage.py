"""A campaign on which every route of the site can be asked."""

import json
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import Image

from campaigns.forum.dice_parser import read_paste
from campaigns.models import Campaign, Event
from tests.campaigns.api.outside import Game
from tests.notices.staging import stage_notices


def signed_in(caller, **options):
    client = Client(headers={"Authorization": f"Token {caller.token}"} if caller else {}, **options)
    if caller:
        client.force_login(caller.user)
    return client


def picture():
    image = BytesIO()
    Image.new("RGB", (8, 8)).save(image, "PNG")
    return SimpleUploadedFile("face.png", image.getvalue())


class Stage:
    """A campaign in which each listed request would succeed for whoever may make it."""

    def __init__(self):
        game = Game("burning-waters")
        gm, owner = game.gm, game.player("Грач")
        self.callers = {"gm": gm, "owner": owner, "player": game.player("Док"), "anonymous": None}
        self.callers |= {"spectator": game.join("Зритель", "spectator"), "outsider": gm.another("Чужой")}
        self.callers["removed"] = game.player("Ушедший")
        gm.ok("DELETE", f"C/members/{self.callers['removed'].member}/")
        gm.set(self.callers["removed"].sheet, {"owner": ""})
        # So that the first GM is free to leave.
        game.join("Помощник", "gm")
        gm.ok("PATCH", "C/", {"typed_dice": True, "public_rolls": True})
        gm.set(owner.sheet, {"gm_notes": "Дезертир"})
        gm.user.is_host = True
        gm.user.save()
        pages = signed_in(gm)
        pages.post(f"/c/{game.id}/chronicle/share/", {"on": "1"})
        pages.post(f"/c/{game.id}/sheets/{owner.sheet}/portrait/", {"image": picture()})
        mapped = gm.post("C/sheets/", kind="scene", name="Переправа")["id"]
        gm.post("C/scene/", prepared=mapped)
        zone = gm.post("C/sheets/", kind="zone", name="Брод", set={"scene": mapped})["id"]
        assault = owner.move("assault", dice=[5, 5])
        (rolled,), (pick,) = assault["events"], assault["decisions"]
        scene = gm.post("C/sheets/", kind="scene", name="Перевал")["id"]
        gm.post("C/sheets/", kind="scene", name="Мельница")
        self.files = {
            "@module": gm.send("GET", "C/module/").getvalue(),
            "@rulebook": gm.send("GET", "C/rulebook/source/").getvalue(),
            "@picture": picture().read(),
            "@archive": gm.send("GET", "C/archive/").getvalue(),
            "@character": pages.get(f"/c/{game.id}/sheets/{owner.sheet}/export/").getvalue(),
        }
        self.ids = {
            "c": game.id,
            "book": pages.post("/api/v1/rulebooks/", self.with_files({"file": "@rulebook"})).json()["id"],
            "invite": gm.post("C/invites/", role="player")["code"],
            "member": owner.member,
            "sheet": owner.sheet,
            "own": owner.sheet,
            "map": mapped,
            "zone": zone,
            "unclaimed": self.callers["removed"].sheet,
            "picture": gm.get(f"C/sheets/{owner.sheet}/")["state"]["portrait"],
            "scene": scene,
            "entry": owner.post("C/sheets/", kind="note", name="Тропа")["id"],
            "move": "assess",
            "decision": pick["id"],
            "dice": owner.move("assess", external=True)["decisions"][0]["id"],
            "offer": "0-" + read_paste("3 4").rolls[0].fingerprint,
            "seq": rolled["seq"],
            "moment": rolled["seq"],
            "place": rolled["roll"]["place"],
            "secret": gm.post("C/messages/", text="Тайна", to=[owner.member])["events"][0]["seq"],
            "post": owner.post("C/messages/", text="Слово")["events"][0]["seq"],
            "awaiting": gm.post("C/messages/", text="Ваш ход", awaits=[owner.member])["events"][0]["seq"],
            "proof": Event.objects.get(campaign=game.id, seq=rolled["seq"]).proof,
            "public": Campaign.objects.get(id=game.id).chronicle_key,
            "token": gm.user.tokens.get().pk,
            "browser_link": pages.post("/account/browser/").context["url"].split("/")[-2],
            "search": "Грач",
            "user": owner.user.pk,
            **stage_notices(gm.user, game.id),
        }

    def with_files(self, body):
        return {k: SimpleUploadedFile("file", self.files[v]) if k == "file" else v for k, v in body.items()}

    def ask(self, client, route):
        address, body = route.filled(self.ids)
        if route.api and "file" not in body:
            return client.generic(route.method, address, json.dumps(body), "application/json")
        return client.get(address) if route.method == "GET" else client.post(address, self.with_files(body))
