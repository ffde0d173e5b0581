"""Seeded random play on every shipped rulebook, with answers of every kind and a GM who meddles."""

import json
import random
from collections import Counter

import pytest

from rules.engine import Correct, Perform, Reply, rehearse, resolve, suggestion
from rules.engine.entries import Began, Changed, Checked, Fired, Said
from rules.engine.forms import Choice, Choices, Faces, Flag, Number
from rules.engine.steps import Strike
from rules.loading import load, shipped
from rules.sheet.fields import field_at
from rules.sheet.values import shown
from rules.state import TABLE
from rules.words import Refusal, render
from tests.rules.table import GM, Table, house_rule

TURNS = 150
PLAYERS = ("ann", "bob", "cat", "dan")
BOOKS = {name: load(source) for name, source in shipped().items()}
BOOKS["cinematic"] = house_rule("burning-waters", {"harm.cinematic_death.on": True, "units.out": "overflow"})
JUNK = (None, -1, 10**12, 1.5, "", "nonsense", [], [[]], {}, ["1", "1"], True)


def readable(words):
    for language in ("ru", "en"):
        render(words, language)


def check_form(form):
    for words in (form.title, *form.notes):
        readable(words)
    assert len({field.name for field in form.fields}) == len(form.fields)
    for field in form.fields:
        readable(field.label)
        for option in getattr(field, "options", ()):
            for words in (option.label, option.hint, option.off):
                readable(words)


def check_value(book, sheet, path, value):
    field = field_at(book, sheet.kind, path)
    assert field, f"A {sheet.kind} has no {path}"
    if value and field.shape in ("number", "signed", "box"):
        assert type(value) is int
        assert field.least <= value <= field.most, (path, value)
    readable(field.label)
    readable(shown(book, field, value))


