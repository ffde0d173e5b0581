"""Checking an archive's events and decisions, and making rows of them."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel

from campaigns.actions.moves import MAX_OPEN
from campaigns.archive.contents import Contents, check_phrase, models_in
from campaigns.archive.faults import Place, fault, missing, repeated, too_many, unfit, unknown, validated
from campaigns.archive.jsonfile import check_storable
from campaigns.archive.records import Chained, DecisionRecord, EventRecord
from campaigns.events.columns import fill_lookup_columns
from campaigns.events.queries import MAX_REQUEST
from campaigns.models import Decision, Event, new_secret
from campaigns.visibility import UNKNOWN
from rules.engine import Caller, Pending, Reply, rehearse, steps
from rules.engine.attack_math import MAX_POOL, AttackSum, Situation, Solution
from rules.engine.entries import Changed, Checked, Fired, Thrown
from rules.schema.base import MAX_DICE, Part
from rules.schema.book import Book
from rules.schema.fire import Weapon
from rules.schema.introspection import EFFECTS, fields_of
from rules.schema.references import table_of
from rules.state import World
from rules.words import Phrase

NEEDED_DATA = {"undo": ("about", "reopened"), "correction": ("about", "place"), "reassigned": ("decision", "was")}

# For each model, its fields that hold ids, with the rulebook's table or the archive's list that they must be in.
SHEETS = "sheets"
REFERENCES: dict[object, dict[str, str]] = {
    model: {name: declared.shape.referred for name, declared in fields_of(model).items() if declared.shape.referred}
    for model in (*EFFECTS.values(), Weapon)
} | {
    steps.Frame: {"move": "all_moves", "stat": "stats", "due": "counters", "actor": SHEETS, "target": SHEETS},
    steps.Finish: {"factors": "fire.factors", "conditions": "conditions"},
    steps.Share: {"counter": "counters"},
    steps.Find: {"counter": "counters"},
    steps.Toll: {"counters": "counters"},
    steps.Quote: {"money": "counters"},
    steps.Pool: {"counter": "counters", "shares": SHEETS, "asking": SHEETS},
    steps.Shot: {"situations": SHEETS},
    steps.Bestow: {"perk": "perks"},
    AttackSum: {"start": "fire.rows"},
    Situation: {"factors": "fire.factors", "mode": "tags", "range": "fire.ranges"},
}


@dataclass
class History:
    """Takes events in order, and decisions."""

    contents: Contents
    world: World
    last_seq: int
    seq: int = 0
    decisions: set[str] = field(default_factory=set)
    still_open: int = 0

    def event(self, raw: Any, place: Place) -> Event:
        check_storable(raw, place)
        record = validated(EventRecord.model_validate, raw, place)
        book = self._book(record, place)
        self._check_order(record, place)
        for key, (_name, kind, *_rest) in record.cast.items():
            if kind != ("seat" if key in self.contents.seats else self.contents.kinds.get(key)):
                raise unknown((*place, "cast"), key)
        for name in NEEDED_DATA.get(record.kind, ()):
            if raw["data"].get(name) is None:
                raise missing((*place, "data", name))
        self._check_models(record.entries, book, (*place, "entries"))
        for index, entry in enumerate(record.entries):
            if isinstance(entry, Changed):
                self._check_change(entry, record, (*place, "entries", index))
        return _event_row(record)

    def decision(self, raw: Any, place: Place) -> Decision:
        check_storable(raw, place)
        record = validated(DecisionRecord.model_validate, raw, place)
        book = self._book(record, place)
        if record.key in self.decisions:
            raise repeated((*place, "key"))
        self.decisions.add(record.key)
        if record.owner and record.owner not in self.world:
            raise unknown((*place, "owner"), record.owner)
        for name in ("opened_by", "closed_by"):
            if (getattr(record, name) or 0) > self.last_seq:
                raise unfit((*place, name))
        self._check_models({"title": record.title, "thread": record.thread}, book, place)
        if record.closed_by is None:
            self._check_open(record, book, place)
        return Decision(**record.model_dump(mode="json") | {"at": record.at})

    def _book(self, record: Chained, place: Place) -> Book:
        if record.actor not in ("", UNKNOWN) and record.actor not in self.world:
            raise unknown((*place, "actor"), record.actor)
        if record.version not in self.contents.books:
            raise unknown((*place, "version"), record.version)
        return self.contents.books[record.version]

    def _check_order(self, record: EventRecord, place: Place) -> None:
        if not self.seq < record.seq <= self.last_seq:
            raise fault((*place, "seq"), _("Events must be numbered in rising order, up to the file's own seq."))
        self.seq = record.seq
        if not 0 <= record.seq - record.request < MAX_REQUEST:
            raise unfit((*place, "request"))
        for name in ("undone_by", "corrected_by"):
            if not record.seq < (getattr(record, name) or self.last_seq + 1) <= self.last_seq + 1:
                raise unfit((*place, name))

    def _check_change(self, change: Changed, record: EventRecord, place: Place) -> None:
        if change.sheet not in self.world:
            raise unknown((*place, "sheet"), change.sheet)
        kind = self.world[change.sheet].kind
        for side, value in (("before", change.before), ("after", change.after)):
            self.contents.check_value(kind, change.path, value, record.version, (*place, side), past=True)

    def _check_open(self, record: DecisionRecord, book: Book, place: Place) -> None:
        self.still_open += 1
        if self.still_open > 2 * MAX_OPEN:
            raise too_many(place[:1], 2 * MAX_OPEN)
        reply = Reply(Pending(record.key, record.form, record.thread, book))
        try:
            rehearse(book, self.world, Caller(gm=True), reply)
        except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
            # The engine trusts the order of its own steps, and a room rehearses each open decision just so.
            raise fault((*place, "thread"), _("The move cannot go on from here.")) from None

    def _check_models(self, value: Any, book: Book, start: Place) -> None:
        for place, model in models_in(value, start):
            if type(model) is Phrase:
                check_phrase(model, place)
            elif name := _senseless(model):
                raise unfit((*place, name))
            for name, table in REFERENCES.get(type(model), {}).items():
                self._check_ids(getattr(model, name), table, book, (*place, name))

    def _check_ids(self, ids: Any, table: str, book: Book, place: Place) -> None:
        # Options belong to a move, and the engine looks each one up before it trusts it.
        if not ids or table == "options":
            return
        known = self.world if table == SHEETS else table_of(book, table)
        for name in [ids] if isinstance(ids, str) else ids:
            if name and name not in known:
                raise unknown(place, name)


def _senseless(model: BaseModel) -> str:
    """The name of a field whose value its type allows and the rules never give."""
    faces = {"dice": model.__dict__.get("dice"), "faces": model.__dict__.get("faces")}
    for name, dice in faces.items() if not isinstance(model, AttackSum) else ():
        if isinstance(dice, tuple) and (len(dice) > 2 * MAX_POOL or not set(dice) <= {1, 2, 3, 4, 5, 6}):
            return name
    match model:
        case steps.Thread() if not model.frames or not model.frames[-1].steps:
            return "frames"
        case Solution() if len(model.results) != 6:
            return "results"
        case steps.Loose() if not 0 < model.count <= MAX_DICE:
            return "count"
        case steps.Strike() if not all(0 <= n <= 10 * MAX_POOL for n in (model.stress, model.wounds, model.criticals)):
            return "wounds"
        case Checked() if len(model.dice) not in (0, 2):
            return "dice"
        case Checked() if not _adds_up(model):
            return "total"
        case Checked() | Fired() if model.resume and not _resumes_at_dice(model.resume):
            return "resume"
    return ""


def _adds_up(check: Checked) -> bool:
    thrown = check.total - sum(line.value for line in check.lines)
    return thrown == sum(check.dice) if check.dice else 2 <= thrown <= 12


def _resumes_at_dice(thread: steps.Thread) -> bool:
    first: list[Part] = thread.frames[-1].steps[:1] if thread.frames else []
    return any(isinstance(step, steps.RollCheck | steps.Volley) for step in first)


def _event_row(record: EventRecord) -> Event:
    columns = record.model_dump(mode="json", exclude={"data"})
    data = record.data.model_dump(mode="json", by_alias=True, exclude_unset=True) | {"imported": True}
    is_public_roll = not record.secret and any(isinstance(entry, Thrown) for entry in record.entries)
    proof = new_secret() if is_public_roll else ""
    event = Event(**columns | {"at": record.at, "data": data, "sheets": f" {' '.join(record.sheets)} ", "proof": proof})
    fill_lookup_columns(event)
    return event
