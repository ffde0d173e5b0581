"""Generated requests seldom name a real move or field. These do, and fill them with nonsense now and then."""

import os
from random import Random

import pytest

from campaigns.actions import unit_of_work
from tests.campaigns.api.outside import Game

NONSENSE = [None, True, -1, 0, 2, 10**30, 1.5, "", "x", "−2", "table", "\0", [], [[]], [None], ["x"], {}, {"base": []}]
PATHS = (
    "name hidden removed owner deputy enemy shown absent notes status unit ride holding size track cover playbook "
    "weapons.+ weapons.1 items.+ forward.1 suppression stats.luck counters.gear wounds.head reaction ranges.x . bonds."
)


class Play:
    def __init__(self, rulebook, seed):
        self.random, game = Random(seed), Game(rulebook)
        self.gm = game.gm
        game.allow_typed_dice()
        book = self.gm.get("C/rulebook/")
        self.moves = [move["id"] for move in book["moves"] + book["procedures"]]
        armed = {"weapons.1": "shotgun", "counters.gear": 6}
        self.callers = [self.gm, game.player("Грач", armed), game.player("Док", armed)]
        self.secret = self.gm.add("unit", "Зарница", {"weapons.1": "pistol"}, hidden=True)
        others = [self.gm.add("vehicle", "Фургон"), self.gm.add("unit", "Свои", {"enemy": False, "supply": 3})]
        self.sheets = [caller.sheet for caller in self.callers[1:]] + others + [self.secret]

    def value(self):
        return self.random.choice(NONSENSE + self.sheets[:-1])

    def move(self, caller):
        pick = self.random.choice
        body = {
            "move": pick(self.moves),
            "actor": caller.sheet or pick(self.sheets),
            "target": pick([None, *self.sheets]),
        }
        dice = [pick(range(1, 7)) for _ in range(pick([2, 2, 2, 3]))]
        return (
            "POST",
            pick(["C/moves/"] * 3 + ["C/moves/preview/"]),
            body | pick([{}, {"dice": dice}, {"secret": True}]),
        )

    def answer(self, caller):
        if not (decisions := caller.decisions):
            return self.move(caller)
        decision = self.random.choice(decisions)
        address = f"C/decisions/{decision['id']}/"
        if not decision["fields"] or self.random.random() < 0.5:
            assert caller.send("POST", address + "answer/", decision["suggested"]).status_code == 200, decision
            return "GET", "C/decisions/", None
        field = self.random.choice(decision["fields"])
        option = self.random.choice(field["options"])["id"] if field["options"] else 1
        body = decision["suggested"] | {field["name"]: self.random.choice([self.value(), option, [option]])}
        both = [(address + "answer/", body), (address + "preview/", {"answers": {decision["form"]: body}})]
        return "POST", *self.random.choice(both)

    def edit(self, caller):
        address = f"C/sheets/{caller.sheet or self.random.choice([*self.sheets[:-1], 'table'])}/"
        path = self.random.choice(PATHS.split())
        if self.random.random() < 0.2:
            return "POST", address + "adjust/", {"path": path, "by": self.random.choice([-1, 1])}
        return "PATCH", address, {"set": {path: self.value()}, "expect": self.random.choice([{}, {path: ""}])}

    def mend(self, caller):
        last = caller.get("C/")["seq"]
        address = f"C/events/{self.random.randint(max(last - 8, 10), max(last, 10))}/"
        correction = {"place": self.random.randrange(6), "modifier": self.random.choice([-3, 3])}
        return "POST", *self.random.choice([(address + "undo/", None), (address + "correct/", correction)])


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_GAMES", 1))))
@pytest.mark.parametrize("rulebook", ["burning-waters", "filthy-huns"])
def test_any_request_is_done_or_refused_and_a_suggestion_is_always_taken(transactional_db, monkeypatch, rulebook, seed):
    play, statuses = Play(rulebook, seed), set()
    monkeypatch.setattr(unit_of_work, "roll_die", lambda: play.random.randint(1, 6))
    for _ in range(150):
        caller = play.random.choice(play.callers)
        request = play.random.choice([play.move, play.answer, play.answer, play.edit, play.mend])(caller)
        response = caller.send(*request)
        statuses.add(response.status_code)
        if caller is not play.gm:
            assert [word for word in ("Зарница", play.secret) if word in response.content.decode()] == [], request
    assert {200, 400, 409} <= statuses <= {200, 400, 403, 404, 409}
    assert "Зарница" not in str(play.callers[1].events)
