"""A table to play at: sheets, scripted dice and open questions, in the players' own notation.

Each question is answered with the rights of the person it was put to, and every die that a test gives must be rolled,
so a test also shows who chooses and how many dice fall. Whatever would be stored goes through JSON on the way.
"""

import json
import tomllib
from itertools import count

import pytest

from rules.engine import Caller, Correct, Pending, Perform, Reply, rehearse, resolve, suggestion
from rules.engine.entries import ENTRIES, Changed, Checked, Fired, Said
from rules.engine.reactions import INTERRUPTIBLE_FORMS
from rules.engine.steps import Strike
from rules.engine.threads import Thread
from rules.loading import load, shipped
from rules.schema.book import Book
from rules.sheet.fields import field_at
from rules.state import TABLE, Sheet, blank, from_preset
from rules.words import Refusal, render

BW, FH = load(shipped()["burning-waters"]), load(shipped()["filthy-huns"])
GM = "GM"
THE_GM = Caller(gm=True, types_dice=True)
# Two dice for each band, at a modifier of 0. Help could change none of them.
MISS, PARTIAL, HIT = "2 2", "4 4", "5 5"
MARKS = {"/": 1, "X": 2}
LETTERS = {"stress": "s", "wound": "w", "critical": "k", "none": "-"}
ALL_WOUNDS = "head/ body/ left_arm/ right_arm/ left_leg/ right_leg/"


def house_rule(book_id, changes):
    """A shipped rulebook with these dotted keys set, or removed where the value is None."""
    document = tomllib.loads(shipped()[book_id])
    for key, value in changes.items():
        *path, last = (int(part) if part.isdecimal() else part for part in key.split("."))
        holder = document
        for part in path:
            holder = holder[part]
        if value is None:
            del holder[last]
        else:
            holder[last] = value
    return Book.model_validate(document)


def english(words):
    return render(words, "en")


def refusal_of(action, *args, **kwargs):
    with pytest.raises(Refusal) as caught:
        action(*args, **kwargs)
    return caught.value.code


class Seen:
    """A sheet as it stands now: `.gear` and `.battle` are numbers, `.wounds` reads "head/ bodyX"."""

    def __init__(self, table, key):
        self.table, self.key = table, key

    @property
    def sheet(self):
        return self.table.world[self.key]

    def __getitem__(self, path):
        return self.sheet.values.get(path)

    def __getattr__(self, name):
        if name in ("wounds", "stress"):
            boxes = self.table.book.harm.wounds if name == "wounds" else self.table.book.stress_boxes
            return " ".join(box + " /X"[mark] for box in boxes if (mark := self.sheet.number(f"{name}.{box}")))
        if name in ("conditions", "factors", "perks"):
            return set(self.sheet.under(name))
        if name == "bonds":
            return self.sheet.under(name)
        if name == "forward":
            return [bonus["value"] for bonus in self.sheet.under(name).values()]
        path = self.table.path_of(name)
        assert field_at(self.table.book, self.sheet.kind, path), path
        return self.sheet.values.get(path, 0)


