"""Every route against every role."""

import json
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from PIL import Image

from campaigns.forum.dice_parser import read_paste
from campaigns.models import Campaign, Decision, Event, Invite, Seat
from campaigns.state import snapshot
from library.models import Rulebook
from sheets.models import Sheet
from tests.campaigns.api.outside import Game
from tests.notices.staging import stage_notices
from tests.support.routes import ANYONE, MEMBERS, ROUTES, unlisted

pytestmark = pytest.mark.sweep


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


def stored():
    return [
        list(model.objects.order_by("pk").values()) for model in (Campaign, Seat, Invite, Sheet, Decision, Rulebook)
    ]


def verdict(response):
    if response.status_code == 401 or response.get("Location", "").startswith("/account/login/?next="):
        return "sign in"
    return "done" if response.status_code < 400 else response.status_code


def expected(route, role):
    if role in route.allowed:
        return {"done"}
    if "$picture" in route.address:
        return {404}
    if role == "anonymous":
        return {"sign in", 404} if route.address.startswith("/library/") else {"sign in"}
    if route.address.startswith("/host/"):
        return {404}
    # A secret, or what is somebody else's own, may not be there at all for a member either.
    unseen = any(name in repr(route) for name in ("$secret", "$book", "$token", "$channel"))
    return {404} if role not in MEMBERS else {403, 404} if unseen else {403}


@pytest.fixture
def stage(transactional_db):
    return Stage()


def test_every_route_is_listed():
    assert unlisted() == []


@pytest.mark.parametrize("role", sorted(ANYONE))
def test_a_role_gets_what_it_may_and_a_refusal_or_a_read_changes_nothing(stage, role, monkeypatch):
    # A download or an import gives its connection back to the pool, which would end the transaction below.
    monkeypatch.setattr(connection, "close", lambda: None)
    client, before, wrong = signed_in(stage.callers[role]), stored(), []
    cookies = client.cookies.output(attrs=[], header="", sep=";")
    for route in ROUTES:
        client.cookies.clear()
        client.cookies.load(cookies)
        with transaction.atomic():
            found, changed = verdict(stage.ask(client, route)), stored() != before
            transaction.set_rollback(True)
        # A cached room must not outlive the writes that were taken back.
        snapshot._cache.clear()
        if found not in expected(route, role) or (changed and (found != "done" or route.method == "GET")):
            wrong.append(f"{route} {route.body}: {found}{', and it wrote' * changed}")
    assert not wrong, "\n".join(wrong)


def test_no_page_takes_a_write_without_its_csrf_token(stage):
    client, before = signed_in(stage.callers["gm"], enforce_csrf_checks=True), stored()
    writes = [route for route in ROUTES if route.method != "GET" and not route.api]
    assert [str(route) for route in writes if stage.ask(client, route).status_code != 403] == []
    assert stored() == before


def test_no_write_is_done_by_a_get(stage):
    client, before = signed_in(stage.callers["gm"]), stored()
    for route in ROUTES:
        if route.method != "GET" and not route.api:
            assert client.get(*route.filled(stage.ids)).status_code < 500, route
            assert stored() == before, route
