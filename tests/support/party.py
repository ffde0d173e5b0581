"""A campaign with a fixed cast, driven through the actions: a GM, two players with a character each, a spectator."""

from django.test import Client

from accounts.models import User
from accounts.tokens import create_token
from campaigns.actions import invites, lifecycle, moves, sheets, unit_of_work
from campaigns.actions.idempotency import WriteRequest
from campaigns.events.description import describe
from campaigns.events.queries import events_of
from campaigns.events.questions import question_of
from campaigns.state.snapshot import load_snapshot
from campaigns.visibility import viewer_for
from rules.engine import Perform


class Person:
    def __init__(self, name):
        self.user = User.objects.create_user(f"{name}{User.objects.count()}", display_name=name)
        self.request = WriteRequest(self.user)
        self.campaign = ""
        self.sheet = ""

    def do(self, action, *args, **kwargs):
        return action(self.request, self.campaign, *args, **kwargs)

    def add(self, kind, name, preset="", **values):
        return self.do(sheets.add_sheet, kind, {"name": name} | values, preset).result

    def set(self, key, values):
        return self.do(sheets.set_values, key, values)

    def move(self, move, actor=None, **more):
        if actor is None:
            actor = self.sheet
        return self.do(moves.make_move, Perform(move, actor, **more))

    def answer(self, decision=None, **body):
        """Answer the first decision that waits for this person, with these fields or else as it suggests."""
        decision = decision or self.awaited[0]
        body = body or question_of(self.viewer, decision).suggested
        return self.do(moves.answer, decision.key, body)

    @property
    def viewer(self):
        return viewer_for(self.user.pk, self.campaign)

    @property
    def seat(self):
        return self.viewer.key

    @property
    def awaited(self):
        viewer = self.viewer
        return [decision for decision in viewer.decisions() if viewer.is_awaited(decision)]

    @property
    def log(self):
        viewer = self.viewer
        return [describe(seen) for seen in viewer.see_all(events_of(viewer))]

    @property
    def client(self):
        client = Client()
        client.force_login(self.user)
        return client

    @property
    def api(self):
        return Client(headers={"Authorization": f"Token {create_token(self.user, 'test')}"})


class Party:
    def __init__(self, monkeypatch, rulebook="burning-waters"):
        self.faces = []
        self._roll_fair_die = unit_of_work.roll_die
        monkeypatch.setattr(unit_of_work, "roll_die", self._next_face)
        self.gm = Person("gm")
        self.anna = Person("anna")
        self.boris = Person("boris")
        self.watcher = Person("watcher")
        self.outsider = Person("outsider")
        self.id = lifecycle.create_campaign(self.gm.request, "Перевал", rulebook)
        for person in (self.gm, self.anna, self.boris, self.watcher, self.outsider):
            person.campaign = self.id
        self._join(self.anna, "player")
        self._join(self.boris, "player")
        self._join(self.watcher, "spectator")
        self.anna.sheet = self.anna.add("character", "Грач")
        self.boris.sheet = self.boris.add("character", "Док")

    def _join(self, person, role):
        code = self.gm.do(invites.invite, role).result
        invites.join(person.request, code)

    def _next_face(self):
        if self.faces:
            return self.faces.pop(0)
        return self._roll_fair_die()

    def dice(self, *faces):
        """The server's next dice."""
        self.faces[:] = faces

    @property
    def snapshot(self):
        return load_snapshot(self.id)

    def value(self, key, path):
        return self.snapshot.world[key].values.get(path, 0)
