"""Muster as an outside program knows it: addresses, tokens and JSON, and nothing of its insides."""

import json

from django.test import Client
from websockets.sync.client import connect

from accounts.models import User
from accounts.tokens import create_token


class Caller:
    """Addresses that start with `C/` are under its campaign."""

    def __init__(self, name, campaign=""):
        self.user = User.objects.create_user(f"user{User.objects.count()}", display_name=name)
        self.token = create_token(self.user, "tests")
        self.client = Client(headers={"Authorization": f"Token {self.token}"})
        self.campaign, self.sheet, self.member = campaign, "", ""

    def another(self, name):
        return Caller(name, self.campaign)

    def url(self, address):
        return "/api/v1/" + (f"campaigns/{self.campaign}/{address[2:]}" if address.startswith("C/") else address)

    def send(self, method, address, body=None, **headers):
        content = "" if body is None else body if isinstance(body, str | bytes) else json.dumps(body)
        return self.client.generic(method, self.url(address), content, "application/json", headers=headers)

    def ok(self, method, address, body=None, **headers):
        response = self.send(method, address, body, **headers)
        assert response.status_code in (200, 201), response.content.decode()
        return response.json()

    def refused(self, method, address, body=None, **headers):
        """The status, once the refusal is known to have its code and sentence."""
        response = self.send(method, address, body, **headers)
        self.refusal = response.json()
        assert response.status_code >= 400, self.refusal
        assert self.refusal["code"]
        assert self.refusal["detail"]
        return response.status_code

    def get(self, address):
        return self.ok("GET", address)

    def post(self, address, **body):
        return self.ok("POST", address, body)

    def all(self, address):
        page = self.get(address)
        return page["results"] + (self.all(page["next"].partition("/api/v1/")[2]) if page["next"] else [])

    def add(self, kind, name, values=None, **more):
        return self.post("C/sheets/", kind=kind, name=name, set=values or {}, **more)["id"]

    def set(self, sheet, values):
        return self.ok("PATCH", f"C/sheets/{sheet}/", {"set": values})

    def state(self, sheet=None):
        return self.get(f"C/sheets/{sheet or self.sheet}/")["state"]

    def move(self, move, actor=None, **more):
        return self.post("C/moves/", move=move, actor=self.sheet if actor is None else actor, **more)

    @property
    def decisions(self):
        return self.all("C/decisions/")

    @property
    def events(self):
        return self.all("C/events/")

    def answer(self, decision=None, **body):
        """Answer a decision, by default the newest that waits for this caller, by default as it suggests."""
        decision = decision or [each for each in self.decisions if each["yours"]][-1]
        return self.ok("POST", f"C/decisions/{decision['id']}/answer/", body or decision["suggested"])

    def reply(self, form, **body):
        """Answer the oldest decision with this form that the caller may answer."""
        return self.answer(next(each for each in self.decisions if each["form"] == form), **body)

    def settle(self, outcome):
        """Take every suggestion until the chain has no decision open, and return all its events."""
        events = list(outcome["events"])
        while outcome["decisions"]:
            outcome = self.answer(next(d for d in self.decisions if d["id"] == outcome["decisions"][0]["id"]))
            events += outcome["events"]
        return events

    def undo(self, event, **body):
        return self.post(f"C/events/{event['seq']}/undo/", **body)


class RemoteCaller(Caller):
    """The same on a real server."""

    def __init__(self, server, name, campaign=""):
        self.server, self.account = server, server.account(name)
        self.token = self.account.token
        self.client = server.client(headers={"Authorization": f"Token {self.token}"}, cookies=self.account.cookies)
        self.campaign, self.sheet, self.member = campaign, "", ""

    def another(self, name):
        return RemoteCaller(self.server, name, self.campaign)

    def send(self, method, address, body=None, **headers):
        return self.client.request(method, self.url(address), json=body, headers=headers)

    def socket(self, query="format=json", after=0):
        """A program's socket goes by its token, and a page's by its cookie."""
        page = {"Cookie": f"sessionid={self.account.cookies['sessionid']}", "Origin": self.server.url}
        headers = {"Authorization": f"Token {self.token}"} if query == "format=json" else page
        address = f"{self.server.ws_url}/ws/campaigns/{self.campaign}/?after={after}&{query}"
        return connect(address, additional_headers=headers, proxy=None, max_queue=None)


class Game:
    """A campaign with its GM."""

    def __init__(self, rulebook, gm=None):
        self.gm = gm or Caller("Мастер")
        made = self.gm.post("campaigns/", name="Перевал", rulebook=rulebook)
        self.id = self.gm.campaign = made["id"]
        self.gm.member = made["member"]

    def join(self, name, role="player"):
        caller = self.gm.another(name)
        caller.member = caller.post(f"invites/{self.gm.post('C/invites/', role=role)['code']}/accept/")["member"]
        return caller

    def player(self, name, values=None):
        caller = self.join(f"Игрок {name}")
        caller.sheet = caller.add("character", name, values)
        return caller

    def allow_typed_dice(self):
        self.gm.ok("PATCH", "C/", {"typed_dice": True})


def rolls(events):
    return [(event["roll"]["total"], event["roll"]["band"]) for event in events if "roll" in event]


def parts(events, kind):
    return [part for event in events for part in event["parts"] if part["type"] == kind]


def marked(boxes):
    return {box: mark for box, mark in boxes.items() if mark}