class Table:
    def __init__(self, book, **characters):
        self.book, self.world = book, {TABLE: Sheet(TABLE, "table")}
        self.open, self.cards, self._ids = {}, [], count(1)
        for key, values in characters.items():
            self.add(key, **values)

    def __getitem__(self, key):
        return Seen(self, key)

    # Setting the scene

    def add(self, key, kind="character", preset=None, **values):
        kind = self.book.presets[preset].kind if preset else kind
        start = from_preset(self.book, preset) if preset else blank(self.book, kind)
        self.world[key] = Sheet(key, kind, start | {"name": key})
        self.set(key, **values)
        return self

    def enemy(self, key="foe", kind="unit", **values):
        return self.add(key, kind, enemy=True, **values)

    def path_of(self, name):
        return (
            f"stats.{name}" if name in self.book.stats else f"counters.{name}" if name in self.book.counters else name
        )

    def set(self, key, **values):
        sheet = self.world[key]
        for name, value in values.items():
            sheet.values |= self._paths(name, value)
        sheet.values = {path: value for path, value in sheet.values.items() if value}

    def _paths(self, name, value):
        match name:
            case "wounds" | "stress":
                return {f"{name}.{box[:-1]}": MARKS[box[-1]] for box in value.split()}
            case "conditions" | "factors" | "perks" | "orders":
                return {f"{name}.{item}": True for item in value.split()}
            case "bonds" | "ranges" | "bases":
                return {f"{name}.{other}": item for other, item in value.items()}
            case "weapons":
                arms = (arm.split("+") for arm in value.split())
                return {f"weapons.{n}": {"base": base, "tags": tags} for n, (base, *tags) in enumerate(arms, 1)}
        return {self.path_of(name): value}

    # Playing

    def caller(self, who):
        sheet = self.world.get(who)
        plays = sheet and sheet.kind == "character" and not sheet.has("npc")
        return Caller(sheets=frozenset({who}), types_dice=self.world[TABLE].has("typed_dice")) if plays else THE_GM

    def send(self, who, command, dice=""):
        faces = [int(face) for face in dice.split()]

        def roll():
            assert faces, f"More dice were rolled than «{dice}»"
            return faces.pop(0)

        outcome = resolve(self.book, self.world, self.caller(who), command, roll, self._holds)
        assert not faces, f"Of «{dice}», {faces} were not rolled"
        return self.keep(command, outcome)

    def keep(self, command, outcome):
        self.world = {key: Sheet(key, s.kind, json.loads(json.dumps(s.values))) for key, s in outcome.world.items()}
        for answered in outcome.settled + ([command.decision.id] if isinstance(command, Reply) else []):
            del self.open[answered]
        for waiting in outcome.waiting:
            key, thread = str(next(self._ids)), Thread.model_validate_json(waiting.thread.model_dump_json())
            self.open[key] = (Pending(key, waiting.form.name, thread, waiting.book), waiting.form)
        for card in outcome.cards:
            card.entries = ENTRIES.validate_json(ENTRIES.dump_json(card.entries))
        self.cards += outcome.cards
        return self

    def _holds(self):
        return [pending for pending, form in self.open.values() if form.name in INTERRUPTIBLE_FORMS]

    def move(self, actor, move, dice="", on="", by=None, waived=False, typed="", **answers):
        faces = tuple(int(face) for face in typed.split())
        return self.send(by or actor, Perform(move, actor, on, answers=answers, waived=waived, faces=faces), dice)

    def preview(self, actor, move, on="", by=None, **answers):
        command = Perform(move, actor, on, answers=answers)
        return rehearse(self.book, self.world, self.caller(by or actor), command, holds=self._holds)

    def harm(self, victim, stress=0, wounds=0, criticals=0, tags=()):
        """The GM deals harm, as an attack does."""
        strike = Strike(stress=stress, wounds=wounds, criticals=criticals, attack=True, pierces=True, tags=tags)
        return self.send(GM, Perform(target=victim, steps=[strike]))

    def correct(self, roll, later, fresh="", **amendment):
        """Take back the changes among the entries that followed a roll, and read its dice anew."""
        for change in reversed([entry for entry in later if isinstance(entry, Changed)]):
            self.set(change.sheet, **{change.path: change.before})
        return self.send(GM, Correct(roll, later, **amendment), fresh)

    def since(self, roll):
        entries = self.entries(object)
        return entries[next(n for n, entry in enumerate(entries) if entry is roll) + 1 :]

    def _question(self, name, of=None):
        found = [(p, f) for p, f in self.open.values() if f.name == name and of in (None, f.owner)]
        assert found, f"Nobody is asked «{name}»: {self.asked}"
        return found[0]

    def answer(self, name, roll="", /, of=None, by=None, then=None, **body):
        """Fields left out take their suggestions. `then` holds the same person's next forms."""
        pending, form = self._question(name, of)
        return self.send(by or form.owner, Reply(pending, {name: body} | (then or {})), roll)

    def pick(self, *options, dice="", **more):
        return self.answer("pick", dice, pick=list(options), **more)

    def rehearsal(self, name, of=None, by=None, **draft):
        pending, form = self._question(name, of)
        return rehearse(self.book, self.world, self.caller(by or form.owner), Reply(pending, {name: draft}), False)

    def suggested(self, name):
        return suggestion(self.rehearsal(name), name)

    def accept(self, *names, dice=""):
        for name in names:
            self.answer(name, dice if name == names[-1] else "", **self.suggested(name))
        return self

    # Looking

    @property
    def asked(self):
        """Each open question, as "who: what"."""
        who = {key: key for key in self.world if not self.caller(key).gm}
        return [f"{who.get(form.owner, GM)}: {form.name}" for _, form in self.open.values()]

    def form(self, name, **draft):
        return self.rehearsal(name, **draft).forms[0].form

    def field(self, form, name=None):
        return next(field for field in self.form(form).fields if field.name == (name or form))

    def options(self, form, name=None):
        return [option.id for option in self.field(form, name).options if not option.off]

    def notes(self, name, **draft):
        return " ".join(map(english, self.form(name, **draft).notes))

    def entries(self, kind):
        return [entry for card in self.cards for entry in card.entries if isinstance(entry, kind)]

    @property
    def check(self):
        """The last check's total and band."""
        last = self.entries(Checked)[-1]
        return last.total, last.band

    @property
    def shots(self):
        """Each roll of damage, as "direct 3d: s w w"."""
        return [
            f"{shot.solution.row} {shot.solution.pool}d: "
            + " ".join(LETTERS[shot.solution.results[face - 1]] for face in shot.dice)
            for shot in self.entries(Fired)
        ]

    @property
    def said(self):
        return "\n".join(english(entry.words) for entry in self.entries(Said))