class Game:
    def __init__(self, book, seed):
        self.book, self.random, self.table = book, random.Random(seed), Table(book)
        self.made = Counter()
        for key in PLAYERS:
            self.recruit(key)
        for number, preset in enumerate(self.random.sample(list(book.presets), min(5, len(book.presets)))):
            self.table.add(f"npc{number}", preset=preset, enemy=number > 1, hidden=number == 4, supply=2)
            if number < 2:
                link = "unit" if book.presets[preset].kind == "unit" else "ride"
                self.table.set(PLAYERS[number], **{link: f"npc{number}"})

    def some(self, items, most):
        return self.random.sample(list(items), min(len(items), self.random.randint(0, most)))

    def recruit(self, key):
        book, chance = self.book, self.random
        stats = {name: chance.randint(stat.min, stat.max) for name, stat in book.stats.items()}
        counters = {name: chance.randint(0, min(counter.max, 6)) for name, counter in book.counters.items()}
        arms = ["+".join([weapon, *self.some(book.tags, 2)]) for weapon in self.some(book.weapons, 3)]
        perks = " ".join(self.some(book.perks, 12))
        self.table.add(key, weapons=" ".join(arms), perks=perks, **stats, **counters)

    def send(self, who, command):
        table = self.table
        before = {key: dict(sheet.values) for key, sheet in table.world.items()}
        try:
            outcome = resolve(self.book, table.world, table.caller(who), command, self.die, table._holds)
        finally:
            assert {key: sheet.values for key, sheet in table.world.items()} == before
        self.check(before, outcome)
        table.keep(command, outcome)

    def attempt(self, who, command):
        for filled in rehearse(self.book, self.table.world, self.table.caller(who), command).forms:
            check_form(filled.form)
        try:
            self.send(who, command)
        except Refusal as refusal:
            readable(refusal.words)

    def die(self):
        return self.random.randint(1, 6)

    def check(self, values, outcome):
        """The log alone leads from the old sheets to the new, and all of it can be read."""
        entries = [entry for card in outcome.cards for entry in card.entries]
        for entry in entries:
            if isinstance(entry, Changed):
                assert values[entry.sheet].get(entry.path) == entry.before
                values[entry.sheet][entry.path] = entry.after
                check_value(self.book, outcome.world[entry.sheet], entry.path, entry.after)
            elif isinstance(entry, Said):
                readable(entry.words)
            elif isinstance(entry, Began):
                self.made[entry.move] += 1
            elif isinstance(entry, Checked | Fired):
                lines = entry.lines if isinstance(entry, Checked) else entry.reckoning.rows + entry.reckoning.dice
                for line in lines:
                    readable(line.label)
        for key, sheet in outcome.world.items():
            assert {path: value for path, value in values[key].items() if value} == sheet.values
        for waiting in outcome.waiting:
            check_form(waiting.form)

    def make_move(self):
        name = self.random.choice(list(self.book.all_moves))
        move, world = self.book.all_moves[name], self.table.world
        able = [key for key, sheet in world.items() if sheet.kind in move.actors and not sheet.has("removed")]
        actor = self.random.choice(able) if able else ""
        target = self.random.choice(list(world)) if move.target and self.random.random() < 0.4 else ""
        who = GM if move.gm_only or self.random.random() < 0.3 else actor
        odd = {flag: who == GM and self.random.random() < 0.15 for flag in ("waived", "external", "secret")}
        self.attempt(who, Perform(name, actor, target, **odd))

    def meddle(self):
        key, roll = self.random.choice([key for key in self.table.world if key != TABLE]), self.random.random()
        rolls = [entry for entry in self.table.entries(Checked | Fired) if entry.resume]
        if roll < 0.6:
            amounts = {harm: self.random.choice((0, 0, 1, 3)) for harm in ("stress", "wounds", "criticals")}
            self.attempt(GM, Perform(target=key, steps=[Strike(attack=True, pierces=True, **amounts)]))
        elif roll < 0.7:
            self.table.set(key, **{self.random.choice(("removed", "absent", "hidden")): True})
        elif roll < 0.85 and rolls:
            self.attempt(GM, Correct(rolls[-1], modifier=self.random.randint(-3, 3), dice=self.random.randint(-1, 1)))
        else:
            self.recruit(f"new{len(self.table.world)}")

    def guess(self, field):
        if self.random.random() < 0.03:
            return self.random.choice(JUNK)
        match field:
            case Choice():
                return self.random.choice([option.id for option in field.options] or [""])
            case Choices():
                return self.some([option.id for option in field.options], min(field.most, 3))
            case Number():
                return self.random.randint(field.least, min(field.most, field.least + 24))
            case Flag():
                return self.random.random() < 0.5
            case Faces():
                return [self.die() for _ in range(field.count)]
        return "слово {0}"

    def answer(self, as_suggested):
        pending, form = self.random.choice(list(self.table.open.values()))
        who = self.random.choice((GM, form.owner))
        rehearsal = rehearse(self.book, self.table.world, self.table.caller(who), Reply(pending), follows_up=False)
        if as_suggested or not rehearsal.forms:
            body = json.loads(json.dumps(suggestion(rehearsal, pending.form)))
            self.send(who, Reply(pending, {pending.form: body}))
        else:
            body = {field.name: self.guess(field) for field in rehearsal.forms[0].form.fields}
            self.attempt(who, Reply(pending, {pending.form: body}))

    def play(self, turns):
        for _ in range(turns):
            roll = self.random.random()
            if self.table.open and roll < 0.6:
                self.answer(as_suggested=roll < 0.2)
            elif roll < 0.93:
                self.make_move()
            else:
                self.meddle()

    def wind_up(self):
        for _ in range(1000):
            if not self.table.open:
                return
            self.answer(as_suggested=True)


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("book", BOOKS)
def test_random_play_keeps_sheets_in_range_and_every_decision_answerable(book, seed):
    game = Game(BOOKS[book], seed)
    game.play(TURNS)
    game.wind_up()
    assert game.table.asked == []
    assert game.made.total() > 10
